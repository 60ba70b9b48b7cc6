"""Cuts a method's text into what a row can show: a line, or one statement of a line."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from grammar.diagnostics import Source

_DEEPEST = 10  # levels of indentation that are shown


class Role(Enum):
    STATEMENT = auto()
    DECLARATION = auto()  # of a variable or a register, or the `alloca`
    OTHER = auto()  # braces, comments, and the later lines of a statement


class Fragment(NamedTuple):
    """`indent` counts levels, however wide the file's own are."""

    start: int
    text: str
    line: int
    indent: int
    role: Role


class Fragments(list[Fragment]):
    """Those from offset `start` to `end`, without blank lines. `roles` are by statement's start."""

    def __init__(self, source: Source, start: int, end: int, roles: Mapping[int, Role]) -> None:
        super().__init__(_cut(source, start, end, roles))
        levels = {indent: n for n, indent in enumerate(sorted({f.indent for f in self}))}
        self[:] = [f._replace(indent=min(levels[f.indent], _DEEPEST)) for f in self]

    def index_at(self, offset: int) -> int:
        return max(bisect_right(self, offset, key=lambda fragment: fragment.start) - 1, 0)


def _cut(source: Source, start: int, end: int, roles: Mapping[int, Role]) -> Iterator[Fragment]:
    cuts = sorted(roles)
    for number in range(source.line(start), source.line(end - 1) + 1):
        line = source.lines[number - 1]
        code = line.lstrip()
        indent = len(line[: len(line) - len(code)].expandtabs(4))
        first = max(source.code_start(number), start)
        last = min(source.code_start(number) + len(code), end)
        inner = cuts[bisect_right(cuts, first) : bisect_left(cuts, last)]
        for begin, stop in pairwise([first, *inner, last]):
            if text := source.text[begin:stop].rstrip():
                role = roles.get(begin, Role.OTHER)
                yield Fragment(begin, text, number, indent + (begin > first), role)
