"""The names that a method's target uses, chosen so that the program's own do not hide them."""

from grammar import library, tree
from grammar.symbols import find_field, find_methods
from grammar.types import OBJECT, ArrayType, ClassType, Primitive, Type

_MEMORY_METHODS = (library.LOAD.name, library.STORE.name, library.ALLOCA.name)
_MEMORY_FIELDS = frozenset({library.GUARD.name, str(library.FRAME)})


def refuse_hidden_classes(program: tree.Program) -> None:
    """Before a dot Java prefers a variable to a class, and a target imports `Memory`'s fields."""
    if _MEMORY_FIELDS.isdisjoint(program.symbols):
        return
    for node in tree.walk(program):
        if isinstance(node, tree.Call | tree.FieldAccess) and node.receiver is None:
            owner = node.qualifier
            if type(owner) is tree.Name and owner.value in _MEMORY_FIELDS:
                message = f"in a target, `Memory.{owner.value}` would hide this class; rename it"
                raise program.source.error(owner.start, message)


class Members:
    """The names of all the program's fields and methods. Few are worth a look up the classes."""

    def __init__(self, program: tree.Program) -> None:
        self.fields = {name for symbol in program.symbols.values() for name in symbol.fields}
        self.methods = {name for symbol in program.symbols.values() for name in symbol.methods}


class Names:
    def __init__(
        self, program: tree.Program, members: Members, method: tree.Method, k: int, package: str
    ) -> None:
        self.program = program
        self.members = members
        self.owner = method.symbol.owner
        self.package = package
        self.parameters = {p.name.value: p.variable.type for p in method.parameters}
        prefix = "r"
        while any(self.is_taken(f"{prefix}{number + 1}") for number in range(k)):
            prefix += "_"
        self.registers = [f"{prefix}{number + 1}" for number in range(k)]
        self.load, self.store, self.alloca = (
            self._qualified(name) if self._is_method(name) else name for name in _MEMORY_METHODS
        )
        self.object = self.type(OBJECT)

    @property
    def guard(self) -> str:
        name = library.GUARD.name
        return self._qualified(name) if self._is_variable(name) else name

    @property
    def integer(self) -> str:
        """A class with `floatValue()` to cast an Integer to. Either fits the course's grammar."""
        return "Integer" if "Integer" not in self.program.symbols else self._java_class("Number")

    def type(self, kind: Type | None) -> str:
        if type(kind) is Primitive:
            return kind.name
        if type(kind) is ArrayType:
            return self.type(kind.element) + "[]"
        if type(kind) is ClassType and kind.node is None:
            return self._java_class(str(kind))
        return str(kind)

    def is_taken(self, name: str) -> bool:
        """Whether a variable of this name would hide one of the program's, or a class."""
        return self._is_variable(name) or name in self.program.symbols

    def _is_variable(self, name: str) -> bool:
        is_field = name in self.members.fields and find_field(self.owner, name) is not None
        return is_field or name in self.parameters

    def _is_method(self, name: str) -> bool:
        return name in self.members.methods and bool(find_methods(self.owner, name))

    def _java_class(self, name: str) -> str:
        if name not in self.program.symbols:
            return name
        self._refuse_class("java", name)
        return f"java.lang.{name}"

    def _qualified(self, name: str) -> str:
        self._refuse_class(self.package, name)
        if self._is_variable(self.package):  # in a cast, no variable can hide the package
            return f"(({self.package}.Memory) null).{name}"
        return f"{self.package}.Memory.{name}"

    def _refuse_class(self, package: str, name: str) -> None:
        symbol = self.program.symbols.get(package)
        if symbol and symbol.node:
            raise self.program.source.error(
                symbol.node.name.start,
                f"the program hides both `{name}` and its package `{package}`, "
                "so Java has no way to name it; rename this class",
            )
