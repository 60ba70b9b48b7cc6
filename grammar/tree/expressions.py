"""The nodes of expressions.

The checker gives each its `static_type` and its `constant`: the value if javac folds it, or None.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, assert_never, final

from grammar.tree.base import Leaf, Node

if TYPE_CHECKING:
    from grammar.symbols import Constant, MethodSymbol, Variable
    from grammar.types import Type


class _Word(Leaf):
    __slots__ = ("static_type", "constant")
    static_type: Type
    constant: Constant | None


class _Operation(Node):
    __slots__ = ("static_type", "constant")
    static_type: Type
    constant: Constant | None


@final
class Name(_Word):
    """An identifier. As an expression it has a `variable` (checker), None if undeclared.

    That may be a field: a static one, or else one of `this`.
    """

    __slots__ = ("variable",)
    type = "Name"
    variable: Variable | None


@final
class Literal(_Word):
    """A number, a character, a string, `true`, `false` or `null`."""

    __slots__ = ()
    type = "Literal"

    @property
    def needs_suffix(self) -> bool:
        """Whether this is the course's `1.5` for a float, which javac wants as `1.5f`."""
        return self.static_type.name == "float" and self.value[-1] not in "fF"


@final
class This(_Word):
    """`this`, or the `super` of `super.m()`: the same object, with the superclass's type."""

    __slots__ = ()
    type = "This"


@final
class Binary(_Operation):
    """`operand_type` (checker) is what both sides are converted to.

    It is `STRING` where `+` joins text, and `OBJECT` where references are compared. The right side
    of a shift is not converted.
    """

    fields = ("left", "operator", "right")
    __slots__ = (*fields, "operand_type")
    operand_type: Type

    def __init__(self, left: Expression, operator: Leaf, right: Expression) -> None:
        self.adopt([left, operator, right])
        self.left = left
        self.operator = operator.value
        self.right = right


@final
class Unary(_Operation):
    """`!`, `~`, `-` or `+`. The operand is converted to `static_type`."""

    __slots__ = fields = ("operator", "operand")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.operator: str = children[0].value
        self.operand: Expression = children[1]


@final
class Assignment(_Operation):
    """`target = value`, or `target += value`, whose `operator` is `+`. `target` has no brackets.

    With an operator it means `target = (T) (target + value)`, with the target's parts evaluated
    once, and `operand_type` (checker) is as for `Binary`.
    """

    fields = ("target", "operator", "value")
    __slots__ = (*fields, "operand_type")
    operand_type: Type

    def __init__(self, children: list[Any], target: Place) -> None:
        self.adopt(children)
        self.target = target
        self.operator: str | None = children[1].value[:-1] or None
        self.value: Expression = children[2]


@final
class Increment(_Operation):
    """`++` or `--`, whose `operator` is `+` or `-`. `target` has no brackets."""

    __slots__ = fields = ("target", "operator", "is_prefix")

    def __init__(self, children: list[Any], target: Place, is_prefix: bool) -> None:
        self.adopt(children)
        self.target = target
        self.operator: str = children[0 if is_prefix else 1].value[0]
        self.is_prefix = is_prefix


@final
class Conditional(_Operation):
    """`condition ? then : otherwise`. Each arm is converted to `static_type`."""

    __slots__ = fields = ("condition", "then", "otherwise")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.condition: Expression = children[0]
        self.then: Expression = children[2]
        self.otherwise: Expression = children[4]


