"""Tries to prove one method."""

from validator.proof.code import Code
from validator.proof.equality import Equality
from validator.proof.lockstep import Lockstep


class Attempt:
    """`failures` are the pairs of events whose operands could not be shown equal."""

    def __init__(self, source: Code, target: Code, loosely: bool) -> None:
        self.source, self.target = source, target
        self.lockstep = lockstep = Lockstep(source, target, loosely)
        self.equality = Equality(lockstep)
        self.failures = [
            (a, b)
            for a, b in lockstep.goals
            if not self.equality.hold(list(zip(a.operands, b.operands, strict=True)))
        ]
        self.succeeds = not (self.failures or lockstep.strays or lockstep.parting)


def best_attempt(source: Code, target: Code) -> Attempt:
    """One that succeeds, or else the one that tells more about what went wrong."""
    strict = Attempt(source, target, loosely=False)
    if strict.succeeds:
        return strict
    loose = Attempt(source, target, loosely=True)
    is_in_step = strict.lockstep.parting is None or loose.lockstep.parting is not None
    return strict if is_in_step and not loose.succeeds else loose
