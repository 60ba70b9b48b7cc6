"""Literals of each type: mostly everyday ones, and now and then an odd spelling or an extreme."""

from random import Random

from rewriter.generating.full.syntax import PRIMARY, UNARY, Code

_WORDS = ("apple", "total: ", "x", "left", "done", "n = ", "-", "item ")
_ODD = {
    "int": (
        *("0", "-1", "0x7F", "017", "0b1011", "1_000_000", "0xFFFF_FFFF", "-2147483648"),
        *("Integer.MAX_VALUE", "Integer.MIN_VALUE"),
    ),
    "long": (
        *("0L", "-1L", "5_000_000_000L", "0xCAFE_F00DL", "1234567890123l"),
        *("Long.MAX_VALUE", "Long.MIN_VALUE"),
    ),
    "float": ("0f", "-0.0f", "0.1f", ".5F", "1e3f", "16777217f", "0x1.8p1f"),
    "double": ("0.0", "0.1", "3.", "2d", "1e-3", "6.02E+5", "-2.5", "0x1p-2"),
    "char": (r"'\n'", r"'\t'", r"'\''", r"'\\'", "'\"'", r"'\101'", r"'\u0042'", "'/'", "' '"),
    # What looks like code in a string is none.
    "String": ('"// r1"', '"/* r2"', '"*/"', '"load(0);"', r'"say \"r1\""', r'"a\tb\\"', '"{"'),
    "boolean": ("true", "false"),
}


def literal(random: Random, type_name: str) -> Code:
    whole, eighths = random.randint(1, 99), random.randint(1, 99) / 8
    everyday = {
        "int": str(whole),
        "long": f"{whole}L",
        "float": f"{eighths}f",
        "double": str(eighths),
        "char": repr(chr(ord("a") + whole % 26)),
        "String": f'"{random.choice(_WORDS)}"',
    }
    is_odd = type_name not in everyday or random.random() < 0.15
    text = random.choice(_ODD[type_name]) if is_odd else everyday[type_name]
    return Code(text, UNARY if text.startswith("-") else PRIMARY)
