"""The typed, lossless syntax tree, on parso's nodes.

Each leaf carries the white space and comments before it, so `get_code()` gives the input back.
Attributes marked "checker" are set by `grammar.checker.check`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, final

from parso import tree as parso_tree

if TYPE_CHECKING:
    from grammar.diagnostics import Source
    from grammar.symbols import ClassSymbol, MethodSymbol, Variable


class Leaf(parso_tree.Leaf):
    __slots__ = ("start",)
    type = "token"
    value: str

    def __init__(self, value: str, prefix: str, start: int) -> None:
        self.value = value
        self.prefix = prefix
        self.start = start  # an offset: lines and columns are worked out only when asked for

    @property
    def end(self) -> int:
        return self.start + len(self.value)

    @property  # type: ignore[misc]
    def start_pos(self) -> tuple[int, int]:
        """The line and, as parso counts it, the column from 0."""
        line, column = source_of(self).position(self.start)
        return line, column - 1

    @property
    def line(self) -> int:  # type: ignore[override]
        return self.start_pos[0]

    @property
    def column(self) -> int:  # type: ignore[override]
        return self.start_pos[1]


class Node(parso_tree.BaseNode):
    __slots__ = ()
    children: list[Any]
    fields: tuple[str, ...] = ()  # the attributes that hold this node's parts, in source order

    def __init_subclass__(cls) -> None:
        cls.type = cls.__name__

    def adopt(self, children: list[Any]) -> None:
        self.children = children
        for child in children:
            child.parent = self

    @property
    def start(self) -> int:
        return first_leaf(self).start

    @property
    def end(self) -> int:
        node = self.children[-1]
        while isinstance(node, Node):
            node = node.children[-1]
        offset: int = node.end
        return offset

    @property
    def line(self) -> int:
        return source_of(self).line(self.start)

    def get_code(self, include_prefix: bool = True) -> str:
        # parso's own version recurses through C, which our nesting limit would overflow.
        leaves = [node for node in walk(self) if isinstance(node, Leaf)]
        code = "".join(leaf.prefix + leaf.value for leaf in leaves)
        return code if include_prefix else code[len(leaves[0].prefix) :]


def first_leaf(node: Node | Leaf) -> Leaf:
    while isinstance(node, Node):
        node = node.children[0]
    return node


def source_of(node: Node | Leaf) -> Source:
    root: Any = node
    while root.parent:
        root = root.parent
    source: Source = root.source
    return source


def walk(root: Node | Leaf) -> Iterator[Node | Leaf]:
    """Yields `root` and all below it, in source order."""
    stack = [root]
    while stack:
        node = stack.pop()
        yield node
        if isinstance(node, Node):
            stack.extend(reversed(node.children))


def text_of(node: Node | Leaf) -> str:
    """The code of `node` on one line, without comments."""
    leaves = (leaf for leaf in walk(node) if isinstance(leaf, Leaf))
    return "".join(" " + leaf.value if leaf.prefix else leaf.value for leaf in leaves).lstrip()


# Expressions. The checker gives each its `static_type`.


@final
class Name(Leaf):
    """An identifier. As an expression it has a `variable` (checker), None if undeclared."""

    __slots__ = ("variable", "static_type")
    type = "Name"
    variable: Variable | None
    static_type: str


@final
class Literal(Leaf):
    """A number, `true`, `false` or `null`, whose value is `constant` (checker)."""

    __slots__ = ("constant", "static_type")
    type = "Literal"
    constant: int | float | bool | None
    static_type: str


@final
class This(Leaf):
    __slots__ = ("static_type",)
    type = "This"
    static_type: str


class Operation(Node):
    __slots__ = ("static_type",)
    static_type: str


@final
class Binary(Operation):
    """`operand_type` (checker) is what both sides are converted to."""

    fields = ("left", "operator", "right")
    __slots__ = (*fields, "operand_type")
    operand_type: str

    def __init__(self, left: Expression, operator: Leaf, right: Expression) -> None:
        self.adopt([left, operator, right])
        self.left = left
        self.operator = operator.value
        self.right = right


@final
class Unary(Operation):
    __slots__ = fields = ("operator", "operand")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.operator: str = children[0].value
        self.operand: Expression = children[1]


@final
class Parenthesised(Operation):
    __slots__ = fields = ("operand",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.operand: Expression = children[1]


@final
class Cast(Operation):
    __slots__ = fields = ("type_name", "operand")

    def __init__(self, children: list[Any], type_name: str) -> None:
        self.adopt(children)
        self.type_name = type_name
        self.operand: Expression = children[-1]


@final
class Call(Operation):
    """`method` (checker) is None for `load`, `store`, `alloca` and `floatValue` and its like."""

    fields = ("receiver", "name", "arguments")
    __slots__ = (*fields, "method")
    method: MethodSymbol | None

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        dotted = children[1].value == "."
        self.receiver: Expression | None = children[0] if dotted else None
        self.name: Name = children[2] if dotted else children[0]
        self.arguments: list[Expression] = children[4 if dotted else 2 : -1 : 2]


@final
class FieldAccess(Operation):
    """`variable` (checker) is None for an array's `length`."""

    fields = ("receiver", "name")
    __slots__ = (*fields, "variable")
    variable: Variable | None

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.receiver: Expression = children[0]
        self.name: Name = children[2]


