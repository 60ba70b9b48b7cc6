"""Which variables certainly hold the same value, because one is a copy of the other."""

from collections.abc import Callable

from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.instructions import Instruction
from rewriter.flow.liveness import Names

Classes = frozenset[Names]  # each of two or more names that are equal
Origin = Callable[[Instruction], str | None]  # the name whose value an instruction copies

NO_CLASSES = Classes()
_NO_NAMES = Names()


def copied(instr: Instruction) -> str | None:
    return instr.uses[0] if instr.is_copy else None


def class_of(classes: Classes, name: str) -> Names:
    for names in classes:
        if name in names:
            return names
    return Names((name,))


def assign(classes: Classes, dest: str, origin: str | None) -> Classes:
    """Takes `dest` out of its class, and puts it into that of `origin`."""
    for names in classes:
        if dest in names:
            if origin in names:
                return classes
            classes = classes - {names} | ({names - {dest}} if len(names) > 2 else NO_CLASSES)
            break
    if origin is None or origin == dest:
        return classes
    names = class_of(classes, origin)
    return classes - {names} | {names | {dest}}


def equal_by_line(
    function: Function, origin: Origin, live: Solution[Names], lasting: Names = _NO_NAMES
) -> Solution[Classes]:
    """The classes before and after each line. A name that dies is forgotten, unless `lasting`."""
    code = function.code
    ins = [NO_CLASSES] * len(code)
    outs = ins.copy()

    def merge(a: Classes, b: Classes) -> Classes:
        return a if a == b else Classes(both for x in a for y in b if len(both := x & y) > 1)

    def transfer(block: Block, classes: Classes) -> Classes:
        for index in range(block.start, block.end):
            ins[index] = classes
            instr = code[index]
            if instr.dest is not None and ((source := origin(instr)) or classes):
                classes = assign(classes, instr.dest, source)
            outs[index] = classes
            if classes:
                kept = [names & live.outs[index] | names & lasting for names in classes]
                classes = Classes([names for names in kept if len(names) > 1])
        return classes

    solve(function, "forward", NO_CLASSES, merge, transfer)
    return Solution(ins, outs)
