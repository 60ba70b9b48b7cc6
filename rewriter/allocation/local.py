"""Bottom-up allocation, one basic block at a time.

Between blocks every variable is in its own slot. Within a block:

    for each statement:
        load each operand that is not in a register
        free the registers whose values die here
        find a register for the result
    store the dirty registers whose values are live

With no register free, the value whose next use is furthest away is evicted, and stored if dirty.
At a block's end every variable counts as live but the temporaries, which never cross a boundary.
The header of a loop has no room for a statement, so it works on the slots directly.
"""

from collections.abc import Iterator

from grammar.types import Type
from rewriter.allocation import trace
from rewriter.allocation.analysis import UNLIMITED, Analysis, Placement, Room
from rewriter.allocation.moves import anchor_after, anchor_before, in_loop_header, move
from rewriter.flow.instructions import Assign, Goto, Instruction, Label

_LATER = UNLIMITED  # the next use of a value that is live only because the block ends
NextUses = dict[str, int]  # a dead value has none


def allocate(analysis: Analysis, k: int, room: Room) -> Placement:
    runs = list(_runs(analysis))
    crossing: set[str] = set()
    for run in runs:
        assigned: set[str | None] = set()
        for instr in run:
            crossing.update(name for name in instr.uses if name not in assigned)
            assigned.add(instr.dest)
    # A load of a slot that was never written would throw, so those are read only in place.
    function = analysis.function
    direct = {*function.parameters, *function.names_in(analysis.maybe_unassigned)}
    registers = _Registers(k, direct, crossing, analysis.traced)
    for run in runs:
        if k and _has_room(run[0]):
            registers.allocate(run)
        else:
            registers.code += run

    allocated = analysis.with_code(registers.code, registers.parts)
    names = [name for name in allocated.function.local_names if name not in registers.colours]
    homes = {name: slot for slot, name in enumerate(names, k)}
    placement = Placement(allocated, k, homes | registers.colours)
    if analysis.traced:
        placement.trace = trace.Trace()
        placement.trace.moved(trace.HOME, homes.items())
        placement.trace.steps += registers.steps
    return placement


def _has_room(instr: Instruction) -> bool:
    """Whether loads and stores can stand next to it."""
    return not isinstance(instr, Label | Goto) and not in_loop_header(instr)


def _runs(analysis: Analysis) -> Iterator[list[Instruction]]:
    """The blocks, with each label, goto and piece of a loop's header as a run of its own."""
    for block in analysis.function.blocks:
        run: list[Instruction] = []
        for instr in block.lines:
            if _has_room(instr):
                run.append(instr)
            else:
                yield from filter(None, (run, [instr]))
                run = []
        if run:
            yield run


class _Registers:
    """The state of the registers, and the code so far. In r1, `a` is a new variable: `a@r1`."""

    def __init__(self, k: int, direct: set[str], crossing: set[str], traced: bool) -> None:
        self.k = k
        self.direct = direct
        self.crossing = crossing
        self.traced = traced
        self.held: dict[str, str] = {}  # each variable in a register, with its name there
        self.next_use: NextUses = {}
        self.dirty: dict[str, Type | None] = {}
        self.code: list[Instruction] = []
        self.parts: dict[str, str] = {}
        self.colours: dict[str, int] = {}
        self.steps: list[trace.Step] = []

    def allocate(self, run: list[Instruction]) -> None:
        for instr, after in zip(run, self._next_uses(run), strict=True):
            self.anchor, self.depth = anchor_before(instr), instr.depth
            self._statement(instr, after)
        ending = []
        if anchor := anchor_after(run[-1]):
            self.anchor = anchor
        else:  # a test or a `return`
            ending.append(self.code.pop())
        for name in list(self.dirty):
            self._store(name, trace.WRITTEN_BACK)
        self.code += ending
        self.held.clear()

    def _next_uses(self, run: list[Instruction]) -> list[NextUses]:
        """For each statement: when the variables that it names are next read after it."""
        upcoming: dict[str, int | None] = {}
        result = []
        for index, instr in reversed(list(enumerate(run))):
            after = {}
            for name in filter(None, (*instr.uses, instr.dest)):
                when = upcoming.get(name, _LATER if name in self.crossing else None)
                if when is not None:
                    after[name] = when
            result.append(after)
            if instr.dest:
                upcoming[instr.dest] = None
            upcoming.update(dict.fromkeys(instr.uses, index))
        return result[::-1]

    def _statement(self, instr: Instruction, after: NextUses) -> None:
        for read in instr.reads:
            name = read.name
            if name not in self.held and name not in self.direct:
                register = self._free_register(spare=instr.uses)
                if register is not None:
                    self._move(self._hold(name, register, trace.LOADED), name, read.type)
        uses = [self.held.get(name, name) for name in instr.uses]
        dest = instr.dest
        self.next_use.update(after)
        for name in filter(None, (*instr.uses, dest)):
            if name == dest or name not in after:
                self._release(name, trace.DIED)
        if type(instr) is Assign and instr.dest not in self.direct:
            register = self._free_register(spare=())
            assert register is not None
            dest = self._hold(instr.dest, register, trace.DEFINED)
            self.dirty[instr.dest] = instr.type
            if instr.dest not in after:
                self._release(instr.dest, trace.DIED)
        self.code.append(instr.renamed(dest, uses))

    def _free_register(self, spare: tuple[str, ...]) -> int | None:
        """Evicts a value if need be, but none of `spare`."""
        if len(self.held) == self.k:
            others = [name for name in self.held if name not in spare]
            if not others:
                return None
            furthest = max(others, key=lambda name: (self.next_use[name], name not in self.dirty))
            self._store(furthest, trace.STORED)
            self._release(furthest, trace.EVICTED)
        return min(set(range(len(self.held) + 1)) - {self.colours[n] for n in self.held.values()})

    def _hold(self, name: str, register: int, why: str) -> str:
        self.held[name] = held = f"{name}@r{register + 1}"
        self.parts[held], self.colours[held] = name, register
        self._record(why, name, register)
        return held

    def _store(self, name: str, why: str) -> None:
        if name in self.dirty:
            self._record(why, name)
            self._move(name, self.held[name], self.dirty.pop(name))

    def _release(self, name: str, why: str) -> None:
        if name in self.held:
            self._record(why, name)
            del self.held[name]
            self.dirty.pop(name, None)

    def _move(self, dest: str, origin: str, kind: Type | None) -> None:
        assert self.anchor
        self.code.append(move(dest, origin, kind, self.anchor, self.depth))

    def _record(self, kind: str, name: str, register: int | None = None) -> None:
        if self.traced:
            self.steps.append(trace.Step(kind, name, register, len(self.code), self.held[name]))
