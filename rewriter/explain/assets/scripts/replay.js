// Replays the steps that the allocator recorded. Nothing here decides anything.
// Ranges, nodes, places and rows are numbers; rewriter/explain/script_data.py writes them.

class Replay {
  constructor(data) {
    Object.assign(this, data);
    this.merged = data.nodes;
    this.nodes = [];
    this.goTo(0);
  }

  // A later pass may part a merged copy from its original. The parts are then nodes of their own,
  // after the others, so that those keep their numbers.
  regroup() {
    const parts = this.merged.map((ranges) => [...Map.groupBy(ranges, (r) => [...this.held[r]].join()).values()]);
    const nodes = [...parts.map(([first]) => first), ...parts.flatMap(([, ...others]) => others)];
    if (this.nodeOf && JSON.stringify(nodes) === JSON.stringify(this.nodes)) return;
    this.nodes = nodes;
    this.nodeOf = [];
    nodes.forEach((ranges, node) => ranges.forEach((range) => (this.nodeOf[range] = node)));
    // For each node, its neighbours, each with the cause of their edge.
    this.edges = nodes.map(() => new Map());
    for (const [row, assigned, others] of this.conflicts) {
      for (const other of others) this.addEdge({ row, assigned, other });
    }
    for (const [other, assigned] of this.violated) {
      this.edges[this.nodeOf[assigned]].get(this.nodeOf[other]).violated = true;
    }
  }

  addEdge(cause) {
    const [a, b] = [this.nodeOf[cause.assigned], this.nodeOf[cause.other]];
    if (a === b || this.edges[a].has(b)) return;
    this.edges[a].set(b, cause);
    this.edges[b].set(a, cause);
  }

  goTo(count) {
    this.done = Math.max(0, Math.min(count, this.steps.length));
    this.step = this.steps[this.done - 1] ?? {};
    this.held = this.ranges.map(() => new Set());
    this.listed = new Map(); // the stack, the active list or the dirty values
    for (const step of [{ puts: this.start }, ...this.steps.slice(0, this.done)]) {
      for (const [range, place] of step.takes ?? []) this.held[range].delete(place);
      for (const [range, place] of step.puts ?? []) this.held[range].add(place);
      for (const node of step.leave ?? []) this.listed.delete(node);
      for (const node of step.join ?? []) this.listed.set(node, step.kind);
    }
    this.regroup();
  }

  // Only a colourer's list takes nodes out of the picture.
  isStacked(node) {
    return this.picture === "graph" && this.listed.has(node);
  }

  degree(node) {
    return [...this.edges[node].keys()].filter((other) => !this.isStacked(other)).length;
  }

  placesOf(node) {
    const numbers = new Set(this.nodes[node].flatMap((range) => [...this.held[range]]));
    return [...numbers].sort((a, b) => a - b).map((number) => this.places[number]);
  }

  // The ranges in each place that holds any, registers first.
  contents() {
    const ranges = this.places.map(() => []);
    this.held.forEach((places, range) => places.forEach((place) => ranges[place].push(range)));
    return this.places.map((place, number) => [place, ranges[number]]);
  }

  fullLabel(node) {
    return this.nodes[node].map((range) => this.ranges[range].name).join("=");
  }

  // No name is ever cut. Of a long chain of copies, the first stands for all.
  label(node) {
    const [first, ...rest] = this.nodes[node];
    const full = this.fullLabel(node);
    return full.length > 18 && rest.length ? `${this.ranges[first].name}=…` : full;
  }

  // The attributes that make an element stand for a node, so that a click chooses it.
  naming(node) {
    const variables = this.nodes[node].map((range) => this.ranges[range].variable);
    return { "data-variables": variables.join(" "), "data-node": node };
  }
}

const placeTag = (place) => html("span", { class: `place ${place.tint}` }, place.name);

// A node's places; or until it has one, how it stands in the graph.
function stateTag(replay, node) {
  const places = replay.placesOf(node);
  if (places.length) return html("span", {}, places.map(placeTag));
  let text = replay.steps.length ? "" : "no place";
  if (replay.steps.length && replay.picture === "graph") {
    text = replay.isStacked(node) ? "stacked" : `degree ${replay.degree(node)}`;
  }
  return html("span", { class: "state" }, text);
}
