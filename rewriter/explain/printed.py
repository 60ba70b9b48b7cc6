"""A placement beside the target that was printed for it, joined by the printer's line map."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count

from grammar import tree
from rewriter.allocation import trace
from rewriter.allocation.analysis import Placement
from rewriter.explain import syntax
from rewriter.explain.listing import Listing, Places
from rewriter.explain.model import Holding, Place
from rewriter.explain.ranges import Ranges
from rewriter.explain.syntax import Mention


class Printed:
    """`offsets` say where in the target each line of the placement's code is printed."""

    def __init__(
        self, placement: Placement, target: tree.Method, offsets: Mapping[int, int]
    ) -> None:
        assert placement.trace, "the rewriter was told to trace"
        self.placement, self.trace, self.k = placement, placement.trace, placement.k
        self.offsets = offsets
        self.code = placement.analysis.function.code
        self.ranges = Ranges(placement.graph, _shown_as(placement, placement.trace))
        self._places = Places(target)
        self._lines_at: dict[int, list[int]] = defaultdict(list)
        for line, offset in offsets.items():
            self._lines_at[offset].append(line)
        self._starts = sorted(self._lines_at)
        parts: dict[tree.Statement, list[int]] = defaultdict(list)
        for line, instr in enumerate(self.code):
            if line in offsets and instr.node and not instr.anchor:
                parts[instr.node].append(offsets[line])
        links = syntax.links(parts, target)
        self.listing = Listing(placement.analysis.method, target, links, self._meaning)

    def place(self, colour: int) -> Place:
        if colour < self.k:
            return self._places.registers[colour]
        return self._places.slot(colour - self.k)

    def holdings(self, names: Iterable[str]) -> list[Holding]:
        return [(self.ranges[name], self.place(self.placement.colours[name])) for name in names]

    def row_of(self, line: int) -> int:
        """For a line of the code that is printed, or that has a statement."""
        instr = self.code[line]
        if (instr.anchor or instr.part) and line in self.offsets:
            return self.listing.target_row(self.offsets[line])
        statement = instr.anchor.statement if instr.anchor else instr.node
        assert statement
        return self.listing.row_of(statement)

    def line_number(self, row: int) -> int:
        return self.listing.rows[row].line_number

    def _meaning(self, mention: Mention) -> list[str]:
        """A line's second statement, such as one that widens its result, has no offset."""
        index = bisect_right(self._starts, mention.statement) - 1
        lines = self._lines_at[self._starts[index]] if index >= 0 else []
        written = [name for line in lines for name in self.ranges.written(line)]
        read = [name for line in lines for name in self.ranges.read(line)]
        is_own = index >= 0 and self._starts[index] == mention.statement
        holdings = self.holdings(read if is_own and not mention.is_write else written or read)
        return [*dict.fromkeys(r.variable for r, place in holdings if place.name == mention.name)]


def _shown_as(placement: Placement, recorded: trace.Trace) -> dict[str, str]:
    """Plainer names than those that the local allocator and linear scan make up."""
    function, names = placement.analysis.function, {}
    taken = set(function.names)
    for step in recorded.steps:
        if step.kind in (trace.LOADED, trace.DEFINED) and step.other:
            names[step.other] = step.variable
        elif step.kind == trace.UNREAD and (variable := function.origin(step.variable)):
            choices = (variable if n == 1 else f"{variable}#{n}" for n in count(1))
            names[step.variable] = next(name for name in choices if name not in taken)
            taken.add(names[step.variable])
    return names
