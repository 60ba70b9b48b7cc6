"""Compiles expressions to Python's text. Python too evaluates from left to right."""

import math
from collections.abc import Callable
from typing import NamedTuple, assert_never

from grammar import arithmetic, library, tree
from grammar.symbols import Constant, MethodSymbol, Variable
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
from validator.execution.functions import Function, Line
from validator.execution.operators import box_class, converted
from validator.execution.plan import Plan
from validator.execution.runtime import BARE

_DEEPEST = 10  # operations in one another, before a helper takes over
_MOST_PLAIN_SLOTS = 256  # more are counted as a part of the heap
_MAY_BE_BOX = (OBJECT, NUMBER, *BOXES)
_SHIFTS = ("<<", ">>", ">>>")


class _Place(NamedTuple):
    """What is assigned to, after the `parts` of it have been put into temporaries."""

    parts: list[tuple[str, str]]
    read: str
    write: Callable[[str], str]  # as a statement
    keep: Callable[[str], str]  # as an expression


class ExpressionCompiler:
    def __init__(self, plan: Plan, owner: ClassType) -> None:
        self.plan = plan
        self.names, self.forms = plan.names, plan.forms
        self.owner = owner
        self.function = Function()
        self.helpers: list[list[Line]] = []
        self.shared_with_helpers: set[str] = set()
        self.java_line = 1
        self.depth = self.temporaries = 0

    def helper(self, outer: Function, body: list[Line]) -> str:
        """Ends the helper that `self.function` is, and returns a call of it."""
        call = f"part{len(self.helpers)}()"
        self.helpers.append(self.function.lines(call, body, is_helper=True))
        self.shared_with_helpers |= self.function.assigned
        self.function = outer
        return call

    def value(self, node: tree.Expression) -> str:
        if node.constant is not None:
            return self._constant(node.constant, node.static_type)
        if type(node) is tree.Parenthesised:
            return self.value(node.operand)
        depth = self.depth
        if depth < _DEEPEST:
            self.depth = depth + 1
            value = self._operation(node)
        else:
            outer, self.function, self.depth = self.function, Function(), 0
            value = self.helper(outer, [Line(2, f"return {self._operation(node)}", self.java_line)])
        self.depth = depth
        return value

    def value_as(self, node: tree.Expression, wanted: Type) -> str:
        if node.constant is not None and type(wanted) is Primitive:
            return self._constant(arithmetic.convert(node.constant, wanted), wanted)
        return self._convert(self.value(node), node.static_type, wanted)

    def effect(self, node: tree.Expression) -> str:
        """An expression whose value is not used, as a statement."""
        if type(node) is tree.Assignment or type(node) is tree.Increment:
            place = self._place(node.target)
            write = place.write(self._new_value(node, place.read))
            return "".join([f"{name}={part};" for name, part in place.parts]) + write
        if type(node) is tree.Call and node.method is library.STORE:
            value = self.value_as(node.arguments[1], OBJECT)
            return f"memory[{node.arguments[0].constant}]={value};stores+=1"
        if type(node) is tree.Call and node.method is library.ALLOCA:
            size = node.arguments[0].constant
            assert type(size) is int
            (self.function.globals if self.plan.shared else self.function.assigned).add("memory")
            return (
                f"memory={f'[NULL]*{size}' if size <= _MOST_PLAIN_SLOTS else f'new_slots({size})'}"
            )
        return self.value(node)

    def initialise(self, variable: Variable, value: tree.Expression) -> str:
        return self._variable(variable, None).write(self.value_as(value, variable.type))

    def arguments(self, nodes: list[tree.Expression], method: MethodSymbol) -> list[str]:
        pairs = zip(nodes, method.parameters, strict=True)
        return [self.value_as(node, wanted) for node, wanted in pairs]

    def _constant(self, value: Constant, of: Type) -> str:
        if type(value) is str:
            return self.names.of_constant(self.plan.heap.literal(value))
        return repr(value) if math.isfinite(float(value)) else self.names.of_constant(value)

    def _convert(self, value: str, found: Type, wanted: Type) -> str:
        """What Java does unasked, and what a cast does to a primitive."""
        if found is wanted:
            return value
        if type(wanted) is Primitive:
            if type(found) is not Primitive:
                found = BOXES.get(found, wanted)
                value = self.forms.unboxed(value, found)
            return converted(value, found, wanted)
        if type(found) is not Primitive:
            return value
        held = BOXES.get(wanted, found)
        value = converted(value, found, held)
        if self.plan.boxes_have_identity and held is not BOOLEAN:
            return f"box({value},{self.names.of_constant(held)})"
        return value if held in BARE.values() else f"{box_class(held)}({value})"

    def _operation(self, node: tree.Expression) -> str:
        if type(node) is tree.Name:
            return self._read(node.variable, None)
        if type(node) is tree.Cast:
            return self._cast(node)
        if type(node) is tree.Binary:
            if node.operand_type is STRING:
                return f"join({','.join(self._texts(node))})"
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

    def _once_initialised(self, of: ClassType, value: str) -> str:
        start = self.plan.start_of(of, self.owner)
        return f"({start} and {value})" if start else value

    # Variables, fields and cells.

    def _read(self, variable: Variable | None, receiver: tree.Expression | None) -> str:
        assert variable
        if variable.number >= 0:
            return f"v{variable.number}"
        owner = self.value(receiver) if receiver else "this"
        if variable is library.LENGTH:
            return f"len({owner}.cells)"
        name = self.names.of_field(variable)
        before = owner if variable.is_static else f"{owner}.{name}"
        if variable.constant is not None:  # javac puts in the value, after a check for null
            value = self._constant(variable.constant, variable.type)
        elif variable.is_static:
            assert variable.owner
            value = self._once_initialised(variable.owner, name)
        else:
            return before
        return f"({before},{value})[1]" if receiver else value

    def _temporary(self) -> str:
        self.temporaries += 1
        return f"t{self.temporaries}"

    def _place(self, node: tree.Place) -> _Place:
        if type(node) is tree.ArrayAccess:
            return self._cell(node)
        assert node.variable
        return self._variable(
            node.variable, node.receiver if type(node) is tree.FieldAccess else None
        )

    def _variable(self, variable: Variable, receiver: tree.Expression | None) -> _Place:
        if variable.number >= 0:
            name = f"v{variable.number}"
            self.function.assigned.add(name)
            return _Place([], name, f"{name}={{}}".format, f"({name}:={{}})".format)
        name = self.names.of_field(variable)
        owner = self._temporary() if receiver else "this"
        parts = [(owner, self.value(receiver))] if receiver else []
        if not variable.is_static:
            read = f"{owner}.{name}"
            keep = f"set_field({owner},'{name}',{{}})"
            return _Place(parts, read, f"{read}={{}}".format, keep.format)
        assert variable.owner
        self.function.globals.add(name)
        start = self.plan.start_of(variable.owner, self.owner)
        value = f"({{}},{start})[0]" if start else "{}"  # the value comes before the class's start
        read = self._once_initialised(variable.owner, name)
        return _Place(parts, read, f"{name}={value}".format, f"({name}:={value})".format)

    def _cell(self, node: tree.ArrayAccess) -> _Place:
        array, index = self._temporary(), self._temporary()
        parts = [(array, self.value(node.array))]
        parts.append((index, self.forms.index(self.value_as(node.index, INT))))
        read = f"{array}.cells[{index}]"
        value = f"storable({array},{index},{{}})" if _has_subtypes(node.static_type) else "{}"
        keep = f"set_cell({array}.cells,{index},{value})"
        return _Place(parts, read, f"{read}={value}".format, keep.format)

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


def _has_subtypes(of: Type) -> bool:
    while type(of) is ArrayType:
        of = of.element
    return of in (OBJECT, NUMBER) or (type(of) is ClassType and bool(of.children))
