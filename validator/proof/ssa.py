"""Links each read to the write that it sees, which gives static single assignment form.

A join gets a phi for each place that is live there and was written on the way.
"""

from functools import reduce
from operator import or_

from grammar.types import VOID, Primitive
from validator.proof.code import (
    HEAP,
    Block,
    Call,
    Cast,
    Change,
    Code,
    Event,
    Op,
    Phi,
    Pure,
    Read,
    Unset,
    Write,
    bits,
)

State = list[Op]  # for each place, what last wrote it

_ALL = -1


def live_places(code: Code) -> list[int]:
    """For each block, a bit for each place that is live at its start.

    What is live at a loop's head is read in the loop or is live after it. So two sweeps are
    enough, however deep the nesting: one for what each loop reads, and one with that known.
    """
    live = [0] * (len(code.blocks) + 1)
    for _ in range(2 if any(block.is_head for block in code.blocks) else 1):
        for block in reversed(code.blocks):
            out = 0
            for successor in block.successors:
                out |= live[successor.number]
                if successor.number <= block.number:
                    out |= live[successor.span.stop]
            live[block.number] = block.reads | (out & ~block.writes)
    return live


def needed(code: Code, *also: Op) -> set[Op]:
    """The operations whose values an event depends on, or one of `also`."""
    work: list[Op] = [op for block in code.blocks for op in block.events if op.is_observable]
    work += [*also, *[block.test for block in code.blocks if block.test]]
    found = set(work)
    for op in work:
        fresh = [x for x in ([op.source] if type(op) is Read else op.operands) if x not in found]
        found.update(fresh)
        work += fresh
    return found


def link(code: Code, pruned: bool) -> None:
    """Unless it is `pruned`, dead places get phis too, and `code.starts` is filled in."""
    live = live_places(code) if pruned and len(code.blocks) > 1 else [_ALL] * len(code.blocks)
    writes = [block.writes for block in code.blocks]
    ends: dict[Block, State] = {}
    for block in code.blocks:
        before = block.predecessors
        if not before:
            state = _at_entry(code)
        elif len(before) > 1:
            state = _join(block, ends, reduce(or_, writes[block.span], 0) & live[block.number])
        elif block.number == max([other.number for other in before[0].successors]):
            state = ends.pop(before[0])
        else:
            state = ends[before[0]].copy()
        if not pruned:
            code.starts[block] = state.copy()
        _run(block, state)
        if len(block.successors) == 1 and block.successors[0].number <= block.number:
            for phi in block.successors[0].phis:
                phi.operands[block.way] = state[phi.place]
        elif block.successors:
            ends[block] = state


def _at_entry(code: Code) -> State:
    state: State = [Unset((), (), VOID, code.unit)] * (code.first_slot + len(code.slots))
    state[HEAP] = Pure(("heap",), (), VOID, code.unit)
    state[code.parameters.start : code.parameters.stop] = code.arguments
    return state


def _join(block: Block, ends: dict[Block, State], places: int) -> State:
    """The operands for a loop's back edges are filled in when those are reached."""
    before = block.predecessors
    states = [ends.pop(before[0])] * len(before) if block.is_head else [*map(ends.pop, before)]
    state = states[0]
    for place in bits(places):
        operands = [other[place] for other in states]
        state[place] = phi = Phi(block, place, operands)
        block.phis.append(phi)
        root = operands[0].root
        if not block.is_head and all(operand.root is root for operand in operands):
            phi.root = root
    return state


def _run(block: Block, state: State) -> None:
    """Also lists the block's events, less the casts of a value to its very own type."""
    for op in block.ops:
        if type(op) is Read:
            op.source = source = state[op.place]
            op.root = source.root
        elif type(op) is Write:
            op.previous = state[op.place]
            op.root = op.operands[0].root
            state[op.place] = op
        elif type(op) is Cast:
            # A cast to a class tells more about the value, so it stays a root of its own.
            root = op.operands[0].root
            if op.type is root.type or type(op.type) is Primitive:
                op.root = root
            op.is_observable = False
            if op.type is not root.type or type(root) is Cast:
                block.events.append(op)
        elif type(op) is Call and op.hidden_callees and type(op.operands[0].root.type) is Primitive:
            op.root = op.operands[0].root  # a register that is printed with no cast holds a number
        elif isinstance(op, Event) and op is not block.test:
            block.events.append(op)
            if isinstance(op, Change):
                state[HEAP] = op
