"""Splits live ranges around a loop or a call, so that each side can have its own place."""

from grammar import tree
from grammar.constants import constant_value
from rewriter.allocation.analysis import Analysis
from rewriter.allocation.moves import in_loop_header, move
from rewriter.allocation.trace import SPLIT, Change
from rewriter.flow.instructions import Anchor, Assign, Effect, Label


def split_points(analysis: Analysis) -> list[tree.Statement]:
    """The loops, and then the simple statements with a call, the deepest first."""
    loops, calls = [], []
    for instr in sorted(analysis.function.code, key=lambda instr: -instr.depth):
        node = instr.node
        if type(instr) is Label and isinstance(node, tree.While | tree.For):
            # javac refuses a statement after an endless loop.
            if node.condition and constant_value(node.condition) is None:
                loops.append(node)
        elif node and instr.calls and type(instr) in (Assign, Effect) and not in_loop_header(instr):
            calls.append(node)
    return [*loops, *calls]


def split_around(analysis: Analysis, statement: tree.Statement) -> Analysis:
    """Copies each local that is live there into a new one before `statement`, and back after."""
    function = analysis.function
    code = function.code
    start = next(line for line, instr in enumerate(code) if instr.node is statement)
    end = start + 1
    if isinstance(statement, tree.Loop):
        label = code[start].end
        end = 1 + next(n for n, i in enumerate(code) if type(i) is Label and i.name == label)
        start -= start > 0 and code[start - 1].node is statement.initial is not None
    live_in = analysis.live.ins[start] & function.locals
    live_out = analysis.live.outs[end - 1] & function.locals
    if end == start + 1:
        dest = code[start].dest
        live_in = live_out = live_in & live_out & ~(function.bit[dest] if dest else 0)
    entering, leaving = sorted(function.names_in(live_in)), sorted(function.names_in(live_out))
    inner = {name: f"{name}#in{statement.start}" for name in (*entering, *leaving)}
    types = {instr.dest: instr.type for instr in code if type(instr) is Assign}
    depth = code[start].depth
    before, after = Anchor(statement), Anchor(statement, after=True)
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
