"""The type and the value of each literal."""

import math
import re
from functools import lru_cache

from grammar.arithmetic import BITS, to_float, wrap
from grammar.diagnostics import shorten
from grammar.symbols import Constant
from grammar.types import BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, NULL, STRING, Type

_WORDS: dict[str, tuple[Type, Constant | None]] = {
    "true": (BOOLEAN, True),
    "false": (BOOLEAN, False),
    "null": (NULL, None),
}
_DIGITS, _HEX = "[0-9](?:[0-9_]*[0-9])?", "[0-9a-f](?:[0-9a-f_]*[0-9a-f])?"
_WHOLE = {10: "0|[1-9](?:[0-9_]*[0-9])?", 16: f"0x{_HEX}", 8: "0[0-7_]*[0-7]"}
_WHOLE[2] = "0b[01](?:[01_]*[01])?"
_REAL = (
    rf"(?:{_DIGITS}(?:\.(?:{_DIGITS})?|(?=[efd]))|\.{_DIGITS})(?:e[-+]?{_DIGITS})?[fd]?"
    rf"|0x(?:{_HEX}\.?|(?:{_HEX})?\.{_HEX})p[-+]?{_DIGITS}[fd]?"
)
_ESCAPE = r"\\(?:u+([0-9a-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|(.))"
_ESCAPED = dict(zip("btnfrs\"'\\", "\b\t\n\f\r \"'\\", strict=True))


class LiteralError(ValueError):
    """A literal that javac refuses."""


@lru_cache(maxsize=1024)
def read_literal(text: str, negated: bool = False) -> tuple[Type, Constant | None]:
    """`negated` says that a `-` stands before it, as one must before 2147483648."""
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "'\"":
        return _quoted(text)
    if text.isdigit() and len(text) < 10 and (text[0] != "0" or text == "0"):
        return INT, int(text)  # the usual case, before any pattern is compiled
    lower = text.lower()
    digits = lower.removesuffix("l")
    for base, pattern in _WHOLE.items():
        if re.fullmatch(pattern, digits):
            return _whole(text, digits, base, negated)
    if re.fullmatch(_REAL, lower):
        real = FLOAT if lower.endswith("f") else DOUBLE
        return real, read_real(text, real)
    hint = "; a leading 0 makes it octal" if text.isdigit() else ""
    raise LiteralError(f"`{shorten(text, 24)}` is not a number{hint}")


def _whole(text: str, digits: str, base: int, negated: bool) -> tuple[Type, int]:
    found = LONG if text[-1] in "lL" else INT
    bits = BITS[found]
    digits = digits.replace("_", "")
    value = int(digits[:25] if base == 10 else digits, base)
    if value >= (2 ** (bits - 1) + negated if base == 10 else 2**bits):
        hint = "; a `long` ends in `L`" if found is INT else ""
        message = f"is too large: `{found}` ends at {2 ** (bits - 1) - 1}{hint}"
        raise LiteralError(f"`{shorten(text, 24)}` {message}")
    return found, wrap(value, bits)


def read_real(text: str, real: Type) -> float:
    """The float or the double that is nearest to a well-formed literal."""
    digits = text.lower().replace("_", "").rstrip("fd")
    is_hex = digits.startswith("0x")
    try:
        value = float.fromhex(digits) if is_hex else float(digits)
    except OverflowError:
        value = math.inf
    if real is FLOAT:
        value = to_float(value) if is_hex else _nearest_float(digits, value)
    is_zero = not digits.partition("p" if is_hex else "e")[0].strip("0x.")
    if math.isinf(value) or not (value or is_zero):
        raise LiteralError(f"`{shorten(text, 24)}` is outside the range of a {real}")
    return value


def _nearest_float(digits: str, double: float) -> float:
    below, above = (to_float(math.nextafter(double, to)) for to in (0, math.inf))
    if below != above:  # a double halfway between two floats must not be rounded twice
        from decimal import Decimal

        if Decimal(digits) != Decimal(double):
            return below if Decimal(digits) < Decimal(double) else above
    return to_float(double)


def missing_quote(token: str) -> str | None:
    """The error for a string or a character that runs to the end of its line."""
    quote, inside = token[0], token[1:-1]
    is_escaped = (len(inside) - len(inside.rstrip("\\"))) % 2
    if quote in "'\"" and (is_escaped or not token[1:].endswith(quote)):
        return f"this `{quote}` is not closed on its line"
    return None


def _quoted(text: str) -> tuple[Type, Constant]:
    quote = text[0]
    if unclosed := missing_quote(text):
        raise LiteralError(unclosed)
    if re.search("[\udc80-\udcff]", text):
        raise LiteralError("this holds a byte that is not UTF-8 text; save the file as UTF-8")

    def unescape(escape: re.Match[str]) -> str:
        unicode, octal, letter = escape.groups()
        if octal:
            return chr(int(octal, 8))
        if letter in _ESCAPED:
            return _ESCAPED[letter]
        if letter:
            raise LiteralError(f"`{escape[0]}` is not an escape; a backslash is `\\\\`")
        if chr(int(unicode, 16)) in "\r\n\\" + quote:
            message = f"javac reads `{escape[0]}` before the literal"
            raise LiteralError(f"{message}; friendTJ needs the usual escape, such as `\\n`")
        return chr(int(unicode, 16))

    units = "".join(map(_code_units, re.sub(_ESCAPE, unescape, text[1:-1])))
    if quote == '"':
        return STRING, units
    if len(units) != 1:
        raise LiteralError("a `char` is one character; a string goes in double quotes")
    return CHAR, ord(units)


def _code_units(character: str) -> str:
    """Java's strings are UTF-16."""
    high, low = divmod(ord(character) - 0x10000, 0x400)
    return character if high < 0 else chr(0xD800 + high) + chr(0xDC00 + low)
