"""Constant expressions, which decide what javac takes as reachable and as assigned."""

from grammar import tree
from grammar.arithmetic import Number, apply, to_float
from grammar.tree import Expression


def constant_value(node: Expression) -> Number | None:
    """The value of a checked constant expression; None for any other."""
    if type(node) is tree.Literal:
        return node.constant
    if type(node) is tree.Parenthesised:
        return constant_value(node.operand)
    if type(node) is tree.Unary:
        value = constant_value(node.operand)
        return None if value is None else apply(node.operator, value)
    if type(node) is tree.Binary:
        right = constant_value(node.right)
        left = None if right is None else constant_value(node.left)
        return None if left is None or right is None else apply(node.operator, left, right)
    if type(node) is tree.Cast and (value := constant_value(node.operand)) is not None:
        if node.static_type == node.operand.static_type:
            return value
        return to_float(value) if node.static_type == "float" else None
    return None


def outcomes(condition: Expression | None) -> tuple[bool, bool]:
    """Whether a condition can be true, and whether it can be false, as javac judges it."""
    if condition is None:
        return True, False
    node = tree.unparenthesised(condition)
    if type(node) is tree.Unary and node.operator == "!":
        return outcomes(node.operand)[::-1]
    if type(node) is tree.Binary and node.operator in ("&&", "||"):
        left_true, left_false = outcomes(node.left)
        right_true, right_false = outcomes(node.right)
        if node.operator == "&&":
            return left_true and right_true, left_false or right_false
        return left_true or right_true, left_false and right_false
    value = constant_value(node)
    return value is not False, value is not True


def skips_right(node: tree.Binary) -> bool:
    """Whether javac knows that the right side of `&&` or `||` never runs."""
    return not outcomes(node.left)[node.operator == "||"]
