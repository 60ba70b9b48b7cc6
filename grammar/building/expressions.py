"""Builds expressions, and settles precedence."""

from typing import Any

from grammar import tree
from grammar.diagnostics import FriendTJError, Source
from grammar.limits import MAX_CHAIN
from grammar.tree import Expression, Leaf, Name, Node

Children = list[Any]

_ASSIGNMENT, _CONDITIONAL = 0, 1  # the two lowest levels, which group from the right
_LEVELS = (
    *("=", "?", "||", "&&", "|", "^", "&", "== !="),
    *("< <= > >= instanceof", "<< >> >>>", "+ -", "* / %"),
)
# Any other operator is a compound assignment.
_RANKS = {operator: rank for rank, level in enumerate(_LEVELS) for operator in level.split()}


class _ArrayTypeName(Node):
    """`A[]`, which the grammar takes for an operand, until a cast or a declaration claims it."""

    def __init__(self, children: Children) -> None:
        self.adopt(children)


def spelling(leaves: list[Leaf]) -> str:
    return "".join([leaf.value for leaf in leaves])


class ExpressionBuilder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.longest_chain = 0
        self.unclaimed: list[_ArrayTypeName] = []

    def error(self, node: Node | Leaf, message: str) -> FriendTJError:
        return self.source.error(node.start, message)

    def arguments(self, children: Children) -> Children:
        return children

    creation = dimensions = arguments

    def suffix(self, children: Children) -> Children:
        return [*children[:-1], *children[-1]] if type(children[-1]) is list else children

    typeName = suffix

    def expression(self, children: Children) -> Expression:
        if len(children) == 1:
            only: Expression = children[0]
            return only
        if len(children) == 3:
            return self._operation(children)
        self._limit_chain(children[0], len(children) // 2)
        # Each waiting operation has its rank, and all its parts but the last operand.
        waiting: list[tuple[int, Children]] = []
        value: Expression = children[0]
        rest = iter(children[1:])
        for operator in rest:
            rank = _RANKS.get(operator.value, _ASSIGNMENT)
            while waiting and waiting[-1][0] >= (rank if rank > _CONDITIONAL else rank + 1):
                value = self._operation([*waiting.pop()[1], value])
            parts = [value, operator]
            if operator.value == "instanceof":
                value = self._operation([*parts, next(rest)])
                continue
            if rank == _CONDITIONAL:
                parts += (next(rest), next(rest))
            waiting.append((rank, parts))
            value = next(rest)
        while waiting:
            value = self._operation([*waiting.pop()[1], value])
        return value

    def _operation(self, children: Children) -> Expression:
        operator = children[1].value
        rank = _RANKS.get(operator, _ASSIGNMENT)
        if rank == _ASSIGNMENT:
            return tree.Assignment(children, self._place(children[0]))
        if rank == _CONDITIONAL:
            return tree.Conditional(children)
        if operator == "instanceof":
            return tree.InstanceOf([*children[:2], *children[2]], spelling(children[2]))
        return tree.Binary(*children)

    def _place(self, node: Expression) -> tree.Place:
        place = tree.unparenthesised(node)
        if not isinstance(place, tree.Place):
            message = "only a variable, a field or an array element can be assigned"
            raise self.error(node, message + _advice_on_place(place))
        return place

    def _limit_chain(self, first: Node | Leaf, length: int) -> None:
        self.longest_chain = max(self.longest_chain, length)
        if length > MAX_CHAIN:
            raise self.error(first, f"more than {MAX_CHAIN} operations in a row is past the limit")

    def signed(self, children: Children) -> Expression:
        if children[0].value in ("++", "--"):
            return tree.Increment(children, self._place(children[1]), is_prefix=True)
        return tree.Unary(children)

    def operand(self, children: Children) -> Expression:
        first = children[0]
        if type(first) is list:
            node, rest = self._creation(first, children[1:])
        elif len(children) == 1:
            only: Expression = first
            return only
        elif type(first) is not Leaf:
            node, rest = first, children[1:]
        elif first.value != "(":
            return tree.Unary(children)
        elif len(children) == 3:
            return tree.Parenthesised(children)
        elif type(children[-1]) is not list and type(children[-1]) is not Leaf:
            return self._cast(children)
        else:
            node, rest = tree.Parenthesised(children[:3]), children[3:]
        if len(rest) > 2:
            self._limit_chain(node, len(rest))
        for part in rest:
            node = self._follow(node, part)
        return node

    def _follow(self, node: Any, part: Any) -> Any:
        """`node` with one more suffix, list of arguments, `++` or `--`."""
        if type(part) is Leaf:
            return tree.Increment([node, part], self._place(node), is_prefix=False)
        if part[0].value == ".":
            return (tree.Call if len(part) > 2 else tree.FieldAccess)([node, *part])
        if part[0].value == "(":
            if type(node) is Name:
                return tree.Call([node, *part])
            if type(node) is tree.This:
                raise self.error(node, f"`{node.value}(...)` must be a statement of its own")
            raise self.error(part[0], "only a method can be called; is an operator missing?")
        if type(part[-1]) is not Leaf:
            raise self.error(part[-1], "an array initialiser follows `new`, as in `new int[] {1}`")
        if len(part) == 3:
            return tree.ArrayAccess([node, *part])
        leaves = self.claim_type(node)
        if leaves is None:
            raise self.error(part[1], "expected an index, but found `]`")
        self.unclaimed.append(_ArrayTypeName([*leaves, *part]))
        return self.unclaimed[-1]

    def claim_type(self, node: Any) -> list[Leaf] | None:
        """The leaves of what was parsed as an operand, if they can spell a type."""
        if type(node) is Name:
            return [node]
        if type(node) is _ArrayTypeName:
            self.unclaimed.remove(node)
        elif not tree.dotted_name(node):
            return None
        return [leaf for leaf in tree.walk(node) if isinstance(leaf, Leaf)]

    def _cast(self, children: Children) -> Expression:
        bracket, written, *rest = children
        if type(written) is Leaf:
            if len(rest) == 2:
                return tree.Cast(children, written.value)
            leaves: list[Leaf] | None = [written, *rest.pop(0)]
        else:
            leaves = self.claim_type(written)
        if leaves:
            return tree.Cast([bracket, *leaves, *rest], spelling(leaves))
        if type(written) is tree.Literal:
            raise self.error(written, f"`{written.value}` is not a type to cast to")
        raise self.source.error(rest[0].end, "expected an operator or `;` after `)`")

    def _creation(self, head: Children, rest: Children) -> tuple[Expression, Children]:
        """Takes from the suffixes after `new A` those that belong to it, and gives the others."""

        def opens_with(token: str) -> bool:
            return bool(rest) and type(rest[0]) is list and rest[0][0].value == token

        arguments = rest.pop(0) if opens_with("(") else []
        while not arguments and opens_with("."):  # as in `new java.lang.Object()`
            dot, name, *arguments = rest.pop(0)
            head += (dot, name)
        type_name = spelling(head[1:])
        if arguments:
            return tree.NewObject(head + arguments, type_name, arguments[1:-1:2]), rest
        if not opens_with("["):
            raise self.source.error(head[-1].end, f"expected `(` or `[` after `new {type_name}`")
        sizes: list[Expression] = []
        while opens_with("["):
            part = rest.pop(0)
            if type(part[-1]) is tree.ArrayLiteral:
                if sizes or len(part) > 3:
                    raise self.error(part[-1], "an array with an initialiser takes no size")
                children = [*head, *part[:2], *part[2].children]
                return tree.ArrayLiteral(children, type_name + "[]", part[2].elements), rest
            if len(part) == 3:
                if type_name.count("[") > len(sizes):
                    raise self.error(part[1], "a size cannot follow an empty `[]`")
                sizes.append(part[1])
            head += part
            type_name += "[]"
        if not sizes:
            raise self.error(head[-1], f"`new {type_name}` needs a size, or elements in `{{ }}`")
        return tree.NewArray(head, type_name, sizes), rest

    def arrayLiteral(self, children: Children) -> Expression:
        inside = children[1:-1]
        elements = [child for child in inside if type(child) is not Leaf]
        if elements != inside[::2] and len(inside) > 1:  # but `{,}` is Java
            comma = next(child for child in inside[::2] if type(child) is Leaf)
            raise self.error(comma, "expected an expression, but found `,`")
        return tree.ArrayLiteral(children, None, elements)


def _advice_on_place(written: Expression) -> str:
    """An allocator may print a write as it prints a read."""
    inner = tree.unparenthesised(written.operand) if type(written) is tree.Cast else written
    if type(inner) is tree.Call and inner.name.value == "load":
        return "; a slot is written with `store(SLOT, value);`"
    return "; remove the cast" if isinstance(inner, tree.Place) else ""
