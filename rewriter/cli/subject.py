"""What `grade` and `fuzz` share: the command of the allocator under test."""

import shutil
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from rewriter.batch.cores import core_count
from rewriter.cli.console import UsageError
from rewriter.grading.command import Command
from rewriter.grading.words import split_words


def words_by(split: Callable[[str], list[str]]) -> Callable[[str], list[str]]:
    def convert(text: str) -> list[str]:
        try:
            return split(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise ArgumentTypeError("must be a number of seconds, more than 0")
    return float(text)


def add_arguments(parser: ArgumentParser) -> None:
    help = "reads a source on stdin and prints the target; split into words, run without a shell"
    words = words_by(split_words)
    parser.add_argument("--command", required=True, type=words, metavar="CMD", help=help)
    help = "seconds for each run of the command (default: 10)"
    parser.add_argument("--timeout", type=_seconds, default=10, metavar="S", help=help)


def command_from(arguments: Namespace) -> Command:
    # A program that reads a report needs one even so, in which each case fails.
    if getattr(arguments, "format", "text") == "text" and not shutil.which(arguments.command[0]):
        raise UsageError(f"--command: there is no program {arguments.command[0]!r} to run")
    return Command(arguments.command, arguments.timeout, arguments.jobs or core_count())
