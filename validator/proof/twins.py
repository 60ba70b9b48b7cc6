"""Guesses which write of the target stands for which of the source.

Only a diagnosis and a recovery rely on the guess; a proof never does.
"""

from collections import Counter

from validator.proof.alignment import align
from validator.proof.attempt import Attempt
from validator.proof.code import Block, Code, Op, Phi, Read, Unset, Write, core
from validator.proof.equality import Equality

_LOOK_AHEAD = 50  # candidates, which keeps a long method's time linear


def copied(op: Op) -> Read | None:
    """The read, if this is a write that only copies a place."""
    value = core(op.operands[0]) if type(op) is Write else None
    return value if type(value) is Read else None


def origin(op: Op) -> Op:
    """What first wrote the value that `op` wrote, before it was copied."""
    while read := copied(op):
        op = read.source
    return op


def needed(code: Code) -> set[Op]:
    """The operations whose values an event depends on."""
    work: list[Op] = [op for block in code.blocks for op in block.events if op.is_observable]
    work += [block.test for block in code.blocks if block.test]
    found = set(work)
    for op in work:
        fresh = [x for x in ([op.source] if type(op) is Read else op.operands) if x not in found]
        found.update(fresh)
        work += fresh
    return found


def readers(code: Code) -> Counter[Op]:
    """How many reads and phis see each write."""
    counts = Counter(op.source for op in code.ops() if type(op) is Read)
    counts.update(x for block in code.blocks for phi in block.phis for x in phi.operands)
    return counts


def _shape(op: Op) -> object:
    """What the outermost operation of an expression does, whatever its operands."""
    value = core(op)
    return None if type(value) is Write else value.label


class Twins:
    """`of` gives a twin in both directions.

    `granting` takes the values of twins for equal. It thus sees each fault where it is, and not
    again in all that is computed from it.
    """

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.of: dict[Op, Op] = {}
        self.needed = needed(attempt.source)
        stretches = [(_writes(a), _writes(b)) for a, b in attempt.lockstep.stretches]
        computing = [[[w for w in side if not copied(w)] for side in pair] for pair in stretches]
        for wanted, found in computing:
            self._align(wanted, found)
        self._match_moved(*[[w for pair in computing for w in pair[side]] for side in (0, 1)])
        values = {op: core(op.operands[0]).root for op in self.of}
        granted = {value: values[self.of[op]] for op, value in values.items()}
        self.granting = Equality(attempt.lockstep, granted)
        for wanted, found in stretches:
            self._match_copies(wanted, found)

    def _pair(self, wanted: list[Write], found: list[Write]) -> None:
        self.of.update(zip(wanted + found, found + wanted, strict=True))

    def _align(self, wanted: list[Write], found: list[Write]) -> None:
        shapes = _shapes(found)
        for candidates in (wanted, [write for write in wanted if write in self.needed]):
            if _shapes(candidates) == shapes:
                self._pair(candidates, found)
                return
        for _, a, b in align(_shapes(wanted), shapes):
            if len(wanted[a]) == len(found[b]):
                self._pair(wanted[a], found[b])

    def _match_moved(self, wanted: list[Write], found: list[Write]) -> None:
        """Pairs the computations that have changed places, by their values if it can."""
        spare: dict[object, list[Write]] = {}
        for write in wanted:
            if write not in self.of:
                spare.setdefault(_shape(write.operands[0]), []).append(write)
        for by_value in (True, False):
            for write in found:
                alike = [] if write in self.of else spare.get(_shape(write.operands[0]), [])
                for twin in alike[:_LOOK_AHEAD]:
                    if self.attempt.equality.same(twin, write) if by_value else twin in self.needed:
                        self._pair([twin], [write])
                        alike.remove(twin)
                        break

    def _match_copies(self, wanted: list[Write], found: list[Write]) -> None:
        """Pairs the copies of one value that follow the same computation."""
        spare = _copies_after(wanted)
        for last, moves in _copies_after(found).items():
            copies = spare.get(self.of.get(last, last) if last else None, [])
            for move in moves:
                for copy in copies[:_LOOK_AHEAD]:
                    if self.granting.same(copy, move):
                        self._pair([copy], [move])
                        copies.remove(copy)
                        break

    def variable_in(self, op: Op) -> str | None:
        """The variable of the source whose value a write or a phi of the target holds."""
        source, work, seen = self.attempt.source, [op], {op}
        for op in work:
            if type(twin := self.of.get(op)) is Write:
                return source.name(twin.place)
            if read := copied(op):
                before = [read.source]
            elif type(op) is Phi:
                before = op.operands
            elif op in self.attempt.target.arguments:
                return source.name(self.attempt.target.arguments.index(op) + 1)
            else:
                continue
            work += [x for x in before if x not in seen]
            seen.update(before)
        return None


def _writes(stretch: list[Block]) -> list[Write]:
    writes = (op for block in stretch for op in block.ops if type(op) is Write)
    return [op for op in writes if type(op.operands[0]) is not Unset]


def _shapes(writes: list[Write]) -> list[object]:
    return [_shape(write.operands[0]) for write in writes]


def _copies_after(writes: list[Write]) -> dict[Op | None, list[Write]]:
    copies: dict[Op | None, list[Write]] = {}
    last = None
    for write in writes:
        if copied(write):
            copies.setdefault(last, []).append(write)
        else:
            last = write
    return copies
