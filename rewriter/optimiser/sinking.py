"""Moves a pure computation down to its use.

That shortens the life of its result, and may lengthen the lives of its operands. It moves past
whatever neither touches the result nor changes an operand, and into the one branch or loop body
that holds all its uses.
"""

from collections import Counter

from grammar import tree
from rewriter.allocation.analysis import Analysis
from rewriter.allocation.moves import anchor_before, in_loop_header
from rewriter.flow.instructions import Anchor, Assign, Goto, IfGoto, Instruction, Label
from rewriter.flow.lowering import end_label
from rewriter.optimiser.effects import Effects, effects_of

_FURTHEST = 300  # lines, which keeps a long method's time linear


def sink(analysis: Analysis, lengthened: int, into_loops: bool) -> Analysis:
    """Makes each move that lengthens the lives of at most `lengthened` locals."""
    code, parameters = analysis.function.code.copy(), analysis.function.parameters
    live_before = dict(zip(code, analysis.live.ins, strict=False))
    writes = Counter(instr.dest for instr in code)
    reads = Counter(name for instr in code for name in instr.uses)
    # The last goes first, so that its operands can follow it.
    for line in reversed(range(len(code))):
        instr = code[line]
        if type(instr) is not Assign or instr.dest in parameters or in_loop_header(instr):
            continue
        if effects_of(instr) is not Effects.NONE:
            continue
        uses = reads[instr.dest] if writes[instr.dest] == 1 else None
        operands = set(instr.uses).difference(parameters)
        for stop, anchor, depth in reversed(_stops(code, line, uses, into_loops)):
            live = live_before[code[stop]]
            if len(operands - (live - {instr.dest})) <= lengthened:
                moved = instr.replace(anchor=anchor, depth=depth)
                live_before[moved] = live - {instr.dest} | operands
                code[line:stop] = [*code[line + 1 : stop], moved]
                break
    return analysis.with_code(code)


def _stops(
    code: list[Instruction], start: int, uses: int | None, into_loops: bool
) -> list[tuple[int, Anchor, int]]:
    """The lines before which `code[start]` could stand. `uses` counts those of a sole write."""
    result, operands = code[start].dest, code[start].uses
    limit = min(len(code), start + _FURTHEST)
    stops = []

    def blocks(other: Instruction) -> bool:
        return result in other.uses or other.dest == result or other.dest in operands

    def find(label: str | None, line: int) -> int | None:
        lines = range(line, limit)
        return next((n for n in lines if type(i := code[n]) is Label and i.name == label), None)

    def holds_all_uses(first: int, last: int) -> bool:
        return uses == sum(other.uses.count(result) for other in code[first:last])

    line = start + 1
    while line < limit:
        other, previous = code[line], code[line - 1]
        if line > start + 1 and (anchor := anchor_before(other)):
            stops.append((line, anchor, other.depth))
        if isinstance(other, Label | Goto) and not other.node:  # the end of a branch or a body
            simple = type(previous) is not IfGoto and not in_loop_header(previous)
            if line > start + 1 and simple and previous.node:
                anchor = previous.anchor or Anchor(previous.node, after=True)
                stops.append((line, anchor, previous.depth))
            break
        if not isinstance(other.node, tree.If | tree.Loop):
            if blocks(other):
                break
            line += 1
            continue
        end = find(end_label(other.node), line)
        if end is None:
            break
        if not any(map(blocks, code[line:end])):
            line = end + 1
        elif type(other) is IfGoto:
            middle = find(other.if_false, line) or end
            if holds_all_uses(line + 1, middle):
                line += 1
            elif holds_all_uses(middle, end):
                line = middle + 1
            else:
                break
        else:
            body = line + 1 + bool(isinstance(other.node, tree.Loop) and other.node.condition)
            changes = any(inner.dest in operands for inner in code[line:end])
            if changes or not into_loops or not holds_all_uses(body, end):
                break
            line = body
    return stops
