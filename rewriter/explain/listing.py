"""A method's source and target side by side, with what each place holds after each line."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import printable
from grammar.symbols import LOCAL
from grammar.tokens import COMMENT
from rewriter.allocation.analysis import Placement
from rewriter.flow.liveness import names_by_line
from rewriter.pipeline import place_name
from validator.memory import is_memory_call

# What a source line and its target line have in common: operators, keywords and constants.
_NOISE = re.compile(rf"{COMMENT}|\b(?:load|store)\s*\(\s*[0-9]+")
_SHAPE = re.compile(
    r"[-+*/%<>!&|{}]|\b(?:[0-9]+|if|else|while|for|return|new|println|public|true|false|alloca)\b"
)
_DECLARATION = re.compile(r"\s*(?!return\b)[\w.\[\]]+\s+\w+\s*;\s*")


class Mention(NamedTuple):
    """A local, a register or a slot, where it stands in the text."""

    start: int
    end: int
    is_write: bool
    variable: str


@dataclass
class Line:
    number: int
    start: int
    text: str
    mentions: list[Mention] = field(default_factory=list)

    @property
    def pieces(self) -> Iterator[tuple[str, str]]:
        """The text, cut so that each mention is a piece, with its variable."""
        text, done = printable(self.text), 0
        for start, end, _, variable in sorted(self.mentions):
            yield text[done : start - self.start], ""
            yield text[start - self.start : end - self.start], variable
            done = end - self.start
        yield text[done:], ""

    @property
    def places(self) -> tuple[str, ...]:
        """Of a target's line, the registers and slots that it names."""
        if self.shape == ("declaration",):
            return ()
        return tuple(mention.variable.replace("_", "") for mention in self.mentions)

    @property
    def shape(self) -> tuple[str, ...]:
        code = _NOISE.sub("", self.text)
        if _DECLARATION.fullmatch(code):
            return ("declaration",)
        return (*_SHAPE.findall(code), ";" * (";" in code))


@dataclass
class Row:
    """`held` are the live ranges in each colour, and `pressure` the number of values."""

    source: Line | None
    target: Line | None
    block: int | None = None  # that starts here
    held: dict[int, list[str]] = field(default_factory=dict)
    written: set[str] = field(default_factory=set)
    pressure: int = 0


def rows(placement: Placement, target: tree.Method, is_ours: bool) -> list[Row]:
    """Lines are paired by their look, since the target may be anyone's; ours by places too."""
    left, right = _lines(placement.analysis.method), _lines(target)
    places = _places_by_line(placement) if is_ours else {}
    matcher = SequenceMatcher(
        None,
        [(line.shape, places.get(line.number, ())) for line in left],
        [(line.shape, line.places if is_ours else ()) for line in right],
    )
    result = [
        Row(*pair)
        for _, a, a_end, b, b_end in matcher.get_opcodes()
        for pair in zip_longest(left[a:a_end], right[b:b_end])
    ]
    for row in result:
        if row.target:
            row.target.mentions = list(_named_places(row.source, row.target))
    _add_live_ranges(result, placement)
    return result


def _lines(method: tree.Method) -> list[Line]:
    source = tree.source_of(method)
    lines: dict[int, Line] = {}
    for number in range(source.line(method.start), source.line(method.end) + 1):
        text = source.lines[number - 1].rstrip()
        start = source.code_start(number) - (len(text) - len(text.lstrip()))
        if text[: max(method.start - start, 0)].strip():  # other code shares the line
            text, start = text[method.start - start :], method.start
        lines[number] = Line(number, start, text[: method.end - start])
    for mention in _mentions(method):
        lines[source.line(mention.start)].mentions.append(mention)
    return list(lines.values())


def _mentions(method: tree.Method) -> Iterator[Mention]:
    for node in tree.walk(method.body):
        if type(node) is tree.Name and (variable := getattr(node, "variable", None)):
            parent = node.parent
            is_write = (
                isinstance(parent, tree.Assignment | tree.Declaration) and node is parent.name
            )
            if variable.kind == LOCAL:
                yield Mention(node.start, node.end, is_write, node.value)
        elif type(node) is tree.Call and is_memory_call(node) and _has_slot(node):
            is_write, slot = node.name.value == "store", node.arguments[0]
            end = slot.end if is_write else node.end
            yield Mention(node.name.start, end, is_write, f"slot {tree.text_of(slot)}")


def _has_slot(call: tree.Call) -> bool:
    return call.name.value != "alloca" and [type(a) for a in call.arguments[:1]] == [tree.Literal]


def _places_by_line(placement: Placement) -> dict[int, tuple[str, ...]]:
    places: dict[int, tuple[str, ...]] = defaultdict(tuple)
    colours = placement.colours
    for instr in placement.analysis.function.code:
        if instr.node:
            names = [name for name in (instr.dest, *instr.uses) if name in colours]
            places[instr.node.line] += tuple(place_name(colours[n], placement.k) for n in names)
    return places


def _named_places(source: Line | None, target: Line) -> Iterator[Mention]:
    """Each register and slot with the variable that it stands for, if they pair up."""
    if not source or source.shape != target.shape or source.shape == ("declaration",):
        return
    for is_write in (True, False):
        variables = [m.variable for m in source.mentions if m.is_write == is_write]
        places = [m for m in target.mentions if m.is_write == is_write]
        if len(variables) == len(places):
            yield from (m._replace(variable=v) for m, v in zip(places, variables, strict=True))


def _add_live_ranges(result: list[Row], placement: Placement) -> None:
    function, live = placement.analysis.function, names_by_line(placement.analysis.function)
    by_line: dict[int, list[int]] = defaultdict(list)
    for index, instr in enumerate(function.code):
        if instr.node:
            by_line[instr.node.line].append(index)
    blocks = {
        node.line: block.number
        for block in reversed(function.blocks)
        if block.instrs and (node := block.instrs[0].node)
    }
    following: int | None = None  # a line without code shows what the next statement starts from
    for row in reversed(result):
        indices = by_line.get(row.source.number, []) if row.source else []
        moments = [(following, live.ins[following])] if following and not indices else []
        for index in indices:
            dest = function.code[index].dest
            moments.append((index, live.outs[index].union(filter(None, [dest]))))
            row.written.update(filter(None, [dest]))
        following = indices[0] if indices else following
        row.block = blocks.get(row.source.number) if row.source else None
        for index, names in moments:
            names = names.difference(function.parameters)
            row.pressure = max(
                row.pressure, placement.graph.values(index, function.set_of(names)).bit_count()
            )
            for name in sorted(names):
                held = row.held.setdefault(placement.colours[name], [])
                held += [name] * (name not in held)


def variables_of(names: list[str]) -> str:
    """For an attribute: the variables that these live ranges belong to."""
    return " ".join(dict.fromkeys(name.partition("#")[0] for name in names))
