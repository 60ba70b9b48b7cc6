// One node of a graph of any size, and its neighbours: all that a step of Kempe's looks at.

function neighbourhoodView(replay, listing) {
  const element = html("div", { class: "neighbourhood" });

  function branch(centre, node, cause, picked) {
    const kind = cause.violated ? "violated" : replay.isStacked(node) ? "stacked" : "";
    const why = `${cause.violated ? "✕ " : ""}${listing.lineOf(cause.row)}: ${listing.textOf(cause.row)}`;
    return html(
      "li",
      { class: kind },
      html("button", { ...replay.naming(node), title: replay.fullLabel(node) }, replay.label(node)),
      stateTag(replay, node),
      html("button", { class: cause === picked ? "why picked" : "why", "data-edge": `${centre} ${node}` }, why),
    );
  }

  function summary(node, centre) {
    const kind = node === centre ? "current" : replay.isStacked(node) ? "stacked" : "";
    return html("li", { class: kind, ...replay.naming(node) }, replay.label(node), " ", stateTag(replay, node));
  }

  function draw({ centre, picked }) {
    // A violated edge comes first, and the neighbours that are out of the graph last.
    const rank = ([node, cause]) => (cause.violated ? -1 : Number(replay.isStacked(node)));
    const neighbours = [...replay.edges[centre]].sort((a, b) => rank(a) - rank(b) || a[0] - b[0]);
    const stacked = neighbours.length - replay.degree(centre);
    const count = `${neighbours.length} neighbour${neighbours.length === 1 ? "" : "s"}`;
    element.replaceChildren(
      html(
        "p",
        { class: "centre" },
        html("b", {}, replay.fullLabel(centre)),
        " ",
        stateTag(replay, centre),
        html("span", { class: "aside" }, ` · ${count}${stacked ? `, ${stacked} stacked` : ""}`),
      ),
      html("ul", { class: "branches" }, neighbours.map(([node, cause]) => branch(centre, node, cause, picked))),
      html("h4", {}, `All ${replay.nodes.length} nodes`),
      html("ul", { class: "overview" }, replay.nodes.map((_, node) => summary(node, centre))),
    );
  }
  return { element, draw };
}

// For paper, where nothing can be chosen: a line for each node.
function adjacencyList(replay, describe) {
  const line = (node) =>
    html("li", {}, html("b", {}, replay.fullLabel(node)), " ", stateTag(replay, node), ` ${describe(node)}`);
  return html("ul", { class: "adjacency" }, replay.nodes.map((_, node) => line(node)));
}

function neighbourNames(replay, node) {
  const neighbours = [...replay.edges[node]].sort(([a], [b]) => a - b);
  const name = ([other, cause]) => replay.label(other) + (cause.violated ? " ✕" : "");
  return neighbours.map(name).join(", ") || "no neighbours";
}
