// A small graph, drawn on a circle. Labels stand outside it and edges bend inwards, so no edge
// passes behind a node or a name.

const LARGEST_RING = 12;
const DOT = 15; // its radius
const LETTER = 8; // the width of one, at most

function ringView(replay) {
  const count = replay.nodes.length;
  const radius = count > 1 ? 54 + 6 * count : 0;
  const points = replay.nodes.map((_, node) => {
    const angle = (2 * Math.PI * (node - (count % 2 ? 0 : 0.5))) / count;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });

  const edges = replay.edges.flatMap((neighbours, a) =>
    [...neighbours].filter(([b]) => a < b).map(([b, cause]) => ({ a, b, cause })),
  );
  edges.sort((x, y) => Boolean(x.cause.violated) - Boolean(y.cause.violated) || x.a - y.a || x.b - y.b);
  for (const edge of edges) edge.element = ringEdge(replay, edge, points[edge.a], points[edge.b]);
  const nodes = points.map((point, node) => ringNode(replay, node, point));

  const left = Math.min(...nodes.map((node) => node.left)) - 8;
  const width = Math.max(...nodes.map((node) => node.right)) + 8 - left;
  const top = Math.min(...nodes.map((node) => node.top)) - 8;
  const height = Math.max(...points.map(({ y }) => y)) + DOT + 12 - top;
  const element = svg(
    "svg",
    { class: "ring", width, height, viewBox: `${left} ${top} ${width} ${height}`, role: "group" },
    edges.map((edge) => edge.element),
    nodes.map((node) => node.element),
  );

  function draw({ chosenRanges, picked }) {
    const chosenNodes = new Set(chosenRanges.map((range) => replay.nodeOf[range]));
    for (const { a, b, cause, element } of edges) {
      element.classList.toggle("gone", replay.isStacked(a) || replay.isStacked(b));
      element.classList.toggle("touching", chosenNodes.has(a) || chosenNodes.has(b));
      element.classList.toggle("picked", cause === picked);
    }
    nodes.forEach((node) => node.draw());
  }
  return { element, draw };
}

function ringEdge(replay, { a, b, cause }, from, to) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const d = `M${from.x} ${from.y}Q${0.75 * middle.x} ${0.75 * middle.y} ${to.x} ${to.y}`;
  const name = `${cause.violated ? "violated " : ""}edge, ${replay.label(a)} to ${replay.label(b)}`;
  const kind = cause.violated ? "edge violated" : "edge";
  return svg(
    "g",
    { class: kind, "data-edge": `${a} ${b}`, role: "button", tabindex: 0, "aria-label": name },
    svg("path", { class: "grip", d }),
    svg("path", { class: "stroke", d }),
    cause.violated ? svg("text", { x: 0.875 * middle.x, y: 0.875 * middle.y }, "✕") : [],
  );
}

// The style sheet rounds it into a circle, unless it is a slot.
const square = (kind, half) => svg("rect", { class: kind, x: -half, y: -half, width: 2 * half, height: 2 * half });

function ringNode(replay, node, { x, y }) {
  // A place whose name is too long for the dot is written after the label.
  const fixed = replay.steps.length ? [] : replay.placesOf(node);
  const fits = fixed.length === 0 || (fixed.length === 1 && fixed[0].short.length <= 3);
  const text = replay.label(node) + (fits ? "" : `: ${fixed.map((p) => p.short).join(" ")}`);
  const side = Math.abs(x) < 1 ? 0 : Math.sign(x);
  const width = LETTER * text.length;
  const at = side ? { x: side * (DOT + 8 + width / 2), y: 0 } : { x: 0, y: -DOT - 14 };
  const inside = svg("text", { class: "inside" });
  const element = svg(
    "g",
    { ...replay.naming(node), transform: `translate(${x} ${y})` },
    svg("title", {}, replay.fullLabel(node)),
    square("halo", DOT + 5),
    square("dot", DOT),
    svg("text", { class: "label", ...at }, text),
    inside,
  );

  function draw() {
    const [place] = replay.placesOf(node);
    const isStacked = replay.isStacked(node);
    const unplaced = isStacked || !replay.steps.length ? "" : replay.degree(node);
    inside.textContent = place ? (fits ? place.short : "") : unplaced;
    element.setAttribute("class", `node ${place?.tint ?? ""}`);
    element.classList.toggle("stacked", isStacked);
    element.classList.toggle("current", node === replay.step.node);
  }
  return {
    element,
    draw,
    left: x + Math.min(-DOT, at.x - width / 2),
    right: x + Math.max(DOT, at.x + width / 2),
    top: y + Math.min(-DOT, at.y - 8),
  };
}
