"""The little that the prover knows of arithmetic: conversions, and what javac folds."""

from grammar import arithmetic, tree
from grammar.types import INT, LONG, NUMERIC, Type
from validator.proof.code import JOIN, Constant, Convert, Op, Phi, Pure, Write, core, uncast

_OPPOSITE = {"+": "-", "-": "+"}


def constant_of(op: Op, depth: int = 3) -> Constant | None:
    """A literal, with a few signs and conversions at most."""
    value = op.root
    if type(value) is Constant:
        return value
    if depth and (type(value) is Convert or value.label == ("-",)):
        inner = constant_of(uncast(value.operands[0]), depth - 1)
        if inner and inner.value is not None and inner.type in NUMERIC and value.type in NUMERIC:
            if type(value) is Convert:
                return Constant(arithmetic.convert(inner.value, value.type), value.type, value.node)
            return Constant(arithmetic.unary("-", value.type, inner.value), value.type, value.node)
    return None


def text_in(op: Op) -> Op:
    """As a part of a longer string, `"" + x` is as good as `x`."""
    value = uncast(op)
    start = uncast(value.operands[0]) if value.label == JOIN else None
    return value.operands[1] if type(start) is Constant and start.value == "" else op


class Simplifier:
    """It remembers what it makes, so that a loop's phi is met again as the same operation."""

    def __init__(self) -> None:
        self.conversions: dict[tuple[Op, Type], Op | None] = {}

    def simpler(self, op: Op) -> Op | None:
        """The same value in other terms, if there are any."""
        if type(op) is Pure:
            return _folded(op) or constant_of(op) or stepped_back(op)
        if type(op) is not Convert:
            return None
        key = uncast(op.operands[0]), op.type
        if key not in self.conversions:
            self.conversions[key] = _converted(key[0], op)
        return self.conversions[key]


def _folded(op: Op) -> Constant | None:
    node = op.node
    if (
        type(op) is Pure
        and isinstance(node, tree.Binary | tree.Unary)
        and node.constant is not None
    ):
        return Constant(node.constant, op.type, node)
    return None


def _converted(value: Op, to: Convert) -> Op | None:
    def convert(operand: Op) -> Op:
        return Convert(to.label, (operand,), to.type, to.node)

    if value.type is to.type:
        return value
    if type(value) is Phi:
        return Phi(value.block, value.place, [convert(operand) for operand in value.operands])
    if folded := _folded(value):
        return constant_of(convert(folded))
    return constant_of(to)


def stepped_back(op: Op) -> Op | None:
    """`(int) (r1 = (int) r1 + 1) - 1` is the way to write `i++` on a register."""
    if op.type in (INT, LONG) and len(op.operands) == 2 and op.label[0] in _OPPOSITE:
        inner = uncast(op.operands[0])
        if type(core(op.operands[0])) is Write and inner.label == (
            _OPPOSITE[str(op.label[0])],
            op.type.name,
        ):
            steps = [constant_of(step.operands[1]) for step in (op, inner)]
            if all(step and step.value == 1 for step in steps):
                return inner.operands[0]
    return None
