"""Prints a float as Java 17's `Float.toString` does.

That is not always the shortest text that reads back: a whole number below 2**63 keeps digits
that a float does not have, so 123456792 is `1.23456792E8`, not `1.2345679E8`.
"""

import math

_PRECISION = 24
_LOWEST_BIT = -149


def float_text(value: float) -> str:
    if value != value:
        return "NaN"
    sign = "-" if math.copysign(1, value) < 0 else ""
    value = abs(value)
    if value in (0, math.inf):
        return sign + ("Infinity" if value else "0.0")
    top_bit = math.frexp(value)[1] - 1
    whole = value.is_integer() and top_bit < 63
    digits, exponent = _whole(int(value), top_bit) if whole else _generate(value, top_bit)
    digits = digits.rstrip("0")
    if not -3 <= exponent < 7:
        return f"{sign}{digits[0]}.{digits[1:] or 0}E{exponent}"
    if exponent < 0:
        return f"{sign}0.{'0' * (-exponent - 1)}{digits}"
    digits = digits.ljust(exponent + 2, "0")
    return f"{sign}{digits[: exponent + 1]}.{digits[exponent + 1 :]}"


def _whole(number: int, top_bit: int) -> tuple[str, int]:
    """The digits, and the power of ten of the first. Rounds at a quarter of the float's step."""
    dropped = len(str(1 << max(top_bit - _PRECISION - 1, 0))) - 1
    digits = str((number + 10**dropped // 2) // 10**dropped)
    return digits, len(digits) - 1 + dropped


def _generate(value: float, top_bit: int) -> tuple[str, int]:
    """Steele and White's method: add digits until they tell this float from its neighbours."""
    last_bit = max(top_bit - _PRECISION + 1, _LOWEST_BIT)
    mantissa = int(math.ldexp(value, -last_bit))
    # Java's first guess at the exponent is one too high for some values, which shows in the digits.
    exponent = math.floor(
        (math.ldexp(value, -top_bit) - 1.5) * 0.289529654
        + 0.176091259
        + top_bit * 0.301029995663981
    )
    # The value is rest / unit * 10**exponent, and what lies within `margin` reads back as it.
    scale = 2 ** max(last_bit, 0) * 10 ** max(-exponent, 0)
    rest, unit = 4 * mantissa * scale, 4 * 2 ** max(-last_bit, 0) * 10 ** max(exponent, 0)
    margin = scale if mantissa.bit_count() == 1 else 2 * scale
    twos = math.gcd(rest, unit, margin, 1 << 200)
    # Where its numbers fit a long, Java uses one, and misses a sum that overflows.
    overflow = twos << 63 if max(rest, 10 * unit) < twos << 63 else math.inf
    number = count = 0
    while True:
        digit, rest = divmod(rest, unit)
        number, count = 10 * number + digit, count + 1
        low = rest < margin
        high = rest + margin > unit and not 10 * margin < overflow <= 10 * (rest + margin)
        first_exponent = exponent - (number == 0 and not high)
        if (low or high) and (count > 1 or -3 <= first_exponent < 8):
            break
        rest, margin = 10 * rest, 10 * margin
    if high and (not low or 2 * rest > unit or (2 * rest == unit and number % 2)):
        number += 1
    return str(number), exponent - count + len(str(number))
