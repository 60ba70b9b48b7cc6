"""What a failed proof finds."""

from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import Diagnostic, shorten


class Fault(NamedTuple):
    """It is `certain` if the target is wrong; otherwise the proof only lost its way."""

    diagnostic: Diagnostic
    certain: bool = True
    method: tree.Method | None = None  # the source's, if the fault is inside one
    variables: tuple[str, ...] = ()  # the source's: the one that is read, then the one found

    @property
    def kind(self) -> str:
        assert self.diagnostic.kind
        return self.diagnostic.kind


def fault_of(kind: str, diagnostic: Diagnostic, certain: bool = True) -> Fault:
    return Fault(diagnostic._replace(kind=kind), certain)


def fault_at(
    kind: str,
    program: tree.Program,
    node: tree.Node | tree.Leaf,
    message: str,
    certain: bool = True,
) -> Fault:
    return fault_of(kind, program.source.diagnostic(node.start, message), certain)


def quoted(node: tree.Node | tree.Leaf) -> str:
    """A statement or an expression for a message. Of an `if` or a loop, only the head."""
    if isinstance(node, tree.If | tree.Loop):
        condition = tree.text_of(node.condition) if node.condition else ""
        return f"`{node.children[0].value} ({shorten(condition)})`"
    return f"`{shorten(tree.text_of(node).rstrip('; '))}`"
