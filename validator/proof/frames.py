"""The rules for the marks by which a target tells our `Memory` class when it leaves a frame.

With any mark, `main` says `begin` before its first call. Each method that has slots then leaves
once on each path, after its last load and store. Only a `main` that nothing calls need not.
"""

from collections.abc import Iterator, Sequence

from grammar import tree
from validator.memory import alloca_size
from validator.proof import kinds
from validator.proof.code import Call, Code, Mark, Op, Read, Write
from validator.proof.faults import Fault, fault_at

_BEGIN, _LEAVE, _RETURN = ("begin",), ("leave",), ("return",)


def mark_faults(codes: Sequence[Code]) -> Iterator[Fault]:
    called = {op.method.node for code in codes for op in code.ops() if type(op) is Call}
    for code in codes:
        unit = code.unit
        is_main = type(unit) is tree.Method and unit.is_main
        opening = (op for op in code.blocks[0].ops if type(op) is Call or op in code.marks)
        first = next(opening, None) if is_main else None
        if is_main and not (first and first.label == _BEGIN):
            yield fault_at(kinds.BAD_MARK, unit.name, "no begin")
            continue
        has_frame = type(unit) is tree.Method and alloca_size(unit) > 0
        for op, clause in _breaches(code, first, has_frame, not is_main or unit in called):
            yield fault_at(kinds.BAD_MARK, op.node, clause)
            break


def _breaches(
    code: Code, begin: Op | None, has_frame: bool, must_leave: bool
) -> Iterator[tuple[Op, str]]:
    """Goes through each block once with its frame, and once without, as far as either can be."""
    work = [(code.blocks[0], False)]
    seen = set(work)
    for block, has_left in work:
        for op in block.ops:
            if type(op) is Read or type(op) is Write:
                if has_left and op.place >= code.first_slot:
                    yield op, "used after leaving"
            elif type(op) is Mark and op.label == _LEAVE:
                if has_left or not has_frame:
                    yield op, "left twice" if has_frame else "no frame"
                has_left = True
            elif type(op) is Mark and op is not begin:
                yield op, "stray begin"
            elif op.label == _RETURN and has_frame and must_leave and not has_left:
                yield op, "not left"
        fresh = [(s, has_left) for s in block.successors if s.is_reachable]
        work += [state for state in fresh if state not in seen]
        seen.update(fresh)
