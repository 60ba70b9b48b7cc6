"""Kempe's heuristic as lectured: whole variables, a slot for each spill, and every copy kept."""

from itertools import count

from rewriter.allocation.analysis import Analysis, Placement, Room
from rewriter.allocation.interference import Interference
from rewriter.allocation.kempe import Pick, SpillCost, kempe
from rewriter.allocation.trace import OWN_SLOT, Trace
from rewriter.flow.bits import highest


def highest_degree(node: int, degree: int) -> float:
    return -degree


def allocate(
    analysis: Analysis,
    k: int,
    room: Room,
    pick: Pick = highest,
    spill_cost: SpillCost = highest_degree,
    optimistic: bool = True,
) -> Placement:
    """The last three are the choices that the lecture leaves open; `kempe` describes them."""
    graph = Interference(analysis.function, analysis.live, by_value=False)
    limits = [k] * len(graph.names)
    colouring = kempe(graph.neighbours, limits, spill_cost, (), pick, optimistic)
    slots = count(k)
    colours = [colour if colour < k else next(slots) for colour in colouring.colours]
    placement = Placement(analysis, k, dict(zip(graph.names, colours, strict=True)))
    placement.graph = graph
    placement.keeps_copies = True
    if analysis.traced:
        placement.trace = Trace(colouring, ([name] for name in graph.names))
        placement.trace.moved(OWN_SLOT, placement.colours.items())
    return placement
