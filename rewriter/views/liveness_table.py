"""Liveness as a textbook tabulates it: a row for each statement, with use, def, in and out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import printable, shorten
from rewriter.flow.instructions import Goto, Instruction, Label, statement_text
from rewriter.flow.liveness import live_by_statement, names_by_line
from rewriter.flow.lowering import Lowered

Names = Sequence[str]  # sorted


class Entry(NamedTuple):
    line: int
    text: str
    uses: Names
    defines: Names
    live_in: Names
    live_out: Names
    block: int = 0


def entries(function: Lowered) -> list[Entry]:
    """The statements that run, in the order of the code: a `for`'s update follows its body.

    One that is taken apart with temporaries has an entry for each piece.
    """
    sets, code, result = names_by_line(function), function.code, []
    in_pieces = {instr.node for instr in code if instr.dest and not function.origin(instr.dest)}
    for block in function.blocks:
        runs: list[tuple[tree.Statement, list[int]]] = []
        for index, instr in enumerate(block.lines, block.start):
            if (node := instr.node) and _is_written(instr):
                if node in in_pieces or not runs or runs[-1][0] is not node:
                    runs.append((node, []))
                runs[-1][1].append(index)
        for node, own in runs:
            facts = *use_and_def(code[n] for n in own), sets.ins[own[0]], sets.outs[own[-1]]
            uses, defines, live_in, live_out = map(sorted, facts)
            text = str(code[own[0]]) if node in in_pieces else statement_text(node)
            line = node.condition.line if type(node) is tree.Do else node.line
            result.append(Entry(line, text, uses, defines, live_in, live_out, block.number))
    return result


def _is_written(instr: Instruction) -> bool:
    """A label is not, nor is the jump within `a && (b = c)`."""
    is_jump = isinstance(instr.node, tree.Break | tree.Continue)
    return is_jump or not isinstance(instr, Label | Goto)


def use_and_def(instrs: Iterable[Instruction]) -> tuple[set[str], set[str]]:
    """What some code reads before it writes it, and what it writes."""
    uses: set[str] = set()
    defines: set[str] = set()
    for instr in instrs:
        uses.update(name for name in instr.uses if name not in defines)
        defines.update(filter(None, [instr.dest]))
    return uses, defines


def _queries(function: Lowered) -> list[Entry]:
    return [
        Entry(node.line, "/* PRINTLIVEVARIABLES */", (), (), sorted(live_in), sorted(live_out))
        for node, (live_in, live_out) in live_by_statement(function).items()
        if type(node) is tree.Query
    ]


def as_table(functions: Sequence[Lowered], queries_only: bool) -> str:
    tables = []
    for function in functions:
        rows = [["line", "statement", "use", "def", "in", "out"]]
        for line, text, *sets, _ in _queries(function) if queries_only else entries(function):
            cells = [" ".join(names) or "-" for names in sets]
            rows.append([f"{line:4}", printable(shorten(text)), *cells])
        lines = ["  ".join(row).rstrip() for row in padded(rows)]
        tables.append("\n".join([function.name, *lines, ""]))
    return "\n".join(tables)


def padded(rows: Sequence[Sequence[str]], widest: int = 64) -> list[list[str]]:
    """With each column's cells of one width. One very long cell does not widen the rest."""
    widths = [min(max(map(len, column)), widest) for column in zip(*rows, strict=True)]
    return [list(map(str.ljust, row, widths)) for row in rows]
