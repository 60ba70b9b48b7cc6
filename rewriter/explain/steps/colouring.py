"""Kempe's simplify and select, and the passes that recolour after them."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby

from rewriter.allocation import trace
from rewriter.allocation.kempe import Colouring
from rewriter.explain.model import Graph, Holding, Place, Step, Walk, label
from rewriter.explain.printed import Printed
from rewriter.explain.steps.words import listed
from rewriter.flow.bits import members

Reason = Callable[[float, int], str]  # why a node is the candidate, from its cost and degree

_PASSES = {
    trace.CALLS: "A call would lose a value that waits in a slot, so colour again",
    trace.FEWER_SLOTS: "Fewer slots will do, so colour again",
    trace.UNMERGED: "Fewer slots will do if merged copies are parted again",
    trace.TRAFFIC: "Swap places to save loads, stores and copies",
    trace.RENUMBERED: "Renumber the slots, so that the methods called need less padding",
    trace.OPTIMAL: "The solver looks for the fewest slots, and then the fewest loads and stores",
    trace.GREEDY: "The graph is too large for Kempe's heuristic, so colour it greedily",
}


def by_spill_cost(printed: Printed) -> Walk:
    def reason(cost: float, degree: int) -> str:
        if math.isinf(cost):
            return "outlives a call, as all that are left do"
        ratio = f"{round(cost * degree)} weighted uses / degree {degree} = " * bool(degree)
        return f"is the cheapest to spill: its spill cost is {ratio}{cost:.3g}"

    return _Story(printed, reason).walk()


def by_degree(printed: Printed) -> Walk:
    return _Story(printed, lambda _, degree: f"has the highest degree, {degree}").walk()


class _Story:
    def __init__(self, printed: Printed, reason: Reason) -> None:
        self.printed, self.reason, self.k = printed, reason, printed.k
        self.groups = printed.trace.groups or [[name] for name in printed.ranges]
        self.nodes = [tuple(printed.ranges.among(group)) for group in self.groups]
        self.places: dict[str, Place] = {}  # so far
        first_writes = {
            name: line
            for line in reversed(range(len(printed.code)))
            for name in printed.ranges.written(line)
        }
        lines = [min(first_writes.get(name, math.inf) for name in group) for group in self.groups]
        self.rows = [None if math.isinf(line) else printed.row_of(int(line)) for line in lines]

    def walk(self) -> Walk:
        steps = list(self._merge())
        if colouring := self.printed.trace.colouring:
            steps += [*self._simplify(colouring), *self._select(colouring)]
        steps += self._later_passes()
        graph = Graph(self.printed.ranges.conflicts(self.printed.row_of))
        return Walk(graph, self.nodes, "Kempe's steps", "Stack, top last", steps)

    def _merge(self) -> Iterator[Step]:
        if merged := [f"`{label(node)}`" for node in self.nodes if len(node) > 1]:
            text = "Coalesce: a copy that does not interfere with its original shares its node"
            yield Step("merge", f"{text}, as in {listed(merged, 4)}.")

    def _simplify(self, colouring: Colouring) -> Iterator[Step]:
        removed = 0
        for node in colouring.stack:
            degree, name = (colouring.graph[node] & ~removed).bit_count(), label(self.nodes[node])
            removed |= 1 << node
            if node in colouring.candidates:
                kind, why = "candidate", self.reason(colouring.candidates[node], degree)
                text = f"no node has a degree below k = {self.k}. `{name}` {why}. "
                text += "Push it as a spill candidate."
            else:
                kind = "push"
                text = f"`{name}` has degree {degree}, below k = {self.k}, "
                text += "so it will find a register. Push it."
            yield Step(kind, f"Simplify: {text}", node, self.rows[node], join=[node])

    def _select(self, colouring: Colouring) -> Iterator[Step]:
        # The textbook numbers its slots afterwards, which is no step of the lecture's.
        own_slots = {
            step.variable: self.printed.placement.colours[step.variable]
            for step in self.printed.trace.steps
            if step.kind == trace.OWN_SLOT
        }
        coloured = 0
        for node in reversed(colouring.stack):
            taken = {
                colouring.colours[other] for other in members(colouring.graph[node] & coloured)
            }
            coloured |= 1 << node
            held = listed([self.printed.place(c).name for c in sorted(taken) if c < self.k])
            place = self.printed.place(own_slots.get(self.groups[node][0], colouring.colours[node]))
            text = f"Select: pop `{label(self.nodes[node])}`. "
            text += f"Its neighbours hold {held or 'no register'}, so "
            if place.is_slot:
                text += f"none is left: spill it to {place.name}."
            else:
                text += f"it gets {place.name}."
                text += " The candidate need not spill." * (node in colouring.candidates)
            self.places.update(dict.fromkeys(self.groups[node], place))
            puts = [(live_range, place) for live_range in self.nodes[node]]
            yield Step("select", text, node, self.rows[node], puts=puts, leave=[node])

    def _parted(self) -> list[str]:
        """The merged nodes whose ranges are no longer in one place."""
        pairs = zip(self.nodes, self.groups, strict=True)
        return [f"`{label(n)}`" for n, group in pairs if len({*map(self.places.get, group)}) > 1]

    def _later_passes(self) -> Iterator[Step]:
        for kind, moves in groupby(self.printed.trace.steps, lambda step: step.kind):
            if kind == trace.OWN_SLOT:
                continue
            were_parted = self._parted()
            takes: list[Holding] = []
            puts: list[Holding] = []
            phrases: dict[str, bool] = {}  # with whether it stays among registers, or slots
            new = {move.variable: move.colour for move in moves if move.colour is not None}
            for name, colour in new.items():
                live_range, place = self.printed.ranges[name], self.printed.place(colour)
                old, self.places[name] = self.places.get(name), place
                takes += [(live_range, old)] if old else []
                puts.append((live_range, place))
                way = f"from {old.name} to" if old else "to"
                phrase = f"`{live_range.name}` {way} {place.name}"
                phrases[phrase] = bool(old and old.is_slot == place.is_slot)
            spills_first = sorted(phrases, key=phrases.__getitem__)
            text = f"{_PASSES[kind]}: move {listed(spills_first)}."
            if parted := [node for node in self._parted() if node not in were_parted]:
                text += f" That parts {listed(parted, 4)} again."
            yield Step("recolour", text, takes=takes, puts=puts)
