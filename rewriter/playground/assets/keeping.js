// Keeps the state: in the address, which is the link to it, and in the browser's storage.
//
// A browser never sends the part of an address after `#`. Compressing it takes a moment, so each
// change is stored at once as well, for a reload that comes sooner.

const KEY = `friendtj playground ${location.pathname}`;
const FORMAT = "deflate-raw";
const MAX_BYTES = 20_000_000; // a short link could otherwise unpack into gigabytes

let latest = null;

// `isDraft` is for what was typed here, which a later visit without a link starts from.
export function keep(state, isDraft) {
  latest = state;
  store("sessionStorage", state);
  if (isDraft) store("localStorage", state);
}

// Brings the address up to date, and returns it.
export async function link() {
  const state = latest;
  const address = await encode(state);
  if (state !== latest) return link();
  if (address !== location.hash) history.replaceState(null, "", address);
  return location.href;
}

export function beforeReload() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation?.type === "reload" ? stored("sessionStorage") : null;
}

// Null if the address has none. Throws if it is damaged.
export async function linked() {
  return location.hash ? decode(location.hash) : null;
}

export function draft() {
  return stored("localStorage");
}

function store(storage, value) {
  try {
    window[storage].removeItem(KEY);
    window[storage].setItem(KEY, JSON.stringify(value));
  } catch {
    // It is full or forbidden, and the address has to do.
  }
}

function stored(storage) {
  try {
    return JSON.parse(window[storage].getItem(KEY));
  } catch {
    return null;
  }
}

async function encode(state) {
  const stream = new Blob([JSON.stringify(state)]).stream();
  const packed = await new Response(stream.pipeThrough(new CompressionStream(FORMAT))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (b) => String.fromCharCode(b)).join(""));
  return "#" + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function decode(address) {
  const base64 = address.slice(1).replaceAll("-", "+").replaceAll("_", "/");
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError("the link holds too much");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream(FORMAT));
  const state = await new Response(stream.pipeThrough(limit)).json();
  if (typeof state.source !== "string") throw new TypeError("the link holds no program");
  return state;
}
