"""Liveness: IN = uses + (OUT - dest), and OUT is the union of the successors' INs."""

from grammar import tree
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.lowering import Lowered

Names = frozenset[str]


def live(function: Function) -> Solution[Names]:
    def transfer(block: Block, out: Names) -> Names:
        names = set(out)
        for instr in reversed(block.instrs):
            names.discard(instr.dest)
            names.update(instr.uses)
        return frozenset(names)

    return solve(function, "backward", Names(), Names.union, transfer)


def live_by_line(function: Function, solution: Solution[Names]) -> Solution[Names]:
    """The IN and OUT set of each line of the code, and empty ones past its end."""
    ins = [Names()] * (len(function.code) + 1)
    outs = ins.copy()
    for block in function.blocks:
        names = solution.outs[block.number]
        for index in reversed(range(block.start, block.end)):
            instr = function.code[index]
            outs[index] = names
            if instr.dest in names:
                names = names - {instr.dest}
            if not names.issuperset(instr.uses):
                names = names.union(instr.uses)
            ins[index] = names
    return Solution(ins, outs)


def live_by_statement(function: Lowered) -> dict[tree.Statement, tuple[Names, Names]]:
    """Each statement's IN and OUT, in source order. An `if` or loop has its test's OUT."""
    lines = live_by_line(function, live(function))
    own = {i.node: index for index, i in enumerate(function.code) if i.node}
    return {
        node: (lines.ins[line], lines.outs[own[node]] if node in own else lines.ins[line])
        for node, line in sorted(function.lines.items(), key=lambda item: item[0].start)
    }
