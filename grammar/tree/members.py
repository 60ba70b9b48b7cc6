"""The nodes of methods, classes and the whole program."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, final

from grammar.tree.base import Node, program_of
from grammar.tree.expressions import Name
from grammar.tree.statements import Block, ConstructorCall, Declaration, Query

if TYPE_CHECKING:
    from grammar.diagnostics import Source
    from grammar.symbols import MethodSymbol, Modifiers, Variable
    from grammar.types import ClassType


@final
class Parameter(Node):
    """`type_name` includes the brackets of `String args[]`."""

    fields = ("modifiers", "type_name", "name")
    __slots__ = (*fields, "variable")
    variable: Variable  # checker

    def __init__(
        self, children: list[Any], modifiers: Modifiers, type_name: str, name: Name
    ) -> None:
        self.adopt(children)
        self.modifiers = modifiers
        self.type_name = type_name
        self.name = name


@final
class Method(Node):
    """A method, or a constructor, which has no `type_name`. `@Override` is among the `modifiers`.

    `variables` (checker) are the parameters and then the locals, by `Variable.number`.
    `completes` (checker) says whether javac thinks that it can run off its end.
    """

    fields = ("modifiers", "type_name", "name", "parameters", "body")
    __slots__ = (*fields, "symbol", "variables", "completes")
    symbol: MethodSymbol
    variables: list[Variable]
    completes: bool

    def __init__(
        self, children: list[Any], modifiers: Modifiers, type_name: str | None, name: Name
    ) -> None:
        self.adopt(children)
        self.modifiers = modifiers
        self.type_name = type_name
        self.name = name
        self.parameters = [child for child in children if type(child) is Parameter]
        self.body: Block = children[-1]

    @property
    def is_constructor(self) -> bool:
        return self.type_name is None

    @property
    def constructor_call(self) -> ConstructorCall | None:
        """The `this(...)` or `super(...)` that a constructor starts with."""
        first = next((node for node in self.body.statements if type(node) is not Query), None)
        return first if self.is_constructor and type(first) is ConstructorCall else None

    @property
    def is_main(self) -> bool:
        """Whether the run starts here (checker). A program may call it too, or have others."""
        return program_of(self).main is self


@final
class Class(Node):
    """`declarations` are its fields, and `methods` include the constructors that it writes."""

    fields = ("modifiers", "name", "extends", "declarations", "methods")
    __slots__ = (*fields, "symbol")
    symbol: ClassType

    def __init__(self, children: list[Any], modifiers: Modifiers) -> None:
        self.adopt(children)
        names = [child for child in children if type(child) is Name]
        self.modifiers = modifiers
        self.name = names[0]
        self.extends = names[1] if len(names) > 1 else None
        self.declarations = [child for child in children if type(child) is Declaration]
        self.methods = [child for child in children if type(child) is Method]


@final
class Import(Node):
    __slots__ = fields = ("package",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.package: str = children[2].value


@final
class Program(Node):
    """The checker finds its classes by name (`symbols`) and its `main`.

    It also says whether any class `overrides_text`: has its own `toString` or `hashCode`.
    """

    fields = ("imports", "classes")
    __slots__ = (*fields, "source", "is_target", "methods", "symbols", "main", "overrides_text")
    symbols: dict[str, ClassType]
    main: Method | None
    overrides_text: bool

    def __init__(self, children: list[Any], source: Source) -> None:
        self.adopt(children)
        self.parent = None
        self.imports = [child for child in children if type(child) is Import]
        self.classes = [child for child in children if type(child) is Class]
        self.methods = [method for node in self.classes for method in node.methods]
        self.is_target = bool(self.imports)
        self.source = source
