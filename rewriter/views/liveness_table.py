"""Liveness as a textbook tabulates it: a row for each statement, with use, def, in and out."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import printable, shorten
from rewriter.flow.instructions import Instruction, Label, statement_text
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
    """The statements that run, in the order of the code: a `for`'s update follows its body."""
    sets, code, result = names_by_line(function), function.code, []
    for block in function.blocks:
        lines = [n for n in range(block.start, block.end) if type(code[n]) is not Label]
        for node, group in groupby(lines, lambda n: code[n].node):
            if node:
                own = list(group)
                facts = *use_and_def(code[n] for n in own), sets.ins[own[0]], sets.outs[own[-1]]
                uses, defines, live_in, live_out = map(sorted, facts)
                text = statement_text(node)
                result.append(
                    Entry(node.line, text, uses, defines, live_in, live_out, block.number)
                )
    return result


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
