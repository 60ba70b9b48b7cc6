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
from rewriter.batch.files import STDIN, is_stream, write_file
from rewriter.batch.finding import Scope, find_orphans, find_programs, has_java_name, untracked
from rewriter.cli import arguments as shared
from rewriter.cli import console
from rewriter.options import Options
from rewriter.runtime import is_superseded, memory_class, memory_path


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", metavar="PATH", help="sources, or folders to search for them")
    add("-o", dest="folder", metavar="DIR", help="write the targets, and a Memory class, here")
    shared.add_allocation(parser)
    shared.add_package(parser)
    help = "write nothing; fail if an output is missing, stale or has no source"
    add("--check", action="store_true", help=help)
    add("--diff", action="store_true", help="as --check, and show what would change")
    add("--fail-on-change", action="store_true", help="write, but then fail: for a commit hook")
    shared.add_tracked(parser)
    shared.add_jobs(parser)


def main(arguments: Namespace) -> int:
    options = shared.options_from(arguments)
    paths, place = arguments.paths or [STDIN], arguments.folder
    if place is not None and place != STDIN and not is_stream(place):
        if STDIN in paths or not place:
            raise console.UsageError("-o needs a folder, and sources that are files or folders")
        if not os.path.isdir(place) and (os.path.exists(place) or has_java_name(place)):
            raise file_error(place, "-o takes a folder, not a file; for one file, use `> FILE`")
        return _into_folder(arguments, options)
    if _is_strict(arguments):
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


def _is_strict(arguments: Namespace) -> bool:
    """Whether the folder of outputs is being judged, and not only filled."""
    return any((arguments.check, arguments.diff, arguments.fail_on_change, arguments.tracked))


def _into_folder(arguments: Namespace, options: Options) -> int:
    folder, write = arguments.folder, not (arguments.check or arguments.diff)
    counts = shared.scope_from(arguments)
    sources, errors = find_programs(arguments.paths, [folder], counts)
    delivery = rewriting.Delivery(folder, write, arguments.diff, counts)
    outcomes = rewriting.rewrite_all(sources, options, delivery, arguments.jobs)
    tally: Counter[str] = Counter()
    slots = 0
    for outcome in console.with_progress(outcomes, len(sources)):
        console.show_diagnostics(outcome.diagnostics)
        console.write(outcome.diff)
        tally[outcome.status] += 1
        slots += outcome.slots
    changed = tally[rewriting.WRITTEN] > 0
    if write and tally.total() > tally[rewriting.FAILED]:
        try:
            changed |= _add_memory_class(folder, options.package, counts)
        except FriendTJError as error:
            errors.append(error)
    console.show_errors(errors)
    tally[rewriting.FAILED] += len(errors)
    strict = _is_strict(arguments)
    orphans = find_orphans(arguments.paths, folder, "error" if strict else "note", counts)
    console.show_diagnostics(orphans)
    tally["with no source"] = len(orphans) if strict else 0
    console.say(f"{_summary(tally)}; {plural(slots, 'slot')}")
    if arguments.fail_on_change and changed:
        console.say(f"{folder} has changed: add it to the commit, and commit again")
        return 1
    return int(tally.total() > tally[rewriting.WRITTEN] + tally[rewriting.UNCHANGED])


def _add_memory_class(folder: str, package: str, counts: Scope) -> bool:
    """Returns whether the folder lacked one, or had an earlier one of ours."""
    path = memory_path(folder, package)
    if not os.path.lexists(path) or is_superseded(path):
        write_file(path, memory_class(package))
        return True
    if not counts(path):
        raise FriendTJError(untracked(path))
    return False


def _summary(tally: Counter[str]) -> str:
    parts = [f"{count} {status}" for status, count in sorted(tally.items(), reverse=True) if count]
    return f"{plural(tally.total(), 'file')}: {', '.join(parts) or 'nothing to do'}"
