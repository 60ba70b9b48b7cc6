"""The arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable

from grammar.limits import MAX_K
from validator.memory import MEMORIES, check_package


def number(lowest: int, highest: int = 10**15) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 20) or int(text) < lowest:
            raise ArgumentTypeError(f"must be a whole number, {lowest} or more")
        if int(text) > highest:
            raise ArgumentTypeError(f"is past the limit: it must be from {lowest} to {highest}")
        return int(text)

    return convert


def add_k(
    parser: ArgumentParser, help: str = "the number of registers, whatever the header says"
) -> None:
    parser.add_argument("-k", type=number(0, MAX_K), metavar="N", help=help)


def add_memory(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--memory",
        choices=MEMORIES,
        default="auto",
        help="shared: the course's one array; frames: slots for each call; "
        "auto, the default: right on both, unless guarded",
    )


def add_jobs(parser: ArgumentParser) -> None:
    help = "work on N files at once (default: on all cores, if that pays)"
    parser.add_argument("-j", "--jobs", type=number(1, 1024), metavar="N", help=help)


def add_tracked(parser: ArgumentParser) -> None:
    help = "for a commit hook: count only the files that git tracks"
    parser.add_argument("--tracked", action="store_true", help=help)


def add_package(parser: ArgumentParser, default: str | None = "a5") -> None:
    def package(name: str) -> str:
        try:
            return check_package(name)
        except ValueError as error:
            raise ArgumentTypeError(str(error)) from None

    help = f"the package of the Memory class (default: {default or 'any'})"
    parser.add_argument("--package", type=package, default=default, metavar="NAME", help=help)


def add_format(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument(
        "--format", choices=formats, default=formats[0], help=f"default: {formats[0]}"
    )


def add_file(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a program, or - for standard input")
