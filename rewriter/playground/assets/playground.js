// Joins the controls to Python. Whatever a user or a link supplies is only ever set as text.

import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { Frame } from "./frame.js";
import { beforeReload, draft, keep, link, linked } from "./keeping.js";

const PAUSE_MS = 80; // after a key, before we take it for the last one
const MAX_MESSAGES = 50;
const FIELDS = ["source", "output", "own", "k", "allocator", "memory", "optimise"];

const $ = (id) => document.getElementById(id);
const settings = JSON.parse($("settings").textContent);
const controls = $("controls").elements;
const source = new Editor($("source-editor"));
const output = new Editor($("output-editor"));
const editors = { "source.java": source, "output.java": output };
const frame = new Frame($("page"));
let pause = null;
let diagnostics = [];
let drawn = Promise.resolve();

// The state

const propertyOf = (control) => (control.type === "checkbox" ? "checked" : "value");

function readState() {
  return Object.fromEntries(FIELDS.map((name) => [name, controls[name][propertyOf(controls[name])]]));
}

// A field that is missing, or that makes no sense, gets its default.
function open(state) {
  const view = controls.view.value;
  $("controls").reset();
  controls.view.value = view;
  for (const name of FIELDS) {
    const control = controls[name];
    const property = propertyOf(control);
    const isChoice = !control.options || [...control.options].some((o) => o.value === state[name]);
    if (isChoice && typeof state[name] === typeof control[property]) control[property] = state[name];
  }
  frame.rewind();
  changed(false);
  for (const editor of Object.values(editors)) editor.refresh();
}

function exampleState(example) {
  return { source: example.source, output: example.output, own: example.output !== "" };
}

async function openAddress() {
  const fallback = () => draft() ?? exampleState(settings.examples[0]);
  try {
    open((await linked()) ?? fallback());
  } catch {
    open(fallback());
    notify("This link is damaged, perhaps cut short, so its program could not be opened.");
  }
}

function changed(isTyped) {
  const { allocator, optimise, own } = controls;
  optimise.disabled = !("optimises" in allocator.selectedOptions[0].dataset);
  optimise.checked &&= !optimise.disabled;
  output.element.hidden = $("borrow").hidden = !own.checked;
  const state = readState();
  keep(state, isTyped);
  notify("");
  $("result").ariaBusy = engine.phase !== "unavailable";
  engine.forget();
  clearTimeout(pause);
  pause = setTimeout(() => {
    engine.ask(state);
    link();
  }, PAUSE_MS);
}

// The answers

function notify(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

function showStatus(verdict, summary) {
  $("verdict").textContent = $("verdict").className = verdict;
  $("summary").textContent = summary;
  $("progress").hidden = true;
}

// A message about a whole file quotes no line.
const hasPlace = ({ file, line, excerpt }) => file in editors && (line > 1 || excerpt !== "");

function showDiagnostics(all) {
  diagnostics = all.slice(0, MAX_MESSAGES);
  $("messages").replaceChildren(...diagnostics.map(listItem));
  for (const [name, editor] of Object.entries(editors)) {
    const own = diagnostics.filter((item) => item.file === name && hasPlace(item));
    const causes = own.filter((item) => item.cause_line);
    editor.mark([
      ...causes.map((item) => ({ line: item.cause_line, kind: "cause" })),
      ...own.map((item) => ({ line: item.line, kind: item.severity })),
    ]);
  }
}

function listItem(diagnostic) {
  const { file, line, column, message, severity } = diagnostic;
  const item = document.createElement("li");
  item.className = severity;
  if (hasPlace(diagnostic)) {
    const place = item.appendChild(document.createElement("button"));
    place.type = "button";
    place.textContent = `${file}:${line}`;
    place.onclick = () => editors[file].goTo(line, column);
    item.append(" ");
  }
  // A message quotes code in backticks.
  message.split("`").forEach((text, index) => {
    item.appendChild(document.createElement(index % 2 ? "code" : "span")).textContent = text;
  });
  return item;
}

function showRefusal(verdict, summary, causes = []) {
  showStatus(verdict, summary);
  showDiagnostics(causes);
  $("views").classList.add("outdated");
  $("result").ariaBusy = false;
}

const engine = new Engine(settings, {
  loading(fraction) {
    showStatus("", fraction === null ? "Starting Python…" : "Downloading Python…");
    $("progress").hidden = false;
    if (fraction === null) $("progress").removeAttribute("value");
    else $("progress").value = fraction;
  },
  allocated({ page, target, verdict, summary, diagnostics }) {
    if (!page) return showRefusal("error", "Nothing was allocated.", diagnostics);
    showStatus(verdict, summary);
    showDiagnostics(diagnostics);
    $("views").classList.remove("outdated");
    $("target").textContent = target;
    $("printed").textContent = "";
    drawn = frame.show(page);
  },
  async executed({ printed, diagnostics: ending }) {
    $("printed").textContent = printed ?? "";
    const isNew = (item) => !diagnostics.some(({ message }) => message.includes(item.message));
    showDiagnostics([...diagnostics, ...ending.filter(isNew)]);
    const state = engine.current;
    await drawn;
    if (state === engine.current) $("result").ariaBusy = false;
  },
  stopped: (message) => showRefusal("stopped", `${message} Edit it, or use the command line.`),
  unavailable: (message) => showRefusal("error", message),
});

// The controls

$("controls").onsubmit = (event) => event.preventDefault();

$("controls").oninput = ({ target }) => {
  if (FIELDS.includes(target.name)) changed(true);
  for (const view of $("views").children) view.hidden = view.id !== controls.view.value;
};

$("examples").append(...settings.examples.map(({ name }, index) => new Option(name, index)));
$("examples").onchange = async ({ target }) => {
  const example = settings.examples[target.value];
  history.pushState(null, "", await link()); // so that Back returns to what was typed
  open({ ...readState(), k: "", ...exampleState(example) });
};

$("borrow").onclick = () => output.replace($("target").textContent);

$("share").onclick = async () => {
  const address = await link();
  try {
    await navigator.clipboard.writeText(address);
    notify("The link is copied. It holds the program, your output and the options.");
  } catch {
    notify("Copy the link from the address bar. It holds the program, your output and the options.");
  }
};

addEventListener("popstate", openAddress);
showStatus("", "Downloading Python…");
const reloaded = beforeReload();
if (reloaded) open(reloaded);
else openAddress();
