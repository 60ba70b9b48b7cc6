"""What an assignment does besides assigning."""

from enum import IntEnum

from grammar import tree
from grammar.symbols import PRIMITIVES
from rewriter.flow.instructions import Instruction


class Effects(IntEnum):
    NONE = 0  # it can be moved
    HARMLESS = 1  # it allocates or reads a field: it can be removed, but not moved
    OBSERVABLE = 2  # it calls, or it may throw


def effects_of(instr: Instruction) -> Effects:
    if instr.node is None:
        return Effects.NONE
    constants = dict(instr.written_in)
    # The prover looks for dropped allocations before it knows which divisors are constants.
    reads_objects = any(read.static_type not in PRIMITIVES for read in (*instr.reads, *constants))
    effects = Effects.NONE
    stack = tree.expressions_of(instr.node)
    while stack:
        node = stack.pop()
        stack += tree.operands(node)
        if type(node) is tree.Binary and node.operator in "/%" and node.static_type == "int":
            right = tree.unparenthesised(node.right)
            divisor = constants.get(right, "") if type(right) is tree.Name else tree.text_of(right)
            if not divisor.strip("(-)").lstrip("0").isdigit() or reads_objects:
                return Effects.OBSERVABLE
        elif type(node) is tree.FieldAccess and type(node.receiver) is tree.This:
            effects = Effects.HARMLESS
        elif isinstance(node, tree.Call | tree.ArrayAccess | tree.NewArray | tree.FieldAccess):
            return Effects.OBSERVABLE
        elif type(node) is tree.NewObject or (
            type(node) is tree.Name and node.variable and node.variable.owner
        ):
            effects = Effects.HARMLESS
    return effects
