"""The default allocator. Its aims, in order: portable, fewest slots, fewest loads and stores.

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

from rewriter.allocation.analysis import UNLIMITED, Analysis, Placement, Room
from rewriter.allocation.coalescing import coalesce
from rewriter.allocation.colouring import Graph, kempe
from rewriter.allocation.recolouring import recolour
from rewriter.allocation.search import colour_within


def allocate(analysis: Analysis, k: int, room: Room) -> Placement:
    ranges = analysis.ranges
    graph = ranges.graph
    slot_limits = ranges.slot_limits(room)
    limits = [k + slot_limits.get(name, UNLIMITED) for name in graph.names]
    floor = max(k, len(graph.clique))

    merged, groups = coalesce(graph)
    merged_limits = [min([limits[node] for node in group]) for group in groups]
    costs = [
        math.inf if limit == k else sum([graph.accesses[node] for node in group])
        for group, limit in zip(groups, merged_limits, strict=True)
    ]
    first = kempe(merged, [k] * len(merged), lambda node, degree: costs[node] / (degree or 0.5))

    colours = [0] * len(limits)
    for group, colour in zip(
        groups, _tighten(merged, merged_limits, first.colours, floor), strict=True
    ):
        for node in group:
            colours[node] = colour
    if merged is not graph.neighbours:
        colours = _tighten(graph.neighbours, limits, colours, floor)
    if max(colours, default=0) >= k or graph.copies:
        recolour(graph, k, limits, colours)

    placement = Placement(ranges, k, dict(zip(graph.names, colours, strict=True)))
    placement.trace = first, [[graph.names[node] for node in group] for group in groups]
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
