"""Guesses which statement of the target stands for which of the source.

Only a diagnosis relies on the guess; a proof never does.
"""

from difflib import SequenceMatcher

from grammar import tree
from validator.memory import is_memory_call
from validator.proof.lockstep import Lockstep
from validator.proof.machine import Machine
from validator.proof.skeleton import Step, Straight, all_steps, written_value


def core(node: tree.Expression) -> tree.Expression:
    """An expression without the brackets, casts and unboxing around it."""
    while True:
        if type(node) is tree.Parenthesised or type(node) is tree.Cast:
            node = node.operand
        elif type(node) is tree.Call and node.receiver and not node.method:
            if is_memory_call(node):
                return node
            node = node.receiver
        else:
            return node


def operation(node: tree.Expression) -> tuple[str, ...]:
    """What the outermost operation of a `core` is, whatever its operands."""
    if type(node) is tree.Binary or type(node) is tree.Unary:
        return node.type, node.operator
    if type(node) is tree.Literal:
        return node.type, repr(node.constant)
    if type(node) is tree.Call and node.method:
        return node.type, node.name.value, str(len(node.arguments))
    if type(node) is tree.FieldAccess or type(node) is tree.NewObject:
        return node.type, node.name.value
    return ("read",) if type(node) in (tree.Name, tree.Call) else (node.type,)


def find_twins(steps: list[Step], lockstep: Lockstep) -> dict[tree.Statement, tree.Statement]:
    """From the target's statements to the source's."""
    twins: dict[tree.Statement, tree.Statement] = {}
    source, target = lockstep.sides
    for step in all_steps(steps):
        if not isinstance(step, Straight):
            twins[step.target] = step.source
            continue
        left = [node for node in step.source if node in source.writes]
        right = [node for node in step.target if node in target.writes]
        shared = {source.writes[n].value for n in left} & {target.writes[n].value for n in right}
        matcher = SequenceMatcher(None, _keys(left, source, shared), _keys(right, target, shared))
        for _, a, a_end, b, b_end in matcher.get_opcodes():
            if a_end - a == b_end - b:
                twins.update(zip(right[b:b_end], left[a:a_end], strict=True))
    return twins


def _keys(nodes: list[tree.Statement], side: Machine, shared: set[int]) -> list[object]:
    """A value that both sides compute tells more than the form of a statement does."""
    keys: list[object] = []
    for node in nodes:
        value = side.writes[node].value
        keys.append((operation(core(written_value(node))), value if value in shared else None))
    return keys
