"""Finds the programs that paths on a command line stand for."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from grammar.diagnostics import FriendTJError, file_error
from rewriter.batch.files import os_error, read_text


class Found(NamedTuple):
    """`name` is the path below the folder that was searched, or a single file's own name."""

    path: str
    name: str


def find_programs(
    paths: Iterable[str], passed_over: Iterable[str | None] = ()
) -> tuple[list[Found], list[FriendTJError]]:
    """The `.java` files, sorted within each folder, and an error for each path that fails."""
    skipped = {os.path.realpath(folder) for folder in passed_over if folder}
    found: list[Found] = []
    errors: list[FriendTJError] = []

    def unreadable(error: OSError) -> None:
        errors.append(os_error(error.filename, "read this folder", error))

    for path in paths:
        if not os.path.isdir(path):
            found += [] if _is_runtime(path) else [Found(path, os.path.basename(path))]
            continue
        inside = []
        for folder, folders, files in os.walk(path, onerror=unreadable):
            folders[:] = sorted(
                name
                for name in folders
                if name[0] != "." and os.path.realpath(os.path.join(folder, name)) not in skipped
            )
            for name in files:
                file = os.path.join(folder, name)
                if name.endswith(".java") and name[0] != "." and not _is_runtime(file):
                    inside.append(Found(file, os.path.relpath(file, path).replace(os.sep, "/")))
        found += sorted(inside, key=lambda item: item.name)
        if not inside:
            errors.append(file_error(path, "there is no `.java` program in this folder"))
    return found, errors


def _is_runtime(path: str) -> bool:
    """Whether this is a `Memory` class, which lies beside programs but is not one."""
    folder, name = os.path.split(os.path.abspath(path))
    if name != "Memory.java":
        return False
    try:
        has_package = re.search(r"^\W*package\s", read_text(path), re.MULTILINE)
    except FriendTJError:
        return False
    return bool(has_package) or os.path.basename(folder) in ("a3", "a5")


def partner_path(sources: str, found: Found, others: str) -> str:
    """The file that goes with one found in `sources`: by its name, unless both paths are files."""
    in_folder = os.path.isdir(sources) or os.path.isdir(others)
    return os.path.join(others, found.name) if in_folder else others


def size_of(paths: Iterable[str]) -> int:
    return sum(os.path.getsize(path) for path in paths if os.path.isfile(path))
