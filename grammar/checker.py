"""Names, types, reachability and definite assignment, as javac checks them."""

from grammar import tree
from grammar.constants import constant_value, outcomes
from grammar.declarations import Declarations
from grammar.diagnostics import Diagnostic, FriendTJError, file_error
from grammar.expressions import ALL_ASSIGNED, ExpressionChecker
from grammar.limits import MAX_NESTING, deep_recursion
from grammar.symbols import (
    GUARD_CONSTANT,
    LOCAL,
    OBJECT,
    PARAMETER,
    PRIMITIVES,
    UNKNOWN,
    Variable,
)
from grammar.tree import Statement


def resolve(program: tree.Program) -> list[Diagnostic]:
    """Annotates the tree as far as its errors allow, and returns them in source order."""
    declarations = Declarations(program)
    try:
        with deep_recursion():
            for method in program.methods:
                _MethodChecker(declarations, method).check()
    except RecursionError:
        message = f"long chains of operators take nesting past the limit of {MAX_NESTING}"
        raise file_error(program.source.name, message) from None
    return sorted(declarations.errors)


def check(program: tree.Program) -> tree.Program:
    """Annotates the tree, or raises `FriendTJError`."""
    if errors := resolve(program):
        raise FriendTJError(*errors)
    return program


def check_source(program: tree.Program) -> tree.Program:
    if program.is_target:
        message = "this imports `Memory`, so it is a target already; give the source instead"
        raise program.source.error(program.imports[0].start, message)
    return check(program)


class _MethodChecker(ExpressionChecker):
    def check(self) -> None:
        method = self.method
        method.variables = []
        for node, type_name in zip(method.parameters, method.symbol.parameters, strict=True):
            self.assigned |= 1 << self._declare(node.name, type_name, PARAMETER).number
        statements = method.body.statements
        completes = self._statement(method.body)
        if method.is_main:
            if statements and type(statements[-1]) is tree.Return:
                self.report(statements[-1], "`main` cannot return a value")
        elif not any(type(statement) is tree.Return for statement in statements):
            reason = "" if completes else ", even after an endless loop, which javac then refuses"
            message = f"`{method.name.value}` must end with `return` and a value{reason}"
            self.report(method.body.children[-1], message)

    def _declare(self, name: tree.Name, type_name: str, kind: str) -> Variable:
        if name.value in self.scope:
            self.report(name, f"`{name.value}` is already declared in this method")
        variable = Variable(name.value, type_name, kind, len(self.method.variables))
        self.method.variables.append(variable)
        self.scope[name.value] = name.variable = variable
        return variable

    def _leave_scope(self, size: int) -> None:
        while len(self.scope) > size:
            self.scope.popitem()

    def _statement(self, node: Statement) -> bool:
        """Returns whether the statement can complete, so that the next one is reachable."""
        if type(node) is tree.Assignment:
            self._assignment(node)
        elif type(node) is tree.Declaration:
            type_name = self.declarations.resolve(node.type_name, node)
            variable = self._declare(node.name, type_name, LOCAL)
            if self.assigned < 0:
                self.assigned &= ~(1 << variable.number)
            if node.value:
                self._assignment(node)
        elif type(node) is tree.CallStatement:
            node.value.static_type = self.call(node.value)
        elif type(node) is tree.Print:
            self._print(node)
        elif type(node) is tree.Block:
            return self._block(node)
        elif type(node) is tree.If:
            return self._if(node)
        elif type(node) is tree.While or type(node) is tree.For:
            return self._loop(node)
        elif type(node) is tree.Return:
            result = UNKNOWN if self.method.is_main else self.method.symbol.result
            self.expect(node.value, result, "the result")
        elif type(node) is tree.ArrayAssignment:
            self.expect(node.value, self.type_of(node.element), "an array element")
        elif type(node) is tree.FieldAssignment:
            field = node.field
            self.expect(node.value, self.type_of(field), f"a value for `{field.name.value}`")
            if field.static_type != UNKNOWN and field.variable in (None, GUARD_CONSTANT):
                self.report(field.name, f"`{field.name.value}` cannot be assigned")
        return True

    def _assignment(self, node: tree.Assignment | tree.Declaration) -> None:
        name, value = node.name, node.value
        assert value is not None
        variable = name.variable = self.scope.get(name.value) or self.outer_variable(name)
        name.static_type = wanted = variable.type if variable else UNKNOWN
        found = self.type_of(value)
        fits = found == wanted or (wanted == OBJECT and self.is_target)
        if not fits and not self.converts(found, wanted):
            self.mismatch(value, wanted, f"a value for `{name.value}`")
        if variable is GUARD_CONSTANT:
            self.report(name, f"`{name.value}` cannot be assigned")
        elif variable and variable.number >= 0:
            self.assigned |= 1 << variable.number

    def _print(self, node: tree.Print) -> None:
        found = self.type_of(node.value)
        if "System" in self.scope or "System" in self.classes or self.owner.field("System"):
            self.report(node, "the program's own `System` hides Java's; choose another name")
        elif found == "null":
            self.report(node.value, "`println(null)` is ambiguous in Java")
        elif found not in PRIMITIVES and found != UNKNOWN:
            methods = (m for c in self.classes.values() for m in c.methods.get("hashCode", ()))
            if not self.is_target and any(not method.parameters for method in methods):
                message = "printing an object would call `hashCode()` unseen; print a number"
                self.report(node.value, message)

    def _block(self, node: tree.Block) -> bool:
        size = len(self.scope)
        completes = True
        for statement in node.statements:
            if completes:
                completes = self._statement(statement)
            elif type(statement) is not tree.Query:
                self.report(statement, "this is unreachable: the loop before it never ends")
                completes = self._statement(statement)
        self._leave_scope(size)
        return completes

    def _condition(self, node: tree.Expression | None) -> tuple[int, int]:
        """Returns what is assigned when the condition is true, and when it is false."""
        if node:
            self.expect(node, "boolean", "a condition")
        can_be_true, can_be_false = outcomes(node)
        return (
            self.assigned if can_be_true else ALL_ASSIGNED,
            self.assigned if can_be_false else ALL_ASSIGNED,
        )

    def _if(self, node: tree.If) -> bool:
        self.assigned, when_false = self._condition(node.condition)
        completes = self._statement(node.then)
        after_then, self.assigned = self.assigned, when_false
        completes |= self._statement(node.otherwise) if node.otherwise else True
        self.assigned &= after_then
        return completes

    def _loop(self, node: tree.While | tree.For) -> bool:
        size = len(self.scope)
        if node.initial:
            self._statement(node.initial)
        self.assigned, when_false = self._condition(node.condition)
        value = constant_value(node.condition) if node.condition else True
        if value is False:
            self.report(node.body, "this is unreachable: the loop's condition is always false")
        self._statement(node.body)
        if node.update:
            self._statement(node.update)
        self.assigned = when_false
        self._leave_scope(size)
        return value is not True
