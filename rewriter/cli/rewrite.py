"""Allocates registers: turns friendTJ sources into friendTJMem targets, and proves each one.

With no PATH it reads standard input. One file without -o goes to standard output.

example:
  friendtj rewrite testcase/TC02.java
  friendtj rewrite testcase -o testcase-output
"""

import os
from argparse import ArgumentParser, Namespace

from rewriter.batch import rewriting
from rewriter.batch.files import STDIN, is_stream, write_file
from rewriter.cli import allocation, console
from rewriter.cli import arguments as shared


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="sources, or folders to search for them")
    add("-o", dest="folder", metavar="DIR", help="write the targets, and a Memory class, here")
    allocation.add_allocation(parser)
    shared.add_package(parser)
    help = "write nothing; fail if an output is missing, stale or has no source"
    add("--check", action="store_true", help=help)
    add("--diff", action="store_true", help="as --check, and show what would change")
    add("--fail-on-change", action="store_true", help="write, but then fail: for a commit hook")
    shared.add_tracked(parser)
    shared.add_jobs(parser)


def main(arguments: Namespace) -> int:
    options = allocation.options_from(arguments)
    paths, place = arguments.paths or [STDIN], arguments.folder
    is_strict = arguments.check or arguments.diff or arguments.fail_on_change or arguments.tracked
    if place is not None and place != STDIN and not is_stream(place):
        if STDIN in paths or not place:
            raise console.UsageError("-o needs a folder, and sources that are files or folders")
        from rewriter.cli.rewrite_folder import into_folder

        return into_folder(arguments, options, is_strict)
    if is_strict:
        raise console.UsageError("say which folder holds the outputs, with -o DIR")
    if len(paths) > 1 or os.path.isdir(paths[0]):
        raise console.UsageError("several sources need a folder for their targets: add -o DIR")
    result = rewriting.rewrite_file(options, paths[0])
    console.show_diagnostics(rewriting.notes_on(result, paths[0]))
    if place in (None, STDIN):
        console.write(result.text)
    else:
        write_file(place, result.text)
    return 0
