"""How much a right implementation of the set algorithm may spill, whatever it chooses.

Kempe's heuristic spills only candidates, and takes one only when each node left has k neighbours
or more. Linear scan spills one of k + 1 intervals that overlap, so its spills are such a series of
candidates too, in the graph of overlaps. The longest series bounds both.
"""

from functools import cache

from grammar import tree
from rewriter.allocation.analysis import Placement
from rewriter.flow.bits import Bits, below, bits_of, members
from rewriter.options import Options
from rewriter.pipeline import Rewriter

_LARGEST_SEARCH = 12  # nodes, since the search visits their subsets


def slot_range(program: tree.Program, k: int, allocator: str) -> tuple[int, int]:
    """The fewest and the most slots, in all of its methods together."""
    plan = Rewriter(program, traced=True).plan(Options(k, "frames", allocator=allocator))
    fewest = most = 0
    for placement in plan.placements:
        fewest += min(max(placement.graph.clique.bit_count() - k, 0), placement.slots)
        most += max(most_spills(_graph(placement), k), placement.slots)
    return fewest, most


def _graph(placement: Placement) -> list[Bits]:
    if not (placement.trace and placement.trace.points):
        return list(placement.graph.neighbours)
    intervals = list(enumerate(placement.trace.intervals.values()))
    return [
        bits_of(m for m, (first, last) in intervals if m != n and first <= end and start <= last)
        for n, (start, end) in intervals
    ]


def most_spills(graph: list[Bits], k: int) -> int:
    """Exact, unless many nodes are left once simplifying stops; then all but k of those."""

    def simplified(nodes: Bits) -> Bits:
        while low := bits_of(n for n in members(nodes) if (graph[n] & nodes).bit_count() < k):
            nodes &= ~low
        return nodes

    @cache
    def longest(nodes: Bits) -> int:
        if nodes.bit_count() > _LARGEST_SEARCH:
            return nodes.bit_count() - k
        return max((1 + longest(simplified(nodes & ~(1 << n))) for n in members(nodes)), default=0)

    return longest(simplified(below(len(graph))))
