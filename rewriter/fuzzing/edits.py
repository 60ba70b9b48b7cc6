"""Edits to a program's tree, and the text that they give."""

from collections.abc import Iterable, Iterator, Sequence

from grammar import tree
from grammar.layout import lay_out
from grammar.types import BOOLEAN, CHAR, NUMERIC, STRING, ArrayType, Primitive, Type

Part = tree.Node | tree.Leaf
Parts = list[Part | str]
Edit = dict[Part, Parts]  # what stands in place of each part
Caller = tree.Call | tree.NewObject | tree.ConstructorCall
_CONSTANTS: dict[Type, str] = {
    **dict.fromkeys(NUMERIC, "1"),
    CHAR: "'a'",
    BOOLEAN: "false",
    STRING: '"a"',
}


def edited(program: tree.Program, k: int, edit: Edit) -> str:
    """The program in the standard layout. A part inside its own replacement stays as it is."""
    tokens: list[str] = []
    pending = dict(edit)
    stack: Parts = [program]
    while stack:
        part = stack.pop()
        if isinstance(part, str):
            tokens += part.split()
        elif part in pending:
            stack += reversed(pending.pop(part))
        elif isinstance(part, tree.Leaf):
            tokens.append(part.value)
        else:
            stack += reversed(part.children)
    return "\n".join([f"/*{k}*/", *lay_out(tokens), ""])


def simplest_value(wanted: Type) -> str:
    if type(wanted) is ArrayType:
        return f"new {str(wanted).replace('[]', ' [ 4 ]')}"
    return _CONSTANTS.get(wanted) or f"new {wanted} ( )"


def removed(parts: Iterable[Part]) -> Edit:
    return {part: [] for part in parts}


def token_before(part: Part) -> tree.Leaf:
    token: tree.Leaf = part.get_first_leaf().get_previous_leaf()
    return token


def without(items: Sequence[Part], position: int) -> Edit:
    """Takes one item out of a list, with its comma."""
    item = items[position]
    comma = token_before(item) if position else item.get_last_leaf().get_next_leaf()
    return removed([item, comma] if len(items) > 1 else [item])


def header_part(node: tree.Statement) -> list[tree.Statement] | None:
    """The part of a `for` header that it is in, if it is in one."""
    loop = node.parent
    if type(loop) is not tree.For or node is loop.body:
        return None
    return loop.initial if node in loop.initial else loop.update


def deleted(node: tree.Statement) -> Edit:
    if siblings := header_part(node):
        return without(siblings, siblings.index(node))
    return {node: [] if isinstance(node.parent, tree.Block | tree.Class) else ["{ }"]}


def undeclared(node: tree.Declarator) -> Edit:
    declaration = node.parent
    assert type(declaration) is tree.Declaration
    if len(declaration.declarators) == 1:
        return deleted(declaration)
    return without(declaration.declarators, declaration.declarators.index(node))


def uninitialised(node: tree.Declarator) -> Edit:
    return removed([token_before(node.value), node.value] if node.value else [])


def variable_uses(root: tree.Node) -> Iterator[tree.Name | tree.FieldAccess]:
    """Each read and assignment of a variable, but not its declaration."""
    for node in tree.walk(root):
        if isinstance(node, tree.Name | tree.FieldAccess) and getattr(node, "variable", None):
            parent = node.parent
            if not (isinstance(parent, tree.Declarator | tree.Parameter) and node is parent.name):
                yield node


def is_result(node: tree.Statement) -> bool:
    """Whether it is the `return` that a method with a result ends in."""
    is_last = type(node.parent and node.parent.parent) is tree.Method
    return type(node) is tree.Return and node.value is not None and is_last


def printed(value: tree.Expression) -> Parts:
    is_printable = type(value.static_type) is Primitive or value.static_type is STRING
    return ["System . out . println (", value, ") ;"] if is_printable else []
