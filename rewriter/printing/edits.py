"""Changes to a text that keep its layout: replace a piece, drop a statement, add lines."""

import re
from itertools import accumulate
from operator import itemgetter

from grammar import tree
from grammar.tokens import COMMENT

# Marks where a statement was. Decoding never gives this surrogate, so no file holds it.
_GAP = "\ud800"
_MARK = "\ud801"  # stands on either side of a number
_LINE_COMMENT = r"[ \t]*+//[^\r\n]*"
_REST_OF_LINE = rf"(?:[ \t]|{COMMENT})*+(?=[\r\n])"
_QUOTED = r""""(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'"""  # `//` in a string starts no comment

Unit = tree.Statement | tree.Declarator  # each name of `int a, b;` becomes a statement


class Edits:
    def __init__(self, text: str) -> None:
        self.text = text
        line_end = re.search(r"\r\n?|\n", text) if "\r" in text else None
        self.newline = line_end[0] if line_end else "\n"
        # (start, rank, end, new text). The rank orders the edits that meet at one offset.
        self.edits: list[tuple[int, int, int, str]] = []

    def replace(self, start: int, end: int, new: str) -> None:
        self.edits.append((start, 3, end, new))

    def replace_code(self, start: int, end: int, new: str) -> None:
        """Like `replace`, but the comments among the old tokens stay."""
        if self.text.find("/", start, end) >= 0:
            new = self._comments(start, end) + new
        if self.text[start - 1].isalpha() and start < end:  # as in `else++i;`
            new = " " + new
        self.edits.append((start, 3, end, new))

    def replace_nodes(self, replacements: list[tuple[tree.Node | tree.Leaf, str]]) -> None:
        for node, new in replacements:
            if type(node) is tree.Name:
                self.edits.append((node.start, 3, node.start + len(node.value), new))
            else:
                self.replace_code(node.start, node.end, new)

    def drop(self, start: int, end: int) -> None:
        """Removes a statement, and its line if nothing else is on it."""
        self.replace_code(start, end, _GAP)

    def surround(self, unit: Unit, before: list[str], after: list[str]) -> None:
        """Adds statements next to one, in braces if it is the bare body of an `if` or a loop.

        A block takes them inside its own braces.
        """
        if type(unit) is tree.Block and unit.braced:
            self.open_block(unit, before)
            self.close_block(unit, after)
            return
        start, end = span(unit)
        if is_bare(unit):
            opening, closing = " ".join(["{", *before, ""]), " ".join(["", *after, "}"])
        else:
            gap = self._gap_before(_first_node(unit)) or " "
            if after and gap != " " and (comment := self._match(_LINE_COMMENT, end)):
                end = comment.end()
            opening = "".join(line + gap for line in before)
            closing = "".join(gap + line for line in after)
        self.edits += ((start, 1, start, opening), (end, -start, end, closing))

    def comment(self, node: tree.Node | tree.Leaf, text: str) -> None:
        """Adds a comment before a node, in the form that the course's grammar takes anywhere."""
        self.replace(node.start, node.start, f"/** {text} */{self._gap_before(node) or ' '}")

    def open_block(self, block: tree.Block, lines: list[str]) -> None:
        """Adds statements at the top of a block. They may end in `//` comments."""
        brace, first = block.children[:2]
        offset = self._end_of_line(brace.end)
        if offset is not None and offset < first.start:
            gap = self._gap_before(first) or self.newline
            if not block.statements:
                gap += _one_level(gap)
            new = "".join(gap + line for line in lines)
        else:
            offset = brace.end
            new = "".join(f" {line}{self.newline if '//' in line else ''}" for line in lines)
        self.edits.append((offset, 0, offset, new))

    def close_block(self, block: tree.Block, lines: list[str]) -> None:
        """Adds statements at the bottom of a block."""
        brace = block.children[-1]
        if gap := self._gap_before(brace):
            inner = self._gap_before(block.children[-2]) if block.statements else None
            indent = inner[len(gap) :] if inner and inner.startswith(gap) else _one_level(gap)
            new = "".join(indent + line + gap for line in lines)
        else:
            new = "".join(line + " " for line in lines)
        self.edits.append((brace.start, 1, brace.start, new))

    def _end_of_line(self, offset: int) -> int | None:
        """Where the line ends, if it has only comments from `offset` on."""
        if self.text.startswith(self.newline, offset):
            return offset
        rest = self._match(_REST_OF_LINE, offset)
        return rest.end() if rest else None

    def _match(self, pattern: str, offset: int) -> re.Match[str] | None:
        """Few files need a pattern, and compiling one is a noticeable part of start-up."""
        return re.compile(pattern).match(self.text, offset)

    def _gap_before(self, node: tree.Node | tree.Leaf) -> str | None:
        """A line end and the indentation of `node`, if no code is before it on its line."""
        prefix = node.get_first_leaf().prefix
        line = prefix[max(prefix.rfind("\n"), prefix.rfind("\r")) + 1 :]
        if len(line) == len(prefix):
            return None
        return self.newline + line[: len(line) - len(line.lstrip(" \t"))]

    def _comments(self, start: int, end: int) -> str:
        comments = filter(None, re.findall(f"{_QUOTED}|({COMMENT})", self.text[start:end]))
        return "".join(c + (self.newline if c.startswith("//") else " ") for c in comments)

    def mark(self, offset: int, mark: str) -> None:
        """Puts a mark where the code at `offset` will start, after all that is added before it."""
        self.edits.append((offset, 2, offset, mark))

    def result(self) -> str:
        pieces: list[str] = []
        done = 0
        for start, _, end, new in sorted(self.edits, key=itemgetter(0, 1, 2)):
            assert start >= done, "edits never overlap"
            pieces += (self.text[done:start], new)
            done = end
        pieces.append(self.text[done:])
        return _closing_gaps("".join(pieces))


