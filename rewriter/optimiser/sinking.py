"""Moves a pure computation down to its use.

That shortens the life of its result, and may lengthen the lives of its operands. It moves past
whatever neither touches the result nor changes an operand, and into the one branch or loop body
that holds all its uses.
"""

from collections import Counter
from typing import NamedTuple

from grammar import tree
from rewriter.allocation.analysis import Analysis
from rewriter.allocation.moves import anchor_after, anchor_before, in_loop_header
from rewriter.allocation.trace import SUNK, Change
from rewriter.flow.effects import PURE, effects_of
from rewriter.flow.instructions import Anchor, Assign, Goto, IfGoto, Instruction, Label, Return

_FURTHEST = 300  # lines
_LINES_PASSED = 300_000  # by all the moves together, so a long method's are shorter


class _Stop(NamedTuple):
    """A line before which a computation could stand."""

    line: int
    anchor: Anchor
    depth: int


def sink(analysis: Analysis, lengthened: int, into_loops: bool) -> Analysis:
    """Makes each move that lengthens the lives of at most `lengthened` locals."""
    function = analysis.function
    code = function.code.copy()
    live_before = dict(zip(code, analysis.live.ins, strict=False))
    writes = Counter(instr.dest for instr in code)
    reads = Counter(name for instr in code for name in instr.uses)
    changes = []
    furthest = min(_FURTHEST, _LINES_PASSED // (len(code) + 1))
    # The last goes first, so that its operands can follow it.
    for line in reversed(range(len(code))):
        instr = code[line]
        if type(instr) is not Assign or not function.bit[instr.dest] & function.locals:
            continue
        if in_loop_header(instr) or effects_of(instr.value) != PURE:
            continue
        uses = reads[instr.dest] if writes[instr.dest] == 1 else None
        operands = function.set_of(instr.uses) & function.locals
        for stop in reversed(_stops(code, line, furthest, uses, into_loops)):
            others = live_before[code[stop.line]] & ~function.bit[instr.dest]
            if (operands & ~others).bit_count() <= lengthened:
                moved = instr.replace(anchor=stop.anchor, depth=stop.depth)
                live_before[moved] = others | operands
                code[line : stop.line] = [*code[line + 1 : stop.line], moved]
                if instr.node:
                    changes.append(Change(SUNK, instr.node, instr.dest, stop.anchor.statement))
                break
    return analysis.with_code(code, {}, changes)


def _stops(
    code: list[Instruction], start: int, furthest: int, uses: int | None, into_loops: bool
) -> list[_Stop]:
    """Where `code[start]` could stand. `uses` counts those of a sole write."""
    result, operands = code[start].dest, code[start].uses
    limit = min(len(code), start + furthest)
    stops = []

    def blocks(other: Instruction) -> bool:
        if type(other) is Goto and isinstance(other.node, tree.Break | tree.Continue):
            return True  # the result may be needed where it jumps to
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
            stops.append(_Stop(line, anchor, other.depth))
        if other.end is None:
            if isinstance(other, Label | Goto):  # the end of a branch or a body
                if line > start + 1 and previous.node and (anchor := anchor_after(previous)):
                    stops.append(_Stop(line, anchor, previous.depth))
                break
            if blocks(other) or isinstance(other, IfGoto | Return):
                break
            line += 1
            continue
        end = find(other.end, line)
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
            body = line + 1
            while code[body].node is other.node and in_loop_header(code[body]):
                body += 1
            changes = any(inner.dest in operands for inner in code[line:end])
            if changes or not into_loops or not holds_all_uses(body, end):
                break
            line = body
    return stops
