// The page as a whole: which method the keys act on, where it opens, and printing.

const methods = all(document, ".method").map(methodView);
let touched = null; // the method last clicked, focused or linked to

// The one that the reader turned to, while a fair part of it shows; else the one that shows most.
function methodInView() {
  const shown = ({ section }) => heightInView(section);
  const fairPart = touched && Math.min(touched.section.offsetHeight, innerHeight) / 3;
  if (touched?.hasSteps && shown(touched) >= fairPart) return touched;
  const visible = methods.filter((method) => method.hasSteps && shown(method) > 0);
  return visible.reduce((best, method) => (shown(method) > shown(best) ? method : best), visible[0]);
}

function markMethodInView() {
  const active = methodInView();
  for (const { section } of methods) section.classList.toggle("active", section === active?.section);
}

function touch(element) {
  touched = methods.find(({ section }) => section.contains(element)) ?? null;
  markMethodInView();
}

const linkedBy = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1)));
const scrollToTopOf = (element) => scrollBy(0, element.getBoundingClientRect().top);

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (document.querySelector(":popover-open")) return;
  const box = event.target.matches(".listing, .canvas") ? event.target : null;
  if (event.key === "Escape") {
    methods.forEach((method) => method.clear());
    box?.blur();
  }
  const move = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  const scrolls = box && box.scrollWidth > box.clientWidth;
  const method = move && !scrolls && methodInView();
  if (method) {
    event.preventDefault();
    touch(method.section);
    method.move(move);
  }
}

// In a frame that was given its text, `#name` is a link to the page around it.
function onLinkInFrame(event) {
  const link = event.target.closest("a[href^='#']");
  if (link && location.protocol === "about:") {
    event.preventDefault();
    scrollToTopOf(linkedBy(link));
    touch(linkedBy(link));
  }
}

function openAtFirstFault() {
  const [{ type } = {}] = performance.getEntriesByType("navigation");
  const fault = document.querySelector(".first-fault");
  if (fault && !location.hash && type !== "reload" && type !== "back_forward") {
    const section = fault.closest("section");
    const bottom = section?.querySelector(".listing").getBoundingClientRect().bottom;
    if (bottom > innerHeight) scrollToTopOf(section);
  }
}

document.addEventListener("keydown", onKey);
document.addEventListener("click", onLinkInFrame);
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => touch(target));
}
addEventListener("scroll", markMethodInView);
for (const type of ["hashchange", "pageshow"]) {
  addEventListener(type, () => touch(document.querySelector(":target")));
}
addEventListener("beforeprint", () => {
  const undo = methods.map((method) => method.prepareToPrint());
  addEventListener("afterprint", () => undo.forEach((step) => step?.()), { once: true });
});
for (const listing of all(document, ".output .listing")) listingView(listing).showStart();
openAtFirstFault();
markMethodInView();
