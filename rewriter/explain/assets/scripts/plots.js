// Two plots with a row for each node: the graph as a matrix, and linear scan's intervals.

const CELL = 18;

// The frame of a plot, whose headings stay in view while it scrolls.
function plot(kind, replay, nodes, { corner = "", across, column = CELL, layers }) {
  const [width, height] = [column * across.length, CELL * nodes.length];
  const rules = [
    ...nodes.map((_, row) => `M0 ${CELL * (row + 1)}h${width}`),
    ...across.map((_, index) => `M${column * (index + 1)} 0v${height}`),
  ];
  const band = svg("path", { class: "band" });
  const body = svg("svg", { width, height }, svg("path", { class: "grid", d: rules.join("") }), layers, band);
  const down = nodes.map((node) => html("div", { ...replay.naming(node), title: replay.fullLabel(node) }));
  const cornerElement = html("div", { class: "corner" }, corner);
  const element = html(
    "div",
    { class: `plot ${kind}` },
    cornerElement,
    html("div", { class: "across" }, across),
    html("div", { class: "down" }, down),
    body,
  );
  element.style.cssText = `--cell: ${CELL}px; --column: ${column}px`;

  // Marks one row and one column, either of which may be -1, and brings them into view.
  function mark(row, index) {
    nodes.forEach((node, n) => {
      down[n].replaceChildren(html("span", {}, replay.label(node)), stateTag(replay, node));
      down[n].classList.toggle("current", n === row);
    });
    across.forEach((heading, n) => heading.classList.toggle("current", n === index));
    band.setAttribute("d", box(0, CELL * row, width, CELL) + box(column * index, 0, column, height));
  }

  function show(row, index) {
    const { x, y } = body.getBoundingClientRect();
    const cell = new DOMRect(x + column * Math.max(index, 0), y + CELL * Math.max(row, 0), column, CELL);
    const covered = cornerElement.getBoundingClientRect();
    reveal(element.parentElement, cell, { top: covered.height, left: covered.width });
  }
  return { element, body, mark, show, width, height };
}

function matrixView(replay) {
  const nodes = replay.nodes.map((_, node) => node);
  const dot = (a, b) => box(CELL * b + 5, CELL * a + 5, CELL - 10, CELL - 10);
  const dots = (wanted) =>
    replay.edges
      .map((edges, a) => [...edges].map(([b, cause]) => (wanted(cause) ? dot(a, b) : "")).join(""))
      .join("");
  const [veil, outline] = ["veil", "picked"].map((kind) => svg("path", { class: kind }));
  const frame = plot("matrix", replay, nodes, {
    across: nodes.map((node) => html("div", replay.naming(node), replay.label(node))),
    layers: [
      svg("path", { class: "edges", d: dots(() => true) }),
      veil,
      svg("path", { class: "violations", d: dots((cause) => cause.violated) }),
      outline,
    ],
  });

  // Thousands of edges are one path, so the pointer's place says which is meant.
  frame.body.addEventListener("click", ({ clientX, clientY }) => {
    const { x, y } = frame.body.getBoundingClientRect();
    frame.body.dataset.edge = [clientY - y, clientX - x].map((at) => Math.floor(at / CELL)).join(" ");
  });

  function draw({ centre, picked }) {
    frame.mark(centre, centre);
    const cross = (node) => box(0, CELL * node, frame.width, CELL) + box(CELL * node, 0, CELL, frame.height);
    const hidden = nodes.filter((node) => replay.isStacked(node) && node !== centre);
    veil.setAttribute("d", hidden.map(cross).join(""));
    const [a, b] = picked ? [picked.assigned, picked.other].map((range) => replay.nodeOf[range]) : [];
    const ring = (row, index) => box(CELL * index, CELL * row, CELL, CELL);
    outline.setAttribute("d", picked ? ring(a, b) + ring(b, a) : "");
    // Most of a large matrix is empty, so go where the row has a dot: the one picked, or the nearest.
    const [nearest = centre] = [...replay.edges[centre].keys()].sort((x, y) => Math.abs(x - centre) - Math.abs(y - centre));
    frame.show(centre, picked ? (a === centre ? b : a) : nearest);
  }
  return { element: frame.element, draw };
}

function intervalsView(replay, listing) {
  const spans = new Map(replay.spans.map(([node, ...rows]) => [node, rows]));
  const nodes = [...spans.keys()];
  const last = Math.max(0, ...replay.spans.map(([, , to]) => to));
  const first = Math.min(last, ...replay.spans.map(([, from]) => from));
  const rows = Array.from({ length: last - first + 1 }, (_, n) => first + n).filter(listing.hasSource);
  const columnOf = new Map(rows.map((row, index) => [row, index]));
  const column = Math.max(24, 7 * listing.lineOf(last).length + 4);
  const bars = nodes.map((node, n) => {
    const [from, to] = spans.get(node).map((row) => columnOf.get(row));
    const size = { width: column * (to - from + 1) - 4, height: CELL - 6 };
    return svg("rect", { ...replay.naming(node), x: column * from + 2, y: CELL * n + 3, ...size });
  });
  const across = rows.map((row) => html("div", {}, listing.lineOf(row)));
  const frame = plot("intervals", replay, nodes, { corner: "line", across, column, layers: bars });

  function draw({ centre }) {
    frame.mark(nodes.indexOf(replay.step.node), columnOf.get(replay.step.row) ?? -1);
    nodes.forEach((node, n) => {
      bars[n].setAttribute("class", `interval ${replay.placesOf(node)[0]?.tint ?? ""}`);
      bars[n].classList.toggle("listed", replay.listed.has(node));
    });
    if (spans.has(centre)) {
      const row = centre === replay.step.node ? replay.step.row : spans.get(centre)[0];
      frame.show(nodes.indexOf(centre), columnOf.get(row) ?? 0);
    }
  }
  const describe = (node) =>
    spans.has(node) ? `lines ${spans.get(node).map(listing.lineOf).join(" to ")}` : "never read";
  return { element: frame.element, draw, describe };
}
