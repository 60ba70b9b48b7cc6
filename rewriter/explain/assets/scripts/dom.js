// Small helpers for making elements and bringing them into view.

const all = (root, selector) => [...root.querySelectorAll(selector)];

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat()) element.append(child); // a string goes in as text
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A rectangle, as a part of an SVG path.
const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

// How far to scroll so that from..to is seen between start and end. Little of it must be hidden.
function shortfall(from, to, start, end) {
  if (from >= start - 1 && to <= end + 1) return 0;
  return from - start - Math.max(0, (end - start - (to - from)) / 2);
}

// Scrolls one box only: scrollIntoView would move the window too, and any page around it.
// `top` and `left` are how much of the box its fixed headings cover.
function reveal(scroller, inner, { top = 0, left = 0, sideways = true } = {}) {
  const outer = scroller.getBoundingClientRect();
  const [bottom, right] = [outer.top + scroller.clientHeight, outer.left + scroller.clientWidth];
  scroller.scrollTop += shortfall(inner.top, inner.bottom, outer.top + top, bottom);
  if (sideways) scroller.scrollLeft += shortfall(inner.left, inner.right, outer.left + left, right);
}

// Moves the window as little as will show an element, or its top if it is too tall.
function revealInWindow(element) {
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0) scrollBy(0, top - 8);
  else if (bottom > innerHeight) scrollBy(0, Math.min(bottom - innerHeight + 8, top));
}

function heightInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
}
