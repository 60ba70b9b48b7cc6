"""Cuts a method's text into what a row can show: a line, or one statement of a line."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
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
        cuts = sorted(roles)
        numbers = range(source.line(start), source.line(end - 1) + 1)
        widths = {n: _indent(source.lines[n - 1]) for n in numbers if source.lines[n - 1].strip()}
        levels = {width: level for level, width in enumerate(sorted({*widths.values()}))}
        for number, width in widths.items():
            first = max(source.code_start(number), start)
            last = min(source.code_start(number) + len(source.lines[number - 1].lstrip()), end)
            inner = cuts[bisect_right(cuts, first) : bisect_left(cuts, last)]
            for begin, stop in pairwise([first, *inner, last]):
                indent = min(levels[width] + (begin > first), _DEEPEST)
                text, role = source.text[begin:stop].rstrip(), roles.get(begin, Role.OTHER)
                self.append(Fragment(begin, text, number, indent, role))

    def index_at(self, offset: int) -> int:
        return max(bisect_right(self, offset, key=lambda fragment: fragment.start) - 1, 0)


def _indent(line: str) -> int:
    line = line.expandtabs(4)
    return len(line) - len(line.lstrip())
