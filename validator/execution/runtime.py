"""Java's values, and the operations on them that need no state.

A primitive is Python's own int, float or bool, and a `char` is an int. A boxed int, double or
boolean stays as it is, and the other boxes are subclasses, so that a cast can tell them apart.
"""

import math
from collections.abc import Callable
from typing import Any, ClassVar, NoReturn

from grammar import arithmetic
from grammar.types import (
    BOOLEAN,
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    LONG,
    OBJECT,
    STRING,
    ArrayType,
    Primitive,
    Type,
    is_subtype,
)

METHOD_PREFIX = "call"  # of each attribute that is a method


class Thrown(Exception):
    """A Java exception, by its simple name."""


class LimitReached(Exception):
    pass


def null_pointer(*arguments: object) -> NoReturn:
    raise Thrown("NullPointerException")


class Null:
    """Java finds an array or a receiver null only after it has evaluated the index or arguments."""

    __slots__ = ()
    __getitem__ = __setitem__ = __len__ = __setattr__ = null_pointer

    def __getattr__(self, name: str) -> object:
        if name == "cells":
            return self
        return null_pointer if name.startswith(METHOD_PREFIX) else null_pointer()


NULL = Null()


class Instance:
    """Each class of the program is a subclass, with a slot for each field."""

    __slots__ = ()
    java_type: ClassVar[Type] = OBJECT
    size: ClassVar[int]
    zeros: ClassVar[list[tuple[str, object]]]  # each field, and the value that it starts with
    # The program's own, if the class has them.
    call_to_string: ClassVar[Callable[[Any], Any] | None] = None
    call_hash_code: ClassVar[Callable[[Any], int] | None] = None


class String:
    """`text` is in UTF-16 code units. It is wrapped because a Java string has an identity."""

    __slots__ = ("text",)
    java_type = STRING
    text: str


class Array:
    __slots__ = ("java_type", "cells", "itself")
    java_type: ArrayType
    cells: Any
    itself: "Array"  # only where the heap needs it


def zero(of: Type) -> object:
    if type(of) is not Primitive:
        return NULL
    return False if of is BOOLEAN else arithmetic.convert(0, of)


def _box_class(primitive: Primitive, base: type) -> type:
    return type(str(primitive.box), (base,), {"__slots__": (), "java_type": primitive.box})


BOX_CLASSES: dict[Type, type] = {
    **{whole: _box_class(whole, int) for whole in (CHAR, INT, LONG)},
    **{real: _box_class(real, float) for real in (FLOAT, DOUBLE)},
}
BARE: dict[type, Primitive] = {int: INT, float: DOUBLE, bool: BOOLEAN}  # what needs no box
_shared_boxes: dict[tuple[Type, int], object] = {}


def box(value: Any, primitive: Primitive) -> object:
    """A box with the JVM's identity: there is one for each whole number from -128 to 127."""
    made = BOX_CLASSES[primitive](value)
    if type(value) is int and -128 <= value <= 127:
        return _shared_boxes.setdefault((primitive, value), made)
    return made


def type_of(value: Any) -> Type:
    bare = BARE.get(type(value))
    return bare.box if bare else value.java_type


def is_instance(value: object, wanted: Type) -> bool:
    return value is not NULL and is_subtype(type_of(value), wanted)


def cast(value: object, wanted: Type) -> Any:
    if value is NULL or is_subtype(type_of(value), wanted):
        return value
    raise Thrown("ClassCastException")


def unboxer(primitive: Primitive) -> Callable[[Any], object]:
    """The cast from a reference to this primitive."""

    def unbox(value: Any) -> object:
        if BARE.get(type(value)) is primitive:
            return value
        # A unary plus takes a number out of its subclass.
        return null_pointer() if value is NULL else +cast(value, primitive.box)

    return unbox


def number_value(value: Any, wanted: Primitive) -> object:
    """`floatValue()` and its like."""
    return null_pointer() if value is NULL else arithmetic.convert(+value, wanted)


def storable(array: Array, index: int, value: object) -> object:
    """An array may be of a narrower type than its variable. The index is checked first."""
    array.cells[index]
    if value is not NULL and not is_instance(value, array.java_type.element):
        raise Thrown("ArrayStoreException")
    return value


def set_cell(cells: Any, index: int, value: object) -> object:
    cells[index] = value
    return value


def set_field(owner: object, name: str, value: object) -> object:
    setattr(owner, name, value)
    return value


def char_at(string: String, index: int) -> int:
    text = string.text
    if not 0 <= index < len(text):
        raise Thrown("StringIndexOutOfBoundsException")
    return ord(text[index])


def equals(string: String, other: object) -> bool:
    return string.text == (other.text if isinstance(other, String) else None)


def square_root(value: float) -> float:
    return math.sqrt(value) if value >= 0 else math.nan


def real_min(a: float, b: float) -> float:
    """Unlike Python's, it keeps a NaN, and takes -0.0 for less than 0.0."""
    if a != a or b != b:
        return math.nan
    return a if a < b or (a == b and math.copysign(1, a) < 0) else b


def real_max(a: float, b: float) -> float:
    return -real_min(-a, -b)
