"""Finds the rows that a diagnostic blames, and the edge of the graph that a clobber violates."""

from collections.abc import Mapping, Sequence

from grammar import tree
from grammar.diagnostics import Diagnostic
from rewriter.explain import syntax
from rewriter.explain.listing import Listing, Places
from rewriter.explain.model import Conflict, Finding, Holding, Range
from rewriter.explain.syntax import Mention
from validator.proof import kinds

_CLOBBERS = (kinds.CLOBBER, kinds.DEAD_DEFINITION, kinds.BACK_EDGE)


class Blame:
    """Of one method. `lost` are the overwritten ranges, each with the place that it was in."""

    def __init__(
        self, listing: Listing, target: tree.Method, meanings: Mapping[Mention, Range]
    ) -> None:
        self.listing, self.target, self.meanings = listing, target, meanings
        self.text = tree.source_of(target)
        self.lost: list[Holding] = []
        self.violated: list[tuple[Range, Range]] = []
        self.conflicts: list[Conflict] = []

    def concerns(self, item: Diagnostic) -> bool:
        start, end = self.text.position(self.target.start), self.text.position(self.target.end)
        return start <= (item.line, item.column) < end

    def find(self, item: Diagnostic) -> Finding:
        """Also marks the rows of an error."""
        offset = self._offset(item.line, item.column)
        row = self.listing.target_row(offset)
        if item.severity != "error":
            return Finding(item, [row])
        if not item.cause_line:
            self.listing.rows[row].marks = self.listing.rows[row].marks or ["fault"]
            return Finding(item, [row])
        mentions = syntax.mentions(self.target)
        read = next((m for m in mentions if m.end > offset and not m.is_write), None)
        write = self._write(mentions, item.cause_line, read)
        cause = self.listing.target_row(
            write.start if write else self.text.code_start(item.cause_line)
        )
        self._mark(cause, "faulty write")
        self._mark(row, "faulty read")
        if item.kind in _CLOBBERS and read and read in self.meanings:
            self._clobber(read, write, cause)
        return Finding(item, list(dict.fromkeys([cause, row])))

    def _offset(self, line: int, column: int) -> int:
        start = self.text.code_start(line)
        return start + column - self.text.position(start)[1]

    def _mark(self, row: int, mark: str) -> None:
        marks = self.listing.rows[row].marks
        marks += [mark] * (mark not in marks)

    def _write(
        self, mentions: Sequence[Mention], line: int, read: Mention | None
    ) -> Mention | None:
        """Of many on one line, the last before the read, to the place that it reads."""
        writes = [m for m in mentions if m.is_write and self.text.line(m.start) == line]
        if not read:
            return writes[0] if writes else None
        rank = {m: (m.name == read.name, m.statement < read.statement, m.start) for m in writes}
        return max(writes, key=rank.__getitem__, default=None)

    def _clobber(self, read: Mention, write: Mention | None, row: int) -> None:
        victim = self.meanings[read]
        self.lost.append((victim, Places(self.target).named(read.name)))
        if write and write in self.meanings and (taker := self.meanings[write]) != victim:
            self.violated.append((victim, taker))
            self.conflicts.append(Conflict(row, taker, [victim]))
