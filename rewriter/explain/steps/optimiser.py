"""What -O did to the code, before any allocator saw it."""

from collections.abc import Iterator
from itertools import groupby

from rewriter.allocation import trace
from rewriter.allocation.trace import Change
from rewriter.explain.model import Step
from rewriter.explain.printed import Printed
from rewriter.explain.steps.words import listed


def steps(printed: Printed) -> Iterator[Step]:
    changes = printed.placement.analysis.changes
    for (kind, statement), group in groupby(changes, lambda change: change[:2]):
        row = printed.listing.row_of(statement)
        text = _text(printed, kind, printed.line_number(row), list(dict.fromkeys(group)))
        yield Step("change", f"-O {text}.", row=row)


def _text(printed: Printed, kind: str, line: int, changes: list[Change]) -> str:
    names = listed([f"`{change.variable}`" for change in changes])
    match kind:
        case trace.CONSTANT | trace.COPY:
            swaps = listed(
                [f"{_value(change)} in place of `{change.variable}`" for change in changes]
            )
            what = "a copy" if kind == trace.COPY else "a constant"
            return f"propagates {what}: line {line} has {swaps}"
        case trace.REMOVED:
            return f"removes line {line}, since nothing needs the {names} that it assigns"
        case trace.SUNK:
            to = changes[-1].to
            assert to and not isinstance(to, str)
            goal = printed.line_number(printed.listing.row_of(to))
            return f"moves line {line}, which assigns {names}, down to line {goal}, nearer its use"
        case trace.SPLIT:
            return f"splits {names} at line {line}, so that the part within may have its own place"
    raise AssertionError(f"-O makes no change {kind}")


def _value(change: Change) -> str:
    """A character or a string may hold the backtick that would end its quotation."""
    return "its value" if "`" in str(change.to) else f"`{change.to}`"
