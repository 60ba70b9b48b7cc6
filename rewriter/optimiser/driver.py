"""Tries the transformations on each method, and keeps what the allocator does best with."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from rewriter.allocation.analysis import Allocate, Analysis, Placement, Room
from rewriter.optimiser.dead_code import remove_dead_assignments
from rewriter.optimiser.propagation import propagate
from rewriter.optimiser.sinking import sink
from rewriter.optimiser.splitting import split_around, split_points

_MOST_LENGTHENED = 2  # operands whose lives one move may lengthen
_VERSION_BUDGET = 40_000  # lines allocated anew, for each method
_SPLIT_BUDGET = 10_000  # and as many more for splitting
_EDGE_BUDGET = 40_000  # edges coloured anew, for versions that hold no fewer values than the best


def optimising(allocate: Allocate, course_grammar: bool) -> Allocate:
    """An allocator that lowers the pressure first. `course_grammar` keeps within that grammar."""

    @cache
    def cleaned(analysis: Analysis, copies: bool) -> Analysis:
        return remove_dead_assignments(propagate(analysis.ranges, course_grammar, copies)).ranges

    sunk = cache(sink)

    def versions(analysis: Analysis) -> Iterator[Analysis]:
        """Each choice that can make a difference to this method, and last the method as it is."""
        code = analysis.function.code
        most_operands = max([len(instr.uses) for instr in code if instr.dest], default=0)
        for copies in (True, False) if any(instr.is_copy for instr in code) else (True,):
            yield cleaned(analysis, copies)
            for into_loops in (False, True) if any(instr.depth for instr in code) else (False,):
                for lengthened in range(min(most_operands, _MOST_LENGTHENED) + 1):
                    yield sunk(cleaned(analysis, copies), lengthened, into_loops)
        yield analysis

    def allocate_optimised(analysis: Analysis, k: int, room: Room) -> Placement:
        if analysis.maybe_unassigned:  # a move could read what was never written
            return allocate(analysis, k, room)
        search = _Search(allocate, allocate(cleaned(analysis, True), k, room), room)
        lines = len(analysis.function.code) + 1
        for version in islice(versions(analysis), 1 + _VERSION_BUDGET // lines):
            search.attempt(version)
            if not search.best.slots:
                return search.best
        for point in split_points(search.best.analysis)[: _SPLIT_BUDGET // lines]:
            if search.best.slots and search.edges_left > 0:
                search.attempt(split_around(search.best.analysis, point))
        return search.best

    return allocate_optimised


class _Search:
    """The best placement so far: portable, then fewest slots, then least traffic."""

    def __init__(self, allocate: Allocate, first: Placement, room: Room) -> None:
        self.allocate = allocate
        self.best = first
        self.room = room
        self.edges_left = _EDGE_BUDGET

    def attempt(self, version: Analysis) -> None:
        best = self.best
        if version.function.code == best.analysis.function.code:
            return
        graph = version.ranges.graph
        if self.edges_left > 0 or graph.clique.bit_count() < best.k + best.slots:
            self.edges_left -= graph.edge_count
            self.best = min(best, self.allocate(version, best.k, self.room), key=self._cost)

    def _cost(self, placement: Placement) -> tuple[bool, int, int]:
        return not placement.fits(self.room), placement.slots, placement.traffic
