"""A target has only its registers and slots to keep values in.

It may not borrow a parameter or a field, nor let values wait inside an expression.
"""

from collections.abc import Iterable, Iterator

from validator.proof import kinds
from validator.proof.attempt import Attempt
from validator.proof.code import HEAP, Block, Change, Code, Op, Phi, Read, Write
from validator.proof.faults import Fault, fault_at, quoted, statement_of
from validator.proof.simpler import stepped_back
from validator.proof.ssa import needed


def storage_fault(attempt: Attempt) -> Fault | None:
    for write in _extra_parameter_writes(attempt):
        name = attempt.target.name(write.place)
        return fault_at(kinds.EXTRA_REGISTER, write.node, what="parameter", name=name)
    for change in _extra_field_writes(attempt):
        return fault_at(kinds.EXTRA_REGISTER, change.node, what="field", name=change.label[-1])
    for op, allowed in _overfull(attempt):
        held, code = attempt.target.nested[op], quoted(op.node)
        node = statement_of(op.node)
        return fault_at(kinds.SIDE_STORAGE, node, code=code, held=held, allowed=allowed)
    return None


def _parameter_writes(code: Code, blocks: Iterable[Block]) -> dict[int, list[Write]]:
    writes: dict[int, list[Write]] = {}
    parameters = (1 << code.parameters.stop) - (1 << code.parameters.start)
    for block in blocks:
        for op in block.ops if block.writes & parameters else ():
            if type(op) is Write and op.place in code.parameters:
                writes.setdefault(op.place, []).append(op)
    return writes


def _extra_parameter_writes(attempt: Attempt) -> Iterator[Write]:
    """Each write of a parameter must be one of the source's, wherever it has moved to."""
    source, target, lockstep = attempt.source, attempt.target, attempt.lockstep
    walked = (block for _, stretch in lockstep.stretches for block in stretch)
    found = _parameter_writes(target, target.blocks if lockstep.parting else walked)
    wanted = _parameter_writes(source, source.blocks) if found else {}
    for place, writes in found.items():
        spare = wanted.get(place, [])
        is_extra = not spare or (len(writes) > len(spare) and not lockstep.parting)
        if attempt.succeeds or is_extra:
            for write in writes:
                if twin := next((w for w in spare if attempt.equality.same(w, write)), None):
                    spare.remove(twin)
                elif is_extra or write in needed(target):
                    yield write


def _extra_field_writes(attempt: Attempt) -> Iterator[Op]:
    """Those of a target that does all that its source does, and reads more from the heap."""
    strays = attempt.lockstep.strays
    only_adds = strays and not attempt.lockstep.parting and not any(a for a, _ in strays)
    if only_adds and _heap_reads(attempt.target) > _heap_reads(attempt.source):
        yield from (op for _, op in strays if type(op) is Change and op.label[0] == "set field")


def _heap_reads(code: Code) -> int:
    return sum(type(op) is Read and op.place == HEAP for op in code.ops())


def _overfull(attempt: Attempt) -> Iterator[tuple[Op, int]]:
    """The expressions that hold more values than the source's do, with how many that is."""
    found, wanted = attempt.target.nested, attempt.source.nested
    if not found:
        return
    most = max(wanted.values(), default=0)
    allowed: dict[Op, int] = {}
    if attempt.succeeds:
        for a, b in (*attempt.equality.equal_pairs(), *attempt.lockstep.goals):
            if b in found and not stepped_back(b):
                allowed[b] = max(allowed.get(b, 0), wanted.get(a, 0))
    # With no proof we cannot tell whose the values are, and one may be a step of another formula.
    spare = 0 if attempt.succeeds else 1
    for op in sorted(found, key=lambda op: -found[op]):
        limit = allowed.get(op, most)
        # The test of a choice is used up before its arms are computed.
        if found[op] > limit + spare and type(op) is not Phi:
            yield op, limit
