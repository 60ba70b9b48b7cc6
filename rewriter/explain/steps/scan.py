"""Linear scan: its intervals, and each one that starts, expires or is spilled."""

from collections.abc import Iterator

from grammar import tree
from rewriter.allocation import trace
from rewriter.explain.model import Intervals, Place, Step, Walk
from rewriter.explain.printed import Printed


def walk(printed: Printed) -> Walk:
    return _Story(printed).walk()


class _Story:
    def __init__(self, printed: Printed) -> None:
        self.printed = printed
        recorded = printed.trace
        rows = [self._row(*point) for point in recorded.points]
        self.spans = {name: (rows[a], rows[b]) for name, (a, b) in recorded.intervals.items()}
        names = dict.fromkeys([*self.spans, *printed.ranges])
        self.nodes = {name: number for number, name in enumerate(names)}
        self.registers: dict[str, Place] = {}

    def _row(self, statement: tree.Statement, line: int) -> int:
        """A loop has a point where it starts, and one at its test."""
        listing, code = self.printed.listing, self.printed.code
        is_own = line < len(code) and code[line].node is statement and code[line].value is not None
        return listing.row_of(statement) if is_own else listing.source_row(statement.start)

    def walk(self) -> Walk:
        picture = Intervals({self.nodes[name]: span for name, span in self.spans.items()})
        nodes = [(self.printed.ranges[name],) for name in self.nodes]
        return Walk(picture, nodes, "Linear scan's steps", "Active", list(self._steps()))

    def _steps(self) -> Iterator[Step]:
        """Expiry and spilling belong to the interval that starts next."""
        waiting = iter(self.spans)
        starting = next(waiting, "")
        for kind, name, colour, line, other in self.printed.trace.steps:
            if kind == trace.EXPIRED:
                yield self._expire(name, starting)
            elif colour is not None and line is not None:  # a later pass has no line
                place = self.printed.place(colour)
                if kind == trace.UNREAD:
                    yield self._unread(name, place, line)
                elif kind == trace.SPILLED:
                    yield self._spill(name, place, starting)
                else:
                    yield self._assign(name, place, other)
                if name == starting:
                    starting = next(waiting, "")

    def _start(self, name: str) -> int:
        return self.printed.line_number(self.spans[name][0])

    def _end(self, name: str) -> int:
        return self.printed.line_number(self.spans[name][1])

    def _expire(self, name: str, starting: str) -> Step:
        text = (
            f"Expire: `{name}` ended at line {self._end(name)}, before `{starting}` starts, "
            f"so {self.registers[name].name} is free again."
        )
        node = self.nodes[name]
        return Step("expire", text, node, self.spans[starting][0], leave=[node])

    def _assign(self, name: str, place: Place, spilled: str | None) -> Step:
        self.registers[name] = place
        how = f"takes {place.name} from `{spilled}`"
        if not spilled:
            how = f"gets {place.name}, the lowest free register"
        start, end = self._start(name), self._end(name)
        span = f"lines {start} to {end}" if start != end else f"line {start}"
        text = f"The interval of `{name}` is {span}. It {how}."
        node, puts = self.nodes[name], [(self.printed.ranges[name], place)]
        return Step("assign", text, node, self.spans[name][0], puts=puts, join=[node])

    def _spill(self, name: str, place: Place, starting: str) -> Step:
        who = "Its own interval" if name == starting else f"The active interval of `{name}`"
        text = (
            f"`{starting}` starts at line {self._start(starting)}, and no register is free. "
            f"{who} ends last, at line {self._end(name)}: spill `{name}` to {place.name}."
        )
        live_range, node = self.printed.ranges[name], self.nodes[name]
        takes = [(live_range, self.registers[name])] if name in self.registers else []
        row = self.spans[starting][0]
        return Step("spill", text, node, row, takes, [(live_range, place)], leave=[node])

    def _unread(self, name: str, place: Place, line: int) -> Step:
        live_range, row = self.printed.ranges[name], self.printed.row_of(line)
        text = (
            f"Nothing reads what line {self.printed.line_number(row)} assigns to "
            f"`{live_range.variable}`, so it is in no interval. It goes to {place.name}, "
            "where nothing is live."
        )
        return Step("unread", text, self.nodes[name], row, puts=[(live_range, place)])
