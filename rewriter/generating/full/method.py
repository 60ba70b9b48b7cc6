"""What the writer of one method knows: the members written so far, and its own variables."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from random import Random
from typing import NamedTuple

from rewriter.generating.full.syntax import SCALARS
from rewriter.generating.variables import Style, Variables

_MOST_STEPS = 1_500  # past this, a method makes only the calls that it must
_SPARE_REGISTERS = 6  # for the parts of an expression that wait during a call
_TYPE_WEIGHTS = {"int": 5, "boolean": 1.5, "long": 2, "char": 1.5, "double": 2, "String": 1.5}
_NAMES = {
    "int": ("a", "b", "n", "sum", "count", "x", "y", "best", "total", "size", "r1", "r2"),
    "long": ("big", "product", "hash", "x", "total"),
    "char": ("c", "letter", "grade", "a"),
    "float": ("f", "rate", "x"),
    "double": ("d", "mean", "area", "y"),
    "boolean": ("ok", "found", "done", "b"),
    "String": ("s", "text", "line", "name"),
}
_ARRAY_NAMES = ("cells", "row", "values", "table")
_OBJECT_NAMES = ("o", "item", "other", "first")


class Field(NamedTuple):
    name: str
    type: str
    owner: str
    modifiers: tuple[str, ...]


class Routine(NamedTuple):
    """A method or a constructor. A recursive one takes its depth first."""

    name: str
    owner: str
    modifiers: tuple[str, ...]
    parameters: tuple[str, ...]
    result: str
    is_recursive: bool = False
    steps: int = 1  # that a call takes at most


class Members:
    """Code uses only what was written before it, and so every run ends."""

    def __init__(self) -> None:
        self.text: dict[str, list[str]] = {}  # the lines of each class
        self.size = 0  # of them all
        self.children: dict[str, str] = {}
        self.parents: dict[str, str] = {}
        self.fields: list[Field] = []
        self.methods: list[Routine] = []
        self.constructors: dict[str, list[Routine]] = {}
        self.text_steps: dict[str, int] = {}  # for each class with a `toString`, what that takes
        self.describer: str | None = None  # the class with an overload for every type

    def write(self, owner: str, *lines: str) -> None:
        self.text.setdefault(owner, []).extend(lines)
        self.size += len(lines)

    def lineage(self, name: str) -> list[str]:
        return [name, self.parents[name]] if name in self.parents else [name]

    def family(self, name: str) -> list[str]:
        """The class and its subclass, of those that can be made."""
        return [n for n in (name, self.children.get(name, "")) if n in self.constructors]


class Method:
    """`may_call` holds where no local without a register of its own is needed later.

    `is_calling` holds while a statement that may make calls is written, and `may_write` while
    its expressions may assign.
    """

    def __init__(self, random: Random, style: Style, members: Members, owner: str) -> None:
        self.random = random
        self.style = style
        self.members = members
        self.owner = owner
        self.spare = _SPARE_REGISTERS if style.k >= 2 * _SPARE_REGISTERS else 0
        self.names = Variables(random, {}, style.k - self.spare)
        self.pressure = style.values_at_once(random)
        self.result: str | None = None  # None where it may not return early
        self.has_this = False
        self.may_pass_this = False  # not before the object is whole
        self.may_call = True
        self.is_calling = False
        self.may_write = True
        self.lines: list[str] = []
        self.nesting = 0
        self.loops = 0
        self.rounds = 1
        self.steps = 0
        self.assigned_inside: list[str] = []  # by the expressions of the line in the making

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def emit(self, line: str) -> None:
        self.lines.append("  " * (self.nesting + 2) + line)
        self.steps += self.rounds
        while self.assigned_inside:
            self.names.written(self.assigned_inside.pop())

    @contextmanager
    def setting(self, **changes: object) -> Iterator[None]:
        before = {name: getattr(self, name) for name in changes}
        vars(self).update(changes)
        yield
        vars(self).update(before)

    # Types and variables.

    def classes(self) -> list[str]:
        """Those of which an object can be had here."""
        recent = islice(reversed(self.members.constructors), 4)
        return [name for name in recent if self.is_calling or self.names.of_type(name)]

    def some_type(self, choices: Sequence[str] = SCALARS) -> str:
        """By preference one that a variable has, or most operands would be literals."""
        held = {self.names.types[name] for name in self.names.ready}
        weights = [_TYPE_WEIGHTS.get(name, 1) * (3 if name in held else 1) for name in choices]
        return self.random.choices(choices, weights)[0]

    def any_type(self) -> str:
        is_object = self.classes() and self.chance(0.4 if self.is_calling else 0.1)
        element = self.random.choice(self.classes()) if is_object else self.some_type()
        return element + "[]" * self.random.choices((0, 1, 2), (30, 5, 1))[0]

    def declare(self, type_name: str, name: str | None = None) -> str:
        """Enters a name that is free here. It may hide a field, or have served an earlier block."""
        others = _ARRAY_NAMES if type_name.endswith("]") else _OBJECT_NAMES
        stem = name = name or self.random.choice(_NAMES.get(type_name, others))
        number = 1
        while name in self.names.types:
            number += 1
            name = f"{stem}{number}"
        self.names.types[name] = type_name
        return name

    def add_parameter(self, type_name: str, name: str | None = None) -> str:
        name = self.declare(type_name, name)
        self.names.parameters[name] = type_name
        self.names.ready.append(name)
        return name

    def choose(self, names: Sequence[str]) -> str:
        """Reads one of these variables, by preference one that waits to be read."""
        waiting = [name for name in names if name in self.names.unread]
        return self.names.read(
            self.random.choice(waiting if waiting and self.chance(0.5) else names)
        )

    # Members.

    def sees(self, member: Field | Routine) -> bool:
        return "private" not in member.modifiers or member.owner == self.owner

    def inherits(self, member: Field | Routine) -> bool:
        """Whether a bare name reaches it."""
        needs_this = "static" not in member.modifiers
        is_own = member.owner in self.members.lineage(self.owner)
        return is_own and (self.has_this or not needs_this)

    def affords(self, routine: Routine) -> bool:
        return self.steps + routine.steps * self.rounds * 4 < _MOST_STEPS

    def after_call(self, steps: int = 1) -> None:
        """A call empties the shared slots, so only locals with their own register stay readable."""
        self.steps += steps * self.rounds
        for name in self.names.ready.copy():
            if not self.names.outlives_calls(name):
                self.names.retire(name)