@final
class ArrayAccess(Operation):
    __slots__ = fields = ("array", "index")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.array: Expression = children[0]
        self.index: Expression = children[2]


@final
class NewObject(Operation):
    __slots__ = fields = ("name",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.name: Name = children[1]


@final
class NewArray(Operation):
    __slots__ = fields = ("size",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.size: Expression = children[3]


Expression = (
    Name
    | Literal
    | This
    | Binary
    | Unary
    | Parenthesised
    | Cast
    | Call
    | FieldAccess
    | ArrayAccess
    | NewObject
    | NewArray
)


def operands(node: Expression) -> list[Expression]:
    """The direct subexpressions, in the order in which Java evaluates them."""
    if type(node) is Binary:
        return [node.left, node.right]
    if type(node) is Parenthesised or type(node) is Cast or type(node) is Unary:
        return [node.operand]
    if type(node) is Call:
        return [node.receiver, *node.arguments] if node.receiver else node.arguments
    if type(node) is FieldAccess:
        return [node.receiver]
    if type(node) is ArrayAccess:
        return [node.array, node.index]
    if type(node) is NewArray:
        return [node.size]
    return []


def unparenthesised(node: Expression) -> Expression:
    while type(node) is Parenthesised:
        node = node.operand
    return node


# Statements. A simple one ends in its `;`, except in the header of a `for`.


@final
class Declaration(Node):
    """A local, a parameter or a field. The checker sets `name.variable`."""

    __slots__ = fields = ("type_name", "name", "value")

    def __init__(
        self, children: list[Any], type_name: str, name: Name, value: Expression | None = None
    ) -> None:
        self.adopt(children)
        self.type_name = type_name
        self.name = name
        self.value = value


@final
class Assignment(Node):
    __slots__ = fields = ("name", "value")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.name: Name = children[0]
        self.value: Expression = children[2]


@final
class ArrayAssignment(Node):
    __slots__ = fields = ("element", "value")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.element: ArrayAccess = children[0]
        self.value: Expression = children[2]


@final
class FieldAssignment(Node):
    __slots__ = fields = ("field", "value")

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.field: FieldAccess = children[0]
        self.value: Expression = children[2]


@final
class Print(Node):
    __slots__ = fields = ("value",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.value: Expression = children[-2]


@final
class CallStatement(Node):
    __slots__ = fields = ("value",)

    def __init__(self, call: Call) -> None:
        self.adopt([call])
        self.value = call


@final
class Return(Node):
    __slots__ = fields = ("value",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.value: Expression = children[1]


@final
class Query(Node):
    """`/* PRINTLIVEVARIABLES */`: a comment to Java, a statement to the liveness exercise."""

    __slots__ = ()

    def __init__(self, comment: Leaf) -> None:
        self.adopt([comment])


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


class Loop(Node):
    __slots__ = ("initial", "condition", "update", "body")

    def __init__(
        self,
        children: list[Any],
        condition: Expression | None,
        initial: Statement | None = None,
        update: Statement | None = None,
    ) -> None:
        self.adopt(children)
        self.initial = initial
        self.condition = condition
        self.update = update
        self.body: Statement = children[-1]


@final
class While(Loop):
    __slots__ = ()
    fields = ("condition", "body")


@final
class For(Loop):
    __slots__ = ()
    fields = ("initial", "condition", "update", "body")


Statement = (
    Declaration
    | Assignment
    | ArrayAssignment
    | FieldAssignment
    | Print
    | CallStatement
    | Return
    | Query
    | Block
    | If
    | While
    | For
)


def statements_in(statements: list[Statement]) -> Iterator[Statement]:
    """Yields `statements` and those inside them, in source order."""
    stack: list[Statement | None] = [*reversed(statements)]
    while stack:
        node = stack.pop()
        if node is None:
            continue
        yield node
        if type(node) is Block:
            stack += reversed(node.statements)
        elif type(node) is If:
            stack += (node.otherwise, node.then)
        elif type(node) is While or type(node) is For:
            stack += (node.body, node.update, node.initial)


def unbraced(statements: list[Statement | None]) -> Iterator[Statement]:
    """Yields `statements`, with the contents of each block in its place."""
    stack = statements[::-1]
    while stack:
        node = stack.pop()
        if type(node) is Block:
            stack += reversed(node.statements)
        elif node:
            yield node


def expressions_of(node: Statement) -> list[Expression]:
    """What a statement itself evaluates, in order: for an `if` or a loop, its condition."""
    if type(node) is Assignment or type(node) is Declaration:
        return [node.value] if node.value else []
    if type(node) is If or type(node) is While or type(node) is For:
        return [node.condition] if node.condition else []
    if type(node) is Print or type(node) is CallStatement or type(node) is Return:
        return [node.value]
    if type(node) is ArrayAssignment:
        return [node.element.array, node.element.index, node.value]
    if type(node) is FieldAssignment:
        return [node.field.receiver, node.value]
    return []


# Declarations of methods and classes.


@final
class Method(Node):
    """`variables` (checker) are the parameters and then the locals, by `Variable.number`."""

    fields = ("type_name", "name", "parameters", "body")
    __slots__ = (*fields, "symbol", "variables")
    symbol: MethodSymbol
    variables: list[Variable]

    def __init__(
        self, children: list[Any], type_name: str, name: Name, parameters: list[Declaration]
    ) -> None:
        self.adopt(children)
        self.type_name = type_name
        self.name = name
        self.parameters = parameters
        self.body: Block = children[-1]

    @property
    def is_main(self) -> bool:
        return self.type_name == "void"


@final
class Class(Node):
    fields = ("name", "extends", "declarations", "methods")
    __slots__ = (*fields, "symbol")
    symbol: ClassSymbol

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        names = [child for child in children if type(child) is Name]
        self.name = names[0]
        self.extends = names[1] if len(names) > 1 else None
        self.declarations = [child for child in children if type(child) is Declaration]
        self.methods = [child for child in children if type(child) is Method]


@final
class Import(Node):
    __slots__ = fields = ("package",)

    def __init__(self, children: list[Any]) -> None:
        self.adopt(children)
        self.package: str = children[2].value


@final
class Program(Node):
    """`symbols` (checker) are the classes by name."""

    fields = ("imports", "classes")
    __slots__ = (*fields, "source", "symbols")
    symbols: dict[str, ClassSymbol]

    def __init__(self, children: list[Any], source: Source) -> None:
        self.adopt(children)
        self.parent = None
        self.imports = [child for child in children if type(child) is Import]
        self.classes = [child for child in children if type(child) is Class]
        self.source = source

    @property
    def is_target(self) -> bool:
        return bool(self.imports)

    @property
    def methods(self) -> list[Method]:
        return [method for node in self.classes for method in node.methods]
