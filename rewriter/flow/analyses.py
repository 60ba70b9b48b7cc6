"""The analyses of `friendtj dataflow`. Each is a direction, a start, a merge and a transfer."""

from grammar import arithmetic
from grammar.checker.operators import operand_type
from grammar.symbols import Constant
from grammar.types import BOOLEAN, NUMERIC, Primitive
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.instructions import Assign, Const, Instruction, Op, Value, Var
from rewriter.flow.liveness import Names, live, named

Definitions = frozenset[Instruction]
Constants = dict[str, Const]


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

    def evaluate(value: Value, known: Constants) -> Const | None:
        if isinstance(value, Const):
            return value
        if isinstance(value, Var):
            return known.get(value.name)
        if value.node and value.node.constant is not None:  # a `static final` field, say
            return Const(value.node.constant, value.type)
        operands = [evaluate(operand, known) for operand in value.operands]
        values = [o.value for o in operands if o and o.value is not None]
        if len(values) < len(operands):
            return None
        if function.apply:
            return Const(function.apply(value.operator, *values))
        return Const(_as_java_does(value, values), value.type)

    def transfer(block: Block, known: Constants) -> Constants:
        known = known.copy()
        for instr in block.instrs:
            if isinstance(instr, Assign):
                result = evaluate(instr.value, known)
                known.pop(instr.dest, None)
                if result and _is_worth_knowing(result, instr):
                    known[instr.dest] = result
        return known

    return solve(function, "forward", Constants(), merge, transfer)


def _is_worth_knowing(result: Const, instr: Assign) -> bool:
    """Not a reference, nor what is ill-typed, nor a NaN, which would never settle."""
    is_plain = instr.type is None or (type(instr.type) is Primitive and result.type is instr.type)
    return is_plain and result.value is not None and result.value == result.value


def _as_java_does(op: Op, values: list[Constant]) -> Constant | None:
    """An operation on primitives. None if it throws, or if the program is ill-typed there."""
    kinds = [operand.type for operand in op.operands if type(operand.type) is Primitive]
    if type(op.type) is not Primitive or len(kinds) < len(values):
        return None
    match op.operator, kinds:
        case "cast", [kind] if kind is op.type or (kind in NUMERIC and op.type in NUMERIC):
            return arithmetic.convert(values[0], op.type)
        case "?:", [kind, _, _] if kind is BOOLEAN:
            return arithmetic.convert(values[1 if values[0] else 2], op.type)
        case (("!" | "~" | "-" | "+"), [_]):
            return arithmetic.unary(op.operator, op.type, values[0])
        case operator, [left, right] if not operator.isalpha():
            common = operand_type(operator, left, right)
            return arithmetic.binary(operator, common, *values) if common else None
    return None
