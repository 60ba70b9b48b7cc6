"""Removes the assignments to locals that nothing needs, if they cannot throw.

A variable that only feeds such assignments, as a counter feeds itself, is not needed either.
"""

from rewriter.allocation.analysis import Analysis
from rewriter.flow.blocks import Block
from rewriter.flow.dataflow import solve
from rewriter.flow.liveness import Names
from rewriter.optimiser.effects import Effects, effects_of


def remove_dead_assignments(analysis: Analysis) -> Analysis:
    function = analysis.function
    dead = {
        instr
        for instr in function.code
        if instr.dest and instr.dest not in function.parameters
        if effects_of(instr) < Effects.OBSERVABLE
    }

    def transfer(block: Block, out: Names) -> Names:
        needed = set(out)
        for instr in reversed(block.instrs):
            if instr.dest in needed or instr not in dead:
                dead.discard(instr)
                needed.discard(instr.dest)
                needed.update(instr.uses)
        return Names(needed)

    solve(function, "backward", Names(), Names.union, transfer)
    return analysis.with_code([instr for instr in function.code if instr not in dead])
