"""What a listing needs of the syntax tree: where statements start, and where locals are named."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from grammar import tree
from grammar.symbols import LOCAL
from rewriter.explain.fragments import Fragments, Role
from rewriter.flow.lowering import in_for_header
from validator.memory import is_memory_call, memory_statement, number_in


class Mention(NamedTuple):
    """A local, a register or a slot, within the statement that starts at `statement`."""

    start: int
    end: int
    name: str
    is_write: bool
    statement: int


def fragments_of(method: tree.Method) -> Fragments:
    """The parts of a `for` header stay in its row, and the test of a `do` in that of its brace."""
    roles = {}
    for node in tree.statements_in(method.body.statements):
        if type(node) is not tree.Block and not in_for_header(node):
            roles[node.start] = _role(node)
        if type(node) is tree.Do and type(node.body) is not tree.Block:
            roles[node.children[2].start] = Role.OTHER  # its `while`
    return Fragments(tree.source_of(method), method.start, method.end, roles)


def _role(node: tree.Statement) -> Role:
    if type(node) is tree.Query or type(node) is tree.Empty:
        return Role.OTHER
    is_bare = type(node) is tree.Declaration and not tree.expressions_of(node)
    return Role.DECLARATION if is_bare or memory_statement(node, "alloca") else Role.STATEMENT


def position(node: tree.Statement) -> int:
    """The offset at which a statement does its own work: for a loop, that of its test."""
    return node.condition.start if isinstance(node, tree.Loop) and node.condition else node.start


def links(
    parts: Mapping[tree.Statement, Iterable[int]], target: tree.Method
) -> Iterator[tuple[int, int]]:
    """The offsets that belong in one row. `parts` say where each statement's target is."""
    statements = list(tree.statements_in(target.body.statements))
    following = dict(pairwise(statements))
    at = {node.start: node for node in statements}
    for original, offsets in parts.items():
        found = [at[offset] for offset in offsets if offset in at]
        if type(original) is tree.Return:  # a frame mark may take its value, and come before it
            found = [n if type(n) is tree.Return else following.get(n, n) for n in found]
        if best := _most_like(original, found):
            yield from ((original.start, best.start), (position(original), position(best)))


def _most_like(original: tree.Statement, parts: list[tree.Statement]) -> tree.Statement | None:
    """The part that stands beside a statement: for a branch or a loop, only one of its kind."""
    alike = [
        part
        for part in parts
        if type(part) is type(original)
        or not (tree.substatements(part) or tree.substatements(original))
    ]
    if len(alike) < 2:
        return alike[0] if alike else None

    def words(node: tree.Node | tree.Leaf) -> set[str]:
        return {leaf.value for leaf in tree.walk(node) if isinstance(leaf, tree.Leaf)}

    # Of a declaration with several names, the first one's value.
    wanted = words(next(iter(tree.expressions_of(original)), original))
    return max(alike, key=lambda part: len(words(part) & wanted))


def mentions(method: tree.Method) -> list[Mention]:
    statements = tree.statements_in(method.body.statements)
    return sorted(mention for node in statements for mention in mentions_in(node))


def mentions_in(node: tree.Statement) -> Iterator[Mention]:
    """Those of the statement itself, so not of its body. In `a += 1`, `a` is mentioned twice."""
    start = node.start
    for declarator in node.declarators if type(node) is tree.Declaration else ():
        yield Mention(
            declarator.name.start, declarator.name.end, declarator.name.value, True, start
        )
    for expression in tree.expressions_of(node):
        for part in tree.walk(expression):
            if type(part) is tree.Name and _is_local(part):
                for is_write in _accesses(part):
                    yield Mention(part.start, part.end, part.value, is_write, start)
            elif type(part) is tree.Call and is_memory_call(part) and part.name.value != "alloca":
                is_write = part.name.value == "store"
                end = part.arguments[0].end if is_write else part.end
                yield Mention(part.name.start, end, f"slot {number_in(part)}", is_write, start)


def _accesses(name: tree.Name) -> tuple[bool, ...]:
    """For each time that it is touched, whether that is a write."""
    parent = name.parent
    while type(parent) is tree.Parenthesised:
        parent = parent.parent
    if not isinstance(parent, tree.Assignment | tree.Increment) or parent.target is not name:
        return (False,)
    return (False, True) if parent.operator else (True,)


def _is_local(name: tree.Name) -> bool:
    variable = getattr(name, "variable", None)  # a method's or a class's name has none
    return variable is not None and variable.kind == LOCAL
