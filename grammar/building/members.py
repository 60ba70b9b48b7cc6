"""Builds fields, methods, classes and the program."""

from itertools import takewhile
from typing import NamedTuple

from grammar import tree
from grammar.building.expressions import Children, spelling
from grammar.building.statements import FINAL, StatementBuilder
from grammar.refusing import constructs
from grammar.symbols import NO_MODIFIERS, Modifiers
from grammar.tree import Leaf, Name

_ACCESS = ("public", "protected", "private")
_ALLOWED = {
    "a class": ("public", "final"),
    "a field": (*_ACCESS, "static", "final"),
    "a method": (*_ACCESS, "static", "final", "@Override"),
    "a constructor": _ACCESS,
}


class _AfterName(NamedTuple):
    """A method from its `(` on. `dimensions` are those of `int f()[]`."""

    children: Children
    dimensions: str


def _leading_lists(children: Children) -> Children:
    return list(takewhile(lambda child: type(child) is list, children))


def _leaves(lists: Children) -> Children:
    return [leaf for leaves in lists for leaf in leaves]


class Builder(StatementBuilder):
    def program(self, children: Children) -> tree.Program:
        if self.unclaimed:
            raise self.error(self.unclaimed[0].children[-1], "expected an index, but found `]`")
        program = tree.Program(children, self.source)
        if not program.classes:
            raise self.source.error(0, "the file is empty: it has no class")
        return program

    def importStatic(self, children: Children) -> tree.Import:
        if children[4].value != "Memory":
            raise self.error(children[0], constructs.IMPORT)
        return tree.Import(children)

    def modifier(self, children: Children) -> Children:
        return children

    def _modifiers(self, written: Children, what: str) -> Modifiers:
        found: list[str] = []
        for leaves in written:
            word = spelling(leaves)
            if word not in _ALLOWED[what]:
                raise self.error(leaves[0], f"{what} cannot be `{word}`")
            for earlier in found:
                if earlier == word or (earlier in _ACCESS and word in _ACCESS):
                    raise self.error(leaves[0], f"this is `{earlier}` already; remove `{word}`")
            found.append(word)
        return frozenset(found)

    def classDeclaration(self, children: Children) -> tree.Class:
        written = _leading_lists(children)
        modifiers = self._modifiers(written, "a class")
        return tree.Class([*_leaves(written), *children[len(written) :]], modifiers)

    def member(self, children: Children) -> tree.Declaration | tree.Method:
        head = _leading_lists(children)
        *written, type_leaves = head
        leaves, rest = _leaves(head), children[len(head) :]
        if type(rest[-1]) is not _AfterName:
            end = next(i for i, child in enumerate(rest) if type(child) is Leaf)
            leaves += [self.declarator(rest[:end]), *rest[end:]]
            modifiers = self._modifiers(written, "a field")
            return tree.Declaration(leaves, modifiers, spelling(type_leaves))
        parts, dimensions = rest[-1]
        if len(rest) == 2:
            modifiers = self._modifiers(written, "a method")
            type_name = spelling(type_leaves) + dimensions
            return tree.Method([*leaves, rest[0], *parts], modifiers, type_name, rest[0])
        name = type_leaves[0]
        if len(type_leaves) > 1 or type(name) is not Name or dimensions:
            raise self.error(parts[0], "expected a name, but found `(`")
        return tree.Method([*leaves, *parts], self._modifiers(written, "a constructor"), None, name)

    def method(self, children: Children) -> _AfterName:
        brace = next(i for i, c in enumerate(children) if type(c) is Leaf and c.value == "{")
        head = children[:brace]
        dimensions = head.pop() if type(head[-1]) is list else []
        return _AfterName([*head, *dimensions, tree.Block(children[brace:])], spelling(dimensions))

    def parameter(self, children: Children) -> tree.Parameter:
        final = children[:1] if type(children[0]) is Leaf else []
        type_leaves, name, *brackets = children[len(final) :]
        dimensions = _leaves(brackets)
        return tree.Parameter(
            [*final, *type_leaves, name, *dimensions],
            FINAL if final else NO_MODIFIERS,
            spelling(type_leaves + dimensions),
            name,
        )
