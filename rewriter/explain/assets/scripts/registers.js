// What each register holds, as the local allocator goes through a block.

function registersView(replay) {
  const element = html("div", { class: "registers" });

  function register([place, [range]]) {
    const node = replay.nodeOf[range];
    const name = html("span", {}, place.name);
    if (node === undefined) return html("div", { class: "register" }, name, html("span", { class: "state" }, "free"));
    return html(
      "div",
      { class: `register full ${place.tint}${node === replay.step.node ? " current" : ""}` },
      name,
      html("button", replay.naming(node), replay.label(node)),
      html("span", { class: "state" }, replay.listed.has(node) ? "dirty" : "clean"),
    );
  }

  function draw() {
    const registers = replay.contents().filter(([place]) => place.tint !== "slot");
    element.replaceChildren(...registers.map(register));
  }
  return { element, draw };
}
