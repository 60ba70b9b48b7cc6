"""Seeded calls of one method, as data that a source and its target can each carry out."""

import math
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from grammar import tree
from grammar.arithmetic import MAX_INT, to_float, wrap
from grammar.symbols import Variable, is_subtype
from validator.execution.runtime import value_text

_PLAIN = (3, 7, 2, 5, 11, 4)
_SMALL = (0, 1, -1, 2, 3, 4, 5, 7, 10, -2, -7)
_UNCACHED = (128, 200, -129)  # Java keeps one box for each int from -128 to 127
_EDGES = (MAX_INT, -MAX_INT - 1, 1000, 65536, 16777217)
_FRACTIONS = (0.5, -2.5, 0.1, -0.0, 1e10, math.inf, math.nan)
_DEEPEST = 3  # objects within objects


class New(NamedTuple):
    class_name: str
    fields: tuple[tuple[Variable, "Value"], ...] = ()


class Cells(NamedTuple):
    values: tuple["Value", ...]


class Same(NamedTuple):
    """The very object that is `this`, or an earlier argument."""

    name: str


Value = bool | int | float | New | Cells | Same | None


class Trial(NamedTuple):
    """`values` are for `this` and each parameter. It is `mild` if all its numbers are small."""

    values: tuple[Value, ...]
    mild: bool


def names_in(method: tree.Method) -> list[str]:
    return ["this", *(parameter.name.value for parameter in method.parameters)]


def trials(program: tree.Program, method: tree.Method, other: tree.Method) -> Iterator[Trial]:
    """Without end, the plainest first. A branch is likely to turn at a constant of either side."""
    literals = (node for side in (method, other) for node in tree.walk(side))
    found = {n.constant for n in literals if type(n) is tree.Literal and n.static_type == "int"}
    constants = sorted({wrap(int(value or 0) + step) for value in found for step in (-1, 0, 1)})
    random = Random(0)
    for number in count():
        maker = _Maker(program, random, constants, number)
        yield maker.trial(method)


class _Maker:
    def __init__(
        self, program: tree.Program, random: Random, constants: list[int], number: int
    ) -> None:
        self.classes = program.symbols
        self.random = random
        self.number = number
        self.is_plain = number < 2
        self.pools = [_SMALL, _SMALL, constants or _SMALL, _UNCACHED, _EDGES][: 2 + number // 6]
        self.numbers: list[int] = []
        self.objects: list[tuple[str, str]] = []  # each a name, and its class

    def trial(self, method: tree.Method) -> Trial:
        owner = method.symbol.owner.name
        values: list[Value] = [None]
        if not method.is_main:
            self.objects.append(("this", owner))
            values[0] = self._object(owner, 1)
        for name, wanted in zip(names_in(method)[1:], method.symbol.parameters, strict=True):
            values.append(value := self._value(wanted, 1))
            if isinstance(value, New | Cells):
                self.objects.append((name, value.class_name if type(value) is New else wanted))
        return Trial(tuple(values), all(abs(number) <= 200 for number in self.numbers))

    def _sometimes(self, chance: float) -> bool:
        return not self.is_plain and self.random.random() < chance

    def _int(self) -> int:
        if self.is_plain:
            value = _PLAIN[(len(self.numbers) ^ self.number) % len(_PLAIN)]
        elif self.numbers and self._sometimes(0.25):
            value = self.random.choice(self.numbers)
        else:
            value = self.random.choice(self.random.choice(self.pools))
        self.numbers.append(value)
        return value

    def _value(self, wanted: str, depth: int) -> Value:
        random = self.random
        if wanted == "int":
            return self._int()
        if wanted == "boolean":
            return self.number == 0 if self.is_plain else random.random() < 0.5
        if wanted == "float":
            return to_float(random.choice(_FRACTIONS) if self._sometimes(0.4) else self._int())
        if wanted == "String[]":
            return Cells(())
        fitting = [name for name, found in self.objects if is_subtype(self.classes, found, wanted)]
        if fitting and self._sometimes(0.2):
            return Same(random.choice(fitting))
        if depth > _DEEPEST or self._sometimes(0.1 * depth):
            return None
        if wanted == "int[]":
            length = 3 if self.is_plain else random.choice((0, 1, 2, 3, 5, 8, 12))
            return Cells(tuple(self._int() for _ in range(length)))
        below = [name for name in self.classes if is_subtype(self.classes, name, wanted)]
        return self._object(random.choice(below), depth) if below else None

    def _object(self, class_name: str, depth: int) -> New:
        fields = [f for c in self.classes[class_name].lineage() for f in c.fields.values()]
        if self.is_plain or (depth > 1 and len(fields) > 8):
            fields = [] if self.is_plain else self.random.sample(fields, 8)
        return New(class_name, tuple((f, self._value(f.type, depth + 1)) for f in fields))


def simpler(values: tuple[Value, ...]) -> Iterator[tuple[Value, ...]]:
    """The same values, each time with fewer fields set."""
    for at, value in enumerate(values):
        if type(value) is New:
            fields = value.fields
            fewer = [fields[:n] + fields[n + 1 :] for n in range(len(fields))]
            fewer[:0] = [fields[:0]] * (len(fields) > 1)
            for inner in simpler(tuple(held for _, held in fields)):
                fewer.append(tuple(zip((field for field, _ in fields), inner, strict=True)))
            for rest in fewer:
                yield (*values[:at], value._replace(fields=rest), *values[at + 1 :])


def call_text(method: tree.Method, values: tuple[Value, ...]) -> str:
    receiver, *arguments = values
    text = f"`{method.name.value}({', '.join(map(_text, arguments))})`"
    return f"{text} on `{_text(receiver)}`" if type(receiver) is New and receiver.fields else text


def _text(value: Value) -> str:
    if type(value) is New:
        fields = ", ".join(f"{field.name} = {_text(held)}" for field, held in value.fields)
        return f"new {value.class_name}()" + (f" {{{fields}}}" if fields else "")
    if type(value) is Cells:
        return f"{{{', '.join(map(_text, value.values))}}}"
    if type(value) is Same:
        return value.name
    return "null" if value is None else value_text(value)
