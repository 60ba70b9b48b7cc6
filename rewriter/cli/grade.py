"""Feeds each source to someone's allocator, as the course does, and checks what it prints.

Each case shows its slots beside the expected file's or, with none, beside those of the textbook
allocator and of our default one.

example:
  friendtj grade testcase --command 'java -cp assn Main'
"""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from rewriter.batch.finding import find_programs
from rewriter.cli import arguments as shared
from rewriter.cli import subject, verdicts
from rewriter.grading.grading import grade_all


def configure(parser: ArgumentParser) -> None:
    subject.add_arguments(parser)
    verdicts.add_arguments(parser)
    shared.add_k(parser, "give the command each source with this header")
    help = "fail a case that needs over N slots more than the expected file, or than textbook"
    parser.add_argument("--max-extra-slots", type=shared.number(0), metavar="N", help=help)


def main(arguments: Namespace) -> int:
    sources, expected = arguments.sources, arguments.expected
    found, errors = find_programs([sources], [expected], shared.scope_from(arguments))
    command, rules = subject.command_from(arguments), verdicts.rules_from(arguments)
    results = grade_all(command, found, sources, expected, rules, arguments.max_extra_slots)
    with closing(results):
        return verdicts.report(results, len(found), errors, arguments.format, arguments.tracked)
