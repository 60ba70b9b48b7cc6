"""What instructions compute: variables, constants, and operations on other values.

In friendTJ a value also has its `type`, and as its `node` the expression in whose place it is
printed. An operation that the source leaves unsaid, such as a conversion, has no node.
"""

from collections.abc import Callable
from typing import NamedTuple, final

from grammar import tree
from grammar.symbols import Constant, MethodSymbol
from grammar.types import Type

Callees = frozenset[MethodSymbol | None]  # None stands for no call at all

NO_CALLEES = Callees()


class _Value:
    """Values are equal if they compute the same, wherever they stand."""

    __slots__ = ("type", "node")
    __match_args__: tuple[str, ...]

    def _parts(self) -> tuple[object, ...]:
        return tuple([getattr(self, field) for field in self.__match_args__])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self._parts()))})"


@final
class Var(_Value):
    __slots__ = __match_args__ = ("name",)

    def __init__(
        self, name: str, type: Type | None = None, node: tree.Expression | None = None
    ) -> None:
        self.name = name
        self.type = type
        self.node = node


@final
class Const(_Value):
    """`text` is how Java writes it."""

    __match_args__ = ("value",)
    __slots__ = ("value", "text")

    def __init__(
        self,
        value: Constant | None,
        type: Type | None = None,
        node: tree.Expression | None = None,
        text: str = "",
    ) -> None:
        self.value = value
        self.type = type
        self.node = node
        self.text = text


@final
class Op(_Value):
    """`operator` is a symbol such as `+` or `<=`, or a word such as `call`, `new` or `print`.

    `callees` are the program's methods that it may call, once it has its operands.
    """

    __match_args__ = ("operator", "operands")
    __slots__ = ("operator", "operands", "callees")

    def __init__(
        self,
        operator: str,
        operands: tuple["Value", ...] = (),
        type: Type | None = None,
        node: tree.Expression | None = None,
        callees: Callees = NO_CALLEES,
    ) -> None:
        self.operator = operator
        self.operands = operands
        self.type = type
        self.node = node
        self.callees = callees


Value = Var | Const | Op
BRANCHING = ("&&", "||", "?:")  # only their first operand is sure to be evaluated


class CallSite(NamedTuple):
    call: Op
    uses_before: int  # how many of the value's variables are read before the call
    certain: bool  # whether evaluating the value is sure to make it


def scan(value: Value, uses: list[str], calls: list[CallSite], certain: bool = True) -> None:
    """Adds the variables and the calls in `value` to these lists, in the order of evaluation."""
    if type(value) is Var:
        uses.append(value.name)
    elif type(value) is Op:
        is_reached = certain
        for operand in value.operands:
            if type(operand) is Var:
                uses.append(operand.name)
            elif type(operand) is Op:
                scan(operand, uses, calls, is_reached)
            if value.operator in BRANCHING:
                is_reached = False
        if value.callees:
            calls.append(CallSite(value, len(uses), certain and None not in value.callees))


def substituted(value: Value, replacement: Callable[[Var], Value]) -> Value:
    """`value` with each of its reads replaced, in the order of evaluation."""
    if type(value) is Var:
        return replacement(value)
    if type(value) is Op and value.operands:
        operands = tuple([substituted(operand, replacement) for operand in value.operands])
        return Op(value.operator, operands, value.type, value.node, value.callees)
    return value


def parts_of(value: Value) -> list[Value]:
    """`value` and all the values inside it, each before its operands and those in order."""
    parts, stack = [], [value]
    while stack:
        parts.append(part := stack.pop())
        if type(part) is Op:
            stack += part.operands[::-1]
    return parts
