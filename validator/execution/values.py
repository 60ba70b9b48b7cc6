"""What the compilers of expressions stand on: constants, conversions and helpers."""

import math
from abc import ABC, abstractmethod

from grammar import arithmetic, tree
from grammar.symbols import Constant
from grammar.types import (
    BOOLEAN,
    BOXES,
    ClassType,
    Primitive,
    Type,
)
from validator.execution.functions import Function, Line, Origin
from validator.execution.operators import box_class, converted
from validator.execution.plan import Plan
from validator.execution.runtime import BARE

_DEEPEST = 10  # operations in one another, before a helper takes over


class ValueCompiler(ABC):
    def __init__(self, plan: Plan, owner: ClassType) -> None:
        self.plan = plan
        self.names, self.forms = plan.names, plan.forms
        self.owner = owner
        self.function = Function()
        self.helpers: list[list[Line]] = []
        self.shared_with_helpers: set[str] = set()
        self.origin: Origin = plan.program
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
        while type(node) is tree.Parenthesised:
            node = node.operand
        if type(node) is tree.Name and node.variable and node.variable.number >= 0:
            return f"v{node.variable.number}"
        depth = self.depth
        if depth < _DEEPEST:
            self.depth = depth + 1
            value = self._operation(node)
        else:
            outer, self.function, self.depth = self.function, Function(), 0
            value = self.helper(outer, [Line(2, f"return {self._operation(node)}", self.origin)])
        self.depth = depth
        return value

    def value_as(self, node: tree.Expression, wanted: Type) -> str:
        if node.static_type is wanted:
            return self.value(node)
        if node.constant is not None and type(wanted) is Primitive:
            return self._constant(arithmetic.convert(node.constant, wanted), wanted)
        return self._convert(self.value(node), node.static_type, wanted)

    @abstractmethod
    def _operation(self, node: tree.Expression) -> str:
        """The value of an expression that is neither a constant nor a local."""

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
