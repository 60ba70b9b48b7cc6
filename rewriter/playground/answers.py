"""What the page asks of Python. This runs in the browser, and both sides speak JSON."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from grammar.diagnostics import Diagnostic, FriendTJError, file_error, plural
from grammar.limits import MAX_K
from rewriter.batch.failures import attempt
from rewriter.batch.garbage import collect_rarely
from rewriter.explain.page import explanation
from rewriter.options import Options
from validator.execution.runner import run
from validator.results import PROVED

Json = dict[str, Any]

SOURCE, OUTPUT = "source.java", "output.java"  # the page knows its editors by these
MAX_STEPS = 1_000_000  # so that an endless loop does not hold up the next key for long
_MAX_PRINTED = 20_000  # characters


def allocate(state: str) -> str:
    """The page, our target and the verdict, or only `diagnostics` if the source is refused."""
    return _answer(_allocate, json.loads(state))


def execute(state: str) -> str:
    """What the source prints, and the `ending` of a run that does not finish."""
    return _answer(_execute, json.loads(state))


def _answer(function: Callable[[Json], Json], state: Json) -> str:
    def within_the_stack() -> Json:
        try:
            return function(state)
        except RecursionError:
            message = "this is too long or too deeply nested for a browser; use the command line"
            raise file_error(SOURCE, message) from None

    collect_rarely()
    answer = attempt(SOURCE, within_the_stack)
    if isinstance(answer, FriendTJError):
        answer = {"diagnostics": _listed(answer.diagnostics)}
    return json.dumps(answer)


def _allocate(state: Json) -> Json:
    output = state["output"] if state["own"] and state["output"].strip() else None
    options = _options(state)
    page, ours, theirs = explanation(state["source"], SOURCE, options, output, OUTPUT, MAX_STEPS)
    if theirs:
        verdict, diagnostics, summary = theirs.verdict, list(theirs.diagnostics), "Your output"
        if ours and theirs.slots is not None:
            summary += f", with {plural(theirs.slots, 'slot')}; ours has {ours.slots}"
    else:
        assert ours
        verdict, diagnostics = PROVED, ours.notes
        summary = f"Our target, with {plural(ours.k, 'register')} and {plural(ours.slots, 'slot')}"
    return {
        "page": page,
        "target": ours.text if ours else "",
        "verdict": verdict,
        "summary": summary,
        "diagnostics": _listed(diagnostics),
    }


def _options(state: Json) -> Options:
    k = state["k"].strip()
    if k and not (k.isdecimal() and len(k) < 9):
        raise file_error("", f"k must be a whole number from 0 to {MAX_K}")
    try:
        choices = {name: state[name] for name in ("memory", "allocator", "optimise")}
        return Options(int(k) if k else None, **choices).validated()
    except ValueError as error:
        raise file_error("", str(error)) from None


def _execute(state: Json) -> Json:
    result = run(state["source"], max_steps=MAX_STEPS, name=SOURCE)
    printed = result.output[:_MAX_PRINTED] + "\n..." * (len(result.output) > _MAX_PRINTED)
    ending = [result.error._replace(severity="note")] if result.error else []
    return {"printed": printed, "diagnostics": _listed(ending)}


def _listed(diagnostics: Iterable[Diagnostic]) -> list[Json]:
    return [item._asdict() for item in diagnostics]
