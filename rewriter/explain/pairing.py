"""Sets two texts side by side, given which statement of one became which of the other."""

import re
from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile, zip_longest

from rewriter.explain.fragments import Fragment, Role

Pair = tuple[int | None, int | None]  # a fragment of the source and one of the target, by index

_CONTROL = re.compile(r"(?:do|for|while|break|continue)\b")  # allocation never drops these
_FRAME = re.compile(r"/[/*].*|\*.*|[{}\s]*(?:else|while)?")  # what allocation leaves as it was


def side_by_side(
    source: Sequence[Fragment], target: Sequence[Fragment], links: Iterable[tuple[int, int]]
) -> Iterator[Pair]:
    """Every fragment once, in order. What has a link stands beside it, unless it has moved."""
    left = right = 0
    for a, b in _longest_chain([(0, 0), *links]):
        yield from _between(source, target, range(left, a), range(right, b))
        yield a, b
        left, right = a + 1, b + 1
    yield from _between(source, target, range(left, len(source)), range(right, len(target)))


def unpaired(source: Sequence[Fragment], target: Sequence[Fragment]) -> Iterator[Pair]:
    return zip_longest(range(len(source)), range(len(target)))


def _longest_chain(links: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The most links that do not cross; the others are statements that moved."""
    ends: list[int] = []  # the lowest target at which a chain of each length can end
    lasts: list[tuple[int, int]] = []
    previous: dict[tuple[int, int], tuple[int, int] | None] = {}
    for link in sorted(set(links), key=lambda link: (link[0], -link[1])):
        length = bisect_left(ends, link[1])
        previous[link] = lasts[length - 1] if length else None
        ends[length : length + 1] = [link[1]]
        lasts[length : length + 1] = [link]
    chain = [lasts[-1]]
    while before := previous[chain[-1]]:
        chain.append(before)
    return chain[::-1]


def _between(
    source: Sequence[Fragment], target: Sequence[Fragment], left: range, right: range
) -> Iterator[Pair]:
    """What computes nothing has no link: braces, comments, declarations, jumps, `for (;;)`."""
    if not left and not right:
        return
    looks = [_look(source[a]) for a in left], [_look(target[b]) for b in right]
    for change, a, a_end, b, b_end in SequenceMatcher(None, *looks, autojunk=False).get_opcodes():
        if change == "equal":
            yield from zip(left[a:a_end], right[b:b_end], strict=True)
        else:
            prologue = [*takewhile(lambda n: target[n].role is Role.DECLARATION, right[b:b_end])]
            yield from ((None, index) for index in prologue)
            yield from ((index, None) for index in left[a:a_end])
            yield from ((None, index) for index in right[b + len(prologue) : b_end])


def _look(fragment: Fragment) -> Hashable:
    if fragment.role is Role.STATEMENT:
        keyword = _CONTROL.match(fragment.text)
        return keyword[0] if keyword else "".join(fragment.text.split())
    if fragment.role is Role.DECLARATION:
        return fragment.role
    frame = _FRAME.match(fragment.text)
    return frame and frame[0].strip()
