"""A method's source and target as rows, and what each place holds after each row."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from grammar import tree
from grammar.diagnostics import printable
from rewriter.explain import pairing, syntax
from rewriter.explain.fragments import Fragment, Role
from rewriter.explain.model import Holding, Line, Piece, Place, Row
from rewriter.explain.syntax import Mention
from rewriter.flow.blocks import Function
from validator.proof.form import registers_of

TOO_LARGE = "This method holds too many values for a chart, a graph and steps."

# The source's variables for which a place is named in the target.
Meaning = Callable[[Mention], Sequence[str]]


class Places:
    """The places of a target's method, under the names that it gives them."""

    def __init__(self, target: tree.Method) -> None:
        self.registers = [Place(False, n, r.name) for n, r in enumerate(registers_of(target))]
        self._by_name = {place.name: place for place in self.registers}

    def named(self, name: str) -> Place:
        """For the name of a register, or for `slot 0` and its like, as the prover gives them."""
        return self._by_name.get(name) or self.slot(int(name.removeprefix("slot ")))

    def slot(self, number: int) -> Place:
        return Place(True, number, f"slot {number}")


class Listing:
    """`links` pair offsets in the source and the target; None means that nothing can be paired."""

    def __init__(
        self,
        source: tree.Method,
        target: tree.Method,
        links: Iterable[tuple[int, int]] | None,
        meaning: Meaning,
    ) -> None:
        self.source = left = syntax.fragments_of(source)
        self.target = right = syntax.fragments_of(target)
        if links is None:
            pairs = list(pairing.unpaired(left, right))
        else:
            indices = [(left.index_at(a), right.index_at(b)) for a, b in links]
            pairs = list(pairing.side_by_side(left, right, indices))
        lefts = _lines(left, syntax.mentions(source), lambda mention: [mention.name])
        rights = _lines(right, syntax.mentions(target), meaning)
        self.rows = [
            Row(None if a is None else lefts[a], None if b is None else rights[b]) for a, b in pairs
        ]
        self._source_rows = [row for row, (a, _) in enumerate(pairs) if a is not None]
        self._target_rows = [row for row, (_, b) in enumerate(pairs) if b is not None]
        self._before: dict[int, Sequence[Holding]] = {}

    def source_row(self, offset: int) -> int:
        return self._source_rows[self.source.index_at(offset)]

    def target_row(self, offset: int) -> int:
        return self._target_rows[self.target.index_at(offset)]

    def row_of(self, statement: tree.Statement) -> int:
        """For a statement of the source."""
        return self.source_row(syntax.position(statement))

    def remark(self, index: int, text: str) -> None:
        """Says why one side of a row is empty, if it is."""
        row = self.rows[index]
        if not (row.source and row.target):
            row.remark = row.remark or text

    def remark_on_part(self, offset: int, original: tree.Statement) -> None:
        """For one of several statements in the target that do the work of one in the source."""
        line = self.rows[self.row_of(original)].line_number
        self.remark(self.target_row(offset), f"part of line {line}")

    def remark_on_the_rest(self, dropped: str, added: str) -> None:
        """For each statement that has nothing beside it, and no remark yet."""
        sides = (self._source_rows, self.source, dropped), (self._target_rows, self.target, added)
        for rows, fragments, text in sides:
            for row, fragment in zip(rows, fragments, strict=True):
                if fragment.role is Role.STATEMENT:
                    self.remark(row, text)

    def number_blocks(self, function: Function) -> None:
        for block in reversed(function.blocks):
            if block.instrs and (node := block.instrs[0].node):
                self.rows[self.row_of(node)].block = block.number

    def hold(
        self,
        row: int,
        before: Sequence[Holding],
        after: Sequence[Holding],
        written: Iterable[Holding],
        values: int,
        lost: Sequence[Holding] = (),
    ) -> None:
        """Notes what is held round one statement, and how many values that is after it."""
        self._before.setdefault(row, before)
        _add(self.rows[row], [*lost, *after], values)
        self.rows[row].lost.update(lost)
        self.rows[row].written.update(written)

    def fill_gaps(self) -> None:
        """A row without code, such as `} else {`, shows what the next statement starts from."""
        following: Sequence[Holding] = ()
        for index, row in reversed(list(enumerate(self.rows))):
            if index in self._before:
                following = self._before[index]
            else:
                _add(row, following, 0)


def _add(row: Row, holdings: Sequence[Holding], values: int) -> None:
    row.pressure = max(row.pressure, values)
    held = defaultdict(tuple, row.held)
    for live_range, place in holdings:
        if live_range not in held[place]:
            held[place] += (live_range,)
    row.held = dict(held)


def _lines(fragments: Sequence[Fragment], mentions: list[Mention], meaning: Meaning) -> list[Line]:
    starts = [mention.start for mention in mentions]
    lines = []
    for start, text, number, indent, _ in fragments:
        text, done = printable(text), 0
        pieces: list[Piece] = []
        for mention in mentions[
            bisect_left(starts, start) : bisect_left(starts, start + len(text))
        ]:
            begin, end = mention.start - start, mention.end - start
            if begin >= done:  # or it is read and written at once
                pieces += (Piece(text[done:begin]), Piece(text[begin:end], meaning(mention)))
                done = end
        lines.append(Line(number, indent, [*pieces, Piece(text[done:])]))
    return lines
