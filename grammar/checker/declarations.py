"""Enters a program's classes, fields and methods, and resolves the names of types."""

from grammar import library, tree
from grammar.checker.errors import Errors
from grammar.checker.inheritance import check_overrides
from grammar.checker.overloads import Overloads
from grammar.diagnostics import shorten
from grammar.refusing import constructs
from grammar.symbols import CONSTRUCTOR, FIELD, MethodSymbol, Variable
from grammar.types import (
    BOXES,
    DOUBLE,
    LONG,
    NUMBER,
    OBJECT,
    PRIMITIVES,
    STRING,
    UNKNOWN,
    VOID,
    ClassType,
    Type,
)

_MAX_WORDS = 255  # the JVM's limit on a method's parameters, and on an array's dimensions
_NOT_CLASS_NAMES = ("var", "yield", "record", "sealed", "permits")


class Declarations:
    """A program's classes, and the errors found in it so far."""

    def __init__(self, program: tree.Program) -> None:
        self.program = program
        self.errors = Errors(program.source)
        self.classes: dict[str, ClassType] = {}
        self.types: dict[str, Type] = dict(PRIMITIVES)  # by their spelling
        self.declarators: dict[Variable, tree.Declarator] = {}  # of the fields
        self.unfolded: set[Variable] = set()  # final fields that may prove to be constants
        self.overloads = Overloads()
        program.symbols = self.classes
        for enter in (self._enter_class, self._enter_parent, self._enter_members):
            for node in program.classes:
                enter(node)
        check_overrides(program, self.errors)
        self._check_program()

    def class_named(self, name: str) -> ClassType | None:
        """One of the program or of the library, whether or not a variable can have its type."""
        if name in self.classes or name.partition(".")[0] in self.classes:
            return self.classes.get(name)
        if self.program.is_target and name == f"{self.program.imports[0].package}.Memory":
            return library.MEMORY
        return library.CLASSES.get(name.removeprefix("java.lang."))

    def resolve(self, name: str, node: tree.Node | tree.Leaf) -> Type:
        """The type that is written `name`."""
        found = self.types.get(name)
        if found is None:
            element = name.rstrip("[]")
            dimensions = (len(name) - len(element)) // 2
            if dimensions > _MAX_WORDS:
                return self.errors.report(
                    node, f"Java allows an array {_MAX_WORDS} dimensions at most"
                )
            found = PRIMITIVES.get(element) or self._class_as_type(element, node)
            if found is not UNKNOWN:
                for _ in range(dimensions):
                    found = found.array
                self.types[name] = found
        return found

    def _class_as_type(self, name: str, node: tree.Node | tree.Leaf) -> Type:
        found = self.class_named(name)
        if found is None:
            if name == "void":
                return self.errors.report(node, "only a method's result can be `void`")
            hint = self.errors.suggestion(name, [*self.classes, *PRIMITIVES, "String"])
            message = constructs.no_class(shorten(name)) + hint
            return self.errors.refuse(node, constructs.VAR if name == "var" else message)
        is_box = found in BOXES or found is NUMBER
        if found.node or found in (OBJECT, STRING) or (is_box and self.program.is_target):
            return found
        if is_box:
            return self.errors.refuse(node, constructs.boxing(BOXES.get(found, DOUBLE)))
        return self.errors.refuse(node, f"in friendTJ no value has the type `{name}`")

    def _enter_class(self, node: tree.Class) -> None:
        name = node.name.value
        node.symbol = ClassType(name, OBJECT, node)
        if self.classes.setdefault(name, node.symbol) is not node.symbol:
            self.errors.report(node.name, f"class `{name}` is declared twice")
        elif name in _NOT_CLASS_NAMES:
            self.errors.report(node.name, f"Java does not allow a class named `{name}`")

    def _enter_parent(self, node: tree.Class) -> None:
        if node.extends is None:
            return
        parent = self.resolve(node.extends.value, node.extends)
        if type(parent) is not ClassType or parent is OBJECT:
            return
        if parent.node is None or "final" in parent.node.modifiers:
            self.errors.report(node.extends, f"`{parent}` cannot be extended")
        elif parent is node.symbol or (node.symbol.children and node.symbol in parent.lineage()):
            self.errors.report(
                node.extends, f"cyclic inheritance: `{node.name.value}` extends itself"
            )
        else:
            node.symbol.parent = parent
            parent.children.append(node.symbol)

    def _enter_members(self, node: tree.Class) -> None:
        owner = node.symbol
        for declaration in node.declarations:
            for declarator in declaration.declarators:
                self._enter_field(owner, declaration, declarator)
        seen: set[tuple[str, tuple[Type, ...]]] = set()
        for method in node.methods:
            method.symbol = symbol = self._method_symbol(owner, method)
            if (symbol.name, symbol.parameters) in seen and UNKNOWN not in symbol.parameters:
                self.errors.report(method.name, f"method `{symbol.signature}` is declared twice")
            seen.add((symbol.name, symbol.parameters))
            if symbol.is_constructor:
                owner.constructors.append(symbol)
            else:
                owner.methods.setdefault(symbol.name, []).append(symbol)
        if not owner.constructors:
            owner.constructors.append(MethodSymbol(owner, CONSTRUCTOR, (), VOID))

    def _enter_field(
        self, owner: ClassType, declaration: tree.Declaration, node: tree.Declarator
    ) -> None:
        name = node.name.value
        if name in owner.fields:
            self.errors.report(node.name, f"field `{name}` is declared twice in `{owner}`")
        found = self.resolve(declaration.type_name + "[]" * node.dimensions, declaration)
        field = Variable(name, found, FIELD, -1, declaration.modifiers, owner)
        node.variable = node.name.variable = owner.fields[name] = field
        self.declarators[field] = node
        if field.is_final and node.value:
            self.unfolded.add(field)

    def _method_symbol(self, owner: ClassType, node: tree.Method) -> MethodSymbol:
        name, result = node.name.value, VOID
        parameters = tuple([self.resolve(p.type_name, p) for p in node.parameters])
        words = len(parameters) + parameters.count(LONG) + parameters.count(DOUBLE)
        if words + ("static" not in node.modifiers) > _MAX_WORDS:
            self.errors.report(node.name, "this has more parameters than Java allows a method")
        if node.type_name is None:
            if name != owner.name:
                message = f"`{name}` needs a result type, or `void`; a constructor is `{owner}`"
                self.errors.report(node.name, message)
            name = CONSTRUCTOR
        elif node.type_name != "void":
            result = self.resolve(node.type_name, node)
        return MethodSymbol(owner, name, parameters, result, node.modifiers, node)

    def _check_program(self) -> None:
        program = self.program
        public = [node for node in program.classes if "public" in node.modifiers]
        if len(public) > 1:
            self.errors.report(public[1], "only one class in a file can be `public`")
        if len(program.imports) > 1:
            self.errors.report(program.imports[1], constructs.IMPORT)
        mains = (
            method.node
            for node in (*public, *program.classes)
            for method in node.symbol.methods.get("main", ())
            if method.modifiers >= {"public", "static"}
            and (method.parameters, method.result) == ((STRING.array,), VOID)
        )
        program.main = next(mains, None)
        if program.main is None:
            message = "no class has `public static void main(String[] args)`"
            if "String" in self.classes:
                message += "; the program's own class `String` stops `java` from finding it"
            self.errors.report(program.classes[0].name, message)
