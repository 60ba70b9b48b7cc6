"""The arguments of the commands that allocate."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from rewriter.allocation.allocators import ALLOCATORS, DEFAULT, MissingExtraError
from rewriter.cli.arguments import add_k, add_memory
from rewriter.cli.console import UsageError
from rewriter.options import Options


def add_colouring(
    parser: ArgumentParser, allocators: Iterable[str] = (DEFAULT, "textbook")
) -> None:
    add_k(parser)
    add_memory(parser)
    help = f"default: {DEFAULT}"
    parser.add_argument("--allocator", choices=list(allocators), default=DEFAULT, help=help)


def add_allocation(parser: ArgumentParser) -> None:
    add_colouring(parser, ALLOCATORS)
    help = "lower the pressure first: propagate, remove and move assignments"
    parser.add_argument("-O", dest="optimise", action="store_true", help=help)


def options_from(arguments: Namespace) -> Options:
    given = {name: value for name, value in vars(arguments).items() if name in Options._fields}
    try:
        return Options(**given).validated()
    except (ValueError, MissingExtraError) as error:
        raise UsageError(error) from None
