"""The default allocator, `kempe`. Its aims: portable, then fewest slots, then least traffic.

1. Give each live range its own node, and merge each copy with its original.
2. Colour with k registers by Kempe's heuristic, spilling what is used least for its degree.
   A slot is just a colour past k, so spilled ranges share slots.
3. If that took more slots than the values held at once demand, colour again with fewer colours;
   and if the merging is what stands in the way, without it.
4. Swap colours to bring busy ranges into registers.
"""

import math
from collections.abc import Sequence
from operator import ge, lt

from rewriter.allocation import trace
from rewriter.allocation.analysis import Analysis, Placement, Room
from rewriter.allocation.coalescing import coalesce
from rewriter.allocation.greedy import colour_greedily, is_too_large
from rewriter.allocation.kempe import Graph, kempe
from rewriter.allocation.recolouring import recoloured
from rewriter.allocation.search import colour_within


def allocate(analysis: Analysis, k: int, room: Room) -> Placement:
    ranges = analysis.ranges
    graph = ranges.graph
    limits = ranges.colour_limits(k, room)
    if is_too_large(graph):
        return _placement(ranges, k, None, {trace.GREEDY: colour_greedily(graph, k, limits)})

    merged, groups = coalesce(graph)
    merged_limits = [min([limits[node] for node in group]) for group in groups]
    costs = [
        math.inf if limit == k else sum([graph.accesses[node] for node in group])
        for group, limit in zip(groups, merged_limits, strict=True)
    ]
    first = kempe(merged, [k] * len(merged), lambda node, degree: costs[node] / (degree or 0.5))

    floor = max(k, graph.clique.bit_count())
    tightened = _tighten(merged, merged_limits, first.colours, floor)
    colours = [0] * len(limits)
    for group, colour in zip(groups, tightened, strict=True):
        for node in group:
            colours[node] = colour
    broke_limits = any(map(ge, first.colours, merged_limits))
    passes = {trace.CALLS if broke_limits else trace.FEWER_SLOTS: colours}
    if merged is not graph.neighbours:
        colours = passes[trace.UNMERGED] = _tighten(graph.neighbours, limits, colours, floor)
    if max(colours, default=0) >= k or graph.copies:
        passes[trace.TRAFFIC] = recoloured(graph, k, limits, colours)

    start = None
    if analysis.traced:
        start = trace.Trace(first, ([graph.names[node] for node in group] for group in groups))
    return _placement(ranges, k, start, passes)


def _placement(
    ranges: Analysis, k: int, start: trace.Trace | None, passes: dict[str, list[int]]
) -> Placement:
    """`passes` has the colours after each pass. The last are the result."""
    names = ranges.graph.names
    *_, colours = passes.values()
    placement = Placement(ranges, k, dict(zip(names, colours, strict=True)))
    if ranges.traced:
        placement.trace = start or trace.Trace()
        for kind, colours in passes.items():
            placement.trace.moved(kind, zip(names, colours, strict=True))
    return placement


def _tighten(graph: Graph, limits: Sequence[int], colours: list[int], floor: int) -> list[int]:
    """Brings a colouring within `limits`, and then as near to `floor` colours as it can."""
    if max(colours, default=-1) < floor and all(map(lt, colours, limits)):
        return colours

    def within(count: int) -> list[int] | None:
        return colour_within(graph, [min(limit, count) for limit in limits], colours)

    if found := within(floor):
        return found
    if any(map(ge, colours, limits)):
        if not (found := within(len(graph) + floor)):
            return colours
        colours = found
    too_few = floor
    while too_few < max(colours):
        count = (too_few + max(colours) + 1) // 2
        if found := within(count):
            colours = found
        else:
            too_few = count
    return colours
