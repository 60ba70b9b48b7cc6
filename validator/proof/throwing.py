"""The one rule for what can throw, and the sorts of value that it rests on.

A check cannot throw if every sort that its operand may have passes it. Such a check is no event:
it may be moved, dropped or added.
"""

from grammar import tree
from grammar.symbols import BOXES, NUMBER, OBJECT, PRIMITIVES, Classes, is_subtype
from validator.proof.code import (
    NOTHING,
    Cast,
    Check,
    Code,
    Constant,
    New,
    Op,
    Phi,
    Sort,
    Type,
)

THIS = ("this",)
NULL, ZERO, INDEX, SIZE = ("null",), ("zero",), ("index",), ("size",)

_SMALL_ARRAY = 1 << 16  # a larger one may exhaust the memory


def mark_throws(code: Code) -> None:
    classes = classes_of(code)
    _find_sorts(code, classes)
    for block in code.blocks:
        for op in block.events:
            if isinstance(op, Check):
                op.is_observable = block.is_reachable and _can_throw(op, classes)


def classes_of(code: Code) -> Classes:
    program: tree.Program = code.method.get_root_node()  # type: ignore[no-untyped-call]
    return program.symbols


def _can_throw(check: Check, classes: Classes) -> bool:
    value = check.operands[0].root
    if type(check) is Cast:
        if value.type == check.type:
            return False
        return not all(fits(sort.type, check.type, classes) for sort in sorts_of(value, classes))
    if check.label in (NULL, ZERO):
        return not all(sort.is_solid for sort in sorts_of(value, classes))
    if check.label == SIZE:
        return not (type(value) is Constant and 0 <= (value.value or 0) <= _SMALL_ARRAY)
    return True


def fits(found: Type, wanted: Type, classes: Classes) -> bool:
    """Whether a cast of such a value, held as an `Object`, is sure to succeed."""
    if found == wanted or wanted == OBJECT:
        return True
    if wanted == NUMBER:
        return found in ("int", "float")
    if found in PRIMITIVES or wanted in PRIMITIVES or wanted in BOXES:
        return found == BOXES.get(wanted)
    return found != NOTHING and is_subtype(classes, found, wanted)


def sorts_of(op: Op, classes: Classes) -> frozenset[Sort]:
    value = op.root
    if type(value) is Phi:
        return value.sorts
    if type(value) is Cast:
        sorts = sorts_of(value.operands[0], classes)
        return frozenset(
            s if fits(s.type, value.type, classes) else Sort(value.type) for s in sorts
        )
    if type(value) is Constant:
        return frozenset([Sort(value.type, is_solid=bool(value.value))])
    if value.label == ("-",) and type(negated := value.operands[0].root) is Constant:
        return sorts_of(negated, classes)
    is_new = type(value) is New
    return frozenset([Sort(value.type, is_new or value.label == THIS, is_new)])


def _find_sorts(code: Code, classes: Classes) -> None:
    """Gives each phi the sorts of its operands, until none gains any."""
    work = [phi for block in code.blocks for phi in block.phis if phi.root is phi][::-1]
    users: dict[Op, list[Phi]] = {}
    for phi in work:
        for operand in phi.operands:
            users.setdefault(uncast(operand), []).append(phi)
    waiting = set(work)
    while work:
        phi = work.pop()
        waiting.remove(phi)
        sorts = phi.sorts.union(*[sorts_of(phi.operands[way], classes) for way in phi.block.ways])
        if sorts != phi.sorts:
            phi.sorts = sorts
            woken = [user for user in dict.fromkeys(users.get(phi, ())) if user not in waiting]
            waiting.update(woken)
            work += woken


def uncast(op: Op) -> Op:
    """The root of a value, from before any cast."""
    value = op.root
    while type(value) is Cast:
        value = value.operands[0].root
    return value
