"""Turns expressions into values, and says each conversion that the source leaves unsaid."""

from collections.abc import Sequence
from typing import assert_never

from grammar import library, tree
from grammar.symbols import FIELD, Variable
from grammar.types import CHAR, INT, STRING, Primitive, Type
from rewriter.flow.hidden_calls import HiddenCalls
from rewriter.flow.instructions import Assign
from rewriter.flow.spelling import literal
from rewriter.flow.values import NO_CALLEES, Callees, Const, Op, Value, Var

Write = tree.Assignment | tree.Increment


def written_variable(node: tree.Expression) -> Variable | None:
    """The local or parameter that this expression itself assigns."""
    if type(node) is not tree.Assignment and type(node) is not tree.Increment:
        return None
    variable = node.target.variable if type(node.target) is tree.Name else None
    return variable if variable and variable.kind != FIELD else None


def assign(name: str, kind: Type, value: Value) -> Assign:
    instr = Assign(name, converted(value, kind))
    instr.type = kind
    return instr


def converted(value: Value, kind: Type) -> Value:
    if value.type is not kind and type(kind) is Primitive and type(value.type) is Primitive:
        return Op("cast", (value,), kind)
    return value


class Expressions:
    """With `inline_constants`, a `final` local with a constant value is that constant, as to javac.

    An assignment inside an expression stays there, as an operation, and its variable is added to
    `written`. `Unnesting` takes it out.
    """

    def __init__(self, hidden: HiddenCalls, inline_constants: bool) -> None:
        self.hidden = hidden
        self.inline_constants = inline_constants
        self.written: list[Variable] = []

    def value(self, node: tree.Expression) -> Value:
        if type(node) is tree.Name:
            variable = node.variable
            if variable and variable.kind != FIELD and variable.constant is None:
                return Var(node.value, variable.type, node)
            return self._other_name(node)
        kind = node.static_type
        if type(node) is tree.Literal:
            return Const(node.constant, kind, node, node.value + "f" * node.needs_suffix)
        if type(node) is tree.Binary:
            return self.binary(node.operator, node.left, node.right, kind, node)
        if type(node) is tree.Call:
            return self._call(node)
        if type(node) is tree.Parenthesised:
            return self.value(node.operand)
        if type(node) is tree.Assignment or type(node) is tree.Increment:
            return self.write(node)
        operands = self.operands(tree.operands(node))
        if type(node) is tree.NewObject:
            callees = self.hidden.to_construct(node.method) if node.method else None
            word = "new" if callees is None else "construct"
            return Op(word, operands, kind, node, callees or NO_CALLEES)
        if type(node) is tree.This:
            word = "this"
        elif type(node) is tree.Unary:
            word = node.operator
        elif type(node) is tree.FieldAccess:
            word = _field_word(node.variable)
        elif type(node) is tree.ArrayAccess:
            word = "element"
        elif type(node) is tree.NewArray:
            word = "new"
        elif type(node) is tree.ArrayLiteral:
            word = "array"
        elif type(node) is tree.Conditional:
            word = "?:"
        elif type(node) is tree.Cast:
            word = "cast"
        elif type(node) is tree.InstanceOf:
            word = "instanceof"
        else:
            assert_never(node)
        return Op(word, operands, kind, node)

    def operands(
        self, nodes: Sequence[tree.Expression], as_text: bool = False
    ) -> tuple[Value, ...]:
        """Values that are computed one after the other, and used together."""
        if as_text:
            return tuple([self.as_text(self.value(node)) for node in nodes])
        return tuple([self.value(node) for node in nodes])

    def as_text(self, value: Value) -> Value:
        callees = self.hidden.to_text(value.type)
        return Op("text", (value,), value.type, value.node, callees) if callees else value

    def binary(
        self,
        operator: str,
        left: tree.Expression,
        right: tree.Expression,
        kind: Type,
        node: tree.Expression | None,
    ) -> Value:
        if kind is not STRING:
            return Op(operator, self.operands((left, right)), kind, node)
        # Some versions of javac call each `toString` only once all the operands are there.
        operands = self.operands((left, right), as_text=True)
        late = [o.callees for o in operands if type(o) is Op and o.operator in ("text", "+")]
        return Op(operator, operands, kind, node, NO_CALLEES.union(*late))

    def assignment(self, node: Write, variable: Variable) -> Assign:
        """`x += e` and `x++` become the plain assignments that they stand for."""
        kind = variable.type
        if type(node) is tree.Increment:
            operands = self.value(node.target), Const(1, INT, None, "1")
            value: Value = Op(node.operator, operands, INT if kind is CHAR else kind)
        elif node.operator:
            value = self.binary(node.operator, node.target, node.value, node.operand_type, None)
        else:
            value = self.value(node.value)
        return assign(variable.name, kind, value)

    def write(self, node: Write) -> Value:
        """Of a field or an element; or of a variable, inside a larger expression."""
        parts = tree.operands(node.target)
        if variable := written_variable(node):
            self.written.append(variable)
            parts = [node.target]
        if type(node) is tree.Increment:
            return Op("update", self.operands(parts), node.static_type, node)
        operands = self.operands([*parts, node.value])
        if not node.operator:
            return Op("store", operands, node.static_type, node)
        callees = NO_CALLEES
        if node.operand_type is STRING:
            callees = self.hidden.to_text(node.static_type) | self.hidden.to_text(operands[-1].type)
        return Op("update", operands, node.static_type, node, callees)

    def _other_name(self, node: tree.Name) -> Value:
        """Of a field, or of a constant."""
        variable = node.variable
        if variable is None or variable.kind == FIELD:
            return Op(_field_word(variable), (), node.static_type, node)
        if self.inline_constants:
            text = literal(variable.constant, variable.type)
            return Const(variable.constant, variable.type, node, text)
        return Var(node.value, variable.type, node)

    def _call(self, node: tree.Call) -> Value:
        method, operands = node.method, self.operands(tree.operands(node))
        if method and method.owner is library.OUT:
            callees = self.hidden.to_text(operands[0].type) if operands else NO_CALLEES
            return Op("print", operands, node.static_type, node, callees)
        callees = Callees((method,)) if method and not method.is_library else NO_CALLEES
        return Op("call", operands, node.static_type, node, callees)


def _field_word(field: Variable | None) -> str:
    return "static field" if field and field.is_static else "field"
