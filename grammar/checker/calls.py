"""Checks calls of methods and constructors."""

from grammar import library, tree
from grammar.checker.conversions import Conversions
from grammar.checker.decimals import bare_decimals
from grammar.dispatch import text_methods
from grammar.refusing import constructs
from grammar.symbols import CONSTRUCTOR, MethodSymbol
from grammar.tree import Expression
from grammar.types import (
    DOUBLE,
    FLOAT,
    INT,
    OBJECT,
    UNKNOWN,
    ArrayType,
    ClassType,
    Type,
)


class Calls(Conversions):
    def call(self, node: tree.Call) -> Type:
        name, qualifier = node.name.value, node.qualifier
        node.site = site = self.site_of(node, qualifier) if qualifier else self._home_of(node.name)
        if site is library.MEMORY and name in library.MEMORY.methods:
            node.method = self._memory_call(node)
            return node.method.result
        if type(site) is ArrayType:
            site = OBJECT
        elif type(site) is not ClassType and site is not UNKNOWN:
            site = self.report(node.name, f"`{site}` has no method `{name}`")
        node.method = method = self._invoke(node.name, site, name, node.arguments)
        if method is None:
            return UNKNOWN
        if method.owner is library.FRAME and self.initialising:
            return self.report(node, "a field's initialiser has no frame to mark")
        if method.owner is OBJECT:
            if node.receiver and self.cast_hint(node.site):
                return self.report(node.name, f"`Object.{name}` is called{self.cast_hint(OBJECT)}")
            return self.refuse(node.name, constructs.not_in_library(f"Object.{name}"))
        if not (method.is_static or node.receiver) and (qualifier or self.no_this):
            reason = f"`{method.signature}` is not static" if qualifier else self.no_this
            self.report(node.name, f"{reason}, so `{name}` needs an object, as in `o.{name}(...)`")
        return method.result

    def _home_of(self, name: tree.Name) -> Type:
        """Where a call without a receiver is looked up: the class hides the static import."""
        own = self.declarations.overloads.named(self.owner, name.value)
        if name.value == "yield":
            return self.report(name, "Java reserves `yield(...)`; write `this.yield(...)`")
        if own or name.value not in library.MEMORY.methods:
            return self.owner
        if not self.is_target:
            return self.report(name, f"`{name.value}` needs `import static a5.Memory.*;`")
        return library.MEMORY

    def _memory_call(self, node: tree.Call) -> MethodSymbol:
        name, arguments = node.name.value, node.arguments
        [method] = library.MEMORY.methods[name]
        types = list(map(self.type_of, arguments))
        if len(types) != len(method.parameters) or types[0] is not INT:
            form = "store(SLOT, value)" if method is library.STORE else f"{name}(NUMBER)"
            self.report(node, f"write this as `{form}`")
        elif type(arguments[0]) is not tree.Literal:
            self.report(arguments[0], f"`{name}` takes a plain number here")
        elif self.initialising:
            self.report(node, f"a field's initialiser has no slots, so it cannot call `{name}`")
        return method

    def construct(
        self, at: tree.Node | tree.Leaf, site: Type, arguments: list[Expression]
    ) -> MethodSymbol | None:
        return self._invoke(at, site, CONSTRUCTOR, arguments)

    def to_text(self, *values: Expression) -> None:
        """Notes the `toString` that Java may call on each."""
        for value in values:
            if self.initialising and text_methods(self.declarations.program, value.static_type):
                self._enters_program(value)

    def _enters_program(self, at: tree.Node | tree.Leaf) -> None:
        # A class is initialised at its first use, so this would hide a call in any field access.
        if self.initialising and self.initialising.is_static:
            self.refuse(self.declarations.declarators[self.initialising], constructs.STATIC_CALL)

    def _invoke(
        self, at: tree.Node | tree.Leaf, site: Type, name: str, arguments: list[Expression]
    ) -> MethodSymbol | None:
        types = tuple([self.type_of(argument) for argument in arguments])
        if type(site) is not ClassType:
            return None
        overloads, inside = self.declarations.overloads, site is self.owner
        best = overloads.best(site, name, types, inside)
        if not best and DOUBLE in types:
            as_floats = tuple(
                FLOAT if found is DOUBLE and bare_decimals(argument) else found
                for argument, found in zip(arguments, types, strict=True)
            )
            best = overloads.best(site, name, as_floats, inside)
        if len(best) != 1:
            if UNKNOWN not in types:
                self._explain(at, site, name, arguments, best)
            return None
        [method] = best
        if types != method.parameters:
            self._pass(arguments, method)
        if self.initialising and not method.is_library:
            self._enters_program(at)
        return method

    def _pass(self, arguments: list[Expression], method: MethodSymbol) -> None:
        for number, wanted in enumerate(method.parameters):
            role = f"argument {number + 1} of `{method.signature}`"
            self.flow(arguments[number], wanted, role, narrows=False)

    def _explain(
        self,
        at: tree.Node | tree.Leaf,
        site: ClassType,
        name: str,
        arguments: list[Expression],
        rivals: list[MethodSymbol],
    ) -> None:
        """Says why no one method takes this call."""
        what, written = ("constructor", str(site)) if name == CONSTRUCTOR else ("method", name)
        given = f"{written}({', '.join(str(argument.static_type) for argument in arguments)})"
        named = list(self.declarations.overloads.named(site, name).values())
        sized = [method for method in named if len(method.parameters) == len(arguments)]
        if rivals:
            both = " and ".join(f"`{method.signature}`" for method in rivals[:2])
            self.report(at, f"`{given}` is ambiguous: {both} fit equally well")
        elif self.is_target and site is self.owner and name in library.MEMORY.methods:
            self.report(at, f"the class's own method `{name}` hides `Memory.{name}` here")
        elif site is not self.owner and any("private" in method.modifiers for method in sized):
            self.report(at, f"`{given}` is private to `{site}`")
        elif len(sized) == 1 and not sized[0].is_library:
            self._pass(arguments, sized[0])
        elif site.node is None and not (site is OBJECT and self.is_target):
            missing = (
                f"new {given}" if name == CONSTRUCTOR else f"{site}.{given if named else name}"
            )
            hint = self.cast_hint(*(argument.static_type for argument in arguments))
            self.refuse(at, constructs.not_in_library(missing) + hint)
        elif named:
            known = ", ".join(f"`{method.signature}`" for method in named[:6])
            self.report(at, f"`{site}` has no {what} `{given}`, only {known}")
        elif owner := next((c for c in site.lineage() if name in c.methods), None):
            self.report(at, f"`{name}` is private to `{owner}`")
        else:
            names = [name for owner in site.lineage() if owner.node for name in owner.methods]
            hint = self.cast_hint(site) or self.declarations.errors.suggestion(name, names)
            self.report(at, f"`{site}` has no method `{name}`{hint}")
