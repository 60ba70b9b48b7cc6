"""Turns any value into one that is safe to print.

Java 17 and Java 19 print some floats differently, a char may not fit the encoding, and an object's
address changes from run to run.
"""

from rewriter.generating.full.method import Method
from rewriter.generating.full.syntax import CELLS, SCALARS, Code, binary, cast, is_array

ID_FIELD = "id"  # an int that every object has


def printable(method: Method, code: Code, type_name: str) -> Code:
    if is_array(type_name):
        cell = code.then(f"[{method.random.randrange(CELLS)}]")
        return printable(method, cell, type_name[:-2])
    if type_name not in SCALARS:
        return code.then(f".{ID_FIELD}")
    if type_name == "char" and method.chance(0.6):
        return cast("int", code)
    if type_name in ("float", "double") and method.chance(0.7):
        return cast("long", binary(code, "*", "1000"))
    return tamed(code, type_name)


def tamed(code: Code, type_name: str) -> Code:
    """Of the same type, and safe to print: a letter for a char, and quarters for a fraction."""
    if type_name == "char":
        return cast("char", binary(Code("'a'"), "+", binary(code, "%", "26")))
    if type_name in ("float", "double"):
        return binary(binary(cast("int", code), "%", "100"), "/", f"4{type_name[0]}")
    return code
