"""The memory rules, read off the target alone.

Each slot lies within its method's `alloca`. Shared memory asks for more (sharing.py), and so do
the marks of frames (frames.py).
"""

from collections.abc import Iterator, Sequence

from grammar import tree
from validator.memory import alloca_size
from validator.proof import kinds
from validator.proof.code import Alloca, Code, Read, Write
from validator.proof.faults import Fault, slot_fault
from validator.proof.form import units_of
from validator.proof.hidden import Hidden
from validator.proof.lowering import lower


def memory_faults(target: tree.Program, shared: bool) -> Iterator[Fault]:
    """At most one for each method."""
    hidden = Hidden(target)
    return faults_in([lower(unit, hidden) for unit in units_of(target).values()], shared)


def faults_in(codes: Sequence[Code], shared: bool) -> Iterator[Fault]:
    outside = {code: _out_of_range(code) for code in codes if code.slots}
    yield from filter(None, outside.values())
    at_risk = [code for code, fault in outside.items() if shared and code.has_calls and not fault]
    if at_risk:
        from validator.proof.sharing import SharedMemory

        yield from filter(None, map(SharedMemory(codes).breach, at_risk))
    if any(code.marks for code in codes):
        from validator.proof.frames import mark_faults

        yield from mark_faults(codes)


def _out_of_range(code: Code) -> Fault | None:
    unit, enough = code.unit, max(code.slots) + 1
    size = alloca_size(unit) if type(unit) is tree.Method else 0
    is_early = type(unit) is not tree.Method or unit.is_constructor  # code may precede the alloca
    if enough <= size and not is_early:
        return None
    for op in (op for block in code.blocks if block.is_reachable for op in block.ops):
        is_early = is_early and type(op) is not Alloca
        slot = code.slot(op.place) if type(op) is Read or type(op) is Write else None
        if slot is not None and is_early:
            return slot_fault(kinds.SLOT_OUT_OF_RANGE, op, slot, "before alloca")
        if slot is not None and slot >= size:
            return slot_fault(kinds.SLOT_OUT_OF_RANGE, op, slot, size=size, enough=enough)
    return None
