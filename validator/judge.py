"""Gives an output its verdict: parses it, proves it, and runs both sides."""

from itertools import takewhile
from operator import eq
from typing import NamedTuple

from grammar import tree
from grammar.checker import check_source
from grammar.diagnostics import Diagnostic, FriendTJError
from grammar.header import register_limit
from grammar.parser import parse
from validator.execution.limits import MAX_PROVED_STEPS, MAX_STEPS
from validator.execution.runner import Run, execute
from validator.expected import compare_with_expected
from validator.memory import check_memory, slots_of
from validator.proof.form import registers_of
from validator.proof.program import prove, read_target
from validator.results import INVALID, PROVED, UNPROVED, WRONG, Result, failure

# A target may take this many steps for each one of its source, and some more to begin with.
_STEPS_FACTOR, _SPARE_STEPS = 20, 1_000_000


class Rules(NamedTuple):
    k: int | None = None
    memory: str = "auto"
    allow_unproved: bool = False
    exact: bool = False
    max_steps: int | None = None


def check(
    source: str,
    target: str,
    *,
    expected: str | None = None,
    k: int | None = None,
    memory: str = "auto",
    allow_unproved: bool = False,
    exact: bool = False,
    max_steps: int | None = None,
    name: str = "<source>",
    target_name: str = "<target>",
) -> Result:
    """Judges the text of a target against the text of its source, and of an expected target.

    Bad input is a verdict, not an exception. `k` overrides the source's header.
    """
    check_memory(memory)
    if exact and expected is None:
        raise ValueError("exact works with an expected target")
    try:
        judge = Judge(source, name, Rules(k, memory, allow_unproved, exact, max_steps))
    except FriendTJError as error:
        return failure(name, INVALID, *error.diagnostics)
    return judge.judge(name, target, target_name, expected, "<expected>")


class Judge:
    """Judges outputs for one source. Raises `FriendTJError` if the source is invalid."""

    def __init__(self, text: str, file: str, rules: Rules) -> None:
        self.source = check_source(parse(text, file))
        self.k = register_limit(self.source, rules.k)
        self.rules = rules

    def judge(
        self, name: str, text: str, file: str, expected: str | None = None, expected_file: str = ""
    ) -> Result:
        try:
            target = read_target(text, file)
        except FriendTJError as error:
            return failure(name, WRONG, *error.diagnostics)
        result = self._verdict(name, target)
        if expected is None:
            return result
        return compare_with_expected(result, target, expected, expected_file, self.rules.exact)

    def _verdict(self, name: str, target: tree.Program) -> Result:
        rules = self.rules
        faults = prove(self.source, target, self.k, rules.memory)
        certain = [fault.diagnostic for fault in faults if fault.certain]
        only_unproved = faults and not certain
        limit = rules.max_steps or (MAX_STEPS if only_unproved else MAX_PROVED_STEPS)
        wanted = execute(self.source, False, limit)
        if wanted.exception or not wanted.error:
            limit = wanted.steps * _STEPS_FACTOR + _SPARE_STEPS
        found = execute(target, rules.memory == "shared", limit)

        agree = wanted.agrees_with(found) and (wanted.cut_short or not (faults and found.cut_short))
        if certain or not agree:
            verdict, diagnostics = WRONG, certain or [fault.diagnostic for fault in faults]
            diagnostics += [] if agree else [_difference(target, wanted, found)]
        else:
            verdict = UNPROVED if faults else PROVED
            severity = "note" if rules.allow_unproved else "error"
            diagnostics = [fault.diagnostic._replace(severity=severity) for fault in faults]
            stop = found.error if found.cut_short else wanted.error if wanted.cut_short else None
            if stop:
                message = f"the runs agree as far as they went ({stop.message})"
                diagnostics.append(stop._replace(message=message, severity="note"))
        return Result(
            name,
            verdict,
            passed=verdict == PROVED or (verdict == UNPROVED and rules.allow_unproved),
            diagnostics=tuple(diagnostics),
            registers=max(len(registers_of(method)) for method in target.methods),
            slots=slots_of(target),
            loads=found.loads,
            stores=found.stores,
        )


def _difference(target: tree.Program, wanted: Run, found: Run) -> Diagnostic:
    """Says where two runs part."""
    same = map(eq, wanted.output.splitlines(), found.output.splitlines())
    lines = sum(takewhile(bool, same))

    def next_event(run: Run) -> str:
        if line := run.output.split("\n", lines + 1)[lines]:
            return f"prints {line}"
        if run.exception:
            return f"throws {run.exception}"
        return f"goes on ({run.error.message})" if run.error else "ends"

    message = (
        f"the runs differ at line {lines + 1} of their output: "
        f"the source {next_event(wanted)}, and this {next_event(found)}"
    )
    if found.error and found.output.count("\n") == lines:
        return found.error._replace(message=message)
    return Diagnostic(target.source.name, 1, 1, message)
