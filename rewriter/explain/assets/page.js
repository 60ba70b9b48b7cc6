// Replays the steps that the colourer recorded. Nothing here decides anything.
"use strict";

const all = (root, selector) => [...root.querySelectorAll(selector)];
const variablesOf = (element) => element.dataset.variables.split(" ");
const views = all(document, ".method").map(methodView);
let active = views.reduce((best, view) => (view.size >= best.size ? view : best));

function scrollWithin(box, element) {
  const outer = box.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  if (inner.top < outer.top + 30 || inner.bottom > outer.bottom) {
    box.scrollTop += inner.top - outer.top - outer.height / 2;
  }
  if (inner.left < outer.left || inner.right > outer.right) {
    box.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}

function item(text, className = "") {
  return Object.assign(document.createElement("li"), { textContent: text, className });
}

function methodView(section) {
  const find = (selector) => section.querySelector(selector);
  const nodes = all(section, ".node");
  const edges = all(section, ".edge");
  const ends = (edge) => [Number(edge.dataset.a), Number(edge.dataset.b)];
  const steps = JSON.parse(find(".colouring")?.dataset.steps ?? "[]");
  const view = { section, size: steps.length };
  let done = 0;
  let chosen = null;

  function choose(variable) {
    chosen = variable === chosen ? null : variable;
    for (const element of all(section, "[data-variables]")) {
      element.classList.toggle("chosen", variablesOf(element).includes(chosen));
    }
    for (const edge of edges) {
      edge.classList.toggle("touching", ends(edge).some((n) => nodes[n].matches(".chosen")));
    }
  }

  function pick(edge) {
    edges.forEach((other) => other.classList.toggle("picked", other === edge));
    find(".cause").textContent = edge.getAttribute("aria-label");
    for (const row of all(section, "tr[data-line]")) {
      if (row.classList.toggle("causing", row.dataset.line === edge.dataset.line)) {
        scrollWithin(find(".listing"), row.cells[0]);
      }
    }
  }

  function draw() {
    const stack = new Map();
    const coloured = new Set();
    const spills = [];
    for (const [kind, node, text] of steps.slice(0, done)) {
      if (kind === "push" || kind === "candidate") {
        stack.set(node, { kind, text });
      } else if (kind !== "finish") {
        if (kind === "spill") spills.push(item(`${stack.get(node).text} ${text}`));
        stack.delete(node);
        coloured.add(node);
      }
    }
    const degrees = nodes.map(() => 0);
    for (const edge of edges) {
      const gone = edge.classList.toggle("gone", ends(edge).some((n) => stack.has(n)));
      if (!gone) ends(edge).forEach((n) => degrees[n]++);
    }
    const [, current, story] = steps[done - 1] ?? [null, null, "The whole graph, before simplify."];
    const stage = done === steps.length ? "final" : "first";
    nodes.forEach((node, n) => {
      const state = stack.has(n) ? "stacked" : `degree ${degrees[n]}`;
      node.querySelector(".state").textContent = coloured.has(n) ? node.dataset[stage] : state;
      node.classList.remove(node.dataset.firstTint, node.dataset.finalTint);
      if (coloured.has(n)) node.classList.add(node.dataset[`${stage}Tint`]);
      node.classList.toggle("gone", stack.has(n));
      if (node.classList.toggle("current", n === current)) scrollWithin(find(".graph"), node);
    });
    const stacked = [...stack].map(([n, { kind }]) => {
      const entry = item(nodes[n].dataset.label, kind);
      entry.dataset.variables = nodes[n].dataset.variables;
      entry.classList.toggle("chosen", variablesOf(entry).includes(chosen));
      return entry;
    });
    find(".stack").replaceChildren(...stacked);
    find(".stack").scrollTop = find(".stack").scrollHeight;
    find(".spills").replaceChildren(...spills);
    find(".story").textContent = story;
    find(".count").textContent = `step ${done} of ${steps.length}`;
  }

  if (steps.length) {
    view.move = (direction) => {
      const goal = { first: 0, back: done - 1, next: done + 1, last: steps.length }[direction];
      done = Math.max(0, Math.min(goal, steps.length));
      draw();
    };
    view.move("first");
  }

  function act({ target }) {
    activate(view);
    const element = target.closest("[data-variables], .edge, [data-move]");
    if (element?.matches(".edge")) pick(element);
    else if (element?.dataset.move) view.move(element.dataset.move);
    else if (element) choose(variablesOf(element)[0]);
  }
  section.addEventListener("click", act);
  section.addEventListener("focusin", () => activate(view));
  section.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches(".edge")) act(event);
  });
  return view;
}

function activate(view) {
  active = view;
  views.forEach(({ section }) => section.classList.toggle("active", section === view?.section));
}

activate(active);
addEventListener("hashchange", () => {
  activate(views.find(({ section }) => `#${section.id}` === location.hash));
});
document.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (direction && active?.move && !event.altKey && !event.metaKey) {
    event.preventDefault();
    active.move(direction);
  }
});
for (const listing of all(document, ".listing")) {
  const fault = listing.querySelector(".faulty");
  if (fault) scrollWithin(listing, fault.parentElement.cells[0]);
}
