"""Collects a program's errors."""

from collections.abc import Iterable

from grammar import tree
from grammar.diagnostics import Diagnostic, Source
from grammar.limits import MAX_REFUSALS
from grammar.types import UNKNOWN, Type

_MAX_ERRORS = 10  # more would only be noise


class Errors:
    """Both ways to add one return `UNKNOWN`, the type of what has an error."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.found: set[Diagnostic] = set()
        self.mistakes = 0

    def report(self, node: tree.Node | tree.Leaf, message: str, kind: str | None = None) -> Type:
        """For what javac refuses too."""
        self.mistakes += 1
        return self.refuse(node, message, kind) if self.mistakes <= _MAX_ERRORS else UNKNOWN

    def refuse(self, node: tree.Node | tree.Leaf, message: str, kind: str | None = None) -> Type:
        """For Java that friendTJ lacks, all of which one run names."""
        if len(self.found) < MAX_REFUSALS:
            self.found.add(self.source.diagnostic(node.start, message)._replace(kind=kind))
        return UNKNOWN

    def suggestion(self, name: str, known: Iterable[str]) -> str:
        if self.mistakes >= _MAX_ERRORS or len(self.found) >= _MAX_ERRORS:
            return ""
        from difflib import get_close_matches

        close = get_close_matches(name[:80], sorted(known), n=1, cutoff=0.7)
        return f"; did you mean `{close[0]}`?" if close else ""
