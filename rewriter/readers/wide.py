"""The arithmetic of Bril and While3Addr, whose integers have 64 bits."""

from grammar.arithmetic import Number, apply

_HALF = 1 << 63


def apply_wide(symbol: str, *values: Number) -> Number | None:
    if symbol not in ("+", "-", "*", "/", "%"):
        return apply(symbol, *values)
    if len(values) != 2 or any(type(value) is not int for value in values):
        return None
    a, b = map(int, values)
    if symbol in "/%":
        if not b:
            return None
        quotient = abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)
        result = quotient if symbol == "/" else a - b * quotient
    else:
        result = a * b if symbol == "*" else a + b if symbol == "+" else a - b
    return (result + _HALF) % (2 * _HALF) - _HALF
