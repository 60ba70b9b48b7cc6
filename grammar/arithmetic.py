"""Java's arithmetic: 32-bit ints that wrap, and 32-bit floats."""

import math
import operator
from array import array
from collections.abc import Callable
from typing import Any

Number = int | float  # and bool

MAX_INT = 2**31 - 1


def wrap(value: int) -> int:
    return ((value + 0x80000000) & 0xFFFFFFFF) - 0x80000000


def divide(a: int, b: int) -> int:
    """Rounds towards zero. Raises ZeroDivisionError."""
    return wrap(a // b if (a < 0) == (b < 0) else -(-a // b))


def remainder(a: int, b: int) -> int:
    """Has the sign of `a`. Raises ZeroDivisionError."""
    return a % abs(b) if a >= 0 else -(-a % abs(b))


def to_float(value: float) -> float:
    return array("f", (value,))[0]


def float_divide(a: float, b: float) -> float:
    if b:
        return to_float(a / b)
    return math.nan if a == 0 or a != a else math.copysign(math.inf, a) * math.copysign(1, b)


def float_remainder(a: float, b: float) -> float:
    return math.fmod(a, b) if b and not math.isinf(a) else math.nan


def parse_float(text: str) -> float:
    """The float nearest to a decimal."""
    double = float(text)
    below, above = (to_float(math.nextafter(double, to)) for to in (0, math.inf))
    if below != above:  # a double halfway between two floats must not be rounded twice
        from decimal import Decimal

        if Decimal(text) != Decimal(double):
            return below if Decimal(text) < Decimal(double) else above
    return to_float(double)


_OPERATORS: dict[str, Callable[[Any, Any], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "&": operator.and_,
    "&&": operator.and_,
    "||": operator.or_,
}


def apply(symbol: str, *values: Number) -> Number | None:
    """An operator on known values. None if it throws or does not apply to them."""
    booleans = sum(type(value) is bool for value in values)
    if len(values) == 1:
        if symbol == "!" and booleans:
            return not values[0]
        if symbol == "-" and not booleans:
            return wrap(-values[0]) if isinstance(values[0], int) else -values[0]
        return None
    if len(values) != 2 or symbol not in (*_OPERATORS, "/", "%"):
        return None
    a, b = values
    if booleans or symbol in ("&&", "||"):
        logical = booleans == 2 and symbol in ("&&", "||", "&", "==", "!=")
        return _OPERATORS[symbol](a, b) if logical else None
    if isinstance(a, int) and isinstance(b, int):
        if symbol in "/%":
            return (divide if symbol == "/" else remainder)(a, b) if b else None
        result = _OPERATORS[symbol](a, b)
        return wrap(result) if type(result) is int else result
    a, b = to_float(a), to_float(b)
    if symbol in "/%":
        return (float_divide if symbol == "/" else float_remainder)(a, b)
    if symbol == "&":
        return None
    result = _OPERATORS[symbol](a, b)
    return result if type(result) is bool else to_float(result)
