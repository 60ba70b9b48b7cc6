"""Checks the outputs in one folder against the sources in another."""

import os
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from grammar.diagnostics import Diagnostic, FriendTJError
from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.files import read_text, shown_name
from rewriter.batch.finding import Found, partner_path, size_of
from rewriter.batch.workers import map_in_order
from validator.judge import Judge, Rules
from validator.results import INVALID, WRONG, Result, failure


class Case(NamedTuple):
    name: str
    source: str
    output: str
    expected: str | None


def check_all(
    found: list[Found],
    sources: str,
    outputs: str,
    expected: str | None,
    rules: Rules,
    workers: int | None,
) -> Iterator[Result]:
    cases = [
        Case(
            item.name,
            item.path,
            partner_path(sources, item, outputs),
            expected and partner_path(sources, item, expected),
        )
        for item in found
    ]
    size = 2 * size_of(item.path for item in found)
    return map_in_order(partial(check_case, rules), cases, workers, size)


def check_case(rules: Rules, case: Case) -> Result:
    try:
        judge = Judge(read_text(case.source), shown_name(case.source), rules)
    except FriendTJError as error:
        return failure(case.name, INVALID, *error.diagnostics)
    try:
        output = read_text(case.output, MAX_TARGET_BYTES)
    except FriendTJError as error:
        if os.path.lexists(case.output):
            return failure(case.name, WRONG, *error.diagnostics)
        message = f"its output {case.output} is missing"
        return failure(case.name, WRONG, Diagnostic(case.source, 1, 1, message))
    verdict = partial(judge.judge, case.name, output, shown_name(case.output))
    if case.expected is None:
        return verdict()
    try:
        return verdict(read_text(case.expected, MAX_TARGET_BYTES), case.expected)
    except FriendTJError as error:
        return verdict().noting(*error.diagnostics)
