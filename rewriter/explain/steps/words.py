"""Lists within a sentence."""

from collections.abc import Iterable, Sequence

from rewriter.explain.model import Range


def listed(items: Sequence[str], most: int = 8, separator: str = ", ") -> str:
    """`a, b and c`. The picture has the whole of a long list, so a sentence need not."""
    if len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most} more"]
    if len(items) < 2:
        return "".join(items)
    last = " and " if separator == ", " else separator
    return separator.join(items[:-1]) + last + items[-1]


def quoted(ranges: Iterable[Range], most: int = 8) -> str:
    return listed([f"`{live_range.name}`" for live_range in ranges], most)
