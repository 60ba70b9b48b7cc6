"""Lowers expressions, with every conversion, check and hidden call spelt out."""

from typing import assert_never

from grammar import tree
from grammar.types import (
    BOOLEAN,
    INT,
    INTEGRAL,
    OBJECT,
    STRING,
    ArrayType,
    Primitive,
    Type,
    is_subtype,
    promoted,
    unboxed,
)
from validator.proof.calls import CallLowering
from validator.proof.code import HEAP, JOIN, Constant, Op, Pure, Syntax
from validator.proof.throwing import INDEX, SIZE, ZERO

_SHIFTS = ("<<", ">>", ">>>")


class ExpressionLowering(CallLowering):
    def value_as(self, wanted: Type, node: tree.Expression) -> Op:
        if node.static_type is wanted or wanted is OBJECT:
            return self.value(node)
        return self.converted(self.value(node), node.static_type, wanted, node)

    def value(self, node: tree.Expression) -> Op:
        while type(node) is tree.Parenthesised:
            node = node.operand
        if type(node) is tree.Name:
            assert node.variable
            if node.constant is not None:
                return self.named_constant(node.variable, node)
            if node.variable.number >= 0:
                return self.read(node.variable.number + 1, node)
            return self.get_field(node.variable, self.owner_of(node), node)
        if type(node) is tree.Cast:
            if node.operand.static_type is OBJECT and node.static_type is not OBJECT:
                return self.cast(self.value(node.operand), node.static_type, node)
            return self._cast(node)
        if type(node) is tree.Literal:
            return Constant(node.constant, node.static_type, node)
        if type(node) is tree.Binary and node.operator not in ("&&", "||"):
            return self._operate(self.value(node.left), node.left.static_type, node.right, node)
        if type(node) is tree.Call:
            return self.invoke(node)
        if type(node) is tree.Binary or type(node) is tree.Conditional:
            return self.choose(node)
        if type(node) is tree.NewObject:
            return self.construct(node)
        if type(node) is tree.Unary:
            operand = self.value_as(node.static_type, node.operand)
            if node.operator == "+":
                return operand
            op = Pure((node.operator,), (operand,), node.static_type, node)
            op.room = operand.room
            return op
        if type(node) is tree.This:
            return self.this
        if type(node) is tree.FieldAccess:
            assert node.variable
            return self.get_field(node.variable, self.owner_of(node), node)
        if type(node) is tree.ArrayAccess:
            return self._element(self._indexed(node), node)
        if type(node) is tree.Assignment or type(node) is tree.Increment:
            return self._assignment_value(node)
        if type(node) is tree.InstanceOf:
            label = ("instanceof", node.tested.name)
            return self.computed(Pure(label, (self.value(node.operand),), BOOLEAN, node))
        if type(node) is tree.NewArray:
            sizes = [self.value_as(INT, size) for size in node.sizes]
            self.check((SIZE, len(sizes)), sizes, node)
            return self.new(
                ("new", node.static_type.name, len(sizes)), node.static_type, sizes, node
            )
        if type(node) is tree.ArrayLiteral:
            array = node.static_type
            assert type(array) is ArrayType
            elements = [self.value_as(array.element, element) for element in node.elements]
            return self.new(("array", array.name, len(elements)), array, elements, node)
        assert_never(node)

    def _cast(self, node: tree.Cast) -> Op:
        value, found, wanted = self.value(node.operand), node.operand.static_type, node.static_type
        if type(unboxed(found)) is Primitive:
            return self.converted(value, found, wanted, node)
        if is_subtype(found, wanted) and type(unboxed(wanted)) is not Primitive:
            return value
        return self.cast(value, wanted, node)

    def _operate(
        self, left: Op, found: Type, right: tree.Expression, node: tree.Binary | tree.Assignment
    ) -> Op:
        """`left`, of the type `found`, and the operator of `node`, applied to `right`."""
        operator, common = node.operator, node.operand_type
        if common is STRING:
            left = self.as_text(left, found, node.children[0])
            texts = (left, self.as_text(self.value(right), right.static_type, right))
            if node.constant is None:
                return self.new(JOIN, STRING, texts, node)
            return self.computed(Pure(JOIN, texts, STRING, node))  # it is interned
        if found is not common:
            left = self.converted(left, found, common, node)
        value = self.value_as(unboxed(right.static_type) if operator in _SHIFTS else common, right)
        if operator in ("/", "%") and common in INTEGRAL:
            self.check(ZERO, (value,), node)
        result = node.static_type if type(node) is tree.Binary else common
        return self.computed(Pure((operator, common.name), (left, value), result, node))

    def _indexed(self, node: tree.ArrayAccess) -> list[Op]:
        return [self.value(node.array), self.value_as(INT, node.index)]

    def _element(self, parts: list[Op], node: tree.ArrayAccess) -> Op:
        self.check(INDEX, parts, node)
        operands = (*parts, self.read(HEAP, node))
        return self.computed(Pure(("element",), operands, node.static_type, node))

    def assign(self, node: tree.Assignment | tree.Increment, shown: Syntax) -> tuple[Op, Op]:
        """Returns the old value, if that was read, and the new one."""
        target, wanted = node.target, node.target.static_type
        parts = self._parts_of(target)
        if type(node) is tree.Assignment and node.operator is None:
            old = new = self.value_as(wanted, node.value)
        else:
            old = self._get(target, parts)
            new = self._updated(old, node)
            new = self.converted(new, new.type, wanted, node)
        if type(target) is tree.ArrayAccess:
            self.change(("set element",), (*parts, new), shown)
        elif (variable := target.variable) and variable.number >= 0:
            self.write(variable.number + 1, new, shown)
        elif variable:
            self.change(("set field", str(variable.owner), variable.name), (*parts, new), shown)
        return old, new

    def _updated(self, old: Op, node: tree.Assignment | tree.Increment) -> Op:
        found = node.target.static_type
        if type(node) is tree.Assignment:
            return self._operate(old, found, node.value, node)
        number = unboxed(found)
        assert type(number) is Primitive
        common = promoted(number)
        one = self.converted(Constant(1, INT, node), INT, common, node)
        operands = (self.converted(old, found, common, node), one)
        return self.computed(Pure((node.operator, common.name), operands, common, node))

    def _assignment_value(self, node: tree.Assignment | tree.Increment) -> Op:
        old, new = self.assign(node, node)
        if type(node) is tree.Increment and not node.is_prefix:
            self.code.nested[old] = old.room = 1  # it waits while the new value is written
            return old
        target = node.target
        if type(target) is tree.Name and target.variable and target.variable.number >= 0:
            read = self._get(target, [])
            read.room = new.room or 1
            return read
        return new

    def _parts_of(self, target: tree.Place) -> list[Op]:
        if type(target) is tree.ArrayAccess:
            return self._indexed(target)
        assert target.variable
        return [] if target.variable.number >= 0 else self.owner_of(target)

    def _get(self, target: tree.Place, parts: list[Op]) -> Op:
        if type(target) is tree.ArrayAccess:
            return self._element(parts, target)
        assert target.variable
        if target.variable.number >= 0:
            return self.read(target.variable.number + 1, target)
        return self.get_field(target.variable, parts, target)
