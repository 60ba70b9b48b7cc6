"""Feeds each source to someone's allocator, as the course does, and checks what it prints.

Each case shows its slots beside the expected file's or, with none, beside those of the textbook
allocator and of our default one.

With --assignment it marks one submission as `mark` does. SOURCES is then the submission, a folder
or an archive, and by default the current folder.

example:
  friendtj grade testcase --command 'java -cp assn Main'
"""

import os
from argparse import ArgumentParser, Namespace
from contextlib import closing

from grammar.diagnostics import Diagnostic
from rewriter.batch.commit import Commit
from rewriter.batch.finding import Scope, every_file, find_programs, scope_of
from rewriter.cli import arguments as shared
from rewriter.cli import console, subject, verdicts
from rewriter.grading.building import build
from rewriter.grading.grading import Grading, grade_all
from rewriter.grading.keeping import claim_folder
from rewriter.grading.process import Place
from rewriter.grading.words import split_build
from validator.results import WRONG, failure


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    subject.add_arguments(parser, required=False)
    help = "mark a submission on this assignment's cases, with its commands and its rule"
    add("--assignment", metavar="FILE", help=help)
    help = "run this first, once, so that stale classes are not graded"
    add("--build", type=subject.converter(split_build), metavar="CMD", help=help)
    verdicts.add_arguments(parser)
    shared.add_k(parser, "give the command each source with this header")
    help = "fail a case that needs over N slots more than the expected file, or than textbook"
    add("--max-extra-slots", type=shared.number(0), metavar="N", help=help)
    add("--keep", metavar="DIR", help="keep the outputs here, and name them in the messages")
    subject.add_user(parser)
    parser.set_defaults(sources=None, timeout=None)  # they depend on --assignment


def main(arguments: Namespace) -> int:
    if arguments.assignment:
        from rewriter.cli import submission

        return submission.main(arguments)
    if not arguments.command:
        raise console.UsageError("give --command CMD, or --assignment FILE")
    if arguments.user:
        raise console.UsageError("--user needs --assignment, which runs in a scratch copy")
    arguments.sources = arguments.sources or "testcase"
    arguments.timeout = arguments.timeout or subject.TIMEOUT
    if not (arguments.tracked and arguments.build):
        return _grade(arguments, scope_of(arguments.tracked))
    commit = Commit()
    arguments.sources = commit.reachable(arguments.sources)
    arguments.expected = arguments.expected and commit.reachable(arguments.expected)
    arguments.keep = arguments.keep and os.path.abspath(arguments.keep)
    with commit.copy():
        return _grade(arguments, every_file)


def _grade(arguments: Namespace, counts: Scope) -> int:
    sources, expected, keep = arguments.sources, arguments.expected, arguments.keep
    found, errors = find_programs([sources], [expected, keep], counts)
    if failed := arguments.build and build(arguments.build, Place()):
        console.say(f"{failed.log}\nfriendtj: error: {failed.problem}".lstrip("\n"))
        if arguments.format == "text":
            return 1
        # A program that reads a report needs one even so, in which each case fails.
        unbuilt = [
            failure(name, WRONG, Diagnostic(path, 1, 1, failed.problem, kind=failed.kind))
            for path, name in found
        ]
        return verdicts.report(unbuilt, len(found), errors, arguments.format)
    command, rules = subject.command_from(arguments), verdicts.rules_from(arguments)
    if keep:
        claim_folder(keep, sources, expected)
    grading = Grading(sources, rules, expected, arguments.max_extra_slots, keep)
    with closing(grade_all(command, found, grading)) as results:
        return verdicts.report(results, len(found), errors, arguments.format, arguments.tracked)
