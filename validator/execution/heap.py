"""Makes a program's objects and arrays, and stops it when it holds too many.

Only what is made is counted, which is cheap. When that could have filled the heap, a census adds
up what is still alive, so garbage never counts. Sizes come from the formulas here, not from
Python, so a run stops at the same statement on every machine.
"""

import gc
from array import array
from collections.abc import Callable
from typing import Any

from validator.execution.limits import MAX_ARRAY, MAX_HEAP
from validator.execution.runtime import NULL, LimitReached, Thrown

HEADER_BYTES = 64
CELL_BYTES = 40  # a reference, and the number that it may refer to


class Heap:
    def __init__(self, pay: Callable[[int], None]) -> None:
        self.pay = pay  # turns bytes into steps
        self.room = MAX_HEAP
        self.sizes: dict[type, Callable[[Any], int]] = {}
        self.ints = self._array_class(array, 4)
        self.slots = self._array_class(list, CELL_BYTES)

    def _array_class(self, base: type, cell: int) -> Any:
        made = type("Array", (base,), {"__slots__": (), "cell": cell})
        self.sizes[made] = lambda cells: HEADER_BYTES + cell * len(cells)
        return made

    def new_object(self, made: Any) -> object:
        self.room -= made.size
        if self.room < 0:
            self._census(made.size)
        return made()

    def new_ints(self, length: int) -> object:
        return self._filled(self.ints("i", [0]), length)

    def new_slots(self, length: int) -> object:
        return self._filled(self.slots([NULL]), length)

    def _filled(self, cells: Any, length: int) -> object:
        if length < 0:
            raise Thrown("NegativeArraySizeException")
        if length > MAX_ARRAY:
            raise LimitReached(f"an array of {length:,} cells is past the limit of {MAX_ARRAY:,}")
        size = HEADER_BYTES + cells.cell * length
        self.pay(size)
        self.room -= size
        if self.room < 0:
            self._census(size)
        cells *= length
        return cells

    def _census(self, wanted: int) -> None:
        gc.collect()
        sizes = self.sizes
        alive = sum(sizes[type(item)](item) for item in gc.get_objects() if type(item) in sizes)
        if alive + wanted > MAX_HEAP:
            raise LimitReached(f"the memory in use is past the limit of {MAX_HEAP // 2**20} MB")
        # A nearly full heap gets some slack, or each new object would cost a census.
        self.room = max(MAX_HEAP - alive - wanted, MAX_HEAP // 4)
