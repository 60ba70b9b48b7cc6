"""Checks the outputs in one folder against the sources in another."""

import os
from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from grammar.diagnostics import Diagnostic, FriendTJError
from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.files import is_special, read_text, shown_name
from rewriter.batch.finding import Found, Scope, irregular, partner_path, size_of, untracked
from rewriter.batch.workers import map_in_order
from validator.judge import Judge, Rules
from validator.proof.kinds import BAD_EXPECTED, NO_OUTPUT
from validator.results import INVALID, WRONG, Result, failure, of_kind


class Case(NamedTuple):
    name: str
    source: str
    output: str
    expected: str | None
    refusals: tuple[Diagnostic, ...]  # for its files that are there, but are not to be read


def check_all(
    found: list[Found],
    sources: str,
    outputs: str,
    expected: str | None,
    rules: Rules,
    workers: int | None,
    counts: Scope,
) -> Iterator[Result]:
    def case_for(item: Found) -> Case:
        output = partner_path(sources, item, outputs)
        model = expected and partner_path(sources, item, expected)
        there = [path for path in (output, model) if path and os.path.lexists(path)]
        refusals = [untracked(path) for path in there if not counts(path)]
        in_folders = (path for path in there if path not in (outputs, expected))
        refusals += map(irregular, filter(is_special, in_folders))
        return Case(item.name, item.path, output, model, tuple(refusals))

    cases = list(map(case_for, found))
    size = 2 * size_of(item.path for item in found)
    results = map_in_order(partial(check_case, rules), cases, workers, size, attrgetter("source"))
    for result, case in zip(results, cases, strict=True):
        # Whatever kept us from judging it is no fault of the output's.
        if isinstance(result, FriendTJError):
            result = failure(case.name, INVALID, *result.diagnostics)
        yield result


def check_case(rules: Rules, case: Case) -> Result:
    """Raises `FriendTJError` if the source is invalid."""
    judge = Judge(read_text(case.source), shown_name(case.source), rules)
    if case.refusals:
        return failure(case.name, WRONG, *of_kind(NO_OUTPUT, *case.refusals))
    try:
        output = read_text(case.output, MAX_TARGET_BYTES)
    except FriendTJError as error:
        if os.path.lexists(case.output):
            return failure(case.name, WRONG, *of_kind(NO_OUTPUT, *error.diagnostics))
        message = f"its output {case.output} is missing"
        return failure(case.name, WRONG, Diagnostic(case.source, 1, 1, message, kind=NO_OUTPUT))
    verdict = partial(judge.judge, case.name, output, shown_name(case.output))
    if case.expected is None:
        return verdict()
    try:
        return verdict(read_text(case.expected, MAX_TARGET_BYTES), case.expected)
    except FriendTJError as error:
        return verdict().noting(*of_kind(BAD_EXPECTED, *error.diagnostics))
