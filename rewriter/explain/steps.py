"""The graph that Kempe's heuristic coloured, laid out, and its recorded steps put into words."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import plural, printable, shorten
from rewriter.allocation.analysis import Placement
from rewriter.flow.bits import members
from rewriter.pipeline import place_name
from rewriter.views.graphs import interference_of

_LARGEST_RING = 16
_MARGIN, _STRIDE, _LANE = 50, 46, 76  # pixels


class Node(NamedTuple):
    """One live range, or several that copies joined. `first` is the colour that select gave it."""

    names: list[str]
    x: int
    y: int
    first: int
    colour: int

    @property
    def label(self) -> str:
        return "=".join(self.names)


class Edge(NamedTuple):
    a: int
    b: int
    line: int
    cause: str


class Step(NamedTuple):
    """`kind` is push, candidate, colour, spill or finish."""

    kind: str
    node: int | None
    text: str


class Walkthrough:
    def __init__(self, placement: Placement) -> None:
        assert placement.trace and placement.trace.colouring, (
            "only the colouring allocators are explained"
        )
        self.placement = placement
        self.k = placement.k
        self.colouring, groups = placement.trace.colouring, placement.trace.groups
        self.graph = [set(members(others)) for others in self.colouring.graph]
        colours = [placement.colours[group[0]] for group in groups]
        parts = zip(groups, _positions(colours), self.colouring.colours, colours, strict=True)
        self.nodes = [Node(group, *at, first, colour) for group, at, first, colour in parts]
        self.width = max((node.x for node in self.nodes), default=0) + _MARGIN
        self.height = max((node.y for node in self.nodes), default=0) + _MARGIN
        self.edges = list(self._edges())
        self.steps = [*self._simplify(), *self._select(), self._finish()]

    def _edges(self) -> Iterator[Edge]:
        graph = interference_of(self.placement)
        for a, neighbours in enumerate(self.graph):
            for b in sorted(other for other in neighbours if other > a):
                pairs = product(self.nodes[a].names, self.nodes[b].names)
                ends = next(pair for pair in pairs if graph.has_edge(*pair))
                statement, assigned = graph.edges[ends]["statement"], graph.edges[ends]["assigned"]
                other = ends[ends[0] == assigned]
                cause = (
                    f"Line {statement.line}, {shorten(tree.text_of(statement))} "
                    f"assigns {assigned} while {other} is live, so they cannot share a place."
                )
                yield Edge(a, b, statement.line, printable(cause))

    def _simplify(self) -> Iterator[Step]:
        removed: set[int] = set()
        for node in self.colouring.stack:
            degree, name = len(self.graph[node] - removed), self.nodes[node].label
            removed.add(node)
            cost = self.colouring.candidates.get(node)
            if cost is None:
                text = (
                    f"{name} has degree {degree}, below k = {self.k}, so it will find a register."
                )
                yield Step("push", node, f"Simplify: {text} Push it.")
                continue
            if self.placement.keeps_copies:
                why = f"has the highest degree, {degree}"
            elif math.isinf(cost):
                why = "outlives a call, as all that are left do"
            else:
                why = f"is the cheapest to spill, with weighted uses / degree = {cost:.3g}"
            text = f"No node has a degree below k = {self.k}. {name} {why}."
            yield Step("candidate", node, f"{text} Push it as a spill candidate.")

    def _select(self) -> Iterator[Step]:
        coloured: set[int] = set()
        for node in reversed(self.colouring.stack):
            name, first = self.nodes[node].label, self.nodes[node].first
            taken = {self.nodes[other].first for other in self.graph[node] & coloured}
            coloured.add(node)
            held = ", ".join(place_name(c, self.k) for c in sorted(taken) if c < self.k)
            text = f"Select: pop {name}. Its neighbours hold {held or 'no register'}"
            if first >= self.k:
                yield Step("spill", node, f"{text}, and none is left: spill it.")
            else:
                lucky = " The candidate need not spill." * (node in self.colouring.candidates)
                yield Step(
                    "colour", node, f"{text}, so it gets {place_name(first, self.k)}.{lucky}"
                )

    def _finish(self) -> Step:
        k, colours = self.k, self.placement.colours
        moves = [
            f"{name} to {place_name(colours[name], k)}"
            for node in self.nodes
            for name in node.names
            if min(colours[name], k) != min(node.first, k)
        ]
        text = f"Done: the spilled ranges take {plural(self.placement.slots, 'slot')}."
        if moves:
            text += (
                " To keep values in registers across calls, and to save slots, loads and stores,"
                f" later passes moved {shorten(', '.join(moves), 300)}."
            )
        return Step("finish", None, text)


def _positions(colours: list[int]) -> list[tuple[int, int]]:
    """A ring; or for many nodes, source order from left to right and a lane for each place."""
    count = len(colours)
    if count > _LARGEST_RING:
        lanes = {colour: lane for lane, colour in enumerate(sorted(set(colours)))}
        ends = dict.fromkeys(lanes, -2)
        positions, column = [], -1
        for colour in colours:
            column = ends[colour] = max(column + 1, ends[colour] + 2)
            positions.append((_MARGIN + _STRIDE * column, _MARGIN + _LANE * lanes[colour]))
        return positions
    radius = (40 + 13 * count) * (count > 1)
    angles = [2 * math.pi * index / count for index in range(count)]
    return [
        (round(_MARGIN + radius * (1 + math.sin(a))), round(_MARGIN + radius * (1 - math.cos(a))))
        for a in angles
    ]
