"""Seeded calls of one method, as data that a source and its target can each carry out."""

import math
from collections.abc import Iterable, Iterator
from itertools import count
from random import Random
from typing import NamedTuple, TypeVar

from grammar import tree
from grammar.arithmetic import convert
from grammar.symbols import Constant, MethodSymbol, Variable
from grammar.types import (
    BOOLEAN,
    CHAR,
    DOUBLE,
    FLOAT,
    LONG,
    STRING,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    is_subtype,
)

_Member = TypeVar("_Member", Variable, MethodSymbol)

_PLAIN = (3, 7, 2, 5, 11, 4)
_SMALL = (0, 1, -1, 2, 3, 4, 5, 7, 10, -2, -7)
_UNCACHED = (128, 200, -129)  # Java keeps one box for each int from -128 to 127
_EDGES = (2**31 - 1, -(2**31), 1000, 65536, 2**24 + 1)
_LONG_EDGES = (2**63 - 1, -(2**63), 2**32, 2**53 + 1)
_FRACTIONS = (0.5, -2.5, 0.1, -0.0, 1e10, math.inf, math.nan)
_TEXTS = ("abc", "", "a", "Hello, World", "racecar", "42")
_MILD = 200
_DEEPEST = 3  # objects within objects
_MOST_FIELDS = 12
_MOST_VALUES = 150  # in one trial; after that, references are null


class Known(NamedTuple):
    """A primitive or a string."""

    value: Constant
    type: Type


class New(NamedTuple):
    constructor: MethodSymbol
    arguments: list["Value"]
    steps: list["Step"]


class Cells(NamedTuple):
    type: ArrayType
    values: list["Value"]


class Same(NamedTuple):
    """The very object that is `this`, or an earlier argument."""

    name: str


Value = Known | New | Cells | Same | None


class Step(NamedTuple):
    """Sets a field, or calls a method. A shorter witness leaves some out, by their `number`."""

    number: int
    member: Variable | MethodSymbol
    values: list[Value]


class Trial(NamedTuple):
    """`statics` come first. The trial is `mild` if all its numbers are small."""

    method: MethodSymbol
    statics: list[Step]
    roots: dict[str, Value]  # `this`, if there is one, and each parameter
    steps: int
    mild: bool
    skipped: frozenset[int] = frozenset()

    def taken(self, steps: list[Step]) -> list[Step]:
        return [step for step in steps if step.number not in self.skipped]


def trials(program: tree.Program, method: MethodSymbol, sides: list[tree.Node]) -> Iterator[Trial]:
    """Without end, the plainest first. `sides` are the code in the source and the target."""
    supply = _Supply(program, sides)
    for number in count():
        yield _Maker(supply, number).trial(method)


class _Supply:
    """What the trials of one method draw from."""

    def __init__(self, program: tree.Program, sides: list[tree.Node]) -> None:
        self.random = Random(0)
        self.classes = list(program.symbols.values())
        nodes = (node for side in sides for node in tree.walk(side))
        found = [getattr(node, "constant", None) for node in nodes]
        # A branch is likely to turn at a constant of either side.
        whole = {int(c) for c in found if isinstance(c, int | float) and math.isfinite(c)}
        self.constants = sorted({value + step for value in whole for step in (-1, 0, 1)})
        self.fractions = [*_FRACTIONS, *(value for value in found if type(value) is float)]
        self.texts = [*_TEXTS, *(value for value in found if type(value) is str)]


