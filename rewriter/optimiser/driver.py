"""Tries the transformations on each method, and keeps what the allocator does best with."""

from functools import cache

from rewriter.allocation.analysis import Allocate, Analysis, Placement, Room
from rewriter.optimiser.dead_code import remove_dead_assignments
from rewriter.optimiser.propagation import propagate
from rewriter.optimiser.sinking import sink
from rewriter.optimiser.splitting import split_around, split_points

# How many operands' lives a move may lengthen, and whether it may enter a loop.
_SINKINGS = ((0, False), (1, False), (2, False), (0, True), (1, True), (2, True))
_SPLIT_BUDGET = 10_000  # lines allocated anew, for each method


def optimising(allocate: Allocate, course_grammar: bool) -> Allocate:
    """An allocator that lowers the pressure first. `course_grammar` keeps within that grammar."""

    @cache
    def cleaned(analysis: Analysis, copies: bool) -> Analysis:
        return remove_dead_assignments(propagate(analysis.ranges, course_grammar, copies)).ranges

    @cache
    def sunk(analysis: Analysis, lengthened: int, into_loops: bool) -> Analysis:
        return sink(analysis, lengthened, into_loops)

    def allocate_optimised(analysis: Analysis, k: int, room: Room) -> Placement:
        def cost(placement: Placement) -> tuple[bool, int, int]:
            return not placement.fits(room), placement.slots, placement.traffic

        def better(best: Placement, version: Analysis) -> Placement:
            if version.function.code == best.analysis.function.code:
                return best
            return min(best, allocate(version, k, room), key=cost)

        if analysis.maybe_unassigned:  # a move could read what was never written
            return allocate(analysis, k, room)
        best = allocate(cleaned(analysis, True), k, room)
        for copies in (True, False):
            for sinking in (None, *_SINKINGS):
                if best.slots:
                    version = cleaned(analysis, copies)
                    best = better(best, sunk(version, *sinking) if sinking else version)
        if best.slots:
            best = better(best, analysis)
        tries = _SPLIT_BUDGET // (len(analysis.function.code) + 1)
        for point in split_points(best.analysis)[:tries]:
            if best.slots:
                best = better(best, split_around(best.analysis, point))
        return best

    return allocate_optimised
