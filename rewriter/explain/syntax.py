"""What a listing needs of the syntax tree: where statements start, and where locals are named."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grammar import tree
from grammar.symbols import LOCAL
from rewriter.explain.fragments import Fragments, Role
from validator.memory import is_memory_call, memory_statement, number_in


class Mention(NamedTuple):
    """A local, a register or a slot, within the statement that starts at `statement`."""

    start: int
    end: int
    name: str
    is_write: bool
    statement: int


def fragments_of(method: tree.Method) -> Fragments:
    roles = {
        node.start: _role(node)
        for node in tree.statements_in(method.body.statements)
        if type(node) is not tree.Block and not in_header(node)
    }
    return Fragments(tree.source_of(method), method.start, method.end, roles)


def _role(node: tree.Statement) -> Role:
    if type(node) is tree.Query:
        return Role.OTHER
    is_bare = type(node) is tree.Declaration and not tree.expressions_of(node)
    return Role.DECLARATION if is_bare or memory_statement(node, "alloca") else Role.STATEMENT


def in_header(node: tree.Statement) -> bool:
    """The parts of a `for` header stay in its row."""
    return type(node.parent) is tree.For and node is not node.parent.body


def position(node: tree.Statement) -> int:
    """The offset at which a statement does its own work."""
    return node.start


def links(
    pairs: Iterable[tuple[tree.Statement, int]], target: tree.Method
) -> list[tuple[int, int]]:
    """The offsets that belong in one row, for statements and the offsets of their targets."""
    statements = {node.start: node for node in tree.statements_in(target.body.statements)}
    result = []
    for original, offset in pairs:
        result.append((original.start, offset))
        if offset in statements:
            result.append((position(original), position(statements[offset])))
    return result


def mentions(method: tree.Method) -> list[Mention]:
    statements = tree.statements_in(method.body.statements)
    return sorted(mention for node in statements for mention in mentions_in(node))


def mentions_in(node: tree.Statement) -> Iterator[Mention]:
    """Those of the statement itself: of an `if` or a loop, those in its condition."""
    start = node.start
    if isinstance(node, tree.Assignment | tree.Declaration) and _is_local(node.name):
        yield Mention(node.name.start, node.name.end, node.name.value, True, start)
    for expression in tree.expressions_of(node):
        for part in tree.walk(expression):
            if type(part) is tree.Name and _is_local(part):
                yield Mention(part.start, part.end, part.value, False, start)
            elif type(part) is tree.Call and is_memory_call(part) and part.name.value != "alloca":
                is_write = part.name.value == "store"
                end = part.arguments[0].end if is_write else part.end
                yield Mention(part.name.start, end, f"slot {number_in(part)}", is_write, start)


def _is_local(name: tree.Name) -> bool:
    variable = getattr(name, "variable", None)  # a method's or a class's name has none
    return variable is not None and variable.kind == LOCAL
