"""Instructions that an allocator adds to the code, and the places that can take one."""

from grammar import tree
from rewriter.flow.instructions import Anchor, Assign, Effect, Instruction, Label
from rewriter.flow.values import Type, Var


def move(dest: str, origin: str, kind: Type | None, anchor: Anchor, depth: int) -> Assign:
    instr = Assign(dest, Var(origin, kind))
    instr.type, instr.anchor, instr.depth = kind, anchor, depth
    return instr


def in_for_header(node: tree.Statement) -> bool:
    return type(node.parent) is tree.For and node is not node.parent.body


def in_loop_header(instr: Instruction) -> bool:
    """Whether this is a loop's head or test, or the start or update of a `for`."""
    if instr.node is None or instr.anchor:
        return False
    return isinstance(instr.node, tree.Loop) or in_for_header(instr.node)


def anchor_before(instr: Instruction) -> Anchor | None:
    """Where to print something that runs just before `instr`, if there is such a place."""
    node = instr.node
    if instr.anchor or node is None:
        return instr.anchor
    if not in_loop_header(instr):
        return Anchor(node)
    if type(node.parent) is tree.For and node is node.parent.initial:
        return Anchor(node.parent)
    if type(instr) is Label and isinstance(node, tree.Loop) and not runs_initial(node):
        return Anchor(node)
    return None


def anchor_after(instr: Instruction) -> Anchor | None:
    """Where to print something that runs just after `instr`, if there is such a place."""
    if instr.anchor or instr.node is None:
        return instr.anchor
    if in_loop_header(instr) or not isinstance(instr, Assign | Effect):
        return None
    return Anchor(instr.node, after=True)


def runs_initial(loop: tree.Loop) -> bool:
    return loop.initial is not None and bool(tree.expressions_of(loop.initial))
