"""Writes DIR/a5/Memory.java, the class that targets import, with slots for each call.

A different Memory.java that is there already is kept, as Memory.java.old.

example:
  friendtj runtime build
"""

from argparse import ArgumentParser, Namespace

from rewriter.cli import arguments as shared
from rewriter.cli import console
from rewriter.runtime import install


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder of the targets")
    shared.add_package(parser)


def main(arguments: Namespace) -> int:
    path, kept = install(arguments.folder, arguments.package)
    console.say(f"wrote {path}" + (f"; the earlier one is now {kept}" if kept else ""))
    return 0
