"""`rewrite -o DIR`. It is apart so that rewriting one file need not import it."""

import os
from argparse import Namespace
from collections import Counter

from grammar.diagnostics import FriendTJError, file_error, plural
from rewriter.batch import mirroring
from rewriter.batch.files import write_file
from rewriter.batch.finding import (
    Scope,
    find_orphans,
    find_programs,
    has_java_name,
    scope_of,
    untracked,
)
from rewriter.cli import console
from rewriter.options import Options
from rewriter.runtime import is_superseded, memory_class, memory_path


def into_folder(arguments: Namespace, options: Options, is_strict: bool) -> int:
    """If it `is_strict`, the folder is being judged, and not only filled."""
    folder, write = arguments.folder, not (arguments.check or arguments.diff)
    if not os.path.isdir(folder) and (os.path.exists(folder) or has_java_name(folder)):
        raise file_error(folder, "-o takes a folder, not a file; for one file, use `> FILE`")
    counts = scope_of(arguments.tracked)
    sources, errors = find_programs(arguments.paths, [folder], counts)
    delivery = mirroring.Delivery(folder, write, arguments.diff, counts)
    outcomes = mirroring.rewrite_all(sources, options, delivery, arguments.jobs)
    tally: Counter[str] = Counter()
    slots = 0
    for outcome in console.with_progress(outcomes, len(sources)):
        console.show_diagnostics(outcome.diagnostics)
        console.write(outcome.diff)
        tally[outcome.status] += 1
        slots += outcome.slots
    changed = tally[mirroring.WRITTEN] > 0
    if write and tally.total() > tally[mirroring.FAILED]:
        try:
            changed |= _add_memory_class(folder, options.package, counts)
        except FriendTJError as error:
            errors.append(error)
    console.show_errors(errors)
    tally[mirroring.FAILED] += len(errors)
    orphans = find_orphans(arguments.paths, folder, "error" if is_strict else "note", counts)
    console.show_diagnostics(orphans)
    tally["with no source"] = len(orphans) if is_strict else 0
    console.say(f"{_summary(tally)}; {plural(slots, 'slot')}")
    if arguments.fail_on_change and changed:
        console.say(f"{folder} has changed: add it to the commit, and commit again")
        return 1
    return int(tally.total() > tally[mirroring.WRITTEN] + tally[mirroring.UNCHANGED])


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
