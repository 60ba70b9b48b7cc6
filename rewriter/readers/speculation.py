"""Bril's speculation: a `guard` that fails undoes every assignment since its `speculate`.

Control goes from the guard to its label, but the values arrive there from the `speculate`. So the
analyses follow an edge from the `speculate` in place of the guard's.
"""

from copy import copy

from rewriter.flow.blocks import Block, Function
from rewriter.flow.instructions import Effect, IfGoto, Label, Op, Value


class Guard(IfGoto):
    def __init__(self, condition: Value, label: str) -> None:
        super().__init__(condition, None, label)


def is_operation(instr: object, name: str) -> bool:
    return isinstance(instr, Effect) and instr.value == Op(name)


def with_rollbacks(function: Function) -> list[Block]:
    """Its blocks, with those edges. Each `speculate` must end its block."""
    code, blocks = function.code, list(map(copy, function.blocks))
    labelled = {
        instr.name: block.number
        for block in blocks
        for instr in code[block.start : block.end]
        if type(instr) is Label
    }
    aborts = {  # for each block that ends in a guard, where that leads
        block.number: labelled[guard.destinations()[0]]
        for block in blocks
        if block.end > block.start and isinstance(guard := code[block.end - 1], Guard)
    }
    opened_by = _open_speculations(function, aborts)
    for block in blocks:
        block.successors, block.predecessors = dict(block.successors), []
    for guard_block, label in aborts.items():
        if speculations := opened_by.get(guard_block):
            blocks[guard_block].successors = {guard_block + 1: None}
            for number in sorted(speculations):
                blocks[number].successors[label] = None
    for block in blocks:
        for successor in block.successors:
            blocks[successor].predecessors.append(block.number)
    return blocks


def _open_speculations(function: Function, aborts: dict[int, int]) -> dict[int, set[int]]:
    """For the end of each block, the blocks whose `speculate` may be the innermost open one."""
    at_start: dict[int, set[int]] = {block.number: set() for block in function.blocks}
    at_end: dict[int, set[int]] = {}
    enclosing: dict[int, set[int]] = {number: set() for number in at_start}  # of each `speculate`

    def after_closing(speculations: set[int]) -> set[int]:
        return {outer for inner in speculations for outer in enclosing[inner]}

    def size() -> int:
        return sum(map(len, (*at_start.values(), *enclosing.values())))

    before = None
    while before != size():  # the sets only grow
        before = size()
        for block in function.blocks:
            innermost = at_start[block.number]
            for instr in block.instrs:
                if is_operation(instr, "commit"):
                    innermost = after_closing(innermost)
                elif is_operation(instr, "speculate"):
                    enclosing[block.number] |= innermost
                    innermost = {block.number}
            at_end[block.number] = innermost
            if block.number in aborts:
                at_start[block.number + 1] |= innermost
                at_start[aborts[block.number]] |= after_closing(innermost)
            else:
                for successor in block.successors:
                    at_start[successor] |= innermost
    return at_end
