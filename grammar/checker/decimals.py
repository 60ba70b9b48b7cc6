"""The course's decimals: it writes `x = 1.5;` for a float, which javac refuses.

Only there, where a double would flow into a float, do we read the decimals as floats.
"""

from grammar import library, tree
from grammar.checker import operators
from grammar.literals import LiteralError, read_real
from grammar.symbols import Constant
from grammar.tree import Expression
from grammar.types import DOUBLE, FLOAT


def bare_decimals(root: Expression) -> dict[tree.Literal, Constant] | None:
    """The decimals that alone make this a double, each as a float. None if something else does."""
    found: dict[tree.Literal, Constant] = {}
    for node in _doubles(root):
        if type(node) is tree.Literal and node.value[-1] not in "dD":
            try:
                found[node] = read_real(node.value, FLOAT)
            except LiteralError:
                return None
        elif not _follows_operands(node):
            return None
    return found


def read_as_float(root: Expression, decimals: dict[tree.Literal, Constant]) -> None:
    for node in reversed(_doubles(root)):
        node.static_type = FLOAT
        if type(node) is tree.Literal:
            node.constant = decimals[node]
        elif type(node) is tree.Binary:
            operators.type_binary(node)
        elif type(node) is tree.Unary:
            operators.type_unary(node)
        elif type(node) is tree.Conditional:
            operators.type_conditional(node)
        elif type(node) is tree.Parenthesised:
            node.constant = node.operand.constant
        else:
            assert type(node) is tree.Call
            node.method = next(
                m for m in library.MATH.methods[node.name.value] if m.result is FLOAT
            )


def _follows_operands(node: Expression) -> bool:
    """Whether it would be a float if its operands were."""
    if type(node) is tree.Call:
        return bool(
            node.method and node.method.owner is library.MATH and node.method.name != "sqrt"
        )
    return isinstance(node, tree.Binary | tree.Unary | tree.Conditional | tree.Parenthesised)


def _doubles(root: Expression) -> list[Expression]:
    """`root` and the operands from which it has its type, each before its own operands."""
    found = [root]
    for node in found:
        if _follows_operands(node):
            found += [part for part in tree.operands(node) if part.static_type is DOUBLE]
    return found
