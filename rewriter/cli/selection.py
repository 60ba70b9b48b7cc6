"""What the analysis commands share: reading a file in its language, and choosing a method."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import Protocol, TypeVar

from grammar import tree
from grammar.diagnostics import file_error, shorten
from rewriter.batch.files import read_text, shown_name
from rewriter.cli import arguments as shared
from rewriter.flow.blocks import Function
from rewriter.readers import reading


class _Named(Protocol):
    @property
    def name(self) -> str: ...


_Item = TypeVar("_Item", bound=_Named)


def add_arguments(parser: ArgumentParser, *formats: str, any_language: bool = False) -> None:
    shared.add_file(parser)
    parser.add_argument("--method", metavar="NAME", help="only this one: `foo` or `Class.foo`")
    shared.add_format(parser, *formats)
    if any_language:
        help = "default: bril for .json, while3addr for .ir, else friendtj"
        parser.add_argument("--language", choices=reading.LANGUAGES, help=help)


def program(arguments: Namespace) -> tree.Program:
    if reading.language_of(arguments.file) != reading.FRIENDTJ:
        raise file_error(arguments.file, "only `cfg` and `dataflow` read Bril and While3Addr")
    return reading.read_loosely(read_text(arguments.file), shown_name(arguments.file))


def functions(arguments: Namespace) -> list[Function]:
    path = arguments.file
    language = arguments.language or reading.language_of(path)
    found = reading.functions(read_text(path), language=language, name=shown_name(path))
    return chosen(found, arguments)


def chosen(items: Sequence[_Item], arguments: Namespace) -> list[_Item]:
    def spellings(name: str) -> set[str]:
        return {
            end for text in (name, name.partition("(")[0]) for end in (text, text.partition(".")[2])
        }

    wanted = arguments.method
    matches = [item for item in items if wanted is None or wanted in spellings(item.name)]
    if wanted is not None and not matches:
        known = shorten(", ".join(item.name for item in items), 200)
        raise file_error(
            shown_name(arguments.file), f"there is no method `{wanted}`, only: {known}"
        )
    return matches
