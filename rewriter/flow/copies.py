"""Which variables certainly hold the same value, because one is a copy of the other."""

from collections.abc import Callable

from rewriter.flow.bits import Bits
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.instructions import Instruction

Classes = frozenset[Bits]  # each of two or more variables that are equal

NO_CLASSES = Classes()


def class_of(classes: Classes, variable: Bits) -> Bits:
    for equal in classes:
        if equal & variable:
            return equal
    return variable


def without(classes: Classes, variables: Bits) -> Classes:
    touched = [equal for equal in classes if equal & variables]
    if not touched:
        return classes
    rests = [equal & ~variables for equal in touched]
    return classes.difference(touched).union([rest for rest in rests if rest.bit_count() > 1])


def assign(classes: Classes, dest: Bits, origin: Bits) -> Classes:
    """Takes `dest` out of its class, and puts it into that of `origin`, if there is one."""
    if not origin:
        return without(classes, dest)
    if class_of(classes, origin) & dest:
        return classes
    classes = without(classes, dest)
    equal = class_of(classes, origin)
    return classes - {equal} | {equal | dest}


def _merge(a: Classes, b: Classes) -> Classes:
    only_b = b - a
    return (a & b).union([x & y for x in a - b for y in only_b if (x & y).bit_count() > 1])


def equal_by_line(
    function: Function,
    copied: Callable[[Instruction], Bits],
    live: Solution[Bits],
    lasting: Bits = 0,
) -> Solution[Classes]:
    """The classes before and after each line. A variable that dies is forgotten, unless `lasting`.

    `copied` gives the variable whose value an assignment copies, or else the empty set.
    """
    code, bit = function.code, function.bit
    ins = [NO_CLASSES] * len(code)
    outs = ins.copy()

    def transfer(block: Block, classes: Classes) -> Classes:
        for line in range(block.start, block.end):
            ins[line] = classes
            instr = code[line]
            if instr.dest is not None and ((origin := copied(instr)) or classes):
                classes = assign(classes, bit[instr.dest], origin)
            outs[line] = classes
            if classes:
                classes = without(classes, ~(live.outs[line] | lasting))
        return classes

    solve(function, "forward", NO_CLASSES, _merge, transfer)
    return Solution(ins, outs)
