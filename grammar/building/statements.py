"""Builds statements."""

from collections.abc import Callable

from grammar import tree
from grammar.building.expressions import Children, ExpressionBuilder, spelling
from grammar.symbols import NO_MODIFIERS
from grammar.tree import Expression, Leaf, Name, Statement

FINAL = frozenset({"final"})
_KEYWORDS: dict[str, Callable[[Children], Statement]] = {
    ";": tree.Empty,
    "{": tree.Block,
    "return": tree.Return,
    "break": tree.Break,
    "continue": tree.Continue,
}
_WITH_BODY: dict[str, Callable[[Children], Statement]] = {
    "if": tree.If,
    "while": tree.While,
    "do": tree.Do,
}
_WITH_EFFECT = (tree.Assignment, tree.Call, tree.Increment, tree.NewObject)


class StatementBuilder(ExpressionBuilder):
    def initial(self, children: Children) -> Children:
        return children

    def declarator(self, children: Children) -> tree.Declarator:
        name, *parts = children
        flat = [name, *(item for part in parts for item in part)]
        value = flat[-1] if parts and parts[-1][0].value == "=" else None
        dimensions = len(parts[0]) // 2 if parts and parts[0][0].value == "[" else 0
        return tree.Declarator(flat, dimensions, value)

    def statement(self, children: Children) -> Statement:
        first = children[0]
        if type(first) is list:
            if len(first) > 1:
                raise self.error(first[1], "expected `;`: only a `for` joins statements with `,`")
            simple: Statement = first[0]
            simple.children.append(children[1])
            children[1].parent = simple
            return simple
        if first.value in _KEYWORDS:
            return _KEYWORDS[first.value](children)
        for child in children:
            if type(child) is tree.Declaration:
                raise self.error(child, "a declaration cannot stand here; put it in `{ }`")
        return _WITH_BODY.get(first.value, self._for)(children)

    def _for(self, children: Children) -> tree.For:
        parts: Children = [None]
        for child in children[2:-2]:
            if type(child) is Leaf:
                parts.append(None)
            else:
                parts[-1] = child
        initial, condition, update = parts[0] or [], parts[1], parts[2] or []
        for node in (*initial[1:], *update):
            if type(node) is tree.Declaration:
                raise self.error(node, "a `for` declares only at its start")
        flat = [item for child in children for item in (child if type(child) is list else [child])]
        return tree.For(flat, initial[::2], condition, update[::2])

    def simple(self, children: Children) -> Children:
        """Gives a list of statements, with the commas between them."""
        if len(children) == 3 and type(children[0]) is Name and _is_assigning(children[1]):
            return [tree.ExpressionStatement(tree.Assignment(children, children[0]))]
        if type(children[-1]) is tree.Declarator:
            return [self._declaration(children)]
        more: Children = []
        if len(children) > 2 and type(children[-2]) is Leaf and children[-2].value == ",":
            *children, comma, others = children
            more = [comma, *others]
        first = children[0]
        if type(first) is tree.This and len(children) == 2 and _are_arguments(children[1]):
            return [tree.ConstructorCall([first, *children[1]]), *more]
        action = self._action(children)
        if not isinstance(action, _WITH_EFFECT):
            raise self.error(action, "this is not a statement; assign the value to a variable")
        return [tree.ExpressionStatement(action), *more]

    def _action(self, children: Children) -> Expression:
        if type(children[0]) is Leaf and children[0].value != "(":
            return self.signed(children)
        if len(children) > 2 and _is_assigning(children[-2]):
            return self.expression([self.operand(children[:-2]), *children[-2:]])
        return self.operand(children)

    def _declaration(self, children: Children) -> tree.Declaration:
        start = next(i for i, child in enumerate(children) if type(child) is tree.Declarator)
        first, rest = children[0], children[start:]
        if type(first) is Leaf and first.value == "final":
            return tree.Declaration([first, *children[1], *rest], FINAL, spelling(children[1]))
        if type(first) is Leaf and first.value != "(":
            leaves: list[Leaf] | None = self.typeName(children[:start])
        else:
            written = self.operand(children[:start])
            leaves = self.claim_type(written)
        if leaves is None:
            raise self.source.error(written.end, "expected `;` to end this statement")
        return tree.Declaration([*leaves, *rest], NO_MODIFIERS, spelling(leaves))


def _is_assigning(child: object) -> bool:
    return type(child) is Leaf and child.value.endswith("=")


def _are_arguments(child: object) -> bool:
    return type(child) is list and child[0].value == "("
