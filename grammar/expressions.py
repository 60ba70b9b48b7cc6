"""Gives each expression its type and each name its meaning, by javac's rules."""

import math

from grammar import tree, unsupported
from grammar.arithmetic import MAX_INT, parse_float
from grammar.builder import dotted_name
from grammar.constants import skips_right
from grammar.declarations import Declarations, suggestion
from grammar.diagnostics import shorten
from grammar.symbols import (
    BOXES,
    GUARD,
    GUARD_CONSTANT,
    MEMORY_METHODS,
    NUMBER,
    OBJECT,
    PRIMITIVES,
    UNKNOWN,
    MethodSymbol,
    Variable,
    boxed,
    is_subtype,
    simple_name,
    unboxed,
)
from grammar.tree import Expression

ALL_ASSIGNED = -1  # in code that cannot run, javac takes every variable as assigned
_NUMBERS = ("int", "float")
_WORDS = {"true": (True, "boolean"), "false": (False, "boolean"), "null": (None, "null")}


class ExpressionChecker:
    """Checks the expressions of one method. The statement checker keeps its scope up to date."""

    def __init__(self, declarations: Declarations, method: tree.Method) -> None:
        self.declarations = declarations
        self.classes = declarations.classes
        self.report = declarations.report
        self.is_target = declarations.program.is_target
        self.method = method
        self.owner = method.symbol.owner
        self.scope: dict[str, Variable] = {}
        self.assigned = 0  # a bit for each variable that is definitely assigned

    def expect(self, node: Expression, wanted: str, role: str) -> None:
        """Checks `node` where a `wanted` is needed."""
        found = self.type_of(node)
        if found != wanted and not self.converts(found, wanted):
            self.mismatch(node, wanted, role)

    def mismatch(self, node: Expression, wanted: str, role: str) -> None:
        found = node.static_type
        message = f"{role} must be `{simple_name(wanted)}`, but this is `{simple_name(found)}`"
        if found == OBJECT and self.is_target:
            message += f"; cast it: `(({simple_name(wanted)}) {shorten(tree.text_of(node))})`"
        elif wanted == OBJECT and found in PRIMITIVES:
            message = f"friendTJ has no boxing: an `Object` cannot hold this `{found}`"
        self.report(node, message)

    def converts(self, found: str, wanted: str) -> bool:
        """Whether Java turns a `found` into a `wanted` unasked. Only a target boxes."""
        if is_subtype(self.classes, found, wanted):
            return True
        other = unboxed(found) if wanted in PRIMITIVES else boxed(found)
        return self.is_target and is_subtype(self.classes, other, wanted)

    def type_of(self, node: Expression) -> str:
        if type(node) is tree.Name:
            variable = self.scope.get(node.value)
            if variable is None:
                variable = self.outer_variable(node)
            elif not self.assigned >> variable.number & 1:
                self.assigned |= 1 << variable.number
                self.report(node, f"`{node.value}` may not have been assigned a value yet")
            node.variable = variable
            found = variable.type if variable else UNKNOWN
        elif type(node) is tree.Parenthesised:
            found = self.type_of(node.operand)
        elif type(node) is tree.Cast:
            found = self._cast(node)
        elif type(node) is tree.Literal:
            found = self._literal(node)
        elif type(node) is tree.Binary:
            found = self._binary(node)
        elif type(node) is tree.Call:
            found = self.call(node)
            if found == "void":
                found = self.report(node, f"`{node.name.value}` gives no value")
        elif type(node) is tree.NewObject:
            found = self.declarations.resolve(node.name.value, node.name)
            if found in BOXES or found == NUMBER:
                self.report(node, f"`{node.name.value}` has no constructor without arguments")
        elif type(node) is tree.Unary:
            found = self._unary(node)
        elif type(node) is tree.FieldAccess:
            found = self._field(node)
        elif type(node) is tree.ArrayAccess:
            self.expect(node.array, "int[]", "what is indexed")
            if node.array.static_type == "null":
                self.report(node.array, "`null` cannot be indexed")
            self.expect(node.index, "int", "an index")
            found = "int"
        elif type(node) is tree.NewArray:
            self.expect(node.size, "int", "an array's size")
            found = "int[]"
        elif self.method.is_main:
            found = self.report(node, "`main` is static, so it has no `this`; use `new`")
        else:
            found = self.owner.name
        node.static_type = found
        return found

    def outer_variable(self, node: tree.Name) -> Variable | None:
        """The meaning of a name that is neither a local nor a parameter."""
        name = node.value
        if field := self.owner.field(name):
            if self.method.is_main:
                self.report(node, f"`main` is static, so it cannot use the field `{name}`")
            return field
        if name == GUARD and self.is_target:
            return GUARD_CONSTANT
        if name in self.classes:
            self.report(node, f"`{name}` is a class, not a variable; write `new {name}()`")
        elif not self.declarations.full:
            fields = (name for symbol in self.owner.lineage() for name in symbol.fields)
            hint = suggestion(name, [*self.scope, *fields])
            self.report(node, f"`{shorten(name)}` is not declared here{hint}")
        return None

    def _literal(self, node: tree.Literal) -> str:
        text = node.value
        if text.isdigit():
            node.constant = value = int(text[:12])
            negated = type(node.parent) is tree.Unary and node.parent.operator == "-"
            if value > MAX_INT + negated:
                self.report(node, f"`{shorten(text, 24)}` is too large: an int ends at {MAX_INT}")
            return "int"
        if text in _WORDS:
            node.constant, found = _WORDS[text]
            return found
        digits = text.rstrip("fF")
        node.constant = parse_float(digits)
        is_zero = not digits.lower().partition("e")[0].strip("0.")
        if math.isinf(node.constant) or not (node.constant or is_zero):
            self.report(node, f"`{shorten(text, 24)}` is outside the range of a float")
        elif self.is_target and digits == text:
            self.report(node, f"to javac `{text}` is a double, not a float; write `{text}f`")
        return "float"

    def _unary(self, node: tree.Unary) -> str:
        if node.operator == "!":
            self.expect(node.operand, "boolean", "the operand of `!`")
            return "boolean"
        found = unboxed(self.type_of(node.operand))
        if found not in _NUMBERS and found != UNKNOWN:
            return self.report(node, f"`-` needs a number, but this is `{simple_name(found)}`")
        return found

    def _binary(self, node: tree.Binary) -> str:
        operator = node.operator
        left = self.type_of(node.left)
        before = self.assigned
        if operator in ("&&", "||") and skips_right(node):
            self.assigned = ALL_ASSIGNED
        right = self.type_of(node.right)
        self.assigned = before
        equality = operator in ("==", "!=")
        if equality and left not in PRIMITIVES and right not in PRIMITIVES:
            node.operand_type = OBJECT
            if is_subtype(self.classes, left, right) or is_subtype(self.classes, right, left):
                return "boolean"
        else:
            a, b = BOXES.get(left, left), BOXES.get(right, right)
            node.operand_type = common = a if a == b else "float"
            if a == b == "boolean":
                if equality or operator in ("&&", "||", "&"):
                    return "boolean"
            elif a in _NUMBERS and b in _NUMBERS:
                if operator in "+-*/%" or (operator == "&" and common == "int"):
                    return common
                if operator[0] in "<>=!":
                    return "boolean"
        if UNKNOWN in (left, right):
            return UNKNOWN
        message = f"`{operator}` does not apply to `{simple_name(left)}` and `{simple_name(right)}`"
        if self.is_target and OBJECT in (left, right):
            message += "; a register or a `load` needs a cast"
        return self.report(node.children[1], message)

    def _cast(self, node: tree.Cast) -> str:
        found = self.type_of(node.operand)
        if not self.is_target:
            return self.report(node, "a friendTJ source has no casts")
        wanted = self.declarations.resolve(node.type_name, node.children[1])
        if not (
            found == OBJECT
            or (found in _NUMBERS and wanted in _NUMBERS)
            or self.converts(found, wanted)
            or (found not in PRIMITIVES and is_subtype(self.classes, boxed(wanted), found))
        ):
            self.report(node, f"`{simple_name(found)}` cannot be cast to `{simple_name(wanted)}`")
        return wanted

    def _field(self, node: tree.FieldAccess) -> str:
        name = node.name.value
        node.variable = None
        if name == GUARD and self._names_memory(node.receiver):
            node.variable = GUARD_CONSTANT
            return "int"
        found = self.type_of(node.receiver)
        if name == "length" and found.endswith("[]"):
            return "int"
        symbol = self.classes.get(found)
        node.variable = symbol.field(name) if symbol else None
        if node.variable:
            return node.variable.type
        if found == UNKNOWN:
            return UNKNOWN
        return self.report(node.name, f"`{simple_name(found)}` has no field `{name}`")

    def _names_memory(self, node: Expression) -> bool:
        """Whether this is `a5.Memory`, or `((a5.Memory) null)` where a variable hides `a5`."""
        if not self.is_target:
            return False
        package = self.declarations.program.imports[0].package
        inner = tree.unparenthesised(node)
        if type(inner) is tree.Cast:
            is_null = type(inner.operand) is tree.Literal and inner.operand.value == "null"
            written = inner.type_name if is_null else None
        else:
            hidden = package in self.scope or self.owner.field(package)
            written = None if hidden else dotted_name(node)
        return written == f"{package}.Memory" and package not in self.classes

    def call(self, node: tree.Call) -> str:
        name, receiver = node.name.value, node.receiver
        node.method = None
        if name in MEMORY_METHODS and self.is_target:
            if receiver is None and self.owner.overloads(name):
                self.report(node, f"the class's own method `{name}` hides `Memory.{name}` here")
            if receiver is None or self._names_memory(receiver):
                return self._memory_call(node)
        found = self.type_of(receiver) if receiver else None
        arguments = [self.type_of(argument) for argument in node.arguments]
        if found is None:
            if name in MEMORY_METHODS and not self.owner.overloads(name):
                return self.report(node, f"`{name}` needs `import static a5.Memory.*;`")
            return self.report(node, f"a call needs a receiver: write `this.{name}(...)`")
        if found == UNKNOWN:
            return UNKNOWN
        if (found in BOXES or found == NUMBER) and not arguments:
            results = ("boolean",) if unboxed(found) == "boolean" else _NUMBERS
            if name in [f"{result}Value" for result in results]:
                return name.removesuffix("Value")
        node.method = self._choose(node, found, arguments)
        return node.method.result if node.method else UNKNOWN

    def _memory_call(self, node: tree.Call) -> str:
        name, arguments = node.name.value, node.arguments
        types = [self.type_of(argument) for argument in arguments]
        if len(types) != 1 + (name == "store") or types[0] != "int":
            form = "store(SLOT, value)" if name == "store" else f"{name}(NUMBER)"
            self.report(node, f"write this as `{form}`")
        elif type(arguments[0]) is not tree.Literal:
            self.report(arguments[0], f"`{name}` takes a plain number here")
        return OBJECT if name == "load" else "void"

    def _choose(self, node: tree.Call, receiver: str, arguments: list[str]) -> MethodSymbol | None:
        """The overload that javac picks: the most specific of those that apply."""
        name = node.name.value
        symbol = self.classes.get(receiver)
        named = [m for m in symbol.overloads(name) if not m.node.is_main] if symbol else []
        if len(named) == 1 and list(named[0].parameters) == arguments:
            return named[0]
        sized = [m for m in named if len(m.parameters) == len(arguments)]

        def below(types: list[str] | tuple[str, ...], method: MethodSymbol) -> bool:
            pairs = zip(types, method.parameters, strict=True)
            return all(is_subtype(self.classes, a, b) for a, b in pairs)

        unboxing_free = [m for m in sized if below(arguments, m)]
        fitting = unboxing_free or [
            m for m in sized if all(map(self.converts, arguments, m.parameters))
        ]
        best = [m for m in fitting if all(below(m.parameters, other) for other in fitting)]
        if symbol and _objects_own_wins(name, arguments, best, bool(unboxing_free)):
            self.report(node.name, unsupported.OBJECT_METHOD.format(name))
            return None
        if best or (fitting and UNKNOWN in arguments):
            return (best or fitting)[0]
        given = f"{name}({', '.join(map(simple_name, arguments))})"
        if fitting:
            both = " and ".join(f"`{m.signature}`" for m in fitting[:2])
            self.report(node.name, f"`{given}` is ambiguous: {both} fit equally well")
        elif len(sized) == 1:
            for number, wanted in enumerate(sized[0].parameters):
                if not self.converts(arguments[number], wanted):
                    role = f"argument {number + 1} of `{sized[0].signature}`"
                    self.mismatch(node.arguments[number], wanted, role)
        elif named:
            known = ", ".join(f"`{m.signature}`" for m in named)
            self.report(node.name, f"`{receiver}` has no method `{given}`, only {known}")
        elif symbol and symbol.overloads(name):
            self.report(node.name, unsupported.MAIN + ", and nothing can call it")
        else:
            methods = [n for c in symbol.lineage() for n in c.methods] if symbol else []
            hint = suggestion(name, methods)
            if receiver == OBJECT and self.is_target:
                hint = "; a register or a `load` needs a cast"
            self.report(node.name, f"`{simple_name(receiver)}` has no method `{name}`{hint}")
        return None


def _objects_own_wins(
    name: str, arguments: list[str], best: list[MethodSymbol], without_boxing: bool
) -> bool:
    """Whether `equals(Object)`, `wait(long)` or `wait(long, int)` would take this call."""
    if name == "equals" and len(arguments) == 1:
        return not without_boxing and arguments[0] not in PRIMITIVES
    if name == "wait" and list(map(unboxed, arguments)) in (["int"], ["int", "int"]):
        return any("float" in method.parameters for method in best)
    return False
