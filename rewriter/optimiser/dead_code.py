"""Removes the assignments to locals that nothing needs, if they cannot throw.

A variable that only feeds such assignments, as a counter feeds itself, is not needed either.
"""

from operator import or_

from rewriter.allocation.analysis import Analysis
from rewriter.allocation.trace import REMOVED, Change
from rewriter.flow.bits import Bits
from rewriter.flow.blocks import Block
from rewriter.flow.dataflow import solve
from rewriter.flow.effects import OBSERVABLE, effects_of
from rewriter.flow.instructions import Assign


def remove_dead_assignments(analysis: Analysis) -> Analysis:
    function = analysis.function
    dead = {
        instr: instr.dest
        for instr in function.code
        if type(instr) is Assign and function.bit[instr.dest] & function.locals
        if effects_of(instr.value) < OBSERVABLE
    }

    def transfer(block: Block, needed: Bits) -> Bits:
        for instr in reversed(block.lines):
            dest = function.bit[instr.dest] if instr.dest else 0
            if type(instr) is Assign and needed & dest:
                dead.pop(instr, None)
            if instr not in dead:
                needed = needed & ~dest | function.set_of(instr.uses)
        return needed

    solve(function, "backward", 0, or_, transfer)
    changes = (Change(REMOVED, instr.node, dest) for instr, dest in dead.items() if instr.node)
    return analysis.with_code([instr for instr in function.code if instr not in dead], {}, changes)
