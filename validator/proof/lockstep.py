"""Runs a method and its target side by side, and notes where their events differ."""

from collections.abc import Container
from typing import NamedTuple

from grammar import tree
from grammar.constants import outcomes
from validator.proof.machine import (
    MAY_THROW,
    NEVER_WRITTEN,
    SET_PARAMETER,
    Cause,
    Machine,
    Write,
)
from validator.proof.skeleton import Branch, Place, Repeat, Step, Straight
from validator.proof.values import UNSET, Values

# What we assume of a place at a loop's head: places with one label and one value at the entry are
# equal, and have the label's type. A place with no label still has its value from the entry.
Label = tuple[int, str]
Writes = dict[Place, Write]


class Mismatch(NamedTuple):
    """Two events that should be the same. They are `alike` if only their values differ."""

    source: Cause | None
    target: Cause | None
    alike: bool


class Lockstep:
    def __init__(
        self, source: tree.Method, target: tree.Method, values: Values, unused: Container[Cause]
    ) -> None:
        self.values = values
        self.source = Machine(source, values, unused)
        self.target = Machine(target, values, unused)
        self.sides = (self.source, self.target)
        self.mismatches: list[Mismatch] = []
        self.time = 0
        self.labels: dict[tree.Statement, dict[Place, Label]] = {}
        self.refinements = 0
        self.in_loop = False

    def run(self, steps: list[Step]) -> bool:
        """Returns whether control can reach the end."""
        for step in steps:
            if isinstance(step, Straight):
                self._straight(step)
            elif not (self._branch(step) if isinstance(step, Branch) else self._repeat(step)):
                return False
        return True

    def _straight(self, step: Straight) -> None:
        self.time += 1
        self.source.run(step.source, self.time)
        self.target.run(step.target, self.time)
        if self.source.events != self.target.events:
            self._compare_events()

    def _compare_events(self) -> None:
        source, target = self.source, self.target
        end = ((None,), ())
        wanted, found = [*source.events, end], [*target.events, end]
        causes_a, causes_b = [*source.causes, None], [*target.causes, None]
        last = {event: index for index, event in enumerate(wanted)}
        a = b = 0
        while wanted[a] is not end or found[b] is not end:
            kind_a, kind_b = wanted[a][0], found[b][0]
            if wanted[a] == found[b]:
                a, b = a + 1, b + 1
            elif kind_a[0] == SET_PARAMETER and (kind_a != kind_b or last.get(found[b], 0) > a):
                a += 1  # it may be dead; if it is not, a later read tells
            elif kind_a == kind_b:
                self.mismatches.append(Mismatch(causes_a[a], causes_b[b], True))
                a, b = a + 1, b + 1
            elif kind_b[0] in (SET_PARAMETER, MAY_THROW):
                self.mismatches.append(Mismatch(None, causes_b[b], True))
                b += 1
            elif kind_a[0] == MAY_THROW:
                self.mismatches.append(Mismatch(causes_a[a], None, True))
                a += 1
            else:
                self.mismatches.append(Mismatch(causes_a[a], causes_b[b], False))
                return

    def _save(self, step: Branch | Repeat) -> list[Writes]:
        return [
            {place: side.state.get(place, NEVER_WRITTEN) for place in places}
            for side, places in zip(self.sides, step.places, strict=True)
        ]

    def _restore(self, saved: list[Writes]) -> None:
        self.source.state.update(saved[0])
        self.target.state.update(saved[1])

    def _branch(self, step: Branch) -> bool:
        can_be_true, can_be_false = outcomes(step.source.condition)
        before = self._save(step)
        then_ends = can_be_true and self.run(step.then)
        after_then = self._save(step)
        self._restore(before)
        if not (can_be_false and self.run(step.otherwise)):
            self._restore(after_then)
            return then_ends
        if then_ends:
            self.time += 1
            for index, side in enumerate(self.sides):
                for place, first in after_then[index].items():
                    second = side.state[place]
                    value = self.values.joined(self.time, first.value, second.value)
                    node = step.target if index else step.source
                    side.state[place] = join = Write(value, node, before[index][place], self.time)
                    join.inputs = (first, second)
        return True

    def _repeat(self, step: Repeat) -> bool:
        if self.in_loop:
            return self._pass(step)
        # Only the outermost loop goes round again, so that nesting does not multiply the passes.
        self.in_loop = True
        entry = self._save(step)
        mismatches, miscasts = len(self.mismatches), len(self.target.miscasts)
        while True:
            refinements = self.refinements
            ends = self._pass(step)
            if refinements == self.refinements:
                self.in_loop = False
                return ends
            self._restore(entry)
            del self.mismatches[mismatches:], self.target.miscasts[miscasts:]

    def _pass(self, step: Repeat) -> bool:
        """Goes through a loop once, from what is assumed at its head."""
        labels = self.labels.setdefault(step.source, {})
        values = self.values
        self.time += 1
        heads = self._save(step)
        for writes, node in zip(heads, (step.source, step.target), strict=True):
            for place, entry in writes.items():
                value = entry.value
                if value != UNSET and place in labels:
                    type_name = values.common_type(values.types[value], labels[place][1])
                    value = values.number(("loop", self.time, labels[place], value), type_name)
                writes[place] = Write(value, node, entry, self.time)
                writes[place].inputs = (entry,)
        self._restore(heads)
        self._straight(Straight([step.source], [step.target]))
        can_be_true, can_be_false = outcomes(step.source.condition)
        if can_be_true and self.run(step.body):
            self._refine(labels, heads)
        self._restore(heads)
        return can_be_false

    def _refine(self, labels: dict[Place, Label], heads: list[Writes]) -> None:
        """Gives up each assumption that does not hold again at the end of the body."""
        types = self.values.types
        groups: dict[int, dict[int, list[Place]]] = {}  # by value at the head, then at the end
        for side, writes in zip(self.sides, heads, strict=True):
            for place, head in writes.items():
                end = side.state[place]
                head.inputs += (end,)
                if head.value != UNSET:
                    groups.setdefault(head.value, {}).setdefault(end.value, []).append(place)
        for start, parts in groups.items():
            for value, places in parts.items():
                type_name = self.values.common_type(types[start], types[value])
                if places[0] in labels:
                    holds = len(parts) == 1 and type_name == types[start]
                else:
                    holds = value == start
                if not holds:
                    self.refinements += 1
                    labels.update(dict.fromkeys(places, (self.refinements, type_name)))
