"""Kempe's heuristic, with Briggs's optimism.

    simplify:  while the graph has nodes:
                   if a node has a degree below k, take it
                   else take a spill candidate
                   remove it, and push it on the stack
    select:    while the stack has nodes:
                   pop a node
                   give it the lowest colour that none of its neighbours has
                   (a colour past the first k is a spill)

A node of degree below k always finds a colour. A candidate often does too, since neighbours may
share one: a square with k = 2 has no node of degree below 2, and yet needs no spill.

Each node has its own k here, its limit, since the memory rules bar some nodes from some colours.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from rewriter.flow.bits import Bits, below, bits_of, highest, members

Graph = Sequence[Bits]  # each node's neighbours
Pick = Callable[[Bits], int]  # one of the nodes whose degree is below k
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
    graph: Graph,
    limits: Sequence[int],
    spill_cost: SpillCost,
    wishes: Sequence[int] = (),
    pick: Pick = highest,
    optimistic: bool = True,
) -> Colouring:
    """By default the last node goes first, so that select colours in source order where it can.

    Without optimism every candidate is spilled, as Chaitin does.
    """
    stack, candidates = simplify(graph, limits, spill_cost, pick)
    colours, waiting = [UNCOLOURED] * len(graph), stack.copy()
    if not optimistic:
        for node in candidates:
            colours[node] = limits[node]
            waiting.remove(node)
    select(graph, limits, waiting, colours, wishes)
    return Colouring(graph, stack, candidates, colours)


def simplify(
    graph: Graph, limits: Sequence[int], spill_cost: SpillCost, pick: Pick
) -> tuple[list[int], dict[int, float]]:
    rest = _ShrinkingGraph(graph, limits, spill_cost)
    stack: list[int] = []
    candidates: dict[int, float] = {}
    while rest.nodes:
        if rest.below_k:
            node = pick(rest.below_k)
        else:
            cost, node = rest.cheapest_to_spill()
            candidates[node] = cost
        rest.remove(node)
        stack.append(node)
    return stack, candidates


def select(
    graph: Graph,
    limits: Sequence[int],
    stack: list[int],
    colours: list[int],
    wishes: Sequence[int] = (),
) -> None:
    """Empties the stack. A node that wishes for a free colour within its limit gets that one."""
    holders = holders_of(colours)
    while stack:
        node = stack.pop()
        neighbours = graph[node]
        if wishes and wishes[node] < limits[node] and not neighbours & holders[wishes[node]]:
            colour = wishes[node]
        else:
            colour = 0
            while neighbours & holders[colour]:
                colour += 1
        colours[node] = colour
        holders[colour] |= 1 << node


def holders_of(colours: Sequence[int]) -> dict[int, Bits]:
    """The nodes that have each colour."""
    holders: dict[int, Bits] = defaultdict(int)
    for node, colour in enumerate(colours):
        if colour != UNCOLOURED:
            holders[colour] |= 1 << node
    return holders


class _ShrinkingGraph:
    """The nodes that simplify has not yet removed, and their degrees."""

    def __init__(self, graph: Graph, limits: Sequence[int], spill_cost: SpillCost) -> None:
        self.graph = graph
        self.limits = limits
        self.spill_cost = spill_cost
        self.nodes = below(len(graph))
        self.degrees = [neighbours.bit_count() for neighbours in graph]
        self.below_k = bits_of([n for n, degree in enumerate(self.degrees) if degree < limits[n]])
        self.by_cost: list[tuple[float, int]] = []  # a heap, whose costs may be out of date

    def remove(self, node: int) -> None:
        self.nodes ^= 1 << node
        self.below_k &= self.nodes
        for neighbour in members(self.graph[node] & (self.nodes ^ self.below_k)):
            self.degrees[neighbour] -= 1
            if self.degrees[neighbour] < self.limits[neighbour]:
                self.below_k |= 1 << neighbour

    def cheapest_to_spill(self) -> tuple[float, int]:
        if not self.by_cost:
            self.by_cost = [(self.spill_cost(n, self.degrees[n]), n) for n in members(self.nodes)]
            heapify(self.by_cost)
        while True:
            old_cost, node = heappop(self.by_cost)
            if self.nodes & 1 << node:
                cost = self.spill_cost(node, self.degrees[node])
                if cost == old_cost:
                    return cost, node
                heappush(self.by_cost, (cost, node))