class _Maker:
    def __init__(self, supply: _Supply, number: int) -> None:
        self.supply, self.random = supply, supply.random
        self.number = number
        self.is_plain = number < 2
        self.pools = [_SMALL, _SMALL, supply.constants or _SMALL, _UNCACHED, _EDGES]
        del self.pools[2 + number // 6 :]
        self.numbers: list[int] = []
        self.objects: list[tuple[str, Type]] = []  # each a name, and its exact type
        self.steps = self.values = 0
        self.mild = True

    def trial(self, symbol: MethodSymbol) -> Trial:
        is_main = symbol.node is not None and symbol.node.is_main
        # A program that never calls `main` starts it with its static fields untouched.
        statics = [] if is_main else self._steps(self.supply.classes, 1, static=True)
        roots: dict[str, Value] = {}
        if not symbol.is_static and not symbol.is_constructor:
            roots["this"] = self._object(symbol.owner, 1, "this")
        for parameter in symbol.node.parameters if symbol.node else ():
            name, wanted = parameter.name.value, parameter.variable.type
            roots[name] = value = self._value(wanted, 1, may_be_null=not is_main)
            if isinstance(value, New | Cells):
                self.objects.append(
                    (name, value.constructor.owner if type(value) is New else wanted)
                )
        return Trial(symbol, statics, roots, self.steps, self.mild)

    def _sometimes(self, chance: float) -> bool:
        return not self.is_plain and self.random.random() < chance

    def _whole(self) -> int:
        if self.is_plain:
            value = _PLAIN[(len(self.numbers) ^ self.number) % len(_PLAIN)]
        elif self.numbers and self._sometimes(0.25):
            value = self.random.choice(self.numbers)
        else:
            value = self.random.choice(self.random.choice(self.pools))
        self.numbers.append(value)
        return value

    def _primitive(self, wanted: Primitive) -> Constant:
        if wanted is BOOLEAN:
            return self.number == 0 if self.is_plain else self.random.random() < 0.5
        value: float = self._whole()
        if wanted is CHAR and (self.is_plain or self._sometimes(0.5)):
            value = ord("a") + value % 26
        elif wanted is LONG and self._sometimes(0.1):
            value = self.random.choice(_LONG_EDGES)
        elif wanted in (FLOAT, DOUBLE) and self._sometimes(0.4):
            value = self.random.choice(self.supply.fractions)
        converted = convert(value, wanted)
        self.mild &= abs(float(converted)) <= _MILD
        return converted

    def _value(self, wanted: Type, depth: int, may_be_null: bool = True) -> Value:
        random = self.random
        self.values += 1
        if type(wanted) is Primitive:
            return Known(self._primitive(wanted), wanted)
        fitting = [name for name, found in self.objects if is_subtype(found, wanted)]
        if fitting and self._sometimes(0.2):
            return Same(random.choice(fitting))
        is_far = depth > _DEEPEST or self.values > _MOST_VALUES
        if may_be_null and (is_far or self._sometimes(0.07 * depth)):
            return None
        if wanted is STRING:
            return Known(_TEXTS[0] if self.is_plain else random.choice(self.supply.texts), STRING)
        if type(wanted) is ArrayType:
            length = 3 if self.is_plain else random.choice((0, 1, 2, 3, 3, 5, 8, 12))
            cells = [self._value(wanted.element, depth + 1, may_be_null) for _ in range(length)]
            return Cells(wanted, cells)
        below = [of for of in self.supply.classes if is_subtype(of, wanted)]
        if not below:
            return None
        return self._object(below[0] if self.is_plain else random.choice(below), depth)

    def _object(self, of: ClassType, depth: int, name: str = "") -> New:
        constructor = self.random.choice(list(_open(of.constructors)) or of.constructors)
        arguments = [self._value(wanted, depth + 1) for wanted in constructor.parameters]
        if name:
            self.objects.append((name, of))
        return New(constructor, arguments, self._steps(list(of.lineage()), depth, static=False))

    def _steps(self, classes: list[ClassType], depth: int, static: bool) -> list[Step]:
        """Sets the fields that are open to it, and calls methods to change the others."""
        if self.is_plain:
            return []
        own = [of for of in classes if of.node]
        fields = [field for of in own for field in of.fields.values() if field.is_static == static]
        members: list[Variable | MethodSymbol] = [f for f in _open(fields) if not f.is_final]
        has_hidden = len(members) < sum(field.constant is None for field in fields)
        if len(members) > _MOST_FIELDS:
            members = self.random.sample(members, _MOST_FIELDS)
        if has_hidden and depth == 1 and self._sometimes(0.7):
            named = (method for of in own for group in of.methods.values() for method in group)
            methods = [m for m in _open(named) if m.is_static == static and m.name != "main"]
            members += self.random.choices(methods, k=self.random.randint(1, 4)) if methods else ()
        return [self._step(member, depth) for member in members]

    def _step(self, member: Variable | MethodSymbol, depth: int) -> Step:
        wanted = (member.type,) if isinstance(member, Variable) else member.parameters
        self.steps += 1
        return Step(self.steps, member, [self._value(of, depth + 1) for of in wanted])


def _open(members: Iterable[_Member]) -> Iterator[_Member]:
    return (member for member in members if "private" not in member.modifiers)
