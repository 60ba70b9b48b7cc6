"""What computing a value does besides giving it."""

from rewriter.flow.values import Const, Op, Value, parts_of

PURE = 0  # it can be moved
HARMLESS = 1  # it allocates or reads a field: it can be removed, but not moved
OBSERVABLE = 2  # it calls, writes or prints, or it may throw

_PRIMITIVES = ("int", "boolean", "float")


def effects_of(value: Value) -> int:
    parts = parts_of(value)
    operations = [part for part in parts if type(part) is Op]
    # The prover looks for dropped allocations before it knows which divisors are constants.
    if any(map(_divides, operations)) and any(part.type not in _PRIMITIVES for part in parts):
        return OBSERVABLE
    return max(map(_own_effects, operations), default=PURE)


def _own_effects(op: Op) -> int:
    match op:
        case Op("/" | "%", (_, Const(divisor) | Op("-", (Const(divisor),)))) if divisor:
            return PURE
        case Op("field", () | (Op("this"),)) | Op("new", ()):
            return HARMLESS
        case Op("call" | "print" | "store" | "element" | "field" | "new"):
            return OBSERVABLE
    return OBSERVABLE if _divides(op) else PURE


def _divides(op: Op) -> bool:
    return op.operator in ("/", "%") and op.type == "int"
