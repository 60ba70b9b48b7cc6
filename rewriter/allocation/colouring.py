"""Kempe's heuristic, with Briggs's optimism.

    simplify:  while the graph has nodes:
                   take a node of degree below k; if there is none, take a spill candidate
                   remove it, and push it on the stack
    select:    while the stack has nodes:
                   pop a node, and give it a colour that none of its neighbours has
                   if all k are taken, spill it

A node of degree below k always finds a colour. A candidate often does too, since neighbours may
share one: a square with k = 2 has no node of degree below 2, and yet needs no spill.

Each node has its own k here, its limit, since the memory rules bar some nodes from some colours.
"""

from collections.abc import Callable, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

Graph = Sequence[set[int]]  # each node's neighbours
# From a node and its degree. The lowest is the candidate. It may not fall as the degree falls.
SpillCost = Callable[[int, int], float]
UNCOLOURED = -1


class Colouring(NamedTuple):
    """All that Kempe's heuristic did. A colour at or past the node's limit is a spill."""

    graph: Graph
    stack: list[int]
    candidates: dict[int, float]  # the nodes pushed as spill candidates, with their cost then
    colours: list[int]


def kempe(
    graph: Graph, limits: Sequence[int], spill_cost: SpillCost, wishes: Sequence[int] = ()
) -> Colouring:
    stack, candidates = simplify(graph, limits, spill_cost)
    colours = [UNCOLOURED] * len(graph)
    select(graph, limits, stack, colours, wishes)
    return Colouring(graph, stack, candidates, colours)


def simplify(
    graph: Graph, limits: Sequence[int], spill_cost: SpillCost
) -> tuple[list[int], dict[int, float]]:
    degrees = [len(neighbours) for neighbours in graph]
    remaining = set(range(len(graph)))
    # The last in the source goes first, so that select colours in source order where it can.
    low = [-node for node in reversed(range(len(graph))) if degrees[node] < limits[node]]
    high: list[tuple[float, int]] = []
    stack: list[int] = []
    candidates: dict[int, float] = {}

    def spill_candidate() -> int:
        if not high:
            high.extend([(spill_cost(node, degrees[node]), node) for node in remaining])
            heapify(high)
        while True:
            cost, node = heappop(high)
            if node in remaining:
                current = spill_cost(node, degrees[node])
                if current == cost:
                    candidates[node] = cost
                    return node
                heappush(high, (current, node))

    while remaining:
        node = -heappop(low) if low else spill_candidate()
        remaining.remove(node)
        stack.append(node)
        for neighbour in graph[node] & remaining:
            degrees[neighbour] -= 1
            if degrees[neighbour] == limits[neighbour] - 1:
                heappush(low, -neighbour)
    return stack, candidates


def select(
    graph: Graph,
    limits: Sequence[int],
    stack: list[int],
    colours: list[int],
    wishes: Sequence[int] = (),
) -> None:
    """Gives a node the colour that it wishes for, if that is free, or else the lowest."""
    for node in reversed(stack):
        taken = {colours[neighbour] for neighbour in graph[node]}
        if wishes and wishes[node] < limits[node] and wishes[node] not in taken:
            colours[node] = wishes[node]
        else:
            colour = 0
            while colour in taken:
                colour += 1
            colours[node] = colour
