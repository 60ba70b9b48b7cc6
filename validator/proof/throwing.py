"""The one rule for what can throw, and the sorts of value that it rests on.

A check cannot throw if every sort that its operand may have passes it. Such a check is no event:
it may be moved, dropped or added.
"""

from grammar.types import BOXES, INTEGRAL, NULL, NUMBER, Primitive, Type, boxed, is_subtype
from validator.proof.code import THIS, Cast, Check, Code, Convert, New, Op, Phi, Sort, uncast
from validator.proof.simpler import constant_of

NOT_NULL, ZERO, INDEX = ("null",), ("zero",), ("index",)
SIZE = "size"

_SMALL_ARRAY = 1 << 16  # a larger one may exhaust the memory


def mark_throws(code: Code) -> None:
    checks = [(b, op) for b in code.blocks for op in b.events if isinstance(op, Check)]
    if checks or (code.has_calls and code.hidden.program.is_target):
        _find_sorts(code)
    for block, check in checks:
        check.is_observable = block.is_reachable and _can_throw(check)


def _can_throw(check: Check) -> bool:
    value = check.operands[0].root
    if type(check) is Cast:
        return not all(fits(sort.type, check.type) for sort in sorts_of(value))
    if check.label == ZERO and type(value) is Convert:
        narrow = sorts_of(value.operands[0])
        if all(
            s.is_solid and s.type in INTEGRAL and is_subtype(s.type, value.type) for s in narrow
        ):
            return False
    if check.label in (NOT_NULL, ZERO):
        return not all(sort.is_solid for sort in sorts_of(value))
    if check.label == (SIZE, 1) and (size := constant_of(value)):
        return size.value not in range(_SMALL_ARRAY + 1)
    return True


def fits(found: Type, wanted: Type) -> bool:
    """Whether a cast of such a value, held as an `Object`, is sure to succeed.

    A null does not pass for a box, since a box is only ever wanted for what it holds.
    """
    if type(wanted) is Primitive:
        return found is wanted
    if found is NULL:
        return wanted not in BOXES and wanted is not NUMBER
    return is_subtype(boxed(found), wanted)


def sorts_of(op: Op) -> frozenset[Sort]:
    value = op.root
    if type(value) is Phi:
        return value.sorts
    if type(value) is Cast:
        sorts = sorts_of(value.operands[0])
        return frozenset(s if fits(s.type, value.type) else Sort(value.type) for s in sorts)
    if len(value.operands) < 2 and (constant := constant_of(value)):
        return frozenset([Sort(value.type, constant.value not in (None, 0))])
    is_new = type(value) is New
    return frozenset([Sort(value.type, is_new or value.label == THIS, is_new)])


def _find_sorts(code: Code) -> None:
    """Gives each phi the sorts of its operands, until none gains any."""
    work: list[Phi] = []
    users: dict[Op, list[tuple[Phi, Op]]] = {}
    for phi in [phi for block in code.blocks for phi in block.phis if phi.root is phi]:
        for way in phi.block.ways:
            operand = phi.operands[way].root
            if type(base := uncast(operand)) is Phi:
                users.setdefault(base, []).append((phi, operand))
            else:
                phi.sorts |= sorts_of(operand)
        work.append(phi)
    for phi in work:
        for user, operand in users.get(phi, ()):
            if not (sorts := sorts_of(operand)) <= user.sorts:
                user.sorts |= sorts
                work.append(user)
