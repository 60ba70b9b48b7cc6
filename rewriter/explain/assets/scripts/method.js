// One method's section: turns clicks into changes of its listing and its walk.

function methodView(section) {
  const find = (selector) => section.querySelector(selector);
  const listing = listingView(find(".listing"));
  const walk = find(".walk") && walkView(find(".walk"), listing);
  let chosen = null;

  // After each change, since a picture that is drawn anew has new elements.
  function highlight() {
    const wanted = chosen === null ? [] : all(section, `[data-variables~="${CSS.escape(chosen)}"]`);
    for (const element of all(section, ".chosen")) element.classList.remove("chosen");
    for (const element of wanted) element.classList.add("chosen");
    for (const button of all(section, ".variables button")) {
      button.setAttribute("aria-pressed", button.matches(".chosen"));
    }
  }

  function choose(element) {
    const [variable] = element.dataset.variables.split(" ");
    const node = element.dataset.node && Number(element.dataset.node);
    const again = variable === chosen && !element.closest(".neighbourhood");
    chosen = again ? null : variable;
    const name = walk?.choose(chosen, node);
    highlight();
    if (chosen === null) return;
    if (element.closest(".listing")) listing.showChosenNearby(name);
    else listing.showChosen(name);
    if (element.closest(".variables")) revealInWindow(find(".listing"));
  }

  function act(target) {
    const element = target.closest("[data-variables], [data-edge], [data-move], [data-view], [data-row], .all-steps li");
    if (!element) return;
    const { variables, edge, move, view, row } = element.dataset;
    if (variables) return choose(element);
    if (row) return listing.showRow(Number(row));
    if (edge) walk.pick(...edge.split(" ").map(Number));
    else if (move) walk.move(move);
    else if (view) walk.switchTo(view);
    else walk.jumpTo(element);
    highlight();
  }

  section.addEventListener("click", ({ target }) => act(target));
  section.addEventListener("keydown", (event) => {
    // A real button does this by itself.
    if ((event.key === " " || event.key === "Enter") && event.target.matches("g[role=button]")) {
      event.preventDefault();
      act(event.target);
    }
  });
  listing.showStart();

  return {
    section,
    hasSteps: Boolean(walk?.hasSteps),
    prepareToPrint: () => walk?.prepareToPrint(),
    move(move) {
      walk.move(move);
      highlight();
      revealInWindow(find(".canvas"));
      revealInWindow(find(".story"));
    },
    clear() {
      chosen = null;
      walk?.choose(null);
      highlight();
    },
  };
}
