// The picture of one method and the steps beside it, drawn from a Replay.

const nothingView = () => ({ element: html("p", { class: "nothing aside" }, "No variable is left."), draw() {} });

function walkView(element, listing) {
  const find = (selector) => element.querySelector(selector);
  const replay = new Replay(JSON.parse(find("script").textContent));
  const stories = all(element, ".all-steps li");
  const canvas = find(".canvas");
  const [opening, hint] = [find(".story"), find(".cause")].map((p) => [...(p?.childNodes ?? [])]);
  const makers = {
    ring: ringView,
    neighbourhood: neighbourhoodView,
    matrix: matrixView,
    intervals: intervalsView,
    registers: registersView,
  };
  const sizes = replay.edges.map((edges) => edges.size);
  const [violation] = replay.violated;
  const focus = {
    centre: violation ? replay.nodeOf[violation[0]] : sizes.indexOf(Math.max(...sizes)),
    chosenRanges: [],
    picked: null,
  };
  let view, viewName, viewNodes;

  function setView(name) {
    [viewName, viewNodes] = [name, replay.nodes];
    view = replay.nodes.length ? makers[name](replay, listing) : nothingView();
    canvas.replaceChildren(view.element);
    for (const button of all(element, "[data-view]")) {
      button.setAttribute("aria-pressed", button.dataset.view === name);
    }
  }

  function drawSteps() {
    const { done, steps } = replay;
    const story = done ? stories[done - 1].cloneNode(true).childNodes : opening;
    find(".story").replaceChildren(...story);
    find(".count").textContent = `${done} of ${steps.length}`;
    stories.forEach((item, n) => item.classList.toggle("current", n === done - 1));
    if (done && find(".all-steps").open) {
      reveal(find(".all-steps ol"), stories[done - 1].getBoundingClientRect());
    }
    for (const button of all(element, "[data-move]")) {
      button.setAttribute("aria-disabled", goal(button.dataset.move) === done);
    }
    const entry = ([node, kind]) => html("li", { class: kind, ...replay.naming(node) }, replay.label(node));
    find(".worklist").replaceChildren(...[...replay.listed].map(entry));
    find(".worklist").scrollTop = find(".worklist").scrollHeight;
  }

  function drawHoldings() {
    const name = (range) => {
      const { name, variable } = replay.ranges[range];
      return [" ", html("span", { "data-variables": variable, "data-node": replay.nodeOf[range] }, name)];
    };
    const used = replay.contents().filter(([, ranges]) => ranges.length);
    const entries = used.map(([place, ranges]) => html("li", {}, placeTag(place), ranges.flatMap(name)));
    find(".holdings").replaceChildren(...entries);
  }

  function drawCause() {
    const { picked } = focus;
    listing.mark("causing", picked?.row);
    if (!picked) return find(".cause")?.replaceChildren(...hint);
    const code = (range) => html("code", {}, replay.ranges[range].name);
    find(".cause").replaceChildren(
      `Line ${listing.lineOf(picked.row)}, `,
      html("code", {}, listing.textOf(picked.row)),
      " assigns ",
      code(picked.assigned),
      " while ",
      code(picked.other),
      ` is live, so they cannot share a place.${picked.violated ? " In this output they do." : ""}`,
    );
  }

  function draw() {
    // Drawing anew may remove the button that has the focus, which must not fall to the page's top.
    const hadFocus = canvas.contains(document.activeElement) && document.activeElement;
    if (viewNodes !== replay.nodes) {
      setView(viewName);
      focus.centre = Math.min(focus.centre, replay.nodes.length - 1);
    }
    view.draw(focus);
    if (hadFocus && !hadFocus.isConnected) {
      const twin = canvas.querySelector(`[data-edge="${hadFocus.dataset.edge}"]`);
      (twin ?? canvas).focus({ preventScroll: true });
    }
    if (stories.length) drawSteps();
    drawHoldings();
    drawCause();
    listing.mark("current", replay.step.row);
  }

  function goal(move) {
    const last = replay.steps.length;
    return { first: 0, back: Math.max(replay.done - 1, 0), next: Math.min(replay.done + 1, last), last }[move];
  }

  function centreOn(node) {
    if (node === undefined || node === focus.centre) return;
    focus.centre = node;
    if (view.element.matches(".neighbourhood")) canvas.scrollTop = 0;
  }

  function goTo(count) {
    replay.goTo(count);
    focus.picked = null;
    centreOn(replay.step.node);
    draw();
    if (replay.step.row !== undefined) listing.showRow(replay.step.row);
  }

  // `node` says which of the variable's ranges is meant, if it is known. Returns that range's name.
  function choose(variable, node) {
    const ranges = replay.ranges.flatMap((range, n) => (range.variable === variable ? [n] : []));
    focus.chosenRanges = ranges;
    focus.picked = null;
    const range = ranges.find((range) => replay.nodeOf[range] === node) ?? ranges[0];
    centreOn(replay.nodeOf[range]);
    draw();
    return replay.ranges[range]?.name;
  }

  function pick(a, b) {
    focus.picked = replay.edges[a]?.get(b) ?? null;
    if (focus.picked) centreOn(a);
    draw();
    if (focus.picked) listing.showRow(focus.picked.row);
  }

  // Paper shows the end, and a list in place of a picture that may not fit. Returns the way back.
  function prepareToPrint() {
    const [done, details] = [replay.done, find(".all-steps") ?? {}];
    const wasOpen = details.open;
    details.open = true;
    replay.goTo(Infinity);
    draw();
    if (!view.element.matches(".ring, .registers, .nothing")) {
      canvas.append(adjacencyList(replay, view.describe ?? ((node) => neighbourNames(replay, node))));
    }
    return () => {
      details.open = wasOpen;
      find(".adjacency")?.remove();
      replay.goTo(done);
      draw();
    };
  }

  const isGraph = replay.picture === "graph";
  if (isGraph && replay.nodes.length > LARGEST_RING) find('[data-view="ring"]').remove();
  setView(isGraph ? find("[data-view]").dataset.view : replay.picture);
  if (violation) focus.picked = replay.edges[focus.centre].get(replay.nodeOf[violation[1]]);
  draw();
  return {
    choose,
    pick,
    prepareToPrint,
    hasSteps: stories.length > 0,
    move: (move) => goTo(goal(move)),
    jumpTo: (item) => goTo(stories.indexOf(item) + 1),
    switchTo: (name) => (setView(name), draw()),
  };
}