@final
class Parenthesised(_Operation):
    __slots__ = fields = ("operand",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.operand: Expression = children[1]


@final
class Cast(_Operation):
    __slots__ = fields = ("type_name", "operand")

    def __init__(self, children: list[Any], type_name: str) -> None:
        self.adopt(children)
        self.type_name = type_name
        self.operand: Expression = children[-1]


@final
class InstanceOf(_Operation):
    """`tested` (checker) is the type that `type_name` names."""

    fields = ("operand", "type_name")
    __slots__ = (*fields, "tested")
    tested: Type

    def __init__(self, children: list[Any], type_name: str) -> None:
        self.adopt(children)
        self.operand: Expression = children[0]
        self.type_name = type_name


@final
class Call(_Operation):
    """A call of `method` (checker), which was looked up in the type `site` (checker).

    `receiver` is what is evaluated before the arguments. The checker makes it None where the
    `qualifier` only names a class or `System.out`. With none, an instance method runs on `this`.
    """

    fields = ("qualifier", "name", "arguments")
    __slots__ = (*fields, "receiver", "method", "site")
    method: MethodSymbol | None
    site: Type

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        dotted = children[1].value == "."
        self.qualifier: Expression | None = children[0] if dotted else None
        self.receiver = self.qualifier
        self.name: Name = children[2] if dotted else children[0]
        self.arguments: list[Expression] = children[4 if dotted else 2 : -1 : 2]

    @property
    def is_virtual(self) -> bool:
        """Whether the receiver's class picks the method, as it does but for these three."""
        assert self.method
        through_super = type(self.qualifier) is This and self.qualifier.value == "super"
        return not (through_super or self.method.is_static or "private" in self.method.modifiers)


@final
class FieldAccess(_Operation):
    """`variable` (checker) is the field, or `library.LENGTH`. `receiver` is as for `Call`."""

    fields = ("qualifier", "name")
    __slots__ = (*fields, "receiver", "variable")
    variable: Variable | None

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.qualifier: Expression = children[0]
        self.receiver: Expression | None = self.qualifier
        self.name: Name = children[2]


@final
class ArrayAccess(_Operation):
    __slots__ = fields = ("array", "index")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.array: Expression = children[0]
        self.index: Expression = children[2]


@final
class NewObject(_Operation):
    """`method` (checker) is the constructor."""

    fields = ("type_name", "arguments")
    __slots__ = (*fields, "method")
    method: MethodSymbol | None

    def __init__(self, children: list[Any], type_name: str, arguments: list[Expression]) -> None:
        self.adopt(children)
        self.type_name = type_name
        self.arguments = arguments


@final
class NewArray(_Operation):
    """`new int[n][]`, whose `type_name` is `int[][]`."""

    __slots__ = fields = ("type_name", "sizes")

    def __init__(self, children: list[Any], type_name: str, sizes: list[Expression]) -> None:
        self.adopt(children)
        self.type_name = type_name
        self.sizes = sizes


@final
class ArrayLiteral(_Operation):
    """`new int[] {1, 2}`; or `{1, 2}`, with no `type_name`, in a declaration or another literal."""

    __slots__ = fields = ("type_name", "elements")

    def __init__(
        self, children: list[Any], type_name: str | None, elements: list[Expression]
    ) -> None:
        self.adopt(children)
        self.type_name = type_name
        self.elements = elements


Place = Name | FieldAccess | ArrayAccess  # what can be assigned
Expression = (
    Name
    | Literal
    | This
    | Binary
    | Unary
    | Assignment
    | Increment
    | Conditional
    | Parenthesised
    | Cast
    | InstanceOf
    | Call
    | FieldAccess
    | ArrayAccess
    | NewObject
    | NewArray
    | ArrayLiteral
)


def operands(node: Expression) -> list[Expression]:
    """The direct subexpressions, from left to right."""
    if type(node) is Name or type(node) is Literal or type(node) is This:
        return []
    if type(node) is Binary:
        return [node.left, node.right]
    if type(node) is Assignment:
        return [node.target, node.value]
    if type(node) is Parenthesised or type(node) is Cast or type(node) is Unary:
        return [node.operand]
    if type(node) is Call:
        return [node.receiver, *node.arguments] if node.receiver else node.arguments
    if type(node) is FieldAccess:
        return [node.receiver] if node.receiver else []
    if type(node) is ArrayAccess:
        return [node.array, node.index]
    if type(node) is Increment:
        return [node.target]
    if type(node) is Conditional:
        return [node.condition, node.then, node.otherwise]
    if type(node) is InstanceOf:
        return [node.operand]
    if type(node) is NewObject:
        return node.arguments
    if type(node) is NewArray:
        return node.sizes
    if type(node) is ArrayLiteral:
        return node.elements
    assert_never(node)


def subexpressions(root: Expression) -> Iterator[Expression]:
    """Yields `root` and the expressions inside it, each before its operands."""
    stack = [root]
    while stack:
        node = stack.pop()
        yield node
        stack += reversed(operands(node))


def unparenthesised(node: Expression) -> Expression:
    while type(node) is Parenthesised:
        node = node.operand
    return node


def dotted_name(node: Expression) -> str | None:
    """The text of `a` or `a.b.c`; None for any other expression."""
    rest = ""
    while type(node) is FieldAccess:
        rest = f".{node.name.value}{rest}"
        node = node.qualifier
    return node.value + rest if type(node) is Name else None