def _closing_gaps(text: str) -> str:
    """Removes each gap with the spaces after it, and its line if nothing else is on that."""
    first, *others = text.split(_GAP)
    pieces = [first]
    for piece in others:
        piece = piece.lstrip(" \t")
        if not piece:  # another gap follows
            continue
        if piece[0] in "\r\n":
            code = pieces[-1].rstrip(" \t")
            if not code or code[-1] in "\r\n":
                pieces[-1], piece = code, piece.removeprefix("\r").removeprefix("\n")
            elif code != pieces[-1]:
                pieces[-1] = pieces[-1][:-1]
        pieces.append(piece)
    return "".join(pieces)


def mark(number: int) -> str:
    """Text that stands for no code, and whose place in the result `offsets_of_marks` gives."""
    return f"{_MARK}{number}{_MARK}"


def offsets_of_marks(text: str) -> dict[int, int]:
    """Where each mark stands in the text without the marks."""
    pieces = text.split(_MARK)
    return dict(zip(map(int, pieces[1::2]), accumulate(map(len, pieces[::2])), strict=False))


def _one_level(gap: str) -> str:
    return "\t" if "\t" in gap else "  "


def is_bare(unit: Unit) -> bool:
    """Whether this is a body without braces, or a part of a `for` header."""
    parent = unit.parent
    return type(unit) is not tree.Declarator and not (type(parent) is tree.Block and parent.braced)


def span(unit: Unit) -> tuple[int, int]:
    """A name in a declaration reaches to its comma, and the first starts with the type."""
    if type(unit) is not tree.Declarator:
        return unit.start, unit.end
    return start_of(unit), unit.get_last_leaf().get_next_leaf().end


def start_of(unit: Unit) -> int:
    return (_first_node(unit) if type(unit) is tree.Declarator else unit).start


def comma_after(unit: Unit) -> tree.Leaf | None:
    following: tree.Leaf = unit.get_last_leaf().get_next_leaf()
    return following if following.value == "," else None


def _first_node(unit: Unit) -> Unit:
    parent = unit.parent
    return parent if type(parent) is tree.Declaration and unit is parent.declarators[0] else unit
