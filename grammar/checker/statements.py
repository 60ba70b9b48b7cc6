"""Checks statements: scopes, reachability, and the states of assignment along each path."""

from typing import assert_never

from grammar import tree
from grammar.checker.assignment import UNREACHED
from grammar.checker.expressions import Expressions
from grammar.checker.operators import folded
from grammar.symbols import LOCAL, PARAMETER, Modifiers, Variable
from grammar.tree import Statement
from grammar.types import OBJECT, UNKNOWN, VOID, Type, is_subtype


class _Loop:
    """The states at the jumps of one loop, or None where it has no such jump."""

    def __init__(self) -> None:
        self.at_break: int | None = None
        self.at_continue: int | None = None


def _join(state: int, other: int | None) -> int:
    return state if other is None else state & other


class Statements(Expressions):
    def check_method(self, method: tree.Method) -> None:
        self.method = method
        self.loops: list[_Loop] = []
        method.variables = []
        symbol = method.symbol
        self.no_this = f"`{symbol.name}` is static" if symbol.is_static else None
        for node, found in zip(method.parameters, symbol.parameters, strict=True):
            node.variable = self._declare(node.name, found, PARAMETER, node.modifiers)
        method.completes = self._statement(method.body)
        brace = method.body.children[-1]
        if method.completes and symbol.result is not VOID:
            self.report(brace, f"`{symbol.name}` must end with `return` and a value")
        self.require_finals(brace)

    def require_finals(self, at: tree.Node | tree.Leaf) -> None:
        """Where initialisation ends, each `final` field has its value."""
        for field in self.assignments.bits:
            if field.owner is None:
                break  # the fields come first
            if not self.assignments.is_assigned(field):
                self.report(at, f"the `final` field `{field.name}` may not have been assigned")

    def initialise(self, node: tree.Declarator) -> None:
        assert node.value
        variable, value = node.variable, node.value
        self.expect(value, variable.type, f"a value for `{variable.name}`")
        self.assignments.write(variable, node.name)
        if variable.is_final:
            found = value.static_type
            fits = is_subtype(found, variable.type) or is_subtype(variable.type, found)
            variable.constant = folded(value.constant, variable.type) if fits else None

    def _declare(self, name: tree.Name, found: Type, kind: str, modifiers: Modifiers) -> Variable:
        if name.value in self.scope:
            self.report(name, f"`{name.value}` is already declared in this method")
        variable = Variable(name.value, found, kind, len(self.method.variables), modifiers)
        self.method.variables.append(variable)
        self.scope[name.value] = name.variable = variable
        name.static_type = found
        return variable

    def _leave_scope(self, size: int) -> None:
        while len(self.scope) > size:
            self.scope.popitem()

    def _statement(self, node: Statement) -> bool:
        """Returns whether the statement can complete, so that the next one is reachable."""
        if type(node) is tree.ExpressionStatement:
            self.type_of(node.expression)
        elif type(node) is tree.Declaration:
            self._declaration(node)
        elif type(node) is tree.Block:
            return self._block(node)
        elif type(node) is tree.If:
            return self._if(node)
        elif type(node) is tree.While or type(node) is tree.For or type(node) is tree.Do:
            return self._loop(node)
        elif type(node) is tree.Return:
            self._return(node)
            return False
        elif type(node) is tree.Break or type(node) is tree.Continue:
            self._jump(node)
            return False
        elif type(node) is tree.ConstructorCall:
            self._constructor_call(node)
        elif type(node) is not tree.Empty and type(node) is not tree.Query:
            assert_never(node)
        return True

    def _declaration(self, node: tree.Declaration) -> None:
        for declarator in node.declarators:
            found = self.declarations.resolve(node.type_name + "[]" * declarator.dimensions, node)
            declarator.variable = self._declare(declarator.name, found, LOCAL, node.modifiers)
            self.assignments.declare(declarator.variable, is_blank=declarator.value is None)
            if declarator.value:
                self.initialise(declarator)

    def _block(self, node: tree.Block) -> bool:
        size = len(self.scope)
        last: Statement | None = None  # the statement that cannot complete
        for statement in node.statements:
            if last and type(statement) is tree.Query:
                continue
            if last:
                cause = "the loop" if isinstance(last, tree.Loop) else "the statement"
                self.report(statement, f"this is unreachable: {cause} before it never goes on")
            last = None if self._statement(statement) else statement
        self._leave_scope(size)
        return last is None

    def _if(self, node: tree.If) -> bool:
        assignments = self.assignments
        assignments.state, when_false = self.condition(node.condition)
        completes = self._statement(node.then)
        after_then, assignments.state = assignments.state, when_false
        completes |= self._statement(node.otherwise) if node.otherwise else True
        assignments.state &= after_then
        return completes

    def _loop(self, node: tree.Loop) -> bool:
        assignments, condition = self.assignments, node.condition
        size = len(self.scope)
        initial, update = (node.initial, node.update) if type(node) is tree.For else ([], [])
        for statement in initial:
            self._statement(statement)
        entry = assignments.enter_loop()
        when_false = UNREACHED
        if condition and type(node) is not tree.Do:
            assignments.state, when_false = self.condition(condition)
            if condition.constant is False:
                self.report(node.body, "this is unreachable: the loop's condition is always false")

        self.loops.append(loop := _Loop())
        reaches_test = self._statement(node.body) or loop.at_continue is not None
        self.loops.pop()
        assignments.state = _join(assignments.state, loop.at_continue)

        for statement in update:
            self._statement(statement)
        if type(node) is tree.Do:
            assignments.state, when_false = self.condition(node.condition)
        else:
            reaches_test = True
        assignments.go_round(entry)
        assignments.state = _join(when_false, loop.at_break)
        self._leave_scope(size)
        can_fail = condition is not None and condition.constant is not True
        return (reaches_test and can_fail) or loop.at_break is not None

    def _jump(self, node: tree.Break | tree.Continue) -> None:
        state, self.assignments.state = self.assignments.state, UNREACHED
        if not self.loops:
            self.report(node, f"this `{node.children[0].value}` is not inside a loop")
        elif type(node) is tree.Break:
            self.loops[-1].at_break = _join(state, self.loops[-1].at_break)
        else:
            self.loops[-1].at_continue = _join(state, self.loops[-1].at_continue)

    def _return(self, node: tree.Return) -> None:
        name, result = self.method.name.value, self.method.symbol.result
        if node.value:
            self.expect(node.value, UNKNOWN if result is VOID else result, "the result")
            if result is VOID:
                self.report(node, f"`{name}` cannot return a value")
        elif result is not VOID:
            self.report(node, f"`{name}` must return a value")
        self.require_finals(node)
        self.assignments.state = UNREACHED

    def _constructor_call(self, node: tree.ConstructorCall) -> None:
        outside, self.no_this = self.no_this, f"the object is not made before `{node.keyword}(...)`"
        site = self.owner if node.keyword == "this" else self.owner.parent or OBJECT
        node.method = self.construct(node, site, node.arguments)
        self.no_this = outside
        if node is not self.method.constructor_call:
            self.report(node, f"`{node.keyword}(...)` must be first in a constructor")
