"""Leaves and nodes.

parso gives them navigation: `get_root_node`, `search_ancestor`, `get_next_leaf`,
`get_previous_leaf`, the siblings, `get_leaf_for_position`, `start_pos` and `end_pos`. We replace
only the methods that recurse, since a sum of 5,000 terms is 5,000 nodes deep.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from parso.tree import BaseNode
from parso.tree import Leaf as BaseLeaf

if TYPE_CHECKING:
    from grammar.diagnostics import Source
    from grammar.tree.members import Program


class Leaf(BaseLeaf):
    __slots__ = ("start",)
    type = "token"
    value: str

    def __init__(self, value: str, prefix: str, start: int) -> None:
        self.value = value
        self.prefix = prefix
        self.start = start  # an offset: lines and columns are worked out only when asked for

    def get_first_leaf(self) -> Leaf:
        return self

    get_last_leaf = get_first_leaf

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


class Node(BaseNode):
    __slots__ = ()
    children: list[Any]
    fields: tuple[str, ...] = ()  # the attributes that hold this node's parts, in source order

    def __init_subclass__(cls) -> None:
        cls.type = cls.__name__

    def adopt(self, children: list[Any]) -> None:
        self.children = children
        for child in children:
            child.parent = self

    def get_first_leaf(self) -> Leaf:
        node: Node | Leaf = self
        while isinstance(node, Node):
            node = node.children[0]
        return node

    def get_last_leaf(self) -> Leaf:
        node: Node | Leaf = self
        while isinstance(node, Node):
            node = node.children[-1]
        return node

    def get_code(self, include_prefix: bool = True) -> str:
        leaves = [node for node in walk(self) if isinstance(node, Leaf)]
        code = "".join(leaf.prefix + leaf.value for leaf in leaves)
        return code if include_prefix else code[len(leaves[0].prefix) :]

    @property
    def start(self) -> int:
        return self.get_first_leaf().start

    @property
    def end(self) -> int:
        return self.get_last_leaf().end

    @property
    def line(self) -> int:
        return self.get_first_leaf().line


def program_of(node: Node | Leaf) -> Program:
    root: Program = node.get_root_node()  # type: ignore[no-untyped-call]
    return root


def source_of(node: Node | Leaf) -> Source:
    return program_of(node).source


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
