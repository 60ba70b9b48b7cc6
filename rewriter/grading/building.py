"""Builds someone's allocator."""

import shlex
import threading
from typing import NamedTuple

from grammar.diagnostics import printable
from rewriter.batch.files import decode
from rewriter.grading import process
from rewriter.grading.command import kind_of_ending, kind_of_no_start, status_in_words
from rewriter.grading.words import with_files

BUILD_TIMEOUT = 120  # seconds


class FailedBuild(NamedTuple):
    """`kind` is as in a `Reply`, and `log` the end of all that the build printed."""

    problem: str
    kind: str
    log: str = ""


def build(
    words: list[str],
    place: process.Place,
    timeout: float = BUILD_TIMEOUT,
    cancelled: threading.Event | None = None,
) -> FailedBuild | None:
    name = f"the build `{shlex.join(words)}`"
    try:
        ending = process.run(with_files(words, place.folder), place, b"", timeout, None, cancelled)
    except OSError as error:
        return FailedBuild(f"{name} cannot be started: {error.strerror}", kind_of_no_start(error))
    if ending.status == 0:
        return None
    log = "\n".join(map(printable, decode(ending.log).splitlines()))
    if ending.stopped:
        return FailedBuild(f"{name} timed out after {timeout:g} s", ending.stopped, log)
    how = status_in_words(ending.status)
    return FailedBuild(f"{name} failed with {how}", kind_of_ending(ending.status, log), log)
