"""The local allocator: each load, result, eviction and store, block by block."""

from collections.abc import Iterator
from itertools import groupby

from rewriter.allocation import trace
from rewriter.explain.model import Holding, Place, Range, Registers, Step, Walk
from rewriter.explain.printed import Printed
from rewriter.explain.steps.words import listed, quoted

# Steps of these kinds, one after the other in one row, are told as one.
_TOLD_TOGETHER = {(trace.DIED, trace.DIED), (trace.DIED, trace.DEFINED)}


def walk(printed: Printed) -> Walk:
    return _Story(printed).walk()


class _Story:
    def __init__(self, printed: Printed) -> None:
        self.printed = printed
        ranges = dict.fromkeys(printed.ranges.values())
        self.nodes = {live_range: number for number, live_range in enumerate(ranges)}
        self.homes: dict[Range, Place] = {}
        self.registers: dict[Range, Place] = {}

    def walk(self) -> Walk:
        steps: list[Step] = []
        for step in self._steps():
            last = steps[-1] if steps else None
            if last and last.row == step.row and (last.kind, step.kind) in _TOLD_TOGETHER:
                text = f"{steps.pop().text} {step.text}"
                takes, leave = [*last.takes, *step.takes], [*last.leave, *step.leave]
                step = step._replace(text=text, takes=takes, leave=leave)
            steps.append(step)
        nodes = [(live_range,) for live_range in self.nodes]
        return Walk(Registers(), nodes, "The local allocator's steps", "Dirty", steps)

    def _steps(self) -> Iterator[Step]:
        recorded = self.printed.trace.steps
        homes = [
            (self.printed.ranges[step.variable], self.printed.place(step.colour))
            for step in recorded
            if step.kind == trace.HOME and step.colour is not None
        ]
        if homes:
            self.homes = dict(homes)
            where = listed([f"`{r.name}` in {place.name}" for r, place in homes])
            text = f"A variable that needs memory, as between blocks, has its own slot: {where}."
            yield Step(trace.HOME, text, puts=homes)
        blocks = self.printed.placement.analysis.function.blocks
        block_of = {line: b.number for b in blocks for line in range(b.start, b.end)}
        events = [(step, step.line) for step in recorded if step.line is not None]
        for _, group in groupby(events, lambda event: block_of[event[1]]):
            was_stored = False
            for event, line in group:
                step = self._event(event, line, was_stored)
                was_stored = event.kind == trace.STORED
                yield step
            if self.registers:
                text = f"The block is over, so the registers forget {quoted(self.registers)}."
                yield Step("forget", text, row=step.row, takes=list(self.registers.items()))
                self.registers.clear()

    def _event(self, event: trace.Step, line: int, was_stored: bool) -> Step:
        assert event.other
        [holding] = self.printed.holdings([event.other])
        live_range, register = holding[0], holding[1].name
        name, node = f"`{live_range.name}`", self.nodes[live_range]
        home = self.homes[live_range].name if live_range in self.homes else ""
        step = Step(event.kind, "", node, self._row(event.kind, line, was_stored))
        match event.kind:
            case trace.LOADED:
                text = f"{name} is in no register: load it from {home} into {register}."
                return step._replace(text=text, puts=self._enter(holding))
            case trace.DEFINED:
                text = f"The result, {name}, goes into {register}, and is dirty."
                return step._replace(text=text, puts=self._enter(holding), join=[node])
            case trace.STORED:
                text = f"No register is free, and {name} is needed furthest away. "
                return step._replace(text=f"{text}It is dirty: store it in {home}.", leave=[node])
            case trace.EVICTED:
                text = f"No register is free, and {name} is needed furthest away. It is clean. "
                text = f"{'' if was_stored else text}Evict {name} from {register}."
                return step._replace(text=text, takes=self._leave(holding))
            case trace.WRITTEN_BACK:
                text = f"The block ends, and {name} is dirty: store {register} in {home}."
                return step._replace(text=text, leave=[node])
            case trace.DIED:
                text = f"The value of {name} is not read again, so {register} is free."
                return step._replace(text=text, takes=self._leave(holding), leave=[node])
        raise AssertionError(f"the local allocator has no step {event.kind}")

    def _row(self, kind: str, line: int, was_stored: bool) -> int:
        """That of the load or store, or else of the statement that these serve."""
        if kind == trace.EVICTED and was_stored:
            line -= 1
        elif kind in (trace.DIED, trace.DEFINED):
            while self.printed.code[line].node is None:
                line += 1
        return self.printed.row_of(line)

    def _enter(self, holding: Holding) -> list[Holding]:
        self.registers[holding[0]] = holding[1]
        return [holding]

    def _leave(self, holding: Holding) -> list[Holding]:
        del self.registers[holding[0]]
        return [holding]
