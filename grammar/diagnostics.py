"""Errors as data that carry their place, and the way they are shown."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

_EXCERPT_WIDTH = 100

UNASSIGNED = "unassigned"  # the kind of an error that leaves the tree fully annotated


def printable(text: str) -> str:
    """Replaces what a terminal would act on, or could not encode, one character for one."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\t" else "?" for c in text)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def shorten(text: str, width: int = 60) -> str:
    """Fits a piece of the user's code into a one-line message."""
    text = " ".join(text.split())
    return text if len(text) <= width else text[: width - 3] + "..."


class Diagnostic(NamedTuple):
    """A message about a place in a file. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    message: str
    severity: str = "error"
    excerpt: str = ""  # the source line, and a caret under the column
    cause_line: int | None = None  # for a wrong read, the line of the write that it sees
    kind: str | None = None  # for a fault in a target, what sort it is

    def __str__(self) -> str:
        head = printable(f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}")
        return f"{head}\n{self.excerpt}" if self.excerpt else head


class FriendTJError(Exception):
    """Input that we refuse. `diagnostics` say where and why."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def file_error(file: str, message: str) -> FriendTJError:
    """An error about a file as a whole."""
    return FriendTJError(Diagnostic(file, 1, 1, message))


class Source:
    """A named text, which turns offsets into places."""

    def __init__(self, text: str, name: str) -> None:
        self.text = text
        self.name = name

    @cached_property
    def lines(self) -> list[str]:
        # Java ends a line at CR, LF or both; str.splitlines would also end it at a form feed.
        return self.text.replace("\r\n", " \n").replace("\r", "\n").split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def position(self, offset: int) -> tuple[int, int]:
        line = self.line(offset)
        return line, offset - self._line_starts[line - 1] + 1

    def code_start(self, line: int) -> int:
        """The offset of a line's first character that is not white space."""
        text = self.lines[line - 1]
        return self._line_starts[line - 1] + len(text) - len(text.lstrip())

    def diagnostic(self, offset: int, message: str, severity: str = "error") -> Diagnostic:
        line, column = self.position(offset)
        text = self.lines[line - 1].rstrip()
        start = column - _EXCERPT_WIDTH // 2 if column > _EXCERPT_WIDTH else 0
        shown = printable(text[start : start + _EXCERPT_WIDTH])
        lead = "".join(c if c == "\t" else " " for c in shown[: column - 1 - start])
        excerpt = f"    {shown}\n    {lead}^" if shown else ""
        return Diagnostic(self.name, line, column, message, severity, excerpt)

    def error(self, offset: int, message: str) -> FriendTJError:
        return FriendTJError(self.diagnostic(offset, message))
