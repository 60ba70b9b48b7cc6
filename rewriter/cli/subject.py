"""What `grade`, `fuzz` and `mark` share: the command of the allocator under test."""

import os
import shutil
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import TypeVar

from rewriter.batch.cores import core_count
from rewriter.cli.console import UsageError
from rewriter.grading.command import Command
from rewriter.grading.words import split_words

TIMEOUT = 10  # seconds
_Value = TypeVar("_Value")


def converter(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """For argparse, which would hide the message of a ValueError."""

    def convert(text: str) -> _Value:
        try:
            return read(text)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    return convert


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise ArgumentTypeError("must be a number of seconds, more than 0")
    return float(text)


def add_arguments(parser: ArgumentParser, required: bool = True) -> None:
    help = "reads a source on stdin and prints the target; split into words, run without a shell"
    words = converter(split_words)
    parser.add_argument("--command", required=required, type=words, metavar="CMD", help=help)
    help = f"seconds for each run of the command (default: {TIMEOUT})"
    parser.add_argument("--timeout", type=_seconds, default=TIMEOUT, metavar="S", help=help)


def add_user(parser: ArgumentParser) -> None:
    help = "build and run the student's code as this user (needs root)"
    parser.add_argument("--user", type=_user, metavar="NAME", help=help)


def _user(name: str) -> str:
    if sys.platform == "win32" or os.geteuid():
        raise ArgumentTypeError("only root can run programs as another user")
    import pwd

    try:
        pwd.getpwnam(name)
    except KeyError:
        raise ArgumentTypeError(f"there is no user {name!r}") from None
    return name


def command_from(arguments: Namespace) -> Command:
    # A program that reads a report needs one even so, in which each case fails.
    if getattr(arguments, "format", "text") == "text" and not shutil.which(arguments.command[0]):
        raise UsageError(f"--command: there is no program {arguments.command[0]!r} to run")
    return Command(arguments.command, arguments.timeout, arguments.jobs or core_count())
