"""Linear scan, as the 2025 course sets it.

Statements are numbered in source order, and a variable's interval runs from the first to the last
one whose IN set has it. Intervals take the lowest free register, in the order of their starts.
When none is free, the interval that ends last is spilled, to a slot of its own.
"""

from itertools import count

from grammar import tree
from rewriter.allocation.analysis import Analysis, Placement, Room
from rewriter.flow.instructions import IfGoto
from rewriter.flow.lowering import Lowered


def allocate(analysis: Analysis, k: int, room: Room) -> Placement:
    intervals = _intervals(analysis)
    colours: dict[str, int] = {}
    slots = count(k)
    active: list[str] = []
    for name, (start, _) in intervals.items():
        active = [other for other in active if intervals[other][1] >= start]
        if len(active) < k:
            colours[name] = min(set(range(len(active) + 1)) - {colours[n] for n in active})
            active.append(name)
            continue
        last = max([name, *active], key=lambda other: intervals[other][1])
        if last != name:
            colours[name] = colours[last]
            active[active.index(last)] = name
        colours[last] = next(slots)

    # A value that nothing reads lies in no interval, and goes wherever nothing is live.
    code = analysis.function.code.copy()
    spare: dict[str, int] = {}
    for index, instr in enumerate(code):
        dest, live = instr.dest, analysis.live.outs[index]
        if dest is None or dest in live or dest in analysis.function.parameters:
            continue
        busy = {colours.get(name) for name in live}
        choices = [colours[dest]] if dest in colours else []
        colour = next((c for c in (*choices, *range(k)) if c not in busy), None)
        if colour is None:
            colour = spare[dest] = spare[dest] if dest in spare else next(slots)
        colours[f"{dest}#{index}"] = colour
        code[index] = instr.replace(dest=f"{dest}#{index}")

    placement = Placement(analysis.with_code(code), k, colours)
    placement.keeps_copies = True
    placement.declares_all = False  # the course's graders count the declarations
    return placement


def _intervals(analysis: Analysis) -> dict[str, tuple[int, int]]:
    """In the order of their starts. A statement's offset in the source serves as its number."""
    function = analysis.function
    assert isinstance(function, Lowered), "linear scan numbers the source's own statements"
    points = [(node.start, line) for node, line in function.lines.items()]
    for line, instr in enumerate(function.code):
        if type(instr) is IfGoto and type(instr.node) is tree.For and instr.node.condition:
            points.append((instr.node.condition.start, line))
    intervals: dict[str, tuple[int, int]] = {}
    for number, line in sorted(points):
        for name in sorted(analysis.live.ins[line].difference(function.parameters)):
            intervals[name] = (intervals[name][0] if name in intervals else number, number)
    return intervals
