"""What `generate` and `fuzz` share: which random programs to make."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Iterator

from rewriter.cli import arguments as shared
from rewriter.cli.console import UsageError
from rewriter.generating.features import FEATURES, check_features
from rewriter.generating.generator import MAX_PRESSURE, SCOPES, generate, program_name

_LARGEST_SIZE = 250_000  # lines, which keeps a program within the limit on a file's size


def add_arguments(parser: ArgumentParser, count: int, size: int, dead_code: bool) -> None:
    add = parser.add_argument
    add("--count", type=shared.number(1), default=count, metavar="N", help=f"default: {count}")
    help = "one seed always gives the same programs (default: 0)"
    add("--seed", type=shared.number(0), default=0, metavar="S", help=help)
    help = f"about how many lines each has (default: {size})"
    add("--size", type=shared.number(1, _LARGEST_SIZE), default=size, metavar="N", help=help)
    shared.add_k(parser, "the number of registers in each header (default: from 1 to 5)")
    help = "about how many values a method holds at once (default: a few more than k)"
    add("--pressure", type=shared.number(1, MAX_PRESSURE), metavar="N", help=help)
    help = "course, the default: what graded test cases use; full: all of friendTJ"
    add("--scope", choices=SCOPES, default="course", help=help)
    help = f"assignments that nothing reads (default: {'with' if dead_code else 'without'})"
    add("--dead-code", action=BooleanOptionalAction, default=dead_code, help=help)
    help = f"write fair test cases that use only these and what they need: {', '.join(FEATURES)}"
    add("--features", type=_features, metavar="A,B", help=help)


def _features(text: str) -> tuple[str, ...]:
    try:
        return check_features(name.strip() for name in text.split(","))
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def programs_from(arguments: Namespace) -> Iterator[tuple[str, str]]:
    """Each with its name."""
    if arguments.features and (arguments.pressure or arguments.scope != "course"):
        raise UsageError("--features cannot be combined with --pressure or --scope full")
    names = ("size", "k", "scope", "dead_code", "pressure", "features")
    options = {name: getattr(arguments, name) for name in names}
    for index in range(arguments.count):
        yield program_name(arguments.seed, index), generate(arguments.seed, index, **options)
