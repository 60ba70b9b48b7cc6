"""Allocates registers: turns friendTJ sources into friendTJMem targets, and proves each one.

With no PATH it reads standard input. One file without -o goes to standard output.

example:
  friendtj rewrite testcase/TC02.java
  friendtj rewrite testcase -o testcase-output
"""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter

from grammar.diagnostics import FriendTJError, file_error, plural
from rewriter.batch import rewriting
from rewriter.batch.files import STDIN, write_text
from rewriter.batch.finding import find_programs
from rewriter.cli import arguments as shared
from rewriter.cli import console
from rewriter.options import Options
from rewriter.runtime import memory_class, memory_path


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="sources, or folders to search for them")
    add("-o", dest="folder", metavar="DIR", help="write the targets, and a Memory class, here")
    shared.add_allocation(parser)
    shared.add_package(parser)
    add("--check", action="store_true", help="write nothing; fail if an output is missing or stale")
    add("--diff", action="store_true", help="as --check, and show what would change")
    add("--fail-on-change", action="store_true", help="write, but then fail: for a commit hook")
    shared.add_jobs(parser)


def main(arguments: Namespace) -> int:
    options = shared.options_from(arguments)
    paths = arguments.paths or [STDIN]
    if arguments.folder is not None:
        if STDIN in paths or not arguments.folder:
            raise console.UsageError("-o needs a folder, and sources that are files or folders")
        if not os.path.isdir(folder := arguments.folder) and (
            os.path.exists(folder) or folder.endswith(".java")
        ):
            raise file_error(folder, "-o takes a folder, not a file; for one file, use `> FILE`")
        return _into_folder(arguments, options)
    if arguments.check or arguments.diff or arguments.fail_on_change:
        raise console.UsageError("say which folder holds the outputs, with -o DIR")
    if len(paths) > 1 or os.path.isdir(paths[0]):
        raise console.UsageError("several sources need a folder for their targets: add -o DIR")
    result = rewriting.rewrite_file(options, paths[0])
    console.show_diagnostics(rewriting.notes_on(result, paths[0]))
    console.write(result.text)
    return 0


def _into_folder(arguments: Namespace, options: Options) -> int:
    folder, write = arguments.folder, not (arguments.check or arguments.diff)
    sources, errors = find_programs(arguments.paths, [folder])
    outcomes = rewriting.rewrite_all(
        sources, folder, options, arguments.jobs, write, arguments.diff
    )
    counts: Counter[str] = Counter()
    slots = 0
    for outcome in console.with_progress(outcomes, len(sources)):
        console.show_diagnostics(outcome.diagnostics)
        console.write(outcome.diff)
        counts[outcome.status] += 1
        slots += outcome.slots
    changed = counts[rewriting.WRITTEN]
    runtime = memory_path(folder, options.package)
    if write and (changed or counts[rewriting.UNCHANGED]) and not os.path.lexists(runtime):
        try:
            write_text(runtime, memory_class(options.package))
            changed += 1
        except FriendTJError as error:
            errors.append(error)
    console.show_errors(errors)
    counts[rewriting.FAILED] += len(errors)
    tally = ", ".join(
        f"{count} {status}" for status, count in sorted(counts.items())[::-1] if count
    )
    console.say(
        f"{plural(counts.total(), 'file')}: {tally or 'nothing to do'}; {plural(slots, 'slot')}"
    )
    if arguments.fail_on_change and changed:
        console.say(f"{folder} has changed: add it to the commit, and commit again")
        return 1
    return int(counts.total() > counts[rewriting.WRITTEN] + counts[rewriting.UNCHANGED])
