"""Walks a method and its target side by side, and pairs their branches, joins and events.

A *stretch* is the blocks from one branch or join to the next. It says nothing yet about values:
each pair of events is left as a goal, which holds if their operands are equal.
"""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from validator.proof.code import NOT, Block, Cast, Code, Effect, Event, Op, Phi

Stretch = list[Block]


class Choice(NamedTuple):
    """A branch with no event in its arms. At its `join` it has only chosen between values."""

    condition: Op
    join: Block
    ways: tuple[int, int]  # for true, and for false


class Lockstep:
    """Strictly, each branch has a partner, and objects are paired in the order of their making.

    `loosely`, a `Choice` needs none, and a condition may be negated and its arms swapped.

    `strays` are events with no partner, or with another event in its place. `parting` has the last
    blocks of the first two stretches that end in different ways.
    """

    def __init__(self, source: Code, target: Code, loosely: bool) -> None:
        self.source, self.target, self.loosely = source, target, loosely
        self.choices = _choices(source) | _choices(target) if loosely else {}
        self.choices_by_join = {choice.join: choice for choice in self.choices.values()}
        self.stretches: list[tuple[Stretch, Stretch]] = []
        self.joins: dict[Block, Block] = {}  # in both directions
        self.ways: dict[Block, list[int]] = {}  # into a join, in the same order as its partner's
        self.partners: dict[Op, Op] = {}  # of events and objects, in both directions
        self.homes: dict[Op, int] = {}  # the stretch in which each object is made
        self.goals: list[tuple[Op, Op]] = []
        self.strays: list[tuple[Op | None, Op | None]] = []
        self.parting: tuple[Block, Block] | None = None
        self.work = [(source.blocks[0], target.blocks[0])]
        while self.work:
            a, b = map(self._stretch, self.work.pop())
            self.stretches.append((a, b))
            self._pair_events(a, b)
            if source.has_objects and target.has_objects:
                self._pair_objects(a, b)
            if not self._pair_ends(a[-1], b[-1]):
                self.parting = self.parting or (a[-1], b[-1])

    def _stretch(self, block: Block) -> Stretch:
        blocks = [block]
        while True:
            if block in self.choices:
                block = self.choices[block].join
                blocks += self._blocks_between(blocks[-1], block)
            elif len(block.successors) == 1 and len(block.successors[0].predecessors) == 1:
                block = block.successors[0]
            else:
                return blocks
            blocks.append(block)

    def _blocks_between(self, branch: Block, join: Block) -> list[Block]:
        between = dict.fromkeys(branch.successors)
        work = list(between)
        for block in work:
            fresh = [s for s in block.successors if s is not join and s not in between]
            between.update(dict.fromkeys(fresh))
            work += fresh
        return sorted(between, key=lambda block: block.number)

    def _pair_events(self, a: Stretch, b: Stretch) -> None:
        wanted = [op for block in a for op in block.events if op.is_observable]
        found = [op for block in b for op in block.events if op.is_observable]
        if not wanted and not found:
            return
        if _labels(wanted) != _labels(found):
            # One side may know that a check is safe where the other does not.
            with_safe = [[op for x in s for op in x.events if _is_shared(op)] for s in (a, b)]
            if _labels(with_safe[0]) != _labels(with_safe[1]):
                self._align(wanted, found)
                return
            wanted, found = with_safe
        self._pair(wanted, found)

    def _pair(self, wanted: Sequence[Event], found: Sequence[Event]) -> None:
        for a, b in zip(wanted, found, strict=True):
            if a.is_observable or b.is_observable:
                self.partners[a], self.partners[b] = b, a
                self.goals.append((a, b))

    def _align(self, wanted: list[Event], found: list[Event]) -> None:
        """The proof has failed, but the diagnosis needs the pairs that there are."""
        from validator.proof.alignment import align

        for is_alike, a, b in align(_labels(wanted), _labels(found)):
            if is_alike:
                self._pair(wanted[a], found[b])
            else:
                self.strays += zip_longest(wanted[a], found[b])

    def _pair_objects(self, a: Stretch, b: Stretch) -> None:
        wanted, found = ([op for block in side for op in block.objects] for side in (a, b))
        self.homes.update(dict.fromkeys(wanted + found, len(self.stretches)))
        if not self.loosely and _labels(wanted) == _labels(found):
            self.partners.update(zip(wanted + found, found + wanted, strict=True))

    def _pair_ends(self, a: Block, b: Block) -> bool:
        if len(a.successors) != len(b.successors):
            return False
        if a.test and b.test:
            self._pair_branches(a.test, b.test, a.successors, b.successors)
        elif a.successors:
            return self._pair_jumps(a, b)
        return True

    def _pair_branches(self, a: Op, b: Op, arms_a: list[Block], arms_b: list[Block]) -> None:
        self.partners[a], self.partners[b] = b, a
        if self.loosely and (opposite := opposites(a.operands[0], b.operands[0])):
            a = Effect(a.label, opposite[:1], a.type, a.node)
            b = Effect(b.label, opposite[1:], b.type, b.node)
            arms_b = arms_b[::-1]
        self.goals.append((a, b))
        arms = [(x, y) for x, y in zip(arms_a, arms_b, strict=True)]
        self.work += [(x, y) for x, y in reversed(arms) if x.is_reachable and y.is_reachable]

    def _pair_jumps(self, a: Block, b: Block) -> bool:
        join_a, join_b = a.successors[0], b.successors[0]
        if join_a not in self.joins and join_b not in self.joins:
            self.joins[join_a], self.joins[join_b] = join_b, join_a
            self.ways[join_a], self.ways[join_b] = [], []
            self.work.append((join_a, join_b))
        elif self.joins.get(join_a) is not join_b:
            return False
        self.ways[join_a].append(a.way)
        self.ways[join_b].append(b.way)
        return True

    def inputs(self, phi: Phi) -> list[Op]:
        """The operands of a phi for the ways that control can come."""
        return [phi.operands[way] for way in self.ways.get(phi.block, phi.block.ways)]


