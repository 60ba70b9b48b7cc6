"""Kempe's heuristic as lectured: whole variables, a slot for each spill, and every copy kept."""

from itertools import count

from rewriter.allocation.analysis import Analysis, Placement, Room
from rewriter.allocation.colouring import kempe
from rewriter.allocation.interference import Interference


def allocate(analysis: Analysis, k: int, room: Room) -> Placement:
    graph = Interference(analysis.function, analysis.live, by_value=False)
    colouring = kempe(graph.neighbours, [k] * len(graph.names), lambda node, degree: -degree)
    slots = count(k)
    colours = [colour if colour < k else next(slots) for colour in colouring.colours]
    placement = Placement(analysis, k, dict(zip(graph.names, colours, strict=True)))
    placement.graph = graph
    placement.keeps_copies = True
    placement.trace = colouring, [[name] for name in graph.names]
    return placement
