"""Linear scan, as the 2025 course sets it.

Statements are numbered in source order, and a variable's interval runs from the first to the last
one whose IN set has it. Intervals take the lowest free register, in the order of their starts.
When none is free, the interval that ends last is spilled, to a slot of its own.
"""

from collections.abc import Iterable
from itertools import count

from grammar import tree
from rewriter.allocation.analysis import Analysis, Placement, Room
from rewriter.allocation.trace import ASSIGNED, EXPIRED, SPILLED, UNREAD, Step, Trace
from rewriter.flow.lowering import Lowered

Point = tuple[tree.Statement, int]  # with the line of the code whose IN set it has


def allocate(analysis: Analysis, k: int, room: Room) -> Placement:
    trace = Trace()
    trace.points = _points(analysis)
    trace.intervals = intervals = _intervals(analysis, trace.points)
    colours: dict[str, int] = {}
    slots = count(k)
    active: list[str] = []

    def record(kind: str, name: str, line: int, other: str | None = None) -> None:
        if analysis.traced:
            colour = None if kind == EXPIRED else colours[name]
            trace.steps.append(Step(kind, name, colour, line, other))

    for name, (start, _) in intervals.items():
        line = trace.points[start][1]
        for expired in [other for other in active if intervals[other][1] < start]:
            active.remove(expired)
            record(EXPIRED, expired, line)
        if len(active) < k:
            colours[name] = min(set(range(len(active) + 1)) - {colours[n] for n in active})
            active.append(name)
            record(ASSIGNED, name, line)
            continue
        last = max([name, *active], key=lambda other: intervals[other][1])
        if last == name:
            colours[name] = next(slots)
            record(SPILLED, name, line)
        else:
            colours[name], colours[last] = colours[last], next(slots)
            active[active.index(last)] = name
            record(SPILLED, last, line, name)
            record(ASSIGNED, name, line, last)

    # A value that nothing reads lies in no interval, and goes wherever nothing is live.
    function = analysis.function
    code = function.code.copy()
    spare: dict[str, int] = {}
    parts: dict[str, str] = {}
    for line, instr in enumerate(code):
        dest, live = instr.dest, analysis.live.outs[line]
        if dest is None or not function.bit[dest] & function.locals & ~live:
            continue
        busy = {colours.get(name) for name in function.names_in(live)}
        choices = [colours[dest]] if dest in colours else []
        colour = next((c for c in (*choices, *range(k)) if c not in busy), None)
        if colour is None:
            colour = spare[dest] = spare[dest] if dest in spare else next(slots)
        unread = f"{dest}#{line}"
        colours[unread], parts[unread] = colour, dest
        code[line] = instr.replace(dest=unread)
        record(UNREAD, unread, line)

    placement = Placement(analysis.with_code(code, parts) if parts else analysis, k, colours)
    placement.keeps_copies = True
    placement.declares_all = False  # the course's graders count the declarations
    placement.trace = trace if analysis.traced else None
    return placement


def _points(analysis: Analysis) -> list[Point]:
    """The statements in source order. One with several instructions has a point for each."""
    function = analysis.function
    assert isinstance(function, Lowered), "linear scan numbers the source's own statements"
    points = [(node.start, line, node) for node, line in function.lines.items()]
    for line, instr in enumerate(function.code):
        node = instr.node
        if node is None or instr.value is None:
            continue
        if isinstance(node, tree.For | tree.Do) and node.condition:
            points.append((node.condition.start, line, node))
        elif line > function.lines[node] + (type(node) is tree.While) or instr.anchor:
            points.append((node.start, line, node))
    return [(node, line) for _, line, node in sorted(set(points), key=lambda point: point[:2])]


def _intervals(analysis: Analysis, points: list[Point]) -> dict[str, tuple[int, int]]:
    """In the order of their starts."""
    function = analysis.function

    def first_live(numbers: Iterable[int]) -> dict[str, int]:
        found: dict[str, int] = {}
        unseen = function.locals
        for number in numbers:
            new = analysis.live.ins[points[number][1]] & unseen
            unseen ^= new
            found.update(dict.fromkeys(sorted(function.names_in(new)), number))
        return found

    starts, ends = first_live(range(len(points))), first_live(reversed(range(len(points))))
    return {name: (start, ends[name]) for name, start in starts.items()}
