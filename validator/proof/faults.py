"""What a failed proof finds. A fault is data; `wording.py` makes a sentence of it."""

from collections.abc import Mapping
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import Diagnostic, shorten
from validator.proof.code import Op, Read, Syntax

OUT_OF_STEP = "out of step"  # the clause that doubts a misplaced value


class Fault(NamedTuple):
    """It is `certain` if the target is wrong; otherwise the proof only lost its way.

    `at` is its place in the target. `clauses` name the parts of its message, which the `facts`
    fill in. A fault that the parser or the checker found has none: `at` has their message.
    """

    kind: str
    at: Diagnostic
    clauses: tuple[str, ...] = ()
    facts: Mapping[str, object] = {}
    certain: bool = True
    method: tree.Method | None = None  # the source's, if the fault is inside one
    variables: tuple[str, ...] = ()  # the source's: the one that is read, then the one found

    @property
    def diagnostic(self) -> Diagnostic:
        from validator.proof.wording import words

        message = words(self.kind, self.clauses, self.facts) if self.clauses else self.at.message
        return self.at._replace(message=message, kind=self.kind)

    def doubted(self) -> "Fault":
        return self._replace(certain=False)

    def shown_by(self, witness: str) -> "Fault":
        facts = {**self.facts, "witness": witness}
        clauses = [clause for clause in self.clauses if clause != OUT_OF_STEP]
        return self._replace(clauses=(*clauses, "witness"), facts=facts, certain=True)

    def caused_by(self, write: Syntax) -> "Fault":
        return self._replace(at=self.at._replace(cause_line=write.line))


def fault_at(kind: str, node: Syntax, /, *clauses: str, **facts: object) -> Fault:
    """With no `clauses`, the kind has only one message."""
    at = tree.source_of(node).diagnostic(node.start, "")
    return Fault(kind, at, clauses or (kind,), {"line": at.line, **facts})


def slot_fault(kind: str, access: Op, slot: int, clause: str = "", **facts: object) -> Fault:
    verb = "loads" if type(access) is Read else "stores"
    return fault_at(kind, access.node, "access", clause or kind, verb=verb, slot=slot, **facts)


def statement_of(node: Syntax) -> Syntax:
    """The statement that a piece of a method's body is, or is in."""
    while not isinstance(node, tree.Statement) and isinstance(node.parent, tree.Node):
        node = node.parent
    return node


def quoted(node: Syntax) -> str:
    """A statement or an expression for a message. Of an `if` or a loop, only the head."""
    if isinstance(node, tree.If | tree.While | tree.Do | tree.For):
        condition = tree.text_of(node.condition) if node.condition else ""
        keyword = "while" if type(node) is tree.Do else node.children[0].value
        head = f"...; {shorten(condition)}; ..." if type(node) is tree.For else shorten(condition)
        return f"`{keyword} ({head})`"
    if isinstance(node, tree.Method):
        node = node.name
    return f"`{shorten(tree.text_of(node).rstrip('; '))}`"
