"""Guesses which write of the target stands for which of the source.

Only a diagnosis and a recovery rely on the guess; a proof never does.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from math import inf

from validator.proof.alignment import align
from validator.proof.attempt import Attempt
from validator.proof.code import (
    Block,
    Code,
    Constant,
    New,
    Op,
    Phi,
    Pure,
    Read,
    Unset,
    Write,
    core,
    uncast,
)
from validator.proof.equality import Equality, Premises
from validator.proof.ssa import needed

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


def users(code: Code) -> dict[Op, list[Op]]:
    """For each write and phi that has any: the phis, moves and other reads that see it."""
    found: dict[Op, list[Op]] = {}
    moves: dict[Op | None, Op] = {copied(op): op for op in code.ops()}
    for block in code.blocks:
        for phi in block.phis:
            for operand in phi.operands:
                found.setdefault(operand, []).append(phi)
        for op in block.ops:
            if type(op) is Read:
                found.setdefault(op.source, []).append(moves.get(op, op))
    return found


def _shape(write: Write) -> object:
    """What the outermost operation of its value does, whatever the operands."""
    return core(write.operands[0]).label


def _sketch(write: Write) -> object:
    """Its shape, and what made each operand."""
    return _shape(write), *[uncast(core(x)).label for x in core(write.operands[0]).operands]


class Granting(Equality):
    """Takes the values of twins for equal, and other computed values for unequal.

    It thus sees each fault where it is, and not again in all that is computed from it.
    """

    def __init__(self, strict: Equality, twins: Mapping[Op, Op]) -> None:
        super().__init__(strict.lockstep)
        self.strict = strict
        self.twins = twins
        self.partners |= {a: b for a, b in twins.items() if type(a) is type(b) is New}
        self.budget = inf  # it goes no further back than the nearest computations

    def arguments(self, a: Op, b: Op) -> Iterator[Premises]:
        if self.twins.get(b) is a:
            return iter([[]])
        if self.are_other_computations(a, b):
            return iter([[]] if self.strict.was_shown(a, b) else [])
        return super().arguments(a, b)

    def are_other_computations(self, a: Op, b: Op) -> bool:
        is_computed = type(a) is type(b) is Pure and len(a.operands) > 1
        return is_computed and a in self.twins and self.twins.get(b, a) is not a


class Twins:
    """`of` gives a twin in both directions.

    They `are_in_step` if each computation that the source needs has its twin in the same place.
    """

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.of: dict[Op, Op] = {}
        self.needed = needed(attempt.source)
        stretches = [(_writes(a), _writes(b)) for a, b in attempt.lockstep.stretches]
        computing = [[[w for w in side if not copied(w)] for side in pair] for pair in stretches]
        in_order = [pair for wanted, found in computing for pair in self._aligned(wanted, found)]
        wanted, found = ([w for pair in computing for w in pair[side]] for side in (0, 1))
        # From the surest sign to the weakest.
        self._pair((a, b) for a, b in in_order if _sketch(a) == _sketch(b))
        self._match_moved(wanted, found, _shape, attempt.equality.same)
        self._match_moved(wanted, found, _sketch, lambda twin, _: twin in self.needed)
        self._pair(in_order)
        self._match_moved(wanted, found, _shape, lambda twin, _: twin in self.needed)
        moved = self.needed.intersection(wanted) - {
            a for a, b in in_order if _shape(a) == _shape(b)
        }
        self.are_in_step = not attempt.lockstep.loosely and all(
            a not in self.of and type(core(a.operands[0])) is Constant for a in moved
        )
        values = {op: core(op.operands[0]).root for op in self.of}
        granted = {value: values[self.of[op]] for op, value in values.items()}
        self.granting = Granting(attempt.equality, granted)
        self.read_together = self._read_together()
        for wanted, found in stretches:
            self._match_copies(wanted, found)

    def _pair(self, pairs: Iterable[tuple[Write, Write]]) -> None:
        for a, b in pairs:
            if a not in self.of and b not in self.of and self._may_pair(a, b):
                self.of[a], self.of[b] = b, a

    def _may_pair(self, a: Write, b: Write) -> bool:
        """A parameter is the same on both sides."""
        parameters = self.attempt.source.parameters
        return a.place == b.place or (a.place not in parameters and b.place not in parameters)

    def _aligned(self, wanted: list[Write], found: list[Write]) -> Iterator[tuple[Write, Write]]:
        shapes = [*map(_shape, found)]
        live = [write for write in wanted if write in self.needed]
        if len(found) - len(live) < len(wanted) - len(found):  # it seems to drop dead code
            wanted = live
        for _, a, b in align([*map(_shape, wanted)], shapes):
            if len(wanted[a]) == len(found[b]):
                yield from zip(wanted[a], found[b], strict=True)

    def _match_moved(
        self,
        wanted: list[Write],
        found: list[Write],
        key: Callable[[Write], object],
        agree: Callable[[Write, Write], bool],
    ) -> None:
        """Pairs computations that are left over, wherever they stand."""
        spare: dict[object, list[Write]] = {}
        for write in wanted:
            if write not in self.of:
                spare.setdefault(key(write), []).append(write)
        for write in found:
            alike = [] if write in self.of else spare.get(key(write), [])
            if twin := next((x for x in alike[:_LOOK_AHEAD] if agree(x, write)), None):
                self._pair([(twin, write)])
                alike.remove(twin)

    def _read_together(self) -> dict[Op, set[Op]]:
        """For each write of the source, what the target sees where the source reads that."""
        lockstep = self.attempt.lockstep
        work = [*lockstep.goals, *[(a, b) for a, b in self.of.items() if a in self.needed]]
        found = set(work)
        for a, b in work:
            if type(a) is Read and type(b) is Read:
                pairs = [(a.source, b.source)]
            elif move := copied(b):
                copy = copied(a)
                pairs = [(a, move.source), *([(copy.source, move.source)] if copy else [])]
            elif type(a) is type(b) and (type(a) is not Phi or a.block in lockstep.joins):
                pairs = list(zip(map(core, a.operands), map(core, b.operands), strict=False))
            else:
                continue
            work += [pair for pair in pairs if pair not in found]
            found.update(pairs)
        together: dict[Op, set[Op]] = {}
        for a, b in found:
            together.setdefault(a, set()).add(b)
        return together

    def _match_copies(self, wanted: list[Write], found: list[Write]) -> None:
        """Pairs the copies of one value that follow the same computation."""
        spare = _copies_after(wanted)
        for last, moves in _copies_after(found).items():
            copies = spare.get(self.of.get(last, last) if last else None, [])
            for place in self.attempt.source.parameters:
                wanted, found = (_copies_of(place, side) for side in (copies, moves))
                if len(wanted) == len(found):
                    pairs = zip(wanted, found, strict=True)
                    self._pair(pair for pair in pairs if self._fits(*pair, by_reads=False))
            copies[:] = [copy for copy in copies if copy not in self.of]
            for by_reads in (True, False):
                for move in (move for move in moves if move not in self.of):
                    fitting = (c for c in copies[:_LOOK_AHEAD] if self._fits(c, move, by_reads))
                    if copy := next(fitting, None):
                        copy = self._first_of_chain(copy, move, copies)
                        self._pair([(copy, move)])
                        copies.remove(copy)

    def _first_of_chain(self, copy: Write, move: Write, spare: list[Write]) -> Write:
        """Of `a = p; b = a;` in one register, it is the first that remains."""
        while (read := copied(copy)) and type(earlier := read.source) is Write and earlier in spare:
            seen_with = self.read_together.get(earlier, set())
            if any(type(op) is Write and op is not move for op in seen_with):
                break  # it has a place of its own
            if not self._may_pair(earlier, move):
                break
            copy = earlier
        return copy

    def _fits(self, copy: Write, move: Write, by_reads: bool) -> bool:
        if not self._may_pair(copy, move) or (
            by_reads and move not in self.read_together.get(copy, ())
        ):
            return False
        return self.granting.same(core(copy.operands[0]), core(move.operands[0]))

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


def _copies_of(place: int, writes: list[Write]) -> list[Write]:
    return [write for write in writes if (read := copied(write)) and read.place == place]


def _copies_after(writes: list[Write]) -> dict[Op | None, list[Write]]:
    copies: dict[Op | None, list[Write]] = {}
    last = None
    for write in writes:
        if copied(write):
            copies.setdefault(last, []).append(write)
        else:
            last = write
    return copies
