"""Writes random programs that are valid, end soon, and have a portable allocation.

A different file of the same name is never replaced.

example:
  friendtj generate -o random --count 20 --seed 7
"""

import os
from argparse import ArgumentParser, Namespace

from grammar.diagnostics import FriendTJError, plural
from rewriter.batch.files import write_new
from rewriter.cli import console, programs
from rewriter.generating.generator import DEFAULT_SIZE


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("-o", dest="folder", required=True, metavar="DIR", help="write them here")
    programs.add_arguments(parser, count=10, size=DEFAULT_SIZE, dead_code=False)


def main(arguments: Namespace) -> int:
    written = 0
    for name, text in console.with_progress(programs.programs_from(arguments), arguments.count):
        try:
            write_new(os.path.join(arguments.folder, f"{name}.java"), text)
            written += 1
        except FriendTJError as error:
            console.show_errors([error])
    console.say(f"{plural(written, 'program')} in {arguments.folder}")
    return int(written < arguments.count)
