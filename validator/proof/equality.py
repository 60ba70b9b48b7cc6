"""Decides whether a value of the source and one of the target are certainly equal.

A *claim* that two values are equal holds if all the premises of one of its arguments hold, and
those are claims too. A claim that is met again is taken to hold: that is induction over the rounds
of a loop. When a claim runs out of arguments, each claim that relied on it tries its next one.
So a right target costs one claim for each value, however deep its loops.
"""

from collections.abc import Iterator

from validator.proof.code import JOIN, NOT, Cast, Constant, Event, New, Op, Phi, Pure, Unset
from validator.proof.lockstep import Choice, Lockstep, opposites
from validator.proof.simpler import Simplifier, text_in

Premises = list[tuple[Op, Op]]

COMMUTATIVE = ("+", "*", "==", "!=", "&", "|", "^")

# A wrong target can lead to a claim about every pair of values. Past a budget, new claims fail.
CLAIMS_PER_OP = 8
SPARE_CLAIMS = 10_000


class _Claim:
    """`premises` are those of the present argument that are still to be looked at.

    They are None once the claim has failed. Each of the `users` comes with the premises that it
    had then, so that it is left alone if it has moved on since.
    """

    __slots__ = ("arguments", "premises", "users")

    def __init__(self, arguments: Iterator[Premises]) -> None:
        self.arguments = arguments
        self.premises = next(arguments, None)
        self.users: list[tuple[_Claim, Premises]] = []


class Equality:
    def __init__(self, lockstep: Lockstep) -> None:
        self.lockstep = lockstep
        self.partners = lockstep.partners.copy()
        self.simplifier = Simplifier()
        self.claims: dict[tuple[Op, Op], _Claim] = {}
        blocks = lockstep.source.blocks + lockstep.target.blocks
        size = sum([len(block.ops) + len(block.phis) for block in blocks])
        self.budget: float = CLAIMS_PER_OP * size + SPARE_CLAIMS

    def same(self, source: Op, target: Op) -> bool:
        return self.hold([(source, target)])

    def hold(self, premises: Premises) -> bool:
        claims, goal = self.claims, _Claim(iter([premises]))
        stack = [goal]
        while stack:
            claim = stack[-1]
            pending = claim.premises
            if not pending:
                stack.pop()
                continue
            a, b = pending.pop()
            pair = a, b = a.root, b.root
            if not a.operands and a.label == b.label and type(a) in (Constant, Pure):
                continue  # a constant, a parameter or `this` needs no claim
            premise = claims.get(pair)
            if premise is None:
                arguments = self.arguments(a, b) if len(claims) < self.budget else iter(())
                premise = claims[pair] = _Claim(arguments)
                if premise.premises:
                    stack.append(premise)
            if premise.premises is None:
                stack += _retreat(claim, pending)
            else:
                premise.users.append((claim, pending))
        return goal.premises is not None

    def was_shown(self, source: Op, target: Op) -> bool:
        claim = self.claims.get((source.root, target.root))
        return claim is not None and claim.premises is not None

    def equal_pairs(self) -> Iterator[tuple[Op, Op]]:
        """Those that have been shown so far."""
        return (pair for pair, claim in self.claims.items() if claim.premises is not None)

    def arguments(self, a: Op, b: Op) -> Iterator[Premises]:
        if type(a) is Unset:
            yield []
        elif type(a) is Cast:
            yield [(a.operands[0], b)]
        elif type(b) is Cast:
            yield [(a, b.operands[0])]
        else:
            if type(a) is Phi or type(b) is Phi:
                yield from self._joined(a, b)
            elif isinstance(a, Event):
                if self.partners.get(a) is b:
                    yield []
            elif a.label == b.label and self._may_be_same(a, b):
                yield list(zip(a.operands, b.operands, strict=True))
                if a.label[0] in COMMUTATIVE:
                    yield list(zip(a.operands, b.operands[::-1], strict=True))
                elif a.label == JOIN:
                    yield list(zip(map(text_in, a.operands), map(text_in, b.operands), strict=True))
            if simpler := self.simplifier.simpler(a):
                yield [(simpler, b)]
            if simpler := self.simplifier.simpler(b):
                yield [(a, simpler)]

    def _may_be_same(self, a: Op, b: Op) -> bool:
        """Whether two operations with one label are equal if their operands are."""
        if type(a) is not New and type(b) is not New:
            return True
        # An object gets one partner, made in the same stretch. One that is never needed gets none.
        home = self.lockstep.homes.get
        if a not in self.partners and b not in self.partners and home(a, -1) == home(b):
            self.partners[a], self.partners[b] = b, a
        if self.partners.get(a) is b:
            return True
        return a.label == JOIN and not self.lockstep.source.hidden.compares_strings

    def _joined(self, a: Op, b: Op) -> Iterator[Premises]:
        """Two phis of one join are equal if they are on each way in.

        A phi also equals another value if each of its inputs does.
        """
        lockstep = self.lockstep
        if type(a) is Phi and type(b) is Phi:
            partner = lockstep.joins.get(b.block)
            if partner is a.block:
                yield list(zip(lockstep.inputs(a), lockstep.inputs(b), strict=True))
                return
            if partner and a.block in lockstep.joins:  # only the later one can be redundant
                if a.block.number > partner.number:
                    yield [(value, b) for value in lockstep.inputs(a)]
                else:
                    yield [(a, value) for value in lockstep.inputs(b)]
                return
            yield from self._chosen(a, b)
        if type(a) is Phi:
            yield [(value, b) for value in lockstep.inputs(a)]
        if type(b) is Phi:
            yield [(a, value) for value in lockstep.inputs(b)]

    def _chosen(self, a: Phi, b: Phi) -> Iterator[Premises]:
        """Two choices are equal, wherever they are made, if their conditions and arms are."""
        first, second = map(self.lockstep.choices_by_join.get, (a.block, b.block))
        if first and second:
            opposite = opposites(first.condition, second.condition)
            ways = zip(first.ways, second.ways[::-1] if opposite else second.ways, strict=True)
            possible = [(i, j) for i, j in ways if i in a.block.ways and j in b.block.ways]
            arms = [(a.operands[i], b.operands[j]) for i, j in possible]
            yield [*arms, opposite or (first.condition, second.condition)]
            wanted, found = _as_logical(a, first), _as_logical(b, second)
            if wanted and found and wanted[0] == found[0]:
                yield [(wanted[1], found[2]), (wanted[2], found[1])]


def _as_logical(phi: Phi, choice: Choice) -> tuple[bool, Op, Op] | None:
    """If a choice is an `&&` or an `||`: the value that settles it, and its two operands."""
    for when, way in zip((True, False), choice.ways, strict=True):
        settled = phi.operands[way].root
        if type(settled) is Constant and type(settled.value) is bool and len(phi.block.ways) == 2:
            left = choice.condition
            if when != settled.value:
                left = Pure(NOT, (left,), settled.type, left.node)
            return settled.value, left, phi.operands[1 - way]
    return None


def _retreat(claim: _Claim, premises: Premises) -> Iterator[_Claim]:
    """Gives up an argument, and all that relied on it. Yields the claims that have another."""
    failed = [(claim, premises)]
    for claim, premises in failed:
        if claim.premises is premises:
            claim.premises = next(claim.arguments, None)
            if claim.premises is None:
                failed += claim.users
            else:
                yield claim
