// The rows of source and target, which the page already holds.

function listingView(element) {
  const rows = all(element, "tbody tr");
  const lineIn = (row) => rows[row].querySelector(".line");
  const headings = all(element, "th.source, th.target");
  const codeStays = () => headings.length > 0 && getComputedStyle(headings[0]).left !== "auto";

  function show(area, sideways = false) {
    const top = headings[0]?.offsetHeight ?? 0;
    const left = codeStays() ? headings[0].offsetWidth + headings[1].offsetWidth : 0;
    reveal(element, area, { top, left, sideways });
  }

  // Gives one row, or none, a class.
  function mark(kind, row) {
    element.querySelector(`tr.${kind}`)?.classList.remove(kind);
    rows[row]?.classList.add(kind);
  }

  // Brings a range's first bar into view; or where there is no chart, the variable's first mention.
  function showChosen(name) {
    const bars = all(element, "td.chosen");
    const bar = bars.find((bar) => bar.textContent.split(" ").includes(name)) ?? bars[0];
    const target = bar ?? element.querySelector(".chosen");
    if (target) show(target.getBoundingClientRect(), Boolean(bar));
  }

  // What was chosen in the listing stays under the pointer, unless none of its bars is level with it.
  function showChosenNearby(name) {
    const { top, bottom } = element.getBoundingClientRect();
    const bars = all(element, "td.chosen").map((bar) => bar.getBoundingClientRect());
    const level = bars.find((bar) => bar.bottom > top + headings[0].offsetHeight && bar.top < bottom);
    if (bars.length && !level) showChosen(name);
    else if (level && codeStays()) show(new DOMRect(level.x, (top + bottom) / 2, level.width, 0), true);
  }

  // The faulty read, with its write if both fit, and the lane where two values clash.
  function showFault(first) {
    const clash = element.querySelector(".clash");
    if (clash && codeStays()) show(clash.getBoundingClientRect(), true);
    const read = (element.querySelector(".blamed") ?? first).getBoundingClientRect();
    const { top } = first.getBoundingClientRect();
    const both = new DOMRect(0, top, 0, read.bottom - top);
    show(both.height < element.clientHeight - 40 ? both : read);
  }

  function showStart() {
    const [fault, code] = [".faulty", ".leader"].map((selector) => element.querySelector(selector));
    if (fault) showFault(fault);
    else if (code?.offsetTop > 0.6 * element.clientHeight) {
      element.scrollTop = code.offsetTop - 2 * headings[0].offsetHeight; // past the declarations
    }
  }

  return {
    mark,
    showChosen,
    showChosenNearby,
    showStart,
    showRow: (row) => show(rows[row].cells[0].getBoundingClientRect()),
    hasSource: (row) => Boolean(rows[row].querySelector(".source .line")),
    lineOf: (row) => lineIn(row).dataset.line,
    textOf: (row) => [...lineIn(row).childNodes].filter((n) => n.nodeName !== "MARK").map((n) => n.textContent).join(""),
  };
}
