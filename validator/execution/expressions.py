"""Compiles expressions to Python's text. Python too evaluates from left to right."""

from typing import assert_never

from grammar import arithmetic, library, tree
from grammar.symbols import MethodSymbol
from grammar.types import (
    BOOLEAN,
    BOXES,
    CHAR,
    INT,
    NUMBER,
    OBJECT,
    STRING,
    ArrayType,
    ClassType,
    Primitive,
    Type,
    is_subtype,
    promoted,
    unboxed,
)
from validator.execution.operators import box_class
from validator.execution.places import PlaceCompiler

_MOST_PLAIN_SLOTS = 256  # more are counted as a part of the heap
_MOST_UNWRAPPED = 3  # levels of operators
_MAY_BE_BOX = (OBJECT, NUMBER, *BOXES)
_SHIFTS = ("<<", ">>", ">>>")


class ExpressionCompiler(PlaceCompiler):
    def effect(self, node: tree.Expression) -> str:
        """An expression whose value is not used, as a statement."""
        if type(node) is tree.Assignment or type(node) is tree.Increment:
            place = self._place(node.target)
            write = place.write(self._new_value(node, place.read))
            for name, part in reversed(place.parts):
                write = f"{name}={part};{write}"
            return write
        if type(node) is tree.Call and node.method is library.STORE:
            value = self.value_as(node.arguments[1], OBJECT)
            return f"memory[{node.arguments[0].constant}]={value};stores+=1"
        if type(node) is tree.Call and node.method is library.ALLOCA:
            size = node.arguments[0].constant
            assert type(size) is int
            (self.function.globals if self.plan.shared else self.function.assigned).add("memory")
            if size > _MOST_PLAIN_SLOTS:
                return f"memory=new_slots({size})"
            return f"memory=[NULL]*{size}"
        return self.value(node)

    def arguments(self, nodes: list[tree.Expression], method: MethodSymbol) -> list[str]:
        pairs = zip(nodes, method.parameters, strict=True)
        return [self.value_as(node, wanted) for node, wanted in pairs]

    def _operation(self, node: tree.Expression) -> str:
        if type(node) is tree.Name:
            return self._read(node.variable, None)
        if type(node) is tree.Cast:
            return self._cast(node)
        if type(node) is tree.Binary:
            if node.operand_type is STRING:
                return f"join({','.join(self._texts(node))})"
            if _wraps_last(node):
                return self.forms.rounded(self._exact(node, _MOST_UNWRAPPED), node.operand_type)
            left = self.value_as(node.left, node.operand_type)
            return self._binary(node, left, node.left.static_type, node.right)
        if type(node) is tree.Call:
            return self._call(node)
        if type(node) is tree.This:
            return "this"
        if type(node) is tree.Literal:
            return "NULL"
        if type(node) is tree.Parenthesised:
            return self.value(node.operand)
        if type(node) is tree.Unary:
            operand = self.value_as(node.operand, node.static_type)
            return self.forms.unary(node.operator, node.static_type, operand)
        if type(node) is tree.FieldAccess:
            return self._read(node.variable, node.receiver)
        if type(node) is tree.ArrayAccess:
            array = self.value(node.array)
            return f"{array}.cells[{self.forms.index(self.value_as(node.index, INT))}]"
        if type(node) is tree.Assignment or type(node) is tree.Increment:
            return self._assignment(node)
        if type(node) is tree.Conditional:
            condition = self.value_as(node.condition, BOOLEAN)
            then = self.value_as(node.then, node.static_type)
            return f"({then} if {condition} else {self.value_as(node.otherwise, node.static_type)})"
        if type(node) is tree.InstanceOf:
            return f"is_instance({self.value(node.operand)},{self.names.of_constant(node.tested)})"
        if type(node) is tree.NewObject:
            return self._new_object(node)
        if type(node) is tree.NewArray:
            sizes = ",".join([self.value_as(size, INT) for size in node.sizes])
            return f"new_array({self.names.of_constant(node.static_type)},{sizes})"
        if type(node) is tree.ArrayLiteral:
            assert type(node.static_type) is ArrayType
            cells = [self.value_as(cell, node.static_type.element) for cell in node.elements]
            return f"array_of({self.names.of_constant(node.static_type)},[{','.join(cells)}])"
        assert_never(node)

    def _cast(self, node: tree.Cast) -> str:
        found, wanted = node.operand.static_type, node.static_type
        value = self.value_as(node.operand, wanted)
        if Primitive in (type(found), type(wanted)) or is_subtype(found, wanted):
            return value
        if type(wanted) is ArrayType:
            likely = f"Array and t.java_type is {self.names.of_constant(wanted)}"
        elif wanted in BOXES:
            likely = box_class(BOXES[wanted])
        else:
            assert type(wanted) is ClassType
            likely = "String" if wanted is STRING else self.names.of_class(wanted)
        return self.forms.cast(value, self.names.of_constant(wanted), likely)

    def _binary(
        self, node: tree.Binary | tree.Assignment, left: str, found: Type, right: tree.Expression
    ) -> str:
        """`left` was a `found`, and has been converted."""
        common = node.operand_type
        assert node.operator
        if common is OBJECT and found in _MAY_BE_BOX and right.static_type in _MAY_BE_BOX:
            self.plan.compares_boxes = self.plan.program.is_target
        wanted = unboxed(right.static_type) if node.operator in _SHIFTS else common
        return self.forms.binary(node.operator, common, left, self.value_as(right, wanted))

    def _exact(self, node: tree.Binary, levels: int) -> str:
        """Sums and products need to wrap only once, at the end."""
        sides = []
        for side in (node.left, node.right):
            inner = tree.unparenthesised(side)
            same = inner.static_type is node.operand_type and inner.constant is None
            if levels and same and type(inner) is tree.Binary and _wraps_last(inner):
                sides.append(f"({self._exact(inner, levels - 1)})")
            else:
                sides.append(self.value_as(side, node.operand_type))
        return node.operator.join(sides)

    # Text.

    def _texts(self, node: tree.Expression) -> list[str]:
        """The operands of a chain of `+`. Each becomes text before the next is evaluated."""
        texts, stack = [], [node]
        while stack:
            part = tree.unparenthesised(stack.pop())
            if part.constant is not None:
                texts.append(
                    self.names.of_constant(arithmetic.text(part.constant, part.static_type))
                )
            elif type(part) is tree.Binary and part.operand_type is STRING:
                stack += (part.right, part.left)
            else:
                texts.append(self._text(self.value(part), part.static_type))
        return texts

    def _text(self, value: str, of: Type) -> str:
        if type(of) is Primitive:
            return f"primitive_text({value},{self.names.of_constant(of)})"
        return f"text_of({value})"

    def _print(self, node: tree.Call, method: MethodSymbol) -> str:
        end = "+'\\n'" * (method.name == "println")
        if not node.arguments:
            return f"print(''{end})"
        [argument], [of] = node.arguments, method.parameters
        value = self.value_as(argument, of)
        if of is CHAR.array:
            text = f"characters({value})"
        elif of is OBJECT and not end:
            text = f"text_of({value},True)"
        else:
            text = self._text(value, of)
        return f"print({text}{end})"

    # Calls.

    def _call(self, node: tree.Call) -> str:
        method = node.method
        assert method
        if method is library.LOAD:
            assert type(node.arguments[0].constant) is int
            return self.forms.load(node.arguments[0].constant)
        if method.owner is library.OUT and method.name.startswith("print"):
            return self._print(node, method)
        receiver = self.value(node.receiver) if node.receiver else "this"
        arguments = self.arguments(node.arguments, method)
        operands = arguments if method.is_static else [receiver, *arguments]
        if method.owner is NUMBER:
            call = f"number_value({receiver},{self.names.of_constant(method.result)})"
        elif method.is_library:
            call = self.forms.library_call(method, operands)
        elif method.is_static or (type(node.receiver) is tree.This and not node.is_virtual):
            call = f"{self.names.of_function(method)}({','.join(operands)})"
        else:
            call = f"{receiver}.{self.names.of_method(method)}({','.join(arguments)})"
        return f"({receiver},{call})[1]" if method.is_static and node.receiver else call

    def _new_object(self, node: tree.NewObject) -> str:
        assert node.method
        of = node.method.owner
        if of is STRING:
            return "join()"
        made = self._once_initialised(of, f"new_object({self.names.of_class(of)})")
        if node.method not in self.plan.constructors:
            return made
        operands = [made, *self.arguments(node.arguments, node.method)]
        return f"{self.names.of_function(node.method)}({','.join(operands)})"

    # Assignments.

    def _assignment(self, node: tree.Assignment | tree.Increment) -> str:
        place = self._place(node.target)
        parts = [f"{name}:={part}" for name, part in place.parts]
        if type(node) is tree.Increment and not node.is_prefix:
            old = self._temporary()
            parts += [f"{old}:={place.read}", place.keep(self._new_value(node, old))]
            return f"({','.join(parts)})[-2]"
        value = place.keep(self._new_value(node, place.read))
        return f"({','.join(parts)},{value})[-1]" if parts else value

    def _new_value(self, node: tree.Assignment | tree.Increment, old: str) -> str:
        of = node.target.static_type
        if type(node) is tree.Increment:
            number = unboxed(of)
            assert type(number) is Primitive
            common: Type = promoted(number)
            value = self.forms.binary(node.operator, common, self._convert(old, of, common), "1")
        else:
            assert type(node) is tree.Assignment
            if node.operator is None:
                return self.value_as(node.value, of)
            common = node.operand_type
            if common is STRING:
                return f"join({self._text(old, of)},{','.join(self._texts(node.value))})"
            value = self._binary(node, self._convert(old, of, common), of, node.value)
        return self._convert(value, common, of)


def _wraps_last(node: tree.Binary) -> bool:
    return node.operator in ("+", "-", "*") and node.operand_type in arithmetic.BITS
