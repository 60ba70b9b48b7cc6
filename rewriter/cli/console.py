"""What commands write: results on stdout; diagnostics, progress and summaries on stderr."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO, TypeVar

from grammar.diagnostics import Diagnostic, FriendTJError
from rewriter.batch.files import encode

_Item = TypeVar("_Item")
_COLOURS = {"error": 31, "note": 36, "proved": 32, "unproved": 33, "wrong": 31}
_PATIENCE = 0.5  # seconds before progress is shown
_CLEAR_LINE = "\r\x1b[K"


class UsageError(Exception):
    """Arguments that parse, but do not go together."""


def write(text: str) -> None:
    """The same bytes in any locale."""
    data = memoryview(encode(text))
    while data:  # where Python is told not to buffer, a write may take only a part
        data = data[sys.stdout.buffer.write(data) :]


def line_writer() -> Callable[[str], None]:
    """Like `write`, but a terminal shows each line at once."""

    def write_at_once(line: str) -> None:
        write(line)
        sys.stdout.flush()

    return write_at_once if sys.stdout.isatty() else write


def show(text: str) -> None:
    if text:
        write(text + "\n")


def show_json(data: object) -> None:
    import json

    show(json.dumps(data))


def say(text: str) -> None:
    sys.stdout.flush()
    print(_CLEAR_LINE * _is_terminal(sys.stderr) + text, file=sys.stderr, flush=True)


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def coloured(text: str, word: str, stream: TextIO) -> str:
    """`text` with the first `word`, a verdict or a severity, in its colour."""
    if word not in _COLOURS or os.environ.get("NO_COLOR") or not _is_terminal(stream):
        return text
    return text.replace(word, f"\x1b[1;{_COLOURS[word]}m{word}\x1b[0m", 1)


def show_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    for item in diagnostics:
        place, label, rest = str(item).partition(f": {item.severity}: ")
        say(place + coloured(label, item.severity, sys.stderr) + rest)


def show_errors(errors: list[FriendTJError]) -> None:
    show_diagnostics(item for error in errors for item in error.diagnostics)


def with_progress(items: Iterable[_Item], total: int) -> Iterator[_Item]:
    """Counts the items on a terminal, once they have taken a while."""
    start, shown = time.monotonic(), False
    for done, item in enumerate(items, 1):
        yield item
        if time.monotonic() - start > _PATIENCE and _is_terminal(sys.stderr):
            print(f"{_CLEAR_LINE}{done} of {total}", end="", file=sys.stderr, flush=True)
            shown = True
    if shown:
        print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
