"""Splits live ranges around a loop or a call, so that each side can have its own place."""

from grammar import tree
from rewriter.allocation.analysis import Analysis
from rewriter.allocation.moves import anchor_after, move
from rewriter.allocation.trace import SPLIT, Change
from rewriter.flow.instructions import Anchor, Instruction, Label


def split_points(analysis: Analysis) -> list[Anchor]:
    """The loops, and then the simple statements with a call, the deepest first."""
    loops, calls = [], []
    for instr in sorted(analysis.function.code, key=lambda instr: -instr.depth):
        node = instr.node
        if instr.end and isinstance(node, tree.While | tree.For):
            # javac refuses a statement after an endless loop.
            if node.condition and node.condition.constant is None:
                loops.append(Anchor(node))
        elif node and instr.calls and not instr.anchor and anchor_after(instr):
            calls.append(Anchor(node, False, instr.part))
    return [*loops, *calls]


def split_around(analysis: Analysis, before: Anchor) -> Analysis:
    """Copies each local that is live there into a new one before a statement, and back after."""
    function, statement = analysis.function, before.statement
    code = function.code
    start, end = _lines_of(code, before)
    live_in = analysis.live.ins[start] & function.locals
    live_out = analysis.live.outs[end - 1] & function.locals
    if not isinstance(statement, tree.Loop):
        dest = code[start].dest
        live_in = live_out = live_in & live_out & ~(function.bit[dest] if dest else 0)
    entering, leaving = sorted(function.names_in(live_in)), sorted(function.names_in(live_out))
    inner = {name: f"{name}#in{(before.part or statement).start}" for name in (*entering, *leaving)}
    types = {read.name: read.type for instr in code for read in instr.reads}
    depth = code[start].depth
    after = before._replace(after=True)
    split = [
        *code[:start],
        *(move(inner[name], name, types[name], before, depth) for name in entering),
        *(
            instr.renamed(
                instr.dest and inner.get(instr.dest, instr.dest),
                [inner.get(name, name) for name in instr.uses],
            )
            for instr in code[start:end]
        ),
        *(move(name, inner[name], types[name], after, depth) for name in leaving),
        *code[end:],
    ]
    changes = (Change(SPLIT, statement, old, new) for old, new in inner.items())
    return analysis.with_code(split, {new: old for old, new in inner.items()}, changes)


def _lines_of(code: list[Instruction], anchor: Anchor) -> tuple[int, int]:
    """Those that are printed in the statement's place, from the first to just past the last."""
    statement = anchor.statement
    initial = statement.initial if type(statement) is tree.For else []
    own = [
        line
        for line, instr in enumerate(code)
        if not instr.anchor
        if instr.node in initial or (instr.node is statement and instr.part is anchor.part)
    ]
    if not isinstance(statement, tree.Loop):
        return own[0], own[-1] + 1
    label = next(code[line].end for line in own if code[line].end)
    return own[0], 1 + next(n for n, i in enumerate(code) if type(i) is Label and i.name == label)
