"""Says where two runs part."""

import re
from collections.abc import Iterable
from itertools import takewhile
from operator import eq

from grammar.diagnostics import Diagnostic, printable
from validator.execution.machine import Machine, Run
from validator.proof import kinds

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_ONE_WORD = re.compile(r"[-.\w]+")
_WIDTH = 60


def parting(
    wanted: Run, found: Run, endings: tuple[str, str] = ("ends", "ends")
) -> tuple[int, str, str]:
    """How many lines of output agree, and what each run does next."""
    first, second = (_LINE.findall(run.output) for run in (wanted, found))
    lines = _in_common(first, second)
    if lines and not first[lines - 1].endswith("\n"):  # both stop within this line
        return lines - 1, _end(wanted, endings[0]), _end(found, endings[1])
    rest = [printed[lines] if lines < len(printed) else "" for printed in (first, second)]
    # A long line is shown from just before the difference.
    start = max(_in_common(*rest) - _WIDTH // 2, 0) if max(map(len, rest)) > _WIDTH else 0
    if any(rest) and "ends" not in endings:
        endings = (f"{endings[0]} without that line", f"{endings[1]} without that line")
    return (
        lines,
        _printing(rest[0], start) if rest[0] else _end(wanted, endings[0]),
        _printing(rest[1], start) if rest[1] else _end(found, endings[1]),
    )


def _in_common(first: Iterable[str], second: Iterable[str]) -> int:
    """How many items at the start are equal."""
    return sum(takewhile(bool, map(eq, first, second)))


def _printing(line: str, start: int) -> str:
    whole = line.removesuffix("\n")
    text = (
        "..." * bool(start) + whole[start : start + _WIDTH] + "..." * (len(whole) > start + _WIDTH)
    )
    shown = text if _ONE_WORD.fullmatch(text) else f'"{printable(text)}"'
    return f"prints {shown}" if whole != line else f"prints {shown} with no line end"


def _end(run: Run, ending: str) -> str:
    if run.exception:
        return f"throws {run.exception}"
    return f"goes on ({run.error.message})" if run.error else ending


def run_difference(target: Machine, wanted: Run, found: Run) -> Diagnostic:
    """It points at the statement of the target that shows the difference."""
    lines, first, second = parting(wanted, found)
    message = (
        f"the runs differ at line {lines + 1} of their output: "
        f"the source {first}, and this {second}"
    )
    same = _in_common(wanted.output, found.output)
    place = target.place_of_output(same, found.steps) if same < len(found.output) else found.error
    place = place or Diagnostic(target.program.source.name, 1, 1, "")
    return place._replace(message=message, kind=kinds.RUNS_DIFFER)
