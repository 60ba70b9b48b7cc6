"""The little that the prover knows of arithmetic: how conversions work."""

from grammar.arithmetic import to_float
from validator.proof.code import Constant, Convert, Op, Phi, Type
from validator.proof.throwing import uncast


class Simplifier:
    """It remembers what it makes, so that a loop's phi is met again as the same operation."""

    def __init__(self) -> None:
        self.conversions: dict[tuple[Op, Type], Op | None] = {}

    def simpler(self, op: Op) -> Op | None:
        """The same value in other terms, if there are any."""
        if type(op) is not Convert:
            return None
        key = uncast(op.operands[0]), op.type
        if key not in self.conversions:
            self.conversions[key] = _converted(key[0], op)
        return self.conversions[key]


def _converted(value: Op, to: Convert) -> Op | None:
    if value.type == to.type:
        return value
    if type(value) is Constant and value.type == "int":
        return Constant(to_float(value.value or 0), to.type, to.node)
    if type(value) is Phi:
        each: list[Op] = [Convert(to.label, (x,), to.type, to.node) for x in value.operands]
        return Phi(value.block, value.place, each)
    return None
