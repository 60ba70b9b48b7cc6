"""Proves each output a right allocation of its source, and runs both.

SOURCES and OUTPUTS are two files, or two folders whose files are paired by relative path.
The verdict is proved, unproved (no fault found, but not recognisably this source) or wrong.

example:
  friendtj check
  friendtj check testcase/TC02.java testcase-output/TC02.java --format json
"""

import os
from argparse import ArgumentParser, Namespace

from rewriter.batch.checking import check_all
from rewriter.batch.finding import find_orphans, find_programs, scope_of
from rewriter.cli import arguments as shared
from rewriter.cli import console, verdicts


def configure(parser: ArgumentParser) -> None:
    verdicts.add_arguments(parser)
    help = "default: testcase-output"
    parser.add_argument(
        "outputs", nargs="?", default="testcase-output", metavar="OUTPUTS", help=help
    )
    shared.add_k(parser)
    help = "demand the expected allocation, not just one with no more slots"
    parser.add_argument("--exact", action="store_true", help=help)


def main(arguments: Namespace) -> int:
    if arguments.exact and not arguments.expected:
        raise console.UsageError("--exact needs --expected DIR")
    sources, outputs, expected = arguments.sources, arguments.outputs, arguments.expected
    if os.path.isdir(sources) and os.path.isfile(outputs):
        raise console.UsageError("a folder of sources needs a folder of outputs")
    counts = scope_of(arguments.tracked)
    found, errors = find_programs([sources], [outputs, expected], counts)
    rules = verdicts.rules_from(arguments)
    severity = "error" if arguments.tracked else "note"
    orphans = find_orphans([sources], outputs, severity, counts, expected)
    console.show_diagnostics(orphans)
    results = check_all(found, sources, outputs, expected, rules, arguments.jobs, counts)
    status = verdicts.report(results, len(found), errors, arguments.format, arguments.tracked)
    return 1 if arguments.tracked and orphans else status
