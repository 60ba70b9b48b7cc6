// Shows the explain page in a sandbox, with no flicker, scrolled as the one before it was.

export class Frame {
  constructor(holder) {
    this.holder = holder;
    this.positions = {};
    addEventListener("message", ({ source, data }) => {
      if (source === this.shown?.contentWindow) this.positions = data;
    });
  }

  rewind() {
    this.positions = {};
  }

  // Resolves once the page is on show.
  show(html) {
    const frame = document.createElement("iframe");
    frame.title = "The allocation, explained";
    frame.className = "loading";
    frame.sandbox = "allow-scripts";
    const positions = JSON.stringify(this.positions).replaceAll("<", "\\u003c");
    frame.srcdoc = `${html}<script>(${keepScrolling})(${positions})</script>`;
    this.holder.querySelector(".loading")?.remove();
    this.holder.append(frame);
    return new Promise((resolve) => {
      frame.onload = () => {
        frame.onload = null;
        this.shown?.remove();
        this.shown = frame;
        frame.className = "";
        resolve();
      };
    });
  }
}

// This runs inside the sandbox. It knows an element by its class, and its rank in that class.
function keepScrolling(positions) {
  const ofClass = (name) =>
    name ? [...document.getElementsByClassName(name)] : [document.scrollingElement];
  const restore = () => {
    for (const { name, rank, left, top } of Object.values(positions)) {
      ofClass(name)[rank]?.scrollTo({ left, top, behavior: "instant" });
    }
  };
  const record = ({ target }) => {
    const element = target === document ? document.scrollingElement : target;
    const name = target === document ? "" : element.classList[0];
    const rank = ofClass(name).indexOf(element);
    positions[`${name} ${rank}`] = { name, rank, left: element.scrollLeft, top: element.scrollTop };
    parent.postMessage(positions, "*");
  };
  restore();
  // A frame in a process of its own may learn its size only now.
  addEventListener("resize", restore, { once: true });
  addEventListener("scroll", record, { capture: true });
}
