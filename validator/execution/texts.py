"""References as text, as printing and `+` give them.

Where a JVM follows `@` with a hash that varies, we put 0.
"""

from typing import Any

from grammar import arithmetic
from grammar.types import BOOLEAN, BOXES, LONG, ArrayType, Primitive, Type
from validator.execution.runtime import NULL, Array, Instance, String, null_pointer, type_of


def text_of(value: Any, strict: bool = False) -> str:
    """`print`, and only that, is `strict`: it throws if a `toString` returns null."""
    if isinstance(value, Instance):
        if value.call_to_string is None:
            code = value.call_hash_code() if value.call_hash_code else 0
            return f"{value.java_type.name}@{code & 0xFFFFFFFF:x}"
        value = value.call_to_string()
        if value is NULL and strict:
            null_pointer()
    if isinstance(value, String):
        return value.text
    if value is NULL:
        return "null"
    if isinstance(value, Array):
        return _descriptor(value.java_type) + "@0"
    return arithmetic.text(value, BOXES[type_of(value)])


def characters(array: Any) -> str:
    """A `char[]` is printed as its characters, though `+` takes it for any array."""
    return "".join(map(chr, null_pointer() if array is NULL else array.cells))


def _descriptor(of: Type) -> str:
    if type(of) is ArrayType:
        return "[" + _descriptor(of.element)
    if type(of) is Primitive:
        return {BOOLEAN: "Z", LONG: "J"}.get(of, of.name[0].upper())
    return f"L{of.name};"
