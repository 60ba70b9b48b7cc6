// Hands states to Python, one at a time, and starts it afresh when it dies or takes too long.

const MAX_SECONDS = 20;
const PATIENCE_SECONDS = 4; // when a newer state is waiting: about what a fresh start takes

export class Engine {
  // `listener` has a method for each thing that can happen: `loading(fraction)`,
  // `allocated(answer)`, `executed(answer)`, `stopped(message)` and `unavailable(message)`.
  constructor(settings, listener) {
    this.settings = settings;
    this.listener = listener;
    this.waiting = null; // the newest state, if Python has not been given it
    this.start();
  }

  ask(state) {
    this.waiting = state;
    this.next();
  }

  // From now on, answers to earlier questions would mislead.
  forget() {
    this.waiting = this.current = null;
  }

  start() {
    const { pyodide, library, bytes } = this.settings;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.receive(data);
    worker.onerror = (event) => this.receive({ type: "failed", cause: event.message ?? "worker.js" });
    worker.postMessage({ pyodide, library, bytes });
    this.worker = worker;
    this.phase = "loading";
  }

  restart() {
    clearInterval(this.watch);
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.start();
  }

  next() {
    if (this.phase !== "idle" || !this.waiting) return;
    [this.current, this.waiting, this.phase] = [this.waiting, null, "busy"];
    this.isAllocated = false;
    this.worker.postMessage(JSON.stringify(this.current));
    let seconds = 0;
    this.watch = setInterval(() => {
      seconds += 1;
      if (seconds >= (this.waiting ? PATIENCE_SECONDS : MAX_SECONDS)) {
        this.giveUp(`This takes over ${MAX_SECONDS} seconds in a browser.`);
      }
    }, 1000);
  }

  giveUp(message) {
    if (this.isWanted && this.isAllocated) {
      const note = { severity: "note", message: `The run was stopped. ${message}` };
      this.listener.executed({ diagnostics: [note] });
    } else if (this.isWanted) {
      this.listener.stopped(message);
    }
    this.restart();
  }

  get isWanted() {
    return this.current && !this.waiting;
  }

  receive({ type, answer, fraction, cause }) {
    if (type === "loading") {
      if (this.waiting) this.listener.loading(fraction);
    } else if (type === "idle") {
      clearInterval(this.watch);
      this.phase = "idle";
      this.next();
    } else if (type !== "failed") {
      this.isAllocated = true;
      if (this.isWanted) this.listener[type](JSON.parse(answer));
    } else if (this.phase === "loading") {
      this.phase = "unavailable";
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
      this.listener.unavailable(`Python could not be loaded (${cause}). Reload to try again.`);
    } else {
      this.giveUp(`This is too long or too deeply nested for a browser (${cause}).`);
    }
  }
}
