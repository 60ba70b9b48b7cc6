"""What names refer to, and how types relate. A type is its name: `int`, `int[]`, a class."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grammar import tree

PRIMITIVES = ("int", "boolean", "float")
OBJECT = "java.lang.Object"
NUMBER = "java.lang.Number"
BOXES = {"java.lang.Integer": "int", "java.lang.Boolean": "boolean", "java.lang.Float": "float"}
UNKNOWN = "?"  # the type of what has an error; it fits anywhere, so one mistake gives one message

LOCAL, PARAMETER, FIELD = "local", "parameter", "field"
GUARD = "NEEDS_PER_CALL_MEMORY"
MEMORY_METHODS = ("load", "store", "alloca")


def simple_name(type_name: str) -> str:
    return type_name.removeprefix("java.lang.")


class Variable:
    """`number` is a local's or parameter's index in its method; `owner` is a field's class."""

    __slots__ = ("name", "type", "kind", "number", "owner")

    def __init__(self, name: str, type: str, kind: str, number: int = -1, owner: str = "") -> None:
        self.name = name
        self.type = type
        self.kind = kind
        self.number = number
        self.owner = owner

    def __repr__(self) -> str:
        return f"<{self.kind} {self.type} {self.name}>"


GUARD_CONSTANT = Variable(GUARD, "int", "constant")


class MethodSymbol:
    def __init__(
        self, owner: ClassSymbol, node: tree.Method, parameters: tuple[str, ...], result: str
    ) -> None:
        self.owner = owner
        self.node = node
        self.name = node.name.value
        self.parameters = parameters
        self.result = result
        self.signature = f"{self.name}({', '.join(map(simple_name, parameters))})"
        self.overrides: list[MethodSymbol] = []

    @property
    def full_name(self) -> str:
        """`Class.method`, with the parameter types where it is overloaded."""
        overloaded = len(self.owner.methods[self.name]) > 1
        return f"{self.owner.name}.{self.signature if overloaded else self.name}"

    def __repr__(self) -> str:
        return f"<method {self.full_name}>"


class ClassSymbol:
    def __init__(self, name: str) -> None:
        self.name = name
        self.parent: ClassSymbol | None = None
        self.fields: dict[str, Variable] = {}
        self.methods: dict[str, list[MethodSymbol]] = {}

    def lineage(self) -> Iterator[ClassSymbol]:
        """This class, then each superclass."""
        symbol: ClassSymbol | None = self
        while symbol:
            yield symbol
            symbol = symbol.parent

    def field(self, name: str) -> Variable | None:
        return next((c.fields[name] for c in self.lineage() if name in c.fields), None)

    def overloads(self, name: str) -> list[MethodSymbol]:
        """The methods of this name, own and inherited, less the overridden ones."""
        found: dict[tuple[str, ...], MethodSymbol] = {}
        for symbol in self.lineage():
            for method in symbol.methods.get(name, ()):
                found.setdefault(method.parameters, method)
        return list(found.values())


Classes = dict[str, ClassSymbol]


def is_subtype(classes: Classes, sub: str, sup: str) -> bool:
    """Java's subtyping, in which `int` is below `float`."""
    if sub == sup or UNKNOWN in (sub, sup):
        return True
    if sub in PRIMITIVES or sup in PRIMITIVES or sub == "void":
        return (sub, sup) == ("int", "float")
    if sub == "null" or sup == OBJECT:
        return True
    if sup == NUMBER:
        return BOXES.get(sub) in ("int", "float")
    return sub in classes and any(c.name == sup for c in classes[sub].lineage())


def boxed(type_name: str) -> str:
    return next((box for box, inner in BOXES.items() if inner == type_name), type_name)


def unboxed(type_name: str) -> str:
    return BOXES.get(type_name, type_name)
