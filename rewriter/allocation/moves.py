"""Instructions that an allocator adds to the code, and the places that can take one."""

from grammar import tree
from grammar.types import Type
from rewriter.flow.instructions import Anchor, Assign, Effect, Instruction, Label
from rewriter.flow.lowering import in_for_header
from rewriter.flow.values import Var


def move(dest: str, origin: str, kind: Type | None, anchor: Anchor, depth: int) -> Assign:
    instr = Assign(dest, Var(origin, kind))
    instr.type, instr.anchor, instr.depth = kind, anchor, depth
    return instr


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
        return Anchor(node, False, instr.part)
    if type(node.parent) is tree.For and node.parent.initial[:1] == [node]:
        is_first = type(node) is not tree.Declaration or instr.part in (None, node.declarators[0])
        return Anchor(node.parent) if is_first else None
    if type(instr) is Label and not (type(node) is tree.For and node.initial):
        return Anchor(node)
    return None


def anchor_after(instr: Instruction) -> Anchor | None:
    """Where to print something that runs just after `instr`, if there is such a place."""
    if not isinstance(instr, Assign | Effect) or instr.is_silent or in_loop_header(instr):
        return None
    return instr.anchor or (Anchor(instr.node, True, instr.part) if instr.node else None)
