"""The first part of a worked solution: the statements, their sets, and how the solver got there."""

from collections.abc import Iterator
from operator import or_

from rewriter.explain import markdown as md
from rewriter.flow.bits import Bits
from rewriter.flow.blocks import Block
from rewriter.flow.dataflow import solve
from rewriter.flow.liveness import transfer
from rewriter.flow.lowering import Lowered
from rewriter.views.liveness_table import Entry, entries, use_and_def

_TEMPORARIES = (
    "A statement that assigns a local inside an expression is taken apart here, "
    "with temporaries such as `t@1`."
)
_HEADINGS = ("No.", "Line", "Statement", "use", "def", "in", "out")


def blank_table(function: Lowered) -> str:
    rows = [(n, entry.line, md.code(entry.text)) for n, entry in enumerate(entries(function), 1)]
    return md.table(_HEADINGS, rows)


def liveness(function: Lowered) -> Iterator[str]:
    statements = entries(function)
    if not statements:
        return
    yield "### Liveness"
    yield "For each statement, in = use + (out - def), and out is the union of its successors' ins."
    if not all(map(function.origin, function.names)):
        yield _TEMPORARIES
    rows = [
        (number, line, md.code(text), *map(md.names, sets))
        for number, (line, text, *sets, _) in enumerate(statements, 1)
    ]
    yield md.table(_HEADINGS, rows)
    yield "### The solver's iterations"
    yield "The solver applies the same equations to whole basic blocks."
    yield _blocks(function, statements)
    yield "It goes backwards from the exit, and returns to a block when a successor's in changes."
    yield md.table(("Visit", "Block", "out", "in", "Change"), _visits(function))


def _name(function: Lowered, block: Block) -> str:
    return function.role_of(block) or f"b{block.number}"


def _blocks(function: Lowered, statements: list[Entry]) -> str:
    numbers: dict[int, list[int]] = {}
    for number, entry in enumerate(statements, 1):
        numbers.setdefault(entry.block, []).append(number)
    rows = []
    for block in function.blocks[1:-1]:
        own = numbers.get(block.number, [])
        span = f"{own[0]} to {own[-1]}" if len(own) > 1 else own[0] if own else "none"
        successors = ", ".join(_name(function, function.blocks[n]) for n in block.successors)
        sets = [md.names(sorted(names)) for names in use_and_def(block.instrs)]
        rows.append((_name(function, block), span, successors, *sets))
    return md.table(("Block", "Statements", "Successors", "use", "def"), rows)


def _visits(function: Lowered) -> list[tuple[object, ...]]:
    """Watches the real solver at work."""
    rows: list[tuple[object, ...]] = []
    known: dict[int, Bits] = {}

    def cell(variables: Bits) -> str:
        return md.names(sorted(function.names_in(variables)))

    def watched(block: Block, live_out: Bits) -> Bits:
        live_in = transfer(function, block, live_out)
        if not function.role_of(block):
            change = "first visit"
            if block.number in known:
                gained = live_in & ~known[block.number]
                change = f"in gains {cell(gained)}" if gained else "none"
            rows.append(
                (len(rows) + 1, _name(function, block), cell(live_out), cell(live_in), change)
            )
            known[block.number] = live_in
        return live_in

    solve(function, "backward", 0, or_, watched)
    return rows
