"""Enters a program's classes, fields and methods, and checks them against each other."""

from collections.abc import Iterable

from grammar import tree, unsupported
from grammar.diagnostics import Diagnostic, shorten
from grammar.symbols import (
    BOXES,
    FIELD,
    NUMBER,
    OBJECT,
    PRIMITIVES,
    UNKNOWN,
    Classes,
    ClassSymbol,
    MethodSymbol,
    Variable,
    is_subtype,
)

_MAX_ERRORS = 10
_MAX_PARAMETERS = 254  # the JVM's limit
_NOT_CLASS_NAMES = ("var", "yield", "record", "sealed", "permits")
# The methods that every class inherits, with the results that an override may have.
_OBJECT_METHODS: dict[str, tuple[str, ...] | None] = {
    "hashCode()": ("int",),
    "equals(Object)": ("boolean",),
    "clone()": None,  # any reference
    **dict.fromkeys(("toString()", "getClass()", "notify()", "notifyAll()", "wait()"), ()),
    "finalize()": (),
}


def suggestion(name: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(name[:80], sorted(known), n=1, cutoff=0.7)
    return f"; did you mean `{close[0]}`?" if close else ""


class Declarations:
    """A program's classes, and the errors found in it so far."""

    def __init__(self, program: tree.Program) -> None:
        self.program = program
        self.classes: Classes = {}
        self.errors: list[Diagnostic] = []
        program.symbols = self.classes
        for node in program.classes:
            self._enter_class(node)
        for node in program.classes:
            self._enter_parent(node)
        for node in program.classes:
            self._enter_members(node)
        for method in program.methods:
            self._check_override(method.symbol)
        self._check_main()

    @property
    def full(self) -> bool:
        """Whether more errors would only be noise."""
        return len(self.errors) >= _MAX_ERRORS

    def report(self, node: tree.Node | tree.Leaf, message: str) -> str:
        if not self.full:
            self.errors.append(self.program.source.diagnostic(node.start, message))
        return UNKNOWN

    def resolve(self, name: str, node: tree.Node | tree.Leaf) -> str:
        """The type that `name` stands for."""
        if name in PRIMITIVES or name in self.classes or name == "int[]":
            return name
        full_name = name if "." in name else "java.lang." + name
        if full_name == OBJECT:
            return OBJECT
        if self.program.is_target and (full_name in BOXES or full_name == NUMBER):
            return full_name
        if name.startswith("String"):
            return self.report(node, unsupported.JAVA_OPERATORS['"'])
        if name == "var":
            return self.report(node, "friendTJ has no `var`; write the type")
        if full_name in BOXES:
            return self.report(node, f"friendTJ has no `{name}`; use `{BOXES[full_name]}`")
        hint = "" if self.full else suggestion(name, [*self.classes, *PRIMITIVES])
        return self.report(node, f"there is no class `{shorten(name)}`{hint}")

    def _enter_class(self, node: tree.Class) -> None:
        name = node.name.value
        node.symbol = ClassSymbol(name)
        if self.classes.setdefault(name, node.symbol) is not node.symbol:
            self.report(node.name, f"class `{name}` is declared twice")
        elif name in _NOT_CLASS_NAMES:
            self.report(node.name, f"Java does not allow a class named `{name}`")
        elif name == "String":
            self.report(node.name, "a class named `String` stops `java` from finding `main`")

    def _enter_parent(self, node: tree.Class) -> None:
        if node.extends is None:
            return
        parent = self.classes.get(self.resolve(node.extends.value, node.extends))
        if parent and node.symbol in parent.lineage():
            self.report(node.extends, f"cyclic inheritance: `{node.name.value}` extends itself")
        else:
            node.symbol.parent = parent

    def _enter_members(self, node: tree.Class) -> None:
        owner = node.symbol
        for field in node.declarations:
            name = field.name.value
            if name in owner.fields:
                self.report(field.name, f"field `{name}` is declared twice in `{owner.name}`")
            variable = Variable(name, self.resolve(field.type_name, field), FIELD, owner=owner.name)
            field.name.variable = owner.fields[name] = variable
        for method in node.methods:
            method.symbol = symbol = self._method_symbol(owner, method)
            overloads = owner.methods.setdefault(symbol.name, [])
            if any(other.parameters == symbol.parameters for other in overloads):
                self.report(method.name, f"method `{symbol.signature}` is declared twice")
            overloads.append(symbol)

    def _method_symbol(self, owner: ClassSymbol, node: tree.Method) -> MethodSymbol:
        written = tuple(parameter.type_name for parameter in node.parameters)
        if node.is_main:
            if node.name.value != "main" or written != ("String[]",):
                self.report(node.name, unsupported.MAIN)
            return MethodSymbol(owner, node, written, "void")
        if len(written) > _MAX_PARAMETERS:
            self.report(node.name, f"Java allows a method {_MAX_PARAMETERS} parameters at most")
        parameters = tuple(self.resolve(p.type_name, p) for p in node.parameters)
        return MethodSymbol(owner, node, parameters, self.resolve(node.type_name, node.children[1]))

    def _check_override(self, method: MethodSymbol) -> None:
        result = method.result
        if method.signature in _OBJECT_METHODS and set(method.parameters) <= {OBJECT}:
            allowed = _OBJECT_METHODS[method.signature]
            if result in PRIMITIVES if allowed is None else result not in allowed:
                message = f"`{method.signature}` clashes with the method that every Java object has"
                self.report(method.node.name, message + "; choose another name")
        for ancestor in list(method.owner.lineage())[1:]:
            for other in ancestor.methods.get(method.name, ()):
                if other.parameters != method.parameters:
                    continue
                other.overrides.append(method)
                narrower = result not in PRIMITIVES and is_subtype(
                    self.classes, result, other.result
                )
                if result != other.result and not narrower:
                    self.report(
                        method.node.name,
                        f"`{method.signature}` overrides the one in `{ancestor.name}`, "
                        f"so it must return `{other.result}` too, not `{result}`",
                    )

    def _check_main(self) -> None:
        mains = [method for method in self.program.methods if method.is_main]
        if not mains:
            message = "no class has `public static void main(String[] args)`"
            self.report(self.program.classes[0].name, message)
        elif len(mains) > 1:
            self.report(mains[1].name, unsupported.MAIN + ", and a program has one")
        public = [node for node in self.program.classes if node.children[0].value == "public"]
        if len(public) > 1:
            self.report(public[1], "only one class in a file can be `public`")
        if len(self.program.imports) > 1:
            self.report(self.program.imports[1], unsupported.IMPORT)
