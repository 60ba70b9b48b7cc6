"""Which live range each register and slot stands for, wherever someone's output names one.

The prover says where a variable's value is, and that includes any copy of it. The places that the
output itself uses for a range say which of those are the range's own.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from grammar import tree
from rewriter.explain import syntax
from rewriter.explain.listing import Places
from rewriter.explain.model import Holding, Place, Range
from rewriter.explain.ranges import Ranges
from rewriter.explain.syntax import Mention
from rewriter.flow.instructions import Label
from validator.proof.recovery import Recovery

_Found = Mapping[str, tuple[str, ...]]  # the places that hold each variable's value


class Recovered:
    """For each statement of the source, its `lines` of the code and its `parts` in the output.

    A part is the offset of a statement that is not an added move.
    """

    def __init__(self, ranges: Ranges, recovery: Recovery, places: Places) -> None:
        self.ranges, self._recovery, self._places = ranges, recovery, places
        self.parts: dict[tree.Statement, list[int]] = {}
        self.meanings: dict[Mention, Range] = {}
        self._own: dict[Range, set[Place]] = defaultdict(set)
        self.lines: dict[tree.Statement, list[int]] = {}
        for line, instr in enumerate(ranges.code):
            if instr.node and type(instr) is not Label:
                self.lines.setdefault(instr.node, []).append(line)

        mentions: dict[tree.Statement, list[Mention]] = defaultdict(list)
        for statement, original in recovery.statements.items():
            if statement not in recovery.moves:
                self.parts.setdefault(original, []).append(statement.start)
                mentions[original] += syntax.mentions_in(statement)
        for original, named in mentions.items():
            self._note_statement(original, sorted(named))
        for move in sorted(recovery.moves, key=syntax.position):
            if (served := recovery.statements.get(move)) in self.lines:
                self._note_move(
                    move, served, is_before=move.start < max(self.parts.get(served, [0]))
                )
        for original in self.lines:  # a dropped copy lives where its value is
            for live_range in self._named(original, is_write=True):
                if not self._own[live_range]:
                    self._own[live_range] = {p for r, p in self.after(original) if r == live_range}

    def meaning(self, mention: Mention) -> list[str]:
        return [self.meanings[mention].variable] if mention in self.meanings else []

    def places_of(self, live_range: Range) -> list[Place]:
        return sorted(self._own[live_range])

    def knows(self, statement: tree.Statement) -> bool:
        """Not of a jump, nor of what lies past a difference in shape."""
        return statement in self._recovery.after

    def before(self, statement: tree.Statement) -> list[Holding]:
        live = self.ranges.before(self.lines[statement][0])
        held = self._holdings(live, self._recovery.before.get(statement, {}))
        if len(self.parts.get(statement, ())) > 1:  # the prover looks only before the last part
            missing = [r for r in self.ranges.among(live) if r not in dict(held)]
            held += [(r, place) for r in missing for place in self.places_of(r)[:1]]
        return held

    def after(self, statement: tree.Statement) -> list[Holding]:
        live = self.ranges.after(self.lines[statement][-1])
        return self._holdings(live, self._recovery.after.get(statement, {}))

    def _named(self, statement: tree.Statement, is_write: bool) -> list[Range]:
        names_at = self.ranges.written if is_write else self.ranges.read
        lines = self.lines.get(statement, ())
        return self.ranges.among(name for line in lines for name in names_at(line))

    def _holdings(self, names: Iterable[str], found: _Found) -> list[Holding]:
        result = []
        for live_range in self.ranges.among(names):
            places = [self._places.named(name) for name in found.get(live_range.variable, ())]
            own = [place for place in places if place in self._own[live_range]]
            result += [(live_range, place) for place in own or places[:1]]
        return result

    def _note(self, mention: Mention, live_range: Range) -> None:
        self.meanings[mention] = live_range
        self._own[live_range].add(self._places.named(mention.name))

    def _note_statement(self, original: tree.Statement, mentions: list[Mention]) -> None:
        for is_write, found in ((False, self._recovery.before), (True, self._recovery.after)):
            ranges = {r.variable: r for r in self._named(original, is_write)}
            olds = [m for m in syntax.mentions_in(original) if m.is_write == is_write]
            news = [m for m in mentions if m.is_write == is_write]
            wanted = [mention.name for mention in olds if mention.name in ranges]
            variables = _variables(news, wanted, found.get(original, {}))
            for mention, variable in zip(news, variables, strict=True):
                if variable:
                    self._note(mention, ranges[variable])

    def _note_move(self, move: tree.Statement, served: tree.Statement, is_before: bool) -> None:
        """It carries a range that is at one of its ends, if possible one that `served` names."""
        mentions = list(syntax.mentions_in(move))
        ends = {self._places.named(mention.name) for mention in mentions}
        named = [*self._named(served, True), *self._named(served, False)]
        held = self.before(served) if is_before else self.after(served)
        if carried := [live_range for live_range, place in held if place in ends]:
            for mention in mentions:
                self._note(mention, max(carried, key=named.__contains__))


def _variables(mentions: list[Mention], wanted: list[str], found: _Found) -> list[str]:
    """The variables that are in these places; but if one is then missing, the ones opposite.

    Operands may be swapped, or be constants. A wrong place still stands for the variable wanted.
    """
    left, chosen = wanted.copy(), []
    for mention in mentions:
        holders = [name for name in (*left, *wanted) if mention.name in found.get(name, ())]
        chosen.append(holders[0] if holders else "")
        if chosen[-1] in left:
            left.remove(chosen[-1])
    return wanted if left and len(wanted) == len(mentions) else chosen
