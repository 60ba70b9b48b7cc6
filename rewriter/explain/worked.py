"""A worked solution in Markdown, for slides or an exam; or its question, without the answers."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from grammar.diagnostics import plural
from rewriter.explain import markdown as md
from rewriter.explain.model import Finding, Graph, Intervals, Line, Method, Registers, Walk, label
from rewriter.explain.report import Report
from rewriter.explain.worked_liveness import blank_table, liveness
from rewriter.flow.lowering import Lowered
from rewriter.readers.reading import lowered

TITLE = "# Register allocation: "
_LARGEST_DIAGRAM = 12  # nodes
_LONGEST_LIST = 16  # of a deeper stack, a step shows the top

_TASKS = {
    "kempe": (
        "Draw the interference graph. Give each live range its own node, and merge a copy with "
        "its original where the two do not interfere.",
        "Colour it by Kempe's heuristic with {registers}. Take as spill candidate the node with "
        "the fewest reads and writes for its degree, counting each ten times for every loop "
        "around it. Show each step.",
    ),
    "textbook": (
        "Draw the interference graph, with a node for each local variable.",
        "Colour it by Kempe's heuristic with {registers}. Take as spill candidate the node of "
        "highest degree. Show each step.",
    ),
    "linear-scan": (
        "Give each local variable's interval: from the first to the last statement whose in set "
        "has it.",
        "Allocate {registers} by linear scan, spilling the interval that ends last. Show the "
        "active list at each step.",
    ),
    "local": (
        "Allocate {registers} in each basic block by itself, evicting the value whose next use "
        "is furthest away. Show each load and store.",
    ),
}
_TASKS["optimal"] = (*_TASKS["kempe"], "Can any allocation do with fewer slots?")


def as_markdown(report: Report, question: bool = False) -> str:
    parts = [TITLE + md.code(report.name)]
    if question:
        parts.append(f"There are k = {report.k} registers. Parameters and fields need none.")
    else:
        parts += _summary(report)
    if report.unread:
        parts.append(_listing(row.target for row in report.unread))
    functions = {function.name: function for function in lowered(report.source)}
    for method in report.methods:
        function = functions[method.name]
        parts += (f"## {md.code(method.name)}", _listing(row.source for row in method.rows))
        parts += (_question if question else _solution)(report, method, function)
    return "\n\n".join(parts) + "\n"


def _summary(report: Report) -> Iterator[str]:
    if verdict := report.verdict:
        yield f"With k = {report.k}, the output {md.code(verdict.name)} is **{verdict.verdict}**."
    else:
        slots = plural(report.slots, "slot")
        yield f"With k = {report.k}, {report.allocator} takes {slots} for the whole program."
    yield from map(_finding, report.findings)


def _finding(finding: Finding) -> str:
    return md.block(str(finding.diagnostic).split("\n"), "text")


def _listing(lines: Iterable[Line | None]) -> str:
    shown = [line for line in lines if line]
    width = len(str(shown[-1].number))
    return md.block((f"{n.number:{width}}  {'  ' * n.indent}{n.text}" for n in shown), "java")


def _question(report: Report, method: Method, function: Lowered) -> Iterator[str]:
    tasks = ["Fill in the table, iterating until no set changes."]
    if report.verdict:
        yield "Someone has allocated it like this:"
        yield _listing(row.target for row in method.rows)
        tasks.append("Give each variable's place in this allocation.")
        tasks.append("Is the allocation right? If not, name the first line at fault, and say why.")
    else:
        if report.options.optimise:
            tasks.append("Lower the pressure: propagate, remove and move assignments.")
        registers = plural(report.k, "register")
        tasks += (task.format(registers=registers) for task in _TASKS[report.options.allocator])
        tasks.append("Give each variable's place, and write the method with those places.")
    yield md.numbered(tasks)
    yield blank_table(function)


def _solution(report: Report, method: Method, function: Lowered) -> Iterator[str]:
    yield from [method.caveat] if method.caveat else liveness(function)
    if walk := method.walk:
        if walk.nodes:
            yield from _picture(method, walk, report.options.optimise and not report.verdict)
        if walk.steps:
            yield f"### {walk.title}"
            yield _steps(walk)
    yield "### Result"
    yield from map(_finding, method.findings)
    if method.places:
        rows = [
            (md.code(v), md.names(p.name for p in places)) for v, places in method.places.items()
        ]
        yield md.table(("Variable", "Place"), rows)
    padding = f", of which {method.padding} only for its callers" * bool(method.padding)
    yield f"The method takes {plural(method.slots, 'slot')}{padding}."
    yield _listing(row.target for row in method.rows)


def _picture(method: Method, walk: Walk, is_optimised: bool) -> Iterator[str]:
    labels = list(map(label, walk.nodes))
    match picture := walk.picture:
        case Graph():
            yield "### Interference graph" + " of the optimised code" * is_optimised
            yield from _graph(walk, picture, labels)
        case Intervals(spans):
            yield "### Live intervals"
            rows = [
                (md.code(labels[node]), *(method.rows[row].line_number for row in span))
                for node, span in spans.items()
            ]
            yield md.table(("Variable", "From line", "To line"), rows)
        case Registers():
            pass  # the steps show what they hold
        case _:
            assert_never(picture)


def _graph(walk: Walk, graph: Graph, labels: list[str]) -> Iterator[str]:
    node_of = {live_range: n for n, node in enumerate(walk.nodes) for live_range in node}
    neighbours: list[set[int]] = [set() for _ in labels]
    for _, assigned, others in graph.conflicts:
        for other in others:
            neighbours[node_of[assigned]].add(node_of[other])
            neighbours[node_of[other]].add(node_of[assigned])
    yield "Two nodes interfere if one is assigned while the other is live."
    if any(live_range.name != live_range.variable for live_range in node_of):
        yield "A name such as `a#2` is the second live range of `a`, which may have its own place."
    if len(node_of) > len(labels):
        yield "A name such as `a=b` is a copy merged with its original."
    rows = [
        (md.code(text), len(others), md.names(labels[n] for n in sorted(others)))
        for text, others in zip(labels, neighbours, strict=True)
    ]
    yield md.table(("Node", "Degree", "Neighbours"), rows)
    if len(labels) <= _LARGEST_DIAGRAM:
        edges = [(a, b) for a, others in enumerate(neighbours) for b in sorted(others) if a < b]
        yield md.diagram(labels, edges)
    for a, b in graph.violated:
        yield f"The edge between {md.code(a.name)} and {md.code(b.name)} is violated."


def _steps(walk: Walk) -> str:
    """Each with the allocator's list after it; for the local allocator, with the registers."""
    shows_registers = isinstance(walk.picture, Registers)
    rows = []
    for number, (step, state) in enumerate(zip(walk.steps, walk.states(), strict=True), 1):
        listed = [label(walk.nodes[node]) for node in state.listed[-_LONGEST_LIST:]]
        cells = [number, step.text, md.names(["…"] * (len(state.listed) > _LONGEST_LIST) + listed)]
        if shows_registers:
            held = sorted((place, r.name) for r, place in state.holdings if not place.is_slot)
            cells.append(md.names(f"{place.name}: {name}" for place, name in held))
        rows.append(cells)
    return md.table(
        ("Step", "What happens", walk.list_title, *["Registers"] * shows_registers), rows
    )
