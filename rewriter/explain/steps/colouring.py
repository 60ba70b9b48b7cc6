"""Kempe's heuristic: each node that simplify pushes, and that select pops."""

import math
from collections.abc import Callable, Iterator

from rewriter.allocation import trace
from rewriter.allocation.kempe import Colouring
from rewriter.explain.model import Graph, Step, Walk, label
from rewriter.explain.printed import Printed
from rewriter.explain.steps.words import listed
from rewriter.flow.bits import members

Reason = Callable[[float, int], str]  # why a node is the candidate, from its cost and degree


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
            step.variable: step.colour
            for step in self.printed.trace.steps
            if step.kind == trace.OWN_SLOT and step.colour is not None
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
            puts = [(live_range, place) for live_range in self.nodes[node]]
            yield Step("select", text, node, self.rows[node], puts=puts, leave=[node])
