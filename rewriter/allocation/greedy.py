"""Colours a graph too large for Kempe's heuristic, whose work grows with the edges.

It fills one colour after another, each with every node that still fits, in source order. That takes
a few operations on sets for each node, and on code without branches it needs the fewest colours.
"""

from collections.abc import Sequence

from rewriter.allocation.interference import Interference
from rewriter.flow.bits import below, bits_of, lowest

_MOST_NODES = 3_000  # javac refuses a method with as many assignments
_MOST_EDGES = 100_000


def is_too_large(graph: Interference) -> bool:
    return len(graph.names) > _MOST_NODES or graph.edge_count > _MOST_EDGES


def colour_greedily(graph: Interference, k: int, limits: Sequence[int]) -> list[int]:
    """The registers go first to the nodes that may not be in a slot, and then to the busiest."""
    urgent = bits_of([node for node, limit in enumerate(limits) if limit == k])
    uncoloured = below(len(limits))
    classes: list[list[int]] = []
    while uncoloured:
        fitting, nodes = uncoloured, []
        preferred = urgent if len(classes) < k else 0
        while fitting:
            node = lowest(fitting & preferred or fitting)
            nodes.append(node)
            uncoloured ^= 1 << node
            fitting &= uncoloured & ~graph.neighbours[node]
        classes.append(nodes)

    def priority(nodes: list[int]) -> tuple[int, int]:
        return min([limits[node] for node in nodes]), -sum([graph.accesses[node] for node in nodes])

    colours = [0] * len(limits)
    for colour, nodes in enumerate(sorted(classes, key=priority)):
        for node in nodes:
            colours[node] = colour
    return colours
