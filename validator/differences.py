"""Says where two runs part."""

from itertools import takewhile
from operator import eq

from grammar import tree
from grammar.diagnostics import Diagnostic, shorten
from validator.execution.machine import Run
from validator.proof import kinds


def parting(wanted: Run, found: Run) -> tuple[int, str, str]:
    """How many lines of output agree, and what each run does next."""
    first, second = wanted.output.split("\n"), found.output.split("\n")
    lines = sum(takewhile(bool, map(eq, first[:-1], second[:-1])))

    def next_event(run: Run, printed: list[str]) -> str:
        if lines + 1 < len(printed):
            return f"prints {shorten(printed[lines])}"
        if run.exception:
            return f"throws {run.exception}"
        return f"goes on ({run.error.message})" if run.error else "ends"

    return lines, next_event(wanted, first), next_event(found, second)


def run_difference(target: tree.Program, wanted: Run, found: Run) -> Diagnostic:
    lines, first, second = parting(wanted, found)
    message = (
        f"the runs differ at line {lines + 1} of their output: "
        f"the source {first}, and this {second}"
    )
    if found.error and found.output.count("\n") == lines:
        return found.error._replace(message=message, kind=kinds.RUNS_DIFFER)
    return Diagnostic(target.source.name, 1, 1, message, kind=kinds.RUNS_DIFFER)
