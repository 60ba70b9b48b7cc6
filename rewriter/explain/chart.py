"""The chart beside a listing: a lane for each place, and a bar for each stay of a value in it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rewriter.explain.model import Place, Range, Row


class Bar(NamedTuple):
    """It covers `length` rows. A gap in a lane is a bar with no ranges."""

    place: Place
    length: int
    ranges: tuple[Range, ...]
    lost: tuple[Range, ...]


class Chart:
    """`bars[n]` are those that start in row n, in the order of the `lanes`."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.lanes = sorted({place for row in rows for place in row.held})
        self.bars: list[list[Bar]] = [[] for _ in rows]
        self.width = 0  # in characters
        for place in self.lanes:
            names = [place.name]
            for start, bar in _bars(rows, place):
                self.bars[start].append(bar)
                names += (live_range.name for live_range in bar.ranges)
            self.width += max(map(len, names)) + 1


def _bars(rows: Sequence[Row], place: Place) -> Iterator[tuple[int, Bar]]:
    """A bar ends where the place is written, or where what it holds changes."""
    start, before = 0, None
    for index, row in enumerate(rows):
        ranges = row.held.get(place, ())
        lost = tuple(r for r in ranges if (r, place) in row.lost) if row.lost else ()
        is_written = any((r, place) in row.written for r in ranges)
        if is_written or (ranges, lost) != before:
            if before:
                yield start, Bar(place, index - start, *before)
            start, before = index, (ranges, lost)
    if before:
        yield start, Bar(place, len(rows) - start, *before)
