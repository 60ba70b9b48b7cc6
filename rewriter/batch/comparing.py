"""Measures every allocator on a source, over a range of k."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from operator import attrgetter
from typing import NamedTuple

from grammar.checker import check_source
from grammar.diagnostics import FriendTJError, printable
from grammar.header import find_header, register_limit
from grammar.limits import MAX_K, deep_recursion
from grammar.parser import parse
from rewriter.allocation.allocators import ALLOCATORS, DEFAULT
from rewriter.batch.files import read_text, shown_name
from rewriter.batch.finding import Found, size_of
from rewriter.batch.workers import map_in_order
from rewriter.options import Options
from rewriter.pipeline import Rewriter
from validator.execution.limits import MAX_STEPS
from validator.execution.runner import execute
from validator.proof.program import read_target

_OPTIMISED = " -O"
VARIANTS = (*ALLOCATORS, DEFAULT + _OPTIMISED)
_USUAL_KS = range(1, 5)


class Row(NamedTuple):
    """Executed counts are None if the run was stopped at a limit."""

    k: int
    allocator: str
    lower_bound: int
    slots: int
    spilled: int
    loads: int | None
    stores: int | None
    portable: bool


class Comparison(NamedTuple):
    """The two smallest values of k are the default allocator's; None if no k would do."""

    name: str
    smallest_k_without_spill: int | None
    smallest_portable_k: int | None
    rows: list[Row]


def installed_variants() -> list[str]:
    return [name for name in VARIANTS if name != "optimal" or find_spec("ortools")]


def compare_all(
    sources: list[Found], ks: Sequence[int], variants: list[str], memory: str, workers: int | None
) -> Iterator[Comparison | FriendTJError]:
    size = size_of(found.path for found in sources) * len(variants) * len(ks or _USUAL_KS)
    compare = partial(_compare, ks, variants, memory)
    return map_in_order(compare, sources, workers, size, attrgetter("path"))


def _compare(ks: Sequence[int], variants: list[str], memory: str, found: Found) -> Comparison:
    program = check_source(parse(read_text(found.path), shown_name(found.path)))
    if not ks:
        ks = sorted({*_USUAL_KS, register_limit(program) if find_header(program) else 1})
    rewriter = Rewriter(program)
    rows = [_measure(rewriter, k, variant, memory) for k in ks for variant in variants]
    most = max(_most_values(rewriter))
    no_spill = (
        k for k in range(most, MAX_K + 1) if not any(rewriter.plan(Options(k, "frames")).sizes)
    )
    obstacle = rewriter.plan(Options(0)).obstacle
    return Comparison(found.name, next(no_spill, None), obstacle.enough if obstacle else 0, rows)


def _most_values(rewriter: Rewriter) -> list[int]:
    """For each method, the most values that it holds at once."""
    with deep_recursion():
        return [analysis.ranges.graph.clique.bit_count() for analysis in rewriter.analyses]


def _measure(rewriter: Rewriter, k: int, variant: str, memory: str) -> Row:
    allocator = variant.removesuffix(_OPTIMISED)
    options = Options(k, memory, allocator=allocator, optimise=allocator != variant)
    result = rewriter.rewrite(options)
    run = execute(read_target(result.text, "<target>"), False, MAX_STEPS)
    portable = not result.guarded
    if memory == "frames":
        # The solver starts from the default's plan, and never changes whether that is portable.
        start = DEFAULT if ALLOCATORS[allocator].improver else allocator
        portable = not rewriter.plan(options._replace(memory="auto", allocator=start)).obstacle
    return Row(
        k,
        variant,
        lower_bound=sum(max(values - k, 0) for values in _most_values(rewriter)),
        slots=result.slots,
        spilled=sum(len(method.spilled) for method in result.methods),
        loads=None if run.cut_short else run.loads,
        stores=None if run.cut_short else run.stores,
        portable=portable,
    )


def as_text(comparison: Comparison) -> str:
    def cell(value: object) -> str:
        if type(value) is bool:
            return "yes" if value else "no"
        return "-" if value is None else str(value)

    table = [[field.replace("_", " ") for field in Row._fields]]
    table += [list(map(cell, row)) for row in comparison.rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    no_spill, portable = map(cell, comparison[1:3])
    name = printable(comparison.name)
    lines = [f"{name}: no spill from k = {no_spill}, portable from k = {portable}"]
    for row in table:
        cells = [text.rjust(width) for text, width in zip(row, widths, strict=True)]
        cells[1] = row[1].ljust(widths[1])
        lines.append("  " + "  ".join(cells))
    return "\n".join(lines)


def as_json(comparisons: list[Comparison]) -> object:
    return {
        "files": [c._asdict() | {"rows": [row._asdict() for row in c.rows]} for c in comparisons]
    }
