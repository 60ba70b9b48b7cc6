"""Makes a program's objects, arrays and strings, and stops it when it holds too many.

Only what is made is counted, which is cheap. When that could have filled the heap, a census adds
up what is still alive, so garbage never counts. Sizes come from the formulas here, not from
Python, so a run stops at the same statement on every machine.
"""

import gc
import sys
from array import array
from collections.abc import Callable, Sequence
from typing import Any

from grammar.types import CHAR, DOUBLE, FLOAT, INT, LONG, ArrayType, ClassType, Type, is_reference
from validator.execution.limits import MAX_ARRAY, MAX_HEAP
from validator.execution.runtime import NULL, Array, Instance, LimitReached, String, Thrown, zero

HEADER_BYTES = 64
FIELD_BYTES = 40  # a reference, and the number that it may refer to
ARRAY_HEADER_BYTES = 2 * HEADER_BYTES
# Python's type code for an array of each, and the bytes of a cell. Other arrays are lists.
_PACKED: dict[Type, tuple[str, int]] = {
    CHAR: ("H", 2),
    INT: ("i", 4),
    LONG: ("q", 8),
    FLOAT: ("f", 4),
    DOUBLE: ("d", 8),
}
# Python frees a linked list by recursion in C, which a browser does not survive. There each object
# refers to itself, and so is left to the collector, which frees one at a time.
_TIES_OBJECTS = sys.platform == "emscripten"
_ITSELF = "itself"


def _array_bytes(of: ArrayType, length: int) -> int:
    return ARRAY_HEADER_BYTES + length * _PACKED.get(of.element, ("", 8))[1]


def _string_bytes(length: int) -> int:
    return ARRAY_HEADER_BYTES + 2 * length


def _slots_bytes(length: int) -> int:
    return HEADER_BYTES + FIELD_BYTES * length


class Heap:
    """It has classes of its own, by which a census knows what is its."""

    def __init__(self, pay: Callable[[int], None]) -> None:
        self.pay = pay  # takes steps for so many bytes
        self.room = MAX_HEAP  # what may be made before the next census
        self.was_full = False
        self.sizes: dict[type, Callable[[Any], int]] = {}
        self.array = self._subclass(Array, lambda a: _array_bytes(a.java_type, len(a.cells)))
        self.string = self._subclass(String, lambda string: _string_bytes(len(string.text)))
        self.slots = self._subclass(list, lambda slots: _slots_bytes(len(slots)))
        self.literals: dict[str, String] = {}

    def _subclass(self, base: type, size: Callable[[Any], int], /, **members: object) -> Any:
        made = type(base.__name__, (base,), {"__slots__": (), **members})
        self.sizes[made] = size
        return made

    def new_class(
        self, of: ClassType, fields: dict[str, Type], methods: dict[str, object]
    ) -> type[Instance]:
        """The fields and methods include the inherited ones."""
        size = HEADER_BYTES + FIELD_BYTES * len(fields)
        zeros = [(name, zero(field)) for name, field in fields.items()]
        slots = [*fields, *[_ITSELF] * _TIES_OBJECTS]
        members = {**methods, "__slots__": slots, "java_type": of, "size": size, "zeros": zeros}
        made: type[Instance] = self._subclass(Instance, lambda _: size, **members)
        return made

    def new_object(self, of: type[Instance]) -> Instance:
        self.room -= of.size
        if self.room < 0:
            self._census(of.size)
        made = of()
        for name, value in of.zeros:
            setattr(made, name, value)
        if _TIES_OBJECTS:
            setattr(made, _ITSELF, made)
        return made

    def new_array(self, of: ArrayType, *lengths: int) -> Array:
        if min(lengths) < 0:
            raise Thrown("NegativeArraySizeException")
        self._limit(lengths[0])
        self._reserve(_array_bytes(of, lengths[0]))
        made = self._array(of, [zero(of.element)])
        made.cells *= lengths[0]
        if len(lengths) > 1:
            assert type(of.element) is ArrayType
            for index in range(lengths[0]):
                made.cells[index] = self.new_array(of.element, *lengths[1:])
        return made

    def array_of(self, of: ArrayType, cells: list[Any]) -> Array:
        self._reserve(_array_bytes(of, len(cells)))
        return self._array(of, cells)

    def _array(self, of: ArrayType, cells: list[Any]) -> Array:
        made: Array = self.array()
        if _TIES_OBJECTS and is_reference(of.element):
            made.itself = made
        made.java_type = of
        made.cells = array(_PACKED[of.element][0], cells) if of.element in _PACKED else cells
        return made

    def new_slots(self, length: int) -> list[object]:
        self._limit(length)
        self._reserve(_slots_bytes(length))
        made: list[object] = self.slots([NULL])
        made *= length
        return made

    def join(self, *texts: str) -> String:
        self._reserve(_string_bytes(sum(map(len, texts))))
        return self._string(texts)

    def literal(self, text: str) -> String:
        """Equal constants are one object."""
        if text not in self.literals:
            self.literals[text] = self._string([text])
        return self.literals[text]

    def _string(self, texts: Sequence[str]) -> String:
        made: String = self.string()
        made.text = "".join(texts)
        return made

    def empty(self) -> None:
        """After a run. Garbage in cycles must not pile up from one run to the next."""
        if self.room < MAX_HEAP * 0.9 or self.was_full:
            gc.collect()
        self.room, self.was_full = MAX_HEAP, False

    def _limit(self, length: int) -> None:
        if length > MAX_ARRAY:
            raise LimitReached(f"an array of {length:,} cells is past the limit of {MAX_ARRAY:,}")

    def _reserve(self, size: int) -> None:
        self.pay(size)
        self.room -= size
        if self.room < 0:
            self._census(size)

    def _census(self, wanted: int) -> None:
        gc.collect()
        sizes, self.was_full = self.sizes, True
        alive = sum(sizes[type(item)](item) for item in gc.get_objects() if type(item) in sizes)
        if alive + wanted > MAX_HEAP:
            raise LimitReached(f"the memory in use is past the limit of {MAX_HEAP // 2**20} MB")
        # A nearly full heap gets some slack, or each new object would cost a census.
        self.room = max(MAX_HEAP - alive - wanted, MAX_HEAP // 4)
