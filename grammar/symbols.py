"""What names refer to: variables and methods."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from grammar.types import ClassType, Type

if TYPE_CHECKING:
    from grammar import tree

# The value of a constant expression. A `char` is an int, and a string is in UTF-16 code units.
Constant = bool | int | float | str
Modifiers = frozenset[str]

LOCAL, PARAMETER, FIELD = "local", "parameter", "field"
NO_MODIFIERS: Modifiers = frozenset()
CONSTRUCTOR = "<init>"


class Variable:
    """A local, a parameter or a field.

    `number` is the index in its method's `variables`, or -1 for a field, which has an `owner`.
    `constant` is the value of a `final` variable that is initialised with a constant.
    """

    __slots__ = ("name", "type", "kind", "number", "modifiers", "owner", "constant")

    def __init__(
        self,
        name: str,
        type: Type,
        kind: str,
        number: int = -1,
        modifiers: Modifiers = NO_MODIFIERS,
        owner: ClassType | None = None,
        constant: Constant | None = None,
    ) -> None:
        self.name = name
        self.type = type
        self.kind = kind
        self.number = number
        self.modifiers = modifiers
        self.owner = owner
        self.constant = constant

    @property
    def is_static(self) -> bool:
        return "static" in self.modifiers

    @property
    def is_final(self) -> bool:
        return "final" in self.modifiers

    def __repr__(self) -> str:
        return f"<{self.kind} {self.type} {self.name}>"


class MethodSymbol:
    """A method, or a constructor, whose `name` is `CONSTRUCTOR` and whose `result` is `VOID`.

    `node` is None for one of the library, and for the constructor of a class that writes none.
    `overrides` are the nearest methods below it that override it. A constructor starts by
    calling `chained`, whether or not it says so; if that is a superclass's, the initialisers of
    the fields run next, and then its body.
    """

    def __init__(
        self,
        owner: ClassType,
        name: str,
        parameters: tuple[Type, ...],
        result: Type,
        modifiers: Modifiers = NO_MODIFIERS,
        node: tree.Method | None = None,
    ) -> None:
        self.owner = owner
        self.name = name
        self.parameters = parameters
        self.result = result
        self.modifiers = modifiers
        self.node = node
        self.is_static = "static" in modifiers
        self.is_constructor = name == CONSTRUCTOR
        self.is_library = owner.node is None
        self.overrides: list[MethodSymbol] = []
        self.chained: MethodSymbol | None = None

    @property
    def written_name(self) -> str:
        return str(self.owner) if self.is_constructor else self.name

    @cached_property
    def signature(self) -> str:
        return f"{self.written_name}({', '.join(map(str, self.parameters))})"

    @property
    def full_name(self) -> str:
        """`Class.method`, with the parameter types where it is overloaded."""
        owner = self.owner
        namesakes = len(owner.methods.get(self.written_name, ()))
        namesakes += len(owner.constructors) if self.written_name == str(owner) else 0
        return f"{owner}.{self.signature if namesakes > 1 else self.written_name}"

    def __repr__(self) -> str:
        return f"<method {self.full_name}>"


def find_field(site: ClassType, name: str) -> Variable | None:
    """The nearest field of this name, private or not."""
    found = None
    for owner in site.lineage():
        if name in owner.fields or name in owner.found_fields:
            found = owner.fields.get(name) or owner.found_fields[name]
            break
    if site.node:
        site.found_fields[name] = found
    return found


def find_methods(site: ClassType, name: str) -> list[MethodSymbol]:
    """The methods of this name, own and inherited, less the overridden ones."""
    found: dict[tuple[Type, ...], MethodSymbol] = {}
    for owner in site.lineage():
        known = owner.found_methods.get(name)
        for method in owner.methods.get(name, ()) if known is None else known:
            if owner is site or "private" not in method.modifiers:
                found.setdefault(method.parameters, method)
        if known is not None:
            break
    if site.node:
        site.found_methods[name] = list(found.values())
    return list(found.values())
