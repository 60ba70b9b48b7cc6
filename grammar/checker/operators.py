"""The type of each operator, and its value where javac folds it.

Each function looks at operands that have their types already.
"""

from grammar import arithmetic, tree
from grammar.arithmetic import COMPARISONS, OPERATORS
from grammar.symbols import Constant
from grammar.tree import Expression
from grammar.types import (
    BOOLEAN,
    CHAR,
    INT,
    INTEGRAL,
    NUMERIC,
    OBJECT,
    STRING,
    UNKNOWN,
    Primitive,
    Type,
    boxed,
    casts,
    common_supertype,
    promoted,
    unboxed,
)

_SHIFTS = ("<<", ">>", ">>>")
_UNARY_OPERANDS = {"!": (BOOLEAN,), "~": INTEGRAL, "-": NUMERIC, "+": NUMERIC}


def operand_type(operator: str, left: Type, right: Type) -> Type | None:
    """What a binary operator converts its operands to. None if it does not apply to them."""
    if left is INT and right is INT:
        return None if operator in ("&&", "||") else INT
    if left is UNKNOWN or right is UNKNOWN:
        return UNKNOWN
    if operator == "+" and (left is STRING or right is STRING):
        return STRING
    is_equality = operator in ("==", "!=")
    if is_equality and type(left) is not Primitive and type(right) is not Primitive:
        return OBJECT if casts(left, right) or casts(right, left) else None
    a, b = unboxed(left), unboxed(right)
    if type(a) is not Primitive or type(b) is not Primitive:
        return None
    if a is BOOLEAN or b is BOOLEAN:
        return BOOLEAN if a is b and (is_equality or operator in OPERATORS[BOOLEAN]) else None
    if operator in _SHIFTS:
        return promoted(a) if a in INTEGRAL and b in INTEGRAL else None
    common = promoted(a, b)
    return common if operator in COMPARISONS or operator in OPERATORS[common] else None


def type_binary(node: tree.Binary) -> bool:
    """Annotates the node, and says whether its operator applies."""
    left, right = node.left, node.right
    common = operand_type(node.operator, left.static_type, right.static_type)
    node.operand_type = common or UNKNOWN
    node.static_type = BOOLEAN if node.operator in COMPARISONS else node.operand_type
    node.constant = None
    if left.constant is not None and right.constant is not None and common:
        if common is STRING:
            texts = (arithmetic.text(side.constant, side.static_type) for side in (left, right))
            node.constant = "".join(texts)
        else:
            node.constant = arithmetic.binary(node.operator, common, left.constant, right.constant)
    return common is not None


def type_unary(node: tree.Unary) -> bool:
    found, value = unboxed(node.operand.static_type), node.operand.constant
    node.static_type, node.constant = UNKNOWN, None
    if type(found) is not Primitive or found not in _UNARY_OPERANDS[node.operator]:
        return found is UNKNOWN
    node.static_type = BOOLEAN if found is BOOLEAN else promoted(found)
    if value is not None:
        node.constant = arithmetic.unary(node.operator, node.static_type, value)
    return True


def type_conditional(node: tree.Conditional) -> None:
    arms = (node.then, node.otherwise)
    node.static_type, node.constant = _arms_type(*arms), None
    if type(node.condition.constant) is bool and all(arm.constant is not None for arm in arms):
        node.constant = folded(arms[not node.condition.constant].constant, node.static_type)


def _arms_type(then: Expression, otherwise: Expression) -> Type:
    if then.static_type is otherwise.static_type:
        return then.static_type
    a, b = unboxed(then.static_type), unboxed(otherwise.static_type)
    if UNKNOWN in (a, b):
        return UNKNOWN
    if a is b:
        return a
    if (a is CHAR and fits_char(otherwise)) or (b is CHAR and fits_char(then)):
        return CHAR
    if type(a) is Primitive and type(b) is Primitive and BOOLEAN not in (a, b):
        return promoted(a, b)
    return common_supertype(boxed(a), boxed(b))


def fits_char(node: Expression) -> bool:
    """Whether this is an int constant that Java narrows to `char` unasked."""
    return node.static_type is INT and type(node.constant) is int and 0 <= node.constant <= 0xFFFF


def folded(value: Constant | None, to: Type) -> Constant | None:
    """A constant after a conversion that javac allows. Only a primitive or a string stays one."""
    if value is None or not (to is STRING or type(to) is Primitive):
        return None
    return arithmetic.convert(value, to)
