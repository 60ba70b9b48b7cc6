"""The arithmetic of Bril and While3Addr, whose integers and floats have 64 bits."""

import math
import operator
import sys
from collections.abc import Callable
from typing import Any

Constant = int | float | bool | str  # a string is one of Bril's characters

_HALF = 1 << 63


def _quotient(a: int, b: int) -> int | None:
    """Rounds towards zero."""
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1) if b else None


def _remainder(a: int, b: int) -> int | None:
    quotient = _quotient(a, b)
    return None if quotient is None else a - b * quotient


def _float_quotient(a: float, b: float) -> float:
    return a / b if b else a * math.copysign(math.inf, b)


def _character(code: int) -> str | None:
    is_surrogate = 0xD800 <= code <= 0xDFFF
    return chr(code) if 0 <= code <= sys.maxunicode and not is_surrogate else None


_COMPARISONS = {name: getattr(operator, name) for name in ("eq", "lt", "gt", "le", "ge")}
# By the types of their operands. Bril's core operations come here as symbols.
_OPERATORS: dict[tuple[type, ...], dict[str, Callable[..., Any]]] = {
    (int, int): {
        "+": operator.add,
        "-": operator.sub,
        "*": operator.mul,
        "/": _quotient,
        "%": _remainder,
        "==": operator.eq,
        "<": operator.lt,
        ">": operator.gt,
        "<=": operator.le,
        ">=": operator.ge,
    },
    (bool, bool): {"&&": operator.and_, "||": operator.or_},
    (bool,): {"!": operator.not_},
    (float, float): {
        "fadd": operator.add,
        "fsub": operator.sub,
        "fmul": operator.mul,
        "fdiv": _float_quotient,
        **{f"f{name}": compare for name, compare in _COMPARISONS.items()},
    },
    (str, str): {f"c{name}": compare for name, compare in _COMPARISONS.items()},
    (str,): {"char2int": ord},
    (int,): {"int2char": _character},
}


def apply_wide(symbol: str, *values: Constant) -> Any:
    """An operator on known values. None if it fails, or does not apply to them."""
    function = _OPERATORS.get(tuple(map(type, values)), {}).get(symbol)
    result = function(*values) if function else None
    return (result + _HALF) % (2 * _HALF) - _HALF if type(result) is int else result


def wide_text(value: Constant) -> str:
    """A float has the fewest digits that tell it from every other double."""
    if type(value) is bool:
        return str(value).lower()
    return repr(value).replace("inf", "Infinity")
