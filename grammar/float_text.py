"""Prints numbers as Java 17's `Float.toString` and `Double.toString` do.

That is not always the shortest text that reads back: a whole number below 2**63 keeps digits
that a float does not have, so 123456792 is `1.23456792E8`, not `1.2345679E8`.
"""

import math


def float_text(value: float) -> str:
    return _text(value, precision=24, lowest_bit=-149)


def double_text(value: float) -> str:
    return _text(value, precision=53, lowest_bit=-1074)


def _text(value: float, precision: int, lowest_bit: int) -> str:
    if value != value:
        return "NaN"
    sign = "-" if math.copysign(1, value) < 0 else ""
    value = abs(value)
    if value in (0, math.inf):
        return sign + ("Infinity" if value else "0.0")
    top_bit = math.frexp(value)[1] - 1
    last_bit = max(top_bit - precision + 1, lowest_bit)
    if value.is_integer() and top_bit < 63:
        digits, exponent = _whole(int(value), last_bit)
    else:
        digits, exponent = _generate(value, top_bit, last_bit)
    digits = digits.rstrip("0")
    if not -3 <= exponent < 7:
        return f"{sign}{digits[0]}.{digits[1:] or 0}E{exponent}"
    if exponent < 0:
        return f"{sign}0.{'0' * (-exponent - 1)}{digits}"
    digits = digits.ljust(exponent + 2, "0")
    return f"{sign}{digits[: exponent + 1]}.{digits[exponent + 1 :]}"


def _whole(number: int, last_bit: int) -> tuple[str, int]:
    """The digits, and the power of ten of the first. Rounds at a quarter of the float's step."""
    dropped = len(str(1 << max(last_bit - 2, 0))) - 1
    digits = str((number + 10**dropped // 2) // 10**dropped)
    return digits, len(digits) - 1 + dropped


def _generate(value: float, top_bit: int, last_bit: int) -> tuple[str, int]:
    """Steele and White's method: add digits until they tell this float from its neighbours."""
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
    twos = math.gcd(rest, unit, margin, 1 << 2200)
    # Where its numbers fit a long, Java uses one, and misses a sum that overflows.
    overflow = twos << 63 if max(rest, 10 * unit) < twos << 63 else math.inf
    number = count = 0
    while True:
        digit, rest = divmod(rest, unit)
        number, count = 10 * number + digit, count + 1
        low = rest < margin
        if overflow == math.inf:
            high = rest + margin >= unit
        else:
            high = rest + margin > unit and not 10 * margin < overflow <= 10 * (rest + margin)
        first_exponent = exponent - (number == 0 and not high)
        if (low or high) and (count > 1 or -3 <= first_exponent < 8):
            break
        rest, margin = 10 * rest, 10 * margin
    if high and (not low or 2 * rest > unit or (2 * rest == unit and number % 2)):
        number += 1
    return str(number), exponent - count + len(str(number))
