"""What compiled programs call: `null`, objects, arrays, casts and boxes.

An int, a float and a boolean are Python's own, boxed or not, and an array is an `array`.
"""

from array import array
from collections.abc import Callable
from typing import Any, NoReturn

from grammar import arithmetic
from validator.execution.floats import float_text

METHOD_PREFIX = "m"


class Thrown(Exception):
    """A Java exception, by its simple name."""


class LimitReached(Exception):
    pass


def _null_pointer(*arguments: object) -> NoReturn:
    raise Thrown("NullPointerException")


class Null:
    __slots__ = ()
    __getitem__ = __setitem__ = __len__ = __setattr__ = _null_pointer

    def __getattr__(self, name: str) -> Callable[..., NoReturn]:
        # Java evaluates a call's arguments before it finds the receiver null.
        return _null_pointer if name.startswith(METHOD_PREFIX) else _null_pointer()


NULL = Null()


class JavaObject:
    java_name = "java.lang.Object"
    size = 64


# Boxes with an identity, only for a target that compares them as objects.
class Integer(int):
    pass


class Float(float):
    pass


_SMALL_INTEGERS = {value: Integer(value) for value in range(-128, 128)}


def box(value: int | float) -> object:
    if isinstance(value, float):
        return Float(value)
    return _SMALL_INTEGERS[value] if value in _SMALL_INTEGERS else Integer(value)


def cast(value: object, wanted: type | tuple[type, ...], unboxing: bool) -> object:
    if value is NULL:
        return _null_pointer() if unboxing else value
    if isinstance(value, wanted) and (type(value) is not bool or wanted is bool):
        return value
    raise Thrown("ClassCastException")


def to_int(value: float) -> int:
    limit = arithmetic.MAX_INT
    return 0 if value != value else int(max(-limit - 1, min(value, limit)))


def value_text(value: object) -> str:
    """What `println` prints. A JVM follows an object's `@` with a hash that varies; we put 0."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return float_text(value)
    if isinstance(value, int):
        return str(value)
    if isinstance(value, JavaObject):
        return value.java_name + "@0"
    return "null" if value is NULL else "[I@0"


NAMES: dict[str, Any] = {
    "__builtins__": {},
    "NULL": NULL,
    "Object": JavaObject,
    "Number": (int, float),
    **{item.__name__: item for item in (int, float, bool, array, type, len, box, cast, to_int)},
    **{
        name: getattr(arithmetic, name)
        for name in ("wrap", "divide", "remainder", "to_float", "float_divide", "float_remainder")
    },
}
