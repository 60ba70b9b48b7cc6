"""What computing a value does besides giving it."""

from grammar.types import INT, LONG, STRING, Primitive
from rewriter.flow.values import Const, Op, Value, parts_of

PURE = 0  # it can be moved
HARMLESS = 1  # it allocates or reads a field: it can be removed, but not moved
OBSERVABLE = 2  # it calls, writes or prints, or it may throw

_ONLY_COMPUTE = {
    *("+", "-", "*", "<<", ">>", ">>>", "&", "|", "^", "~", "!", "&&", "||", "?:"),
    *("<", "<=", ">", ">=", "==", "!=", "instanceof", "this"),
}


def effects_of(value: Value) -> int:
    parts = parts_of(value)
    operations = [part for part in parts if type(part) is Op]
    # The prover looks for dropped allocations before it knows which divisors are constants.
    if any(map(_divides, operations)) and any(type(p.type) is not Primitive for p in parts):
        return OBSERVABLE
    return max(map(_own_effects, operations), default=PURE)


def _own_effects(op: Op) -> int:
    if op.operator in _ONLY_COMPUTE:
        # Joining strings makes a new object.
        return OBSERVABLE if op.operator == "+" and op.type is STRING else PURE
    match op:
        case Op("/" | "%", (_, Const(divisor) | Op("-", (Const(divisor),)))) if divisor:
            return PURE
        case Op("/" | "%") if not _divides(op):
            return PURE
        case Op("cast", (operand,)) if type(operand.type) is Primitive:
            return PURE
        case Op("field", () | (Op("this"),)) | Op("new", ()):
            return HARMLESS
    return OBSERVABLE


def _divides(op: Op) -> bool:
    return op.operator in ("/", "%") and op.type in (INT, LONG)
