// Runs Python. The first message says where to load it from, and each later one is a state.

const plainFetch = fetch;

onmessage = reportingFailure(async ({ data: settings }) => {
  const answers = await load(settings);
  onmessage = reportingFailure(({ data: state }) => {
    const answer = answers.allocate(state);
    postMessage({ type: "allocated", answer });
    // The run comes second, so that the page need not wait for it.
    if (JSON.parse(answer).page) postMessage({ type: "executed", answer: answers.execute(state) });
    postMessage({ type: "idle" });
  });
  postMessage({ type: "idle" });
});

function reportingFailure(handler) {
  return async (event) => {
    try {
      await handler(event);
    } catch (error) {
      const message = String(error.message ?? error);
      const [lastOfTraceback] = message.match(/^\w+Error: .*/m) ?? [];
      postMessage({ type: "failed", cause: lastOfTraceback ?? message });
    }
  };
}

async function load({ pyodide, library, bytes }) {
  const indexURL = new URL(pyodide, location).href;
  const download = downloader(bytes);
  // We give each file its type ourselves, since many hosts do not know .mjs or .wasm.
  const script = async (name) =>
    import(URL.createObjectURL(await download(indexURL + name, "text/javascript")));
  const [{ loadPyodide }, interpreter, wasm, stdlib, lock, ours] = await Promise.all([
    script("pyodide.mjs"),
    script("pyodide.asm.mjs"),
    download(indexURL + "pyodide.asm.wasm", "application/wasm"),
    download(indexURL + "python_stdlib.zip"),
    download(indexURL + "pyodide-lock.json"),
    download(library),
  ]);
  postMessage({ type: "loading", fraction: null });
  // Pyodide has no option to be handed its .wasm file, which is all that it still fetches.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm") ? new Response(wasm) : plainFetch(url);
  const python = await loadPyodide({
    indexURL,
    createPyodideModule: interpreter.default,
    stdLibURL: URL.createObjectURL(stdlib),
    lockFileContents: await lock.text(),
  });
  python.unpackArchive(await ours.arrayBuffer(), "zip");
  return python.pyimport("rewriter.playground.answers");
}

// A function that downloads a file, and reports how much of all the expected bytes has arrived.
function downloader(expected) {
  let arrived = 0;
  return async (url, type) => {
    const response = await plainFetch(url).catch(() => null);
    if (!response?.ok) throw new Error(`${url}: ${response?.status ?? "no connection"}`);
    const counter = new TransformStream({
      transform(chunk, controller) {
        arrived += chunk.length;
        postMessage({ type: "loading", fraction: Math.min(arrived / expected, 1) });
        controller.enqueue(chunk);
      },
    });
    return new Blob([await new Response(response.body.pipeThrough(counter)).blob()], { type });
  };
}
