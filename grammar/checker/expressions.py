"""Gives each expression its type and its constant value, in the order in which Java runs it."""

from typing import assert_never

from grammar import library, tree
from grammar.checker import operators
from grammar.checker.assignment import UNREACHED
from grammar.checker.calls import Calls
from grammar.literals import LiteralError, read_literal
from grammar.symbols import Variable
from grammar.tree import Expression
from grammar.types import (
    BOOLEAN,
    INT,
    NUMERIC,
    OBJECT,
    STRING,
    UNKNOWN,
    VOID,
    ArrayType,
    Primitive,
    Type,
    casts,
    unboxed,
)

_MAX_STRING = 65_534  # javac's limit on a constant


class Expressions(Calls):
    def type_of(self, node: Expression) -> Type:
        node.constant = None
        if type(node) is tree.Name:
            found = self._read(node)
        elif type(node) is tree.Parenthesised:
            found = self.type_of(node.operand)
            node.constant = node.operand.constant
        elif type(node) is tree.Cast:
            found = self._cast(node)
        elif type(node) is tree.Literal:
            found = self._literal(node)
        elif type(node) is tree.Binary and node.operator not in ("&&", "||"):
            self.type_of(node.left)
            self.type_of(node.right)
            found = self._binary(node)
        elif type(node) is tree.Assignment:
            found = self._assignment(node)
        elif type(node) is tree.Call:
            found = self.call(node)
            if found is VOID and type(node.parent) is not tree.ExpressionStatement:
                found = self.report(node, f"`{node.name.value}` gives no value")
        elif (
            type(node) is tree.Binary or type(node) is tree.Unary or type(node) is tree.Conditional
        ):
            when_true, when_false = self.branches(node)
            self.assignments.state = when_true & when_false
            found = node.static_type
        elif type(node) is tree.This:
            found = self.this_type(node)
        elif type(node) is tree.NewObject:
            found = self.declarations.resolve(node.type_name, node.children[1])
            if type(found) is Primitive:
                found = self.report(node, f"`{found}` is not a class; an array is `new {found}[n]`")
            node.method = self.construct(node, found, node.arguments)
        elif type(node) is tree.FieldAccess:
            found = self._read_field(node)
        elif type(node) is tree.ArrayAccess:
            found = self._element(node)
        elif type(node) is tree.Increment:
            found = self._increment(node)
        elif type(node) is tree.NewArray:
            found = self.declarations.resolve(node.type_name, node.children[1])
            for size in node.sizes:
                self.expect(size, INT, "an array's size")
        elif type(node) is tree.ArrayLiteral:
            assert node.type_name  # `expect` takes the bare form
            found = self.elements(node, self.declarations.resolve(node.type_name, node.children[1]))
        elif type(node) is tree.InstanceOf:
            found = self._instance_of(node)
        else:
            assert_never(node)
        node.static_type = found
        return found

    def condition(self, node: Expression) -> tuple[int, int]:
        states = self.branches(node)
        if node.static_type is not BOOLEAN:
            self.flow(node, BOOLEAN, "a condition")
        return states

    def branches(self, node: Expression) -> tuple[int, int]:
        """As `type_of`, but gives the states of assignment when it is true and when it is false."""
        assignments = self.assignments
        if type(node) is tree.Parenthesised:
            when_true, when_false = self.branches(node.operand)
            node.static_type, node.constant = node.operand.static_type, node.operand.constant
        elif type(node) is tree.Unary:
            when_false, when_true = self.branches(node.operand)
            if not operators.type_unary(node):
                self._misapplied(node, node.operator, node.operand)
        elif type(node) is tree.Binary and node.operator in ("&&", "||"):
            left_true, left_false = self.branches(node.left)
            assignments.state = left_true if node.operator == "&&" else left_false
            when_true, when_false = self.branches(node.right)
            if node.operator == "&&":
                when_false &= left_false
            else:
                when_true &= left_true
            self._binary(node)
        elif type(node) is tree.Conditional:
            when_true, when_false = self._conditional(node)
        else:
            self.type_of(node)
            when_true = when_false = assignments.state
        if type(node.constant) is bool:
            both = when_true & when_false
            return (both, UNREACHED) if node.constant else (UNREACHED, both)
        return when_true, when_false

    def _conditional(self, node: tree.Conditional) -> tuple[int, int]:
        when_true = when_false = UNREACHED
        arms = (node.then, node.otherwise)
        for arm, state in zip(arms, self.condition(node.condition), strict=True):
            self.assignments.state = state
            arm_true, arm_false = self.branches(arm)
            when_true, when_false = when_true & arm_true, when_false & arm_false
        operators.type_conditional(node)
        if not (node.static_type is OBJECT and self._becomes_text(node)):
            for arm in arms:
                self.boxes(arm, arm.static_type, node.static_type)
        return when_true, when_false

    def _becomes_text(self, node: Expression) -> bool:
        """Whether an `Object` is only printed or joined, so that no box in it can be seen."""
        user = node.parent
        while type(user) is tree.Parenthesised or type(user) is tree.Conditional:
            user = user.parent
        if type(user) is tree.Binary or type(user) is tree.Assignment:
            return user.operator == "+"
        return type(user) is tree.Call and user.site is library.OUT

    def _read(self, node: tree.Name) -> Type:
        node.variable = variable = self.scope.get(node.value) or self.outer_variable(node)
        if variable is None:
            return UNKNOWN
        self.assignments.read(variable, node)
        node.constant = variable.constant
        return variable.type

    def _read_field(self, node: tree.FieldAccess) -> Type:
        node.variable = field = self.field_of(node)
        if field is None:
            return UNKNOWN
        if node.receiver is None:
            node.constant = field.constant
        elif _is_of_this(node):
            self.assignments.read(field, node.name)
        return field.type

    def _element(self, node: tree.ArrayAccess) -> Type:
        array = self.type_of(node.array)
        self.expect(node.index, INT, "an index")
        if type(array) is ArrayType:
            return array.element
        if array is not UNKNOWN:
            message = f"what is indexed must be an array, but this is `{array}`"
            self.report(node.array, message + self.cast_hint(array))
        return UNKNOWN

    def _literal(self, node: tree.Literal) -> Type:
        negated = type(node.parent) is tree.Unary and node.parent.operator == "-"
        try:
            found, node.constant = read_literal(node.value, negated)
        except LiteralError as error:
            return self.report(node, str(error))
        if found is STRING:
            self._limit_string(node)
        return found

    def _limit_string(self, node: Expression) -> None:
        if type(node.constant) is str and len(node.constant) > _MAX_STRING:
            node.constant = None
            self.report(node, f"javac takes a constant string of {_MAX_STRING} characters at most")

    def _binary(self, node: tree.Binary) -> Type:
        if not operators.type_binary(node):
            self._misapplied(node.children[1], node.operator, node.left, node.right)
        elif node.operand_type is STRING:
            self.to_text(node.left, node.right)
            self._limit_string(node)
        return node.static_type

    def _misapplied(self, at: tree.Node | tree.Leaf, operator: str, *operands: Expression) -> None:
        types = [operand.static_type for operand in operands]
        both = " and ".join(f"`{found}`" for found in types)
        self.report(at, f"`{operator}` does not apply to {both}{self.cast_hint(*types)}")

    def _cast(self, node: tree.Cast) -> Type:
        found = self.type_of(node.operand)
        wanted = self.declarations.resolve(node.type_name, node.children[1])
        if found is OBJECT and self.is_target:
            return wanted
        if not casts(found, wanted):
            return self.report(node, f"`{found}` cannot be cast to `{wanted}`")
        self.boxes(node, found, wanted)
        node.constant = operators.folded(node.operand.constant, wanted)
        return wanted

    def _instance_of(self, node: tree.InstanceOf) -> Type:
        found = self.type_of(node.operand)
        node.tested = tested = self.declarations.resolve(node.type_name, node.children[2])
        if type(found) is Primitive or type(tested) is Primitive or not casts(found, tested):
            self.report(node.children[1], f"a `{found}` can never be an instance of `{tested}`")
        return BOOLEAN

    def _assignment(self, node: tree.Assignment) -> Type:
        target, value = node.target, node.value
        wanted = self._place(node, is_read=node.operator is not None)
        found = self.type_of(value)
        if node.operator:
            node.operand_type = operators.operand_type(node.operator, wanted, found) or UNKNOWN
            if UNKNOWN not in (wanted, found) and (
                node.operand_type is UNKNOWN or not casts(node.operand_type, wanted)
            ):
                self._misapplied(node.children[1], node.operator + "=", target, value)
            elif node.operand_type is STRING:
                self.to_text(target, value)
        elif found is not wanted and not (wanted is OBJECT and self.is_target):
            is_element = type(target) is tree.ArrayAccess
            role = f"a value for `{target.get_last_leaf().value}`"
            self.flow(value, wanted, "an array element" if is_element else role)
        self._write(target)
        return wanted

    def _increment(self, node: tree.Increment) -> Type:
        found = self._place(node, is_read=True)
        if unboxed(found) not in NUMERIC and found is not UNKNOWN:
            self._misapplied(node, node.operator * 2, node.target)
        self._write(node.target)
        return found

    def _place(self, node: tree.Assignment | tree.Increment, is_read: bool) -> Type:
        target = node.target
        if is_read or type(target) is tree.ArrayAccess:
            found = self.type_of(target)
        elif type(target) is tree.Name:
            target.variable = self.scope.get(target.value) or self.outer_variable(target, False)
            found = target.variable.type if target.variable else UNKNOWN
        else:
            target.variable = self.field_of(target)
            found = target.variable.type if target.variable else UNKNOWN
        target.static_type, target.constant = found, None
        return found

    def _write(self, target: tree.Place) -> None:
        if type(target) is tree.ArrayAccess or target.variable is None:
            return
        variable = target.variable
        name = target if type(target) is tree.Name else target.name
        if variable.modifiers and variable.is_final and not self._is_blank(variable, target):
            reason = "" if variable is library.LENGTH else " is `final`, so it"
            self.report(name, f"`{name.value}`{reason} cannot be assigned")
        else:
            self.assignments.write(variable, name)

    def _is_blank(self, variable: Variable, target: tree.Name | tree.FieldAccess) -> bool:
        """Whether this is a place where a `final` variable may get its one value."""
        is_own = type(target) is tree.Name or _is_of_this(target)
        return is_own and variable in self.assignments.blank_finals


def _is_of_this(node: tree.FieldAccess) -> bool:
    qualifier = tree.unparenthesised(node.qualifier)
    return type(qualifier) is tree.This and qualifier.value == "this"
