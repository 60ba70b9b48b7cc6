// A text area with line numbers, in which lines can be marked.

export class Editor {
  constructor(element) {
    this.element = element;
    this.area = element.querySelector("textarea");
    this.sheet = element.querySelector(".sheet");
    this.area.addEventListener("input", () => this.refresh());
    this.area.addEventListener("scroll", () => this.follow());
    this.area.addEventListener("keydown", (event) => this.keepIndentation(event));
  }

  get lines() {
    return this.area.value.split("\n");
  }

  refresh() {
    this.sheet.querySelector(".numbers").textContent = this.lines.map((_, i) => i + 1).join("\n");
    this.follow();
  }

  follow() {
    this.sheet.style.top = `${-this.area.scrollTop}px`;
  }

  // Each mark has a `line`, and a `kind` that the style sheet knows.
  mark(marks) {
    const bands = marks.map(({ line, kind }) => {
      const band = document.createElement("div");
      band.className = kind;
      band.style.setProperty("--number", line);
      return band;
    });
    this.sheet.querySelector(".marks").replaceChildren(...bands);
  }

  goTo(line, column) {
    const { area, lines } = this;
    const above = lines.slice(0, line - 1).map((text) => text + "\n");
    // Python counts characters, and JavaScript UTF-16 units.
    const before = [...(lines[line - 1] ?? "")].slice(0, column - 1);
    const offset = above.join("").length + before.join("").length;
    area.focus();
    area.setSelectionRange(offset, offset);
    area.scrollTop = line * parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2;
  }

  // As if it were typed over the whole text, so that Undo brings that back.
  replace(text) {
    this.area.focus();
    this.area.select();
    document.execCommand("insertText", false, text);
    this.goTo(1, 1);
  }

  keepIndentation(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const before = this.area.value.slice(0, this.area.selectionStart);
    const [indentation] = before.slice(before.lastIndexOf("\n") + 1).match(/^[ \t]*/);
    if (document.execCommand("insertText", false, "\n" + indentation)) event.preventDefault();
  }
}
