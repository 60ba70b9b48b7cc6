"""The names that a method's target uses, chosen so that the program's own do not hide them."""

from grammar import tree
from grammar.symbols import GUARD, OBJECT


class Names:
    def __init__(self, program: tree.Program, method: tree.Method, k: int, package: str) -> None:
        self.program = program
        self.method = method
        self.package = package
        lineage = list(method.symbol.owner.lineage())
        self.variables = {parameter.name.value for parameter in method.parameters}
        self.variables.update(name for symbol in lineage for name in symbol.fields)
        prefix = "r"
        while any(f"{prefix}{number + 1}" in self.variables for number in range(k)):
            prefix += "_"
        self.registers = [f"{prefix}{number + 1}" for number in range(k)]
        self.load, self.store, self.alloca = (
            self._qualified(name) if any(name in symbol.methods for symbol in lineage) else name
            for name in ("load", "store", "alloca")
        )
        self.object = self._java_class("Object")

    @property
    def guard(self) -> str:
        return self._qualified(GUARD) if GUARD in self.variables else GUARD

    @property
    def integer(self) -> str:
        """A class with `floatValue()` to cast an Integer to. Either fits the course's grammar."""
        return "Integer" if "Integer" not in self.program.symbols else self._java_class("Number")

    def type(self, name: str) -> str:
        return self.object if name == OBJECT else name

    def _java_class(self, name: str) -> str:
        if name not in self.program.symbols:
            return name
        self._refuse_class("java", name)
        return f"java.lang.{name}"

    def _qualified(self, name: str) -> str:
        self._refuse_class(self.package, name)
        if self.package in self.variables:  # in a cast, no variable can hide the package
            return f"(({self.package}.Memory) null).{name}"
        return f"{self.package}.Memory.{name}"

    def _refuse_class(self, package: str, name: str) -> None:
        for node in self.program.classes:
            if node.name.value == package:
                raise self.program.source.error(
                    node.name.start,
                    f"the program hides both `{name}` and its package `{package}`, "
                    "so Java has no way to name it; rename this class",
                )
