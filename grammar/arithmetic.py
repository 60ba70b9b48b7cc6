"""Java's operators and conversions on known values. A `char` is an int from 0 to 65535."""

import math
import operator
from array import array
from collections.abc import Callable
from typing import Any

from grammar.symbols import Constant
from grammar.types import BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, Type

Number = int | float  # and bool

BITS: dict[Type, int] = {INT: 32, LONG: 64}


def wrap(value: int, bits: int = 32) -> int:
    half = 1 << (bits - 1)
    return ((value + half) & (2 * half - 1)) - half


def divide(a: int, b: int, bits: int = 32) -> int:
    """Rounds towards zero. Raises ZeroDivisionError."""
    return wrap(a // b, bits) if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int) -> int:
    """Has the sign of `a`. Raises ZeroDivisionError."""
    return a % abs(b) if a >= 0 else -(-a % abs(b))


def to_float(value: Number) -> float:
    """Rounds to 32 bits."""
    if type(value) is int and abs(value) >> 53:
        # Keep a trace of the bits that a double would drop, or the value is rounded twice.
        value = (value | 0x1000) & ~0xFFF if value & 0xFFF else value
    return array("f", (value,))[0]


def to_whole(value: float, bits: int = 32) -> int:
    """Rounds towards zero, and stops at the ends of the range."""
    half = 1 << (bits - 1)
    return 0 if value != value else int(max(-half, min(half - 1, value)))


def real_divide(a: float, b: float) -> float:
    if b:
        return a / b
    return math.nan if a == 0 or a != a else math.copysign(math.inf, a) * math.copysign(1, b)


def real_remainder(a: float, b: float) -> float:
    return math.fmod(a, b) if b and not math.isinf(a) else math.nan


def convert(value: Any, to: Type) -> Constant:
    """The cast of a value of a primitive type, or of a string to `String`."""
    if to is FLOAT:
        return to_float(value)
    if to is DOUBLE:
        return float(value)
    if to is CHAR or to in BITS:
        bits = BITS.get(to, 32)
        whole = to_whole(value, bits) if type(value) is float else wrap(value, bits)
        return whole & 0xFFFF if to is CHAR else whole
    unchanged: Constant = value
    return unchanged


_Operators = dict[str, Callable[[Any, Any], Any]]
COMPARISONS: _Operators = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_COMMON: _Operators = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_REAL: _Operators = {**_COMMON, "/": real_divide, "%": real_remainder}
_BITWISE: _Operators = {"&": operator.and_, "|": operator.or_, "^": operator.xor}
_LOGICAL: _Operators = {**_BITWISE, "&&": operator.and_, "||": operator.or_}


def _whole_operators(bits: int) -> _Operators:
    return {
        **_COMMON,
        **_BITWISE,
        "/": lambda a, b: divide(a, b, bits) if b else None,
        "%": lambda a, b: remainder(a, b) if b else None,
        "<<": lambda a, b: a << b % bits,
        ">>": lambda a, b: a >> b % bits,
        ">>>": lambda a, b: a % 2**bits >> b % bits,
    }


# For each type that Java computes in, the operators whose result has that type.
OPERATORS: dict[Type, _Operators] = {
    BOOLEAN: _LOGICAL,
    INT: _whole_operators(32),
    LONG: _whole_operators(64),
    FLOAT: _REAL,
    DOUBLE: _REAL,
}


def binary(symbol: str, operand_type: Type, a: Constant, b: Constant) -> Constant | None:
    """None if it throws. To join strings, add the `text` of each side."""
    a, b = convert(a, operand_type), convert(b, operand_type)
    if symbol in COMPARISONS:
        return bool(COMPARISONS[symbol](a, b))
    result = OPERATORS[operand_type][symbol](a, b)
    return None if result is None else convert(result, operand_type)


_UNARY: dict[str, Callable[[Any], Any]] = {
    "!": operator.not_,
    "~": operator.invert,
    "-": operator.neg,
    "+": operator.pos,
}


def unary(symbol: str, result_type: Type, a: Constant) -> Constant:
    return convert(_UNARY[symbol](a), result_type)


def text(value: Any, value_type: Type) -> str:
    """What `String.valueOf` gives for a primitive or a string."""
    if value_type is FLOAT or value_type is DOUBLE:
        from grammar.float_text import double_text, float_text

        return float_text(value) if value_type is FLOAT else double_text(value)
    if value_type is BOOLEAN:
        return "true" if value else "false"
    return chr(value) if value_type is CHAR else str(value)