def opposites(a: Op, b: Op) -> tuple[Op, Op] | None:
    """If just one of two conditions is negated, both without their `!`."""
    (plain_a, nots_a), (plain_b, nots_b) = _without_nots(a), _without_nots(b)
    if nots_a % 2 == nots_b % 2 or _is_negated(a) == _is_negated(b):
        return None
    return plain_a, plain_b


def _without_nots(op: Op) -> tuple[Op, int]:
    nots = 0
    while op.root.label == NOT:
        op, nots = op.root.operands[0], nots + 1
    return op, nots


def _is_negated(op: Op) -> bool:
    """A phi that only one side has may hide a `!`, so this looks through it."""
    is_negated = False
    while (op := op.root).label == NOT or type(op) in (Phi, Cast):
        is_negated ^= op.label == NOT
        op = op.operands[0]
    return is_negated


def _labels(ops: Sequence[Op]) -> list[object]:
    return [op.label for op in ops]


def _is_shared(op: Event) -> bool:
    """Whether both sides would have this event. The casts of registers are the target's own."""
    return op.is_observable or type(op) is not Cast


def _choices(code: Code) -> dict[Block, Choice]:
    """The choices, by the block that ends in their test. The inner ones are found first."""
    choices: dict[Block, Choice] = {}

    def quiet_end(block: Block) -> Block | None:
        """The last block of an arm, if nothing happens on the way there."""
        while not any(op.is_observable for op in block.events):
            if block in choices:
                block = choices[block].join
            elif len(block.successors) != 1:
                return None
            elif len(block.successors[0].predecessors) == 1:
                block = block.successors[0]
            else:
                return block
        return None

    for block in reversed(code.blocks):
        if block.test:
            a, b = map(quiet_end, block.successors)
            if not (a and b) or (join := a.successors[0]) is not b.successors[0]:
                continue
            if len(join.predecessors) == 2 and not join.is_head:
                choices[block] = Choice(block.test.operands[0], join, (a.way, b.way))
    return choices
