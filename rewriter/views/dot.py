"""Writes Graphviz's DOT language."""

from collections.abc import Iterable


def quote(*lines: str) -> str:
    """A string in which the user's text stays text. Several lines are set flush left."""
    escaped = [
        line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines
    ]
    return '"' + ("".join(line + "\\l" for line in escaped) if len(lines) > 1 else escaped[0]) + '"'


def document(kind: str, node_style: str, clusters: Iterable[tuple[str, list[str]]]) -> str:
    """One picture, with a titled box around each list of statements."""
    font = 'fontname="monospace"'
    lines = [f"{kind} {{", f"  graph [{font}]; edge [{font}]; node [{font}, {node_style}];"]
    for number, (title, statements) in enumerate(clusters):
        lines += [f"  subgraph cluster_{number} {{", f"    label={quote(title)};"]
        lines += [*(f"    {statement};" for statement in statements), "  }"]
    return "\n".join([*lines, "}"])
