"""What `check` and `grade` share: their arguments and their report."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable

from grammar.diagnostics import FriendTJError
from rewriter.cli import arguments as shared
from rewriter.cli import console
from validator.judge import Rules
from validator.reports import FORMATS, case_text, summary
from validator.results import Result


def _existing(path: str) -> str:
    if not os.path.exists(path):
        raise ArgumentTypeError(f"there is no {path!r}")
    return path


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="?", default="testcase", metavar="SOURCES", help="default: testcase")
    add("--expected", type=_existing, metavar="DIR", help="the expected outputs, to compare with")
    add_rules(parser)
    shared.add_format(parser, *FORMATS)
    shared.add_tracked(parser)
    shared.add_jobs(parser)


def add_rules(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--allow-unproved", action="store_true", help="let the verdict unproved pass")
    add("--max-steps", type=shared.number(1), metavar="N", help="stop each run after N statements")
    shared.add_memory(parser)
    shared.add_package(parser, default=None)


def rules_from(arguments: Namespace) -> Rules:
    return Rules(
        **{name: value for name, value in vars(arguments).items() if name in Rules._fields}
    )


def report(
    results: Iterable[Result],
    total: int,
    errors: list[FriendTJError],
    format: str,
    may_be_empty: bool = False,
) -> int:
    """Prints the results, and returns the exit status. A commit `may_be_empty` of programs."""
    console.show_errors(errors)
    done = list(console.with_progress(results, total))
    if format == "text":
        for result in done:
            console.show(console.coloured(case_text(result), result.verdict, sys.stdout))
    else:
        console.show(FORMATS[format](done))
    if not done:
        console.say(f"friendtj: {'note' if may_be_empty else 'error'}: there is nothing to check")
        return int(bool(errors) or not may_be_empty)
    console.say(summary(done))
    return int(bool(errors) or not all(result.passed for result in done))
