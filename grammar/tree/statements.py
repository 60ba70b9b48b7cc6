"""The nodes of statements. A simple one ends in its `;`, except in the header of a `for`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, assert_never, final

from grammar.tree.base import Leaf, Node
from grammar.tree.expressions import Expression, Name

if TYPE_CHECKING:
    from grammar.symbols import MethodSymbol, Modifiers, Variable


@final
class Declarator(Node):
    """One name in a declaration, as `a[] = {1}`. Its `dimensions` add to the declared type's."""

    fields = ("name", "value")
    __slots__ = (*fields, "dimensions", "variable")
    variable: Variable  # checker

    def __init__(self, children: list[Any], dimensions: int, value: Expression | None) -> None:
        self.adopt(children)
        self.name: Name = children[0]
        self.dimensions = dimensions
        self.value = value


@final
class Declaration(Node):
    """Of locals, or of fields."""

    __slots__ = fields = ("modifiers", "type_name", "declarators")

    def __init__(self, children: list[Any], modifiers: Modifiers, type_name: str) -> None:
        self.adopt(children)
        self.modifiers = modifiers
        self.type_name = type_name
        self.declarators = [child for child in children if type(child) is Declarator]


@final
class ExpressionStatement(Node):
    """An `Assignment`, an `Increment`, a `Call` (a print too) or a `NewObject`."""

    __slots__ = fields = ("expression",)

    def __init__(self, expression: Expression) -> None:
        self.children = [expression]
        expression.parent = self
        self.expression = expression


@final
class ConstructorCall(Node):
    """`this(...)` or `super(...)`, first in a constructor. It calls `method` (checker)."""

    fields = ("keyword", "arguments")
    __slots__ = (*fields, "method")
    method: MethodSymbol | None

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.keyword: str = children[0].value
        self.arguments: list[Expression] = children[2:-1:2]


@final
class Return(Node):
    __slots__ = fields = ("value",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.value: Expression | None = children[1] if len(children) > 2 else None


class _Plain(Node):
    __slots__ = ()

    def __init__(self, children: list[Leaf]) -> None:
        self.adopt(children)


class _Jump(_Plain):
    __slots__ = ()

    @property
    def loop(self) -> Loop | None:
        """None only in a program that the checker refuses."""
        found = self.search_ancestor("While", "Do", "For")
        return found if isinstance(found, While | Do | For) else None


@final
class Break(_Jump):
    __slots__ = ()


@final
class Continue(_Jump):
    __slots__ = ()


@final
class Empty(_Plain):
    __slots__ = ()


@final
class Query(_Plain):
    """`/* PRINTLIVEVARIABLES */`: a comment to Java, a statement to the liveness exercise."""

    __slots__ = ()


@final
class Block(Node):
    """It has no braces where it only joins a query to the bare body of an `if` or a loop."""

    fields = ("statements",)
    __slots__ = (*fields, "braced")

    def __init__(self, children: list[Any], braced: bool = True) -> None:
        self.adopt(children)
        self.statements: list[Statement] = children[1:-1] if braced else children[:]
        self.braced = braced


@final
class If(Node):
    __slots__ = fields = ("condition", "then", "otherwise")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.condition: Expression = children[2]
        self.then: Statement = children[4]
        self.otherwise: Statement | None = children[6] if len(children) > 5 else None


@final
class While(Node):
    __slots__ = fields = ("condition", "body")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.condition: Expression = children[2]
        self.body: Statement = children[4]


@final
class Do(Node):
    __slots__ = fields = ("body", "condition")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.body: Statement = children[1]
        self.condition: Expression = children[4]


@final
class For(Node):
    """`initial` is one `Declaration`, or any number of `ExpressionStatement`s, as `update` is."""

    __slots__ = fields = ("initial", "condition", "update", "body")

    def __init__(
        self,
        children: list[Any],
        initial: list[Statement],
        condition: Expression | None,
        update: list[Statement],
    ) -> None:
        self.adopt(children)
        self.initial = initial
        self.condition = condition
        self.update = update
        self.body: Statement = children[-1]


Loop = While | Do | For
Statement = (
    Declaration
    | ExpressionStatement
    | ConstructorCall
    | Return
    | Break
    | Continue
    | Empty
    | Query
    | Block
    | If
    | While
    | Do
    | For
)


def substatements(node: Statement) -> list[Statement]:
    """The statements directly inside `node`, in source order."""
    if isinstance(node, (ExpressionStatement, Declaration, ConstructorCall, Return)):
        return []
    if isinstance(node, (Break, Continue, Empty, Query)):
        return []
    if type(node) is Block:
        return node.statements
    if type(node) is If:
        return [node.then, node.otherwise] if node.otherwise else [node.then]
    if type(node) is While or type(node) is Do:
        return [node.body]
    if type(node) is For:
        return [*node.initial, *node.update, node.body]
    assert_never(node)


def expressions_of(node: Statement) -> list[Expression]:
    """What a statement itself evaluates, in order: for an `if` or a loop, its condition."""
    if type(node) is ExpressionStatement:
        return [node.expression]
    if type(node) is Declaration:
        return [declarator.value for declarator in node.declarators if declarator.value]
    if isinstance(node, (If, While, Do, For)):
        return [node.condition] if node.condition else []
    if type(node) is Return:
        return [node.value] if node.value else []
    if type(node) is ConstructorCall:
        return node.arguments
    if isinstance(node, (Block, Break, Continue, Empty, Query)):
        return []
    assert_never(node)


def statements_in(statements: Sequence[Statement]) -> Iterator[Statement]:
    """Yields `statements` and those inside them, in source order."""
    stack = [*reversed(statements)]
    while stack:
        node = stack.pop()
        yield node
        stack += reversed(substatements(node))


def unbraced(statements: Sequence[Statement | None]) -> Iterator[Statement]:
    """Yields `statements`, with the contents of each block in its place."""
    stack = [*reversed(statements)]
    while stack:
        node = stack.pop()
        if type(node) is Block:
            stack += reversed(node.statements)
        elif node:
            yield node
