"""Liveness: IN = uses + (OUT - dest), and OUT is the union of the successors' INs."""

from functools import partial
from operator import or_

from grammar import tree
from rewriter.flow.bits import Bits
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.instructions import Instruction
from rewriter.flow.lowering import Lowered

Names = frozenset[str]


def live(function: Function) -> Solution[Bits]:
    return solve(function, "backward", 0, or_, partial(transfer, function))


def transfer(function: Function, block: Block, variables: Bits) -> Bits:
    """From a block's OUT set to its IN set."""
    bit = function.bit
    for instr in reversed(block.lines):
        if instr.dest is not None:
            variables &= ~bit[instr.dest]
        for name in instr.uses:
            variables |= bit[name]
    return variables


def live_by_line(function: Function, solution: Solution[Bits]) -> Solution[Bits]:
    """The IN and OUT set of each line of the code, and empty ones past its end."""
    code, bit = function.code, function.bit
    ins = [0] * (len(code) + 1)
    outs = ins.copy()
    for block in function.blocks:
        variables = solution.outs[block.number]
        for line in reversed(range(block.start, block.end)):
            instr = code[line]
            outs[line] = variables
            if instr.dest is not None:
                variables &= ~bit[instr.dest]
            for name in instr.uses:
                variables |= bit[name]
            ins[line] = variables
    return Solution(ins, outs)


def named(function: Function, solution: Solution[Bits]) -> Solution[Names]:
    names = {bits: Names(function.names_in(bits)) for bits in {*solution.ins, *solution.outs}}
    return Solution([names[bits] for bits in solution.ins], [names[bits] for bits in solution.outs])


def names_by_line(function: Function) -> Solution[Names]:
    return named(function, live_by_line(function, live(function)))


def live_by_statement(function: Lowered) -> dict[tree.Statement, tuple[Names, Names]]:
    """Each statement's IN and OUT, in source order. An `if` or loop has its test's OUT."""
    lines = names_by_line(function)
    own = {i.node: index for index, i in enumerate(function.code) if i.node}  # its last line
    return {
        node: (lines.ins[line], lines.outs[own[node]] if node in own else lines.ins[line])
        for node, line in sorted(function.lines.items(), key=lambda item: item[0].start)
    }


def dead_assignments(function: Function) -> list[Instruction]:
    """The assignments whose value nothing reads."""
    outs = live_by_line(function, live(function)).outs
    return [
        instr
        for line, instr in enumerate(function.code)
        if instr.dest is not None and not outs[line] & function.bit[instr.dest]
    ]
