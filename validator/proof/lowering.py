"""Lowers a method, of a source or of a target, to blocks. No later step walks the tree.

Every exit becomes an edge or a return, and every place where Java may throw becomes a `Check`.
"""

from typing import assert_never

from grammar import tree
from grammar.constants import constant_value
from grammar.symbols import GUARD_CONSTANT, PRIMITIVES, Variable, unboxed
from validator.memory import number_in
from validator.proof.building import Builder, Outcomes
from validator.proof.code import (
    HEAP,
    NOTHING,
    Cast,
    Code,
    Constant,
    Convert,
    Effect,
    Op,
    Pure,
    Syntax,
    Type,
)
from validator.proof.ssa import link
from validator.proof.throwing import INDEX, NULL, SIZE, THIS, ZERO, mark_throws


def lower(method: tree.Method, pruned: bool = True) -> Code:
    """The code of a checked method, with each read linked to what it sees."""
    lowering = _Lowering(method)
    lowering.statement(method.body)
    lowering.leave((), method.body.children[-1])
    link(lowering.code, pruned)
    mark_throws(lowering.code)
    return lowering.code


class _Lowering(Builder):
    def __init__(self, method: tree.Method) -> None:
        super().__init__(method)
        self.this = Pure(THIS, (), method.symbol.owner.name, method)
        self.decided: dict[tree.Expression, Outcomes] = {}

    def statement(self, node: tree.Statement) -> None:
        if type(node) is tree.Assignment or type(node) is tree.Declaration:
            variable = node.name.variable
            assert variable
            if node.value and variable.number >= 0:
                self.write(variable.number + 1, self._as(variable.type, node.value), node)
            elif node.value:
                self._set_field(variable, self.this, node.value, node)
        elif type(node) is tree.CallStatement:
            self._call(node.value)
        elif type(node) is tree.Block:
            for statement in node.statements:
                self.statement(statement)
        elif type(node) is tree.If:
            self._if(node)
        elif type(node) is tree.While or type(node) is tree.For:
            self._loop(node)
        elif type(node) is tree.Print:
            self.event(Effect(("print",), (self._value(node.value),), NOTHING, node))
        elif type(node) is tree.Return:
            self.leave((self._as(self.code.method.symbol.result, node.value),), node)
        elif type(node) is tree.ArrayAssignment:
            self.change(("set element",), [*map(self._value, tree.expressions_of(node))], node)
        elif type(node) is tree.FieldAssignment:
            assert node.field.variable
            receiver = self._value(node.field.receiver)
            self._set_field(node.field.variable, receiver, node.value, node)
        elif type(node) is not tree.Query:
            assert_never(node)

    def _set_field(self, field: Variable, owner: Op, value: tree.Expression, node: Syntax) -> None:
        label = ("set field", field.owner, field.name)
        self.change(label, (owner, self._as(field.type, value)), node)

    def _if(self, node: tree.If) -> None:
        join = self.label(node)
        arms = self.branch(self._value(node.condition), self._outcomes(node.condition), node)
        for arm, statement in zip(arms, (node.then, node.otherwise), strict=True):
            self.start(arm)
            if statement:
                self.statement(statement)
            self.jump(join)
        self.start(join)

    def _loop(self, node: tree.While | tree.For) -> None:
        if node.initial:
            self.statement(node.initial)
        after = self.label(node)
        head = self.open_loop(node)
        if node.condition:
            outcomes = self._outcomes
            body, after = self.branch(self._value(node.condition), outcomes(node.condition), node)
            self.start(body)
        self.statement(node.body)
        if node.update:
            self.statement(node.update)
        self.jump(head)
        self.close_loop(head)
        self.start(after)

    def _outcomes(self, node: tree.Expression) -> Outcomes:
        node = tree.unparenthesised(node)
        if type(node) is tree.Unary:
            return self._outcomes(node.operand)[::-1]
        if node in self.decided:
            return self.decided[node]
        value = constant_value(node)
        return value is not False, value is not True

    def _as(self, wanted: Type, node: tree.Expression) -> Op:
        value = self._value(node)
        if wanted == "float" and unboxed(node.static_type) != wanted:
            return self._converted(value, wanted, node)
        return value

    def _converted(self, value: Op, wanted: Type, node: Syntax) -> Op:
        op = Convert(("to", wanted), (value,), wanted, node)
        op.room = value.room
        return op

    def _value(self, node: tree.Expression) -> Op:
        while type(node) is tree.Parenthesised:
            node = node.operand
        if type(node) is tree.Name:
            variable = node.variable
            assert variable
            if variable.number >= 0:
                return self.read(variable.number + 1, node)
            return self._field(variable, self.this, node)
        if type(node) is tree.Cast:
            value, wanted = self._value(node.operand), node.static_type
            found = unboxed(node.operand.static_type)
            if found in PRIMITIVES:
                is_same = found == wanted or wanted not in PRIMITIVES
                return value if is_same else self._converted(value, wanted, node)
            cast = self.event(Cast(("cast", wanted), (value,), wanted, node))
            cast.room = value.room
            return cast
        if type(node) is tree.Literal:
            return Constant(node.constant, node.static_type, node)
        if type(node) is tree.Binary:
            return self._binary(node)
        if type(node) is tree.Call:
            return self._call(node)
        if type(node) is tree.Unary:
            value = self._value(node.operand)
            op = Pure((node.operator,), (value,), node.static_type, node)
            op.room = value.room
            return op
        if type(node) is tree.NewObject:
            return self.new(node.static_type, (), node)
        if type(node) is tree.This:
            return self.this
        if type(node) is tree.NewArray:
            size = self._value(node.size)
            self.check(SIZE, (size,), node)
            return self.new(node.static_type, (size,), node)
        if type(node) is tree.ArrayAccess:
            operands = (self._value(node.array), self._value(node.index))
            self.check(INDEX, operands, node)
            heap = self.read(HEAP, node)
            return self.computed(Pure(("element",), (*operands, heap), "int", node))
        if type(node) is tree.FieldAccess:
            if node.variable is GUARD_CONSTANT:
                return self._field(GUARD_CONSTANT, self.this, node)
            receiver = self._value(node.receiver)
            self.check(NULL, (receiver,), node)
            if node.variable:
                return self._field(node.variable, receiver, node)
            return self.computed(Pure(("length",), (receiver,), "int", node))
        assert_never(node)

    def _field(self, field: Variable, receiver: Op, node: Syntax) -> Op:
        label = ("field", field.owner, field.name)
        op = Pure(label, (receiver, self.read(HEAP, node)), field.type, node)
        return op if receiver is self.this else self.computed(op)

    def _binary(self, node: tree.Binary) -> Op:
        operator, operand_type = node.operator, node.operand_type
        left = self._as(operand_type, node.left)
        if operator in ("&&", "||"):
            return self._short_circuit(node, left)
        right = self._as(operand_type, node.right)
        if operator in "/%" and operand_type == "int":
            self.check(ZERO, (right,), node)
        return self.computed(Pure((operator, operand_type), (left, right), node.static_type, node))

    def _short_circuit(self, node: tree.Binary, left: Op) -> Op:
        join, values = self.label(node), []
        outcomes = self._outcomes(node.left)
        settles = node.operator == "||"
        for arm, when in zip(self.branch(left, outcomes, node), (True, False), strict=True):
            self.start(arm)
            is_settled = when == settles
            values.append(
                Constant(when, "boolean", node) if is_settled else self._value(node.right)
            )
            self.jump(join)
        (a, b), (c, d) = outcomes, self._outcomes(node.right)
        self.decided[node] = (a or c, b and d) if settles else (a and c, b or d)
        return self.choice(join, left, values)

    def _call(self, node: tree.Call) -> Op:
        method, receiver, name = node.method, node.receiver, node.name.value
        if method is None and name == "load":
            return self.read(self.slot(number_in(node)), node)
        if method is None and name == "store":
            return self.write(self.slot(number_in(node)), self._value(node.arguments[1]), node)
        if method is None and name == "alloca":
            self.alloca(number_in(node), node)
            return self.this
        assert receiver
        called = self._value(receiver)
        if method is None:  # floatValue() and its like
            return self._converted(called, node.static_type, node)
        arguments = [
            self._as(*pair) for pair in zip(method.parameters, node.arguments, strict=True)
        ]
        return self.call(method, True, [called, *arguments], node)
