"""Finds the programs that paths on a command line stand for, and outputs that have no source."""

import os
from collections.abc import Callable, Iterable
from typing import NamedTuple

from grammar.diagnostics import Diagnostic, FriendTJError, file_error
from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.files import is_special, os_error, read_text
from rewriter.batch.kinds import is_memory_class, is_target

Scope = Callable[[str], bool]  # whether a file counts; in a hook, only those of the commit do


def every_file(path: str) -> bool:
    return True


def scope_of(only_tracked: bool) -> Scope:
    if not only_tracked:
        return every_file
    from rewriter.batch.commit import Commit

    return Commit().has


def untracked(path: str) -> Diagnostic:
    return Diagnostic(path, 1, 1, "this file is not in the commit; `git add` it")


def irregular(path: str) -> Diagnostic:
    """A FIFO that we came upon in a folder could hold up the batch for ever."""
    return Diagnostic(path, 1, 1, "this is not a regular file, so it is read only if it is named")


class Found(NamedTuple):
    """`name` is the path below the folder that was searched, or a single file's own name."""

    path: str
    name: str


def has_java_name(path: str) -> bool:
    return path.lower().endswith(".java")


def find_programs(
    paths: Iterable[str], passed_over: Iterable[str | None] = (), counts: Scope = every_file
) -> tuple[list[Found], list[FriendTJError]]:
    """The `.java` files, sorted within each folder, and an error for each path that fails."""
    skipped = {os.path.realpath(folder) for folder in passed_over if folder}
    found: list[Found] = []
    errors: list[FriendTJError] = []
    for path in paths:
        if os.path.isdir(path):
            inside = _search(path, skipped, errors)
            if not inside:
                errors.append(file_error(path, "there is no `.java` program in this folder"))
            for item in (item for item in inside if counts(item.path)):
                if is_special(item.path):
                    errors.append(FriendTJError(irregular(item.path)))
                else:
                    found.append(item)
        elif os.path.exists(path) and not counts(path):
            errors.append(FriendTJError(untracked(path)))
        elif not _is_runtime(path):
            found.append(Found(path, os.path.basename(path)))
    return found, errors


def _search(top: str, skipped: set[str], errors: list[FriendTJError]) -> list[Found]:
    def unreadable(error: OSError) -> None:
        errors.append(os_error(error.filename, "read this folder", error))

    found = []
    for folder, folders, files in os.walk(top, onerror=unreadable):
        folders[:] = sorted(
            name
            for name in folders
            if name[0] != "." and os.path.realpath(os.path.join(folder, name)) not in skipped
        )
        for name in files:
            file = os.path.join(folder, name)
            if has_java_name(name) and name[0] != "." and not _is_runtime(file):
                found.append(Found(file, os.path.relpath(file, top).replace(os.sep, "/")))
    return sorted(found, key=lambda item: item.name)


def _is_runtime(path: str) -> bool:
    """Whether this is a `Memory` class, which lies beside programs but is not one."""
    return os.path.basename(path) == "Memory.java" and _holds(is_memory_class, path)


def _holds(test: Callable[[str], bool], path: str) -> bool:
    try:
        return os.path.isfile(path) and test(read_text(path, MAX_TARGET_BYTES))
    except FriendTJError:
        return False


def find_orphans(
    paths: list[str],
    outputs: str,
    severity: str,
    counts: Scope = every_file,
    expected: str | None = None,
) -> list[Diagnostic]:
    """A word on each target in `outputs` whose source is gone from `paths`.

    Single files say nothing about the other outputs, so there must be a folder among `paths`.
    Git removes a folder with its last file, so a path that is not there may have been one.
    """
    folders = [p for p in paths if os.path.isdir(p) or not (os.path.exists(p) or has_java_name(p))]
    names = {os.path.basename(path) for path in paths if path not in folders}
    skipped = {os.path.realpath(folder) for folder in (*folders, expected) if folder}
    orphans = []
    for output in _search(outputs, skipped, []) if folders else ():
        sources = [os.path.join(folder, output.name) for folder in folders]
        if output.name in names or any(os.path.lexists(s) and counts(s) for s in sources):
            continue
        if counts(output.path) and _holds(is_target, output.path):
            absence = "git does not track" if os.path.lexists(sources[0]) else "there is no"
            message = f"this output has no source: {absence} {sources[0]}; add that, or delete this"
            orphans.append(Diagnostic(output.path, 1, 1, message, severity))
    return orphans


def partner_path(sources: str, found: Found, others: str) -> str:
    """The file that goes with one found in `sources`: by its name, unless both paths are files."""
    in_folder = os.path.isdir(sources) or os.path.isdir(others)
    return os.path.join(others, found.name) if in_folder else others


def size_of(paths: Iterable[str]) -> int:
    return sum(os.path.getsize(path) for path in paths if os.path.isfile(path))
