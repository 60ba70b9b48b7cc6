"""Lines up two sequences that are nearly the same."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq


def align(a: Sequence[object], b: Sequence[object]) -> Iterator[tuple[bool, slice, slice]]:
    """Cuts both into pieces, and says of each pair of pieces whether they are equal."""
    # difflib can take quadratic time, so it is given only the middle.
    head = _common(a, b)
    tail = _common(a[head:][::-1], b[head:][::-1])
    end_a, end_b = len(a) - tail, len(b) - tail
    yield True, slice(head), slice(head)
    for tag, i, j, m, n in SequenceMatcher(None, a[head:end_a], b[head:end_b]).get_opcodes():
        yield tag == "equal", slice(head + i, head + j), slice(head + m, head + n)
    yield True, slice(end_a, None), slice(end_b, None)


def _common(a: Sequence[object], b: Sequence[object]) -> int:
    return sum(takewhile(bool, map(eq, a, b)))
