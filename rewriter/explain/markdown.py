"""The pieces of GitHub-flavoured Markdown, in which the user's text stays text."""

import re
from collections.abc import Iterable, Sequence

from grammar.diagnostics import printable
from rewriter.views.liveness_table import padded


def _fence(text: str, shortest: int) -> str:
    """More backticks than the text has in a row."""
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])


def code(text: str) -> str:
    fence, gap = _fence(text, 1), " " * ("`" in text)
    return f"{fence}{gap}{printable(text)}{gap}{fence}" if text else ""


def names(items: Iterable[object]) -> str:
    """A set, for a table's cell."""
    return code(", ".join(map(str, items))) or "∅"


def block(lines: Iterable[str], language: str) -> str:
    text = "\n".join(map(printable, lines))
    fence = _fence(text, 3)
    return f"{fence}{language}\n{text}\n{fence}"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A row may be shorter than the headings. A `|` would end its cell even inside backticks."""
    cells = [[str(cell).replace("|", r"\|") for cell in row] for row in rows]
    cells = [row + [""] * (len(headings) - len(row)) for row in cells]
    top, rule, *rest = padded([headings, ["---"] * len(headings), *cells])
    rule = ["-" * len(cell) for cell in rule]
    return "\n".join(f"| {' | '.join(row)} |" for row in (top, rule, *rest))


def numbered(items: Iterable[str]) -> str:
    return "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1))


def diagram(labels: Sequence[str], edges: Iterable[tuple[int, int]]) -> str:
    """An undirected graph for Mermaid, to which `#` and `$` mean something even in quotes."""
    escaped = [re.sub("[#$_]", lambda match: f"#{ord(match[0])};", text) for text in labels]
    nodes = [f'  n{number}(["{text}"])' for number, text in enumerate(escaped)]
    return block(["graph LR", *nodes, *(f"  n{a} --- n{b}" for a, b in edges)], "mermaid")
