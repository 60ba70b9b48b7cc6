"""The analyses of `friendtj dataflow`. Each is a direction, a start, a merge and a transfer."""

from grammar.arithmetic import Number, to_float
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.instructions import Assign, Const, Instruction, Value, Var
from rewriter.flow.liveness import Names, live, named

Definitions = frozenset[Instruction]
Constants = dict[str, Number]


def live_names(function: Function) -> Solution[Names]:
    return named(function, live(function))


def defined(function: Function) -> Solution[Names]:
    """The variables that are assigned on some path so far."""

    def transfer(block: Block, names: Names) -> Names:
        return names.union(instr.dest for instr in block.instrs if instr.dest is not None)

    return solve(function, "forward", Names(), Names.union, transfer)


def reaching(function: Function) -> Solution[Definitions]:
    """The assignments whose value a variable may still have."""

    def transfer(block: Block, definitions: Definitions) -> Definitions:
        last = {instr.dest: instr for instr in block.instrs if instr.dest is not None}
        return Definitions([*last.values(), *(d for d in definitions if d.dest not in last)])

    return solve(function, "forward", Definitions(), Definitions.union, transfer)


def constants(function: Function) -> Solution[Constants]:
    """The variables that have one known value on every path."""

    def merge(a: Constants, b: Constants) -> Constants:
        # By repr, since 0.0 == -0.0 and 1 == True.
        return {name: value for name, value in a.items() if repr(value) == repr(b.get(name))}

    def evaluate(value: Value, known: Constants) -> Number | None:
        if isinstance(value, Const):
            return None if isinstance(value.value, str) else value.value
        if isinstance(value, Var):
            return known.get(value.name)
        operands = [evaluate(operand, known) for operand in value.operands]
        numbers = [operand for operand in operands if operand is not None]
        if value.operator == "cast" and value.type == "float" and numbers:
            return to_float(numbers[0])
        return function.apply(value.operator, *numbers) if numbers == operands else None

    def transfer(block: Block, known: Constants) -> Constants:
        known = known.copy()
        for instr in block.instrs:
            if isinstance(instr, Assign):
                value = evaluate(instr.value, known)
                known.pop(instr.dest, None)
                if value is not None and value == value:  # a NaN would never settle
                    known[instr.dest] = value
        return known

    return solve(function, "forward", Constants(), merge, transfer)
