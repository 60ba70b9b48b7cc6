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

from rewriter.allocation.analysis import UNLIMITED, Analysis, Placement, Room
from rewriter.allocation.moves import in_loop_header, move
from rewriter.flow.instructions import Anchor, Assign, IfGoto, Instruction, Return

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
    direct = {*analysis.function.parameters, *analysis.maybe_unassigned}
    code: list[Instruction] = []
    for run in runs:
        if k and run[0].node and not in_loop_header(run[0]):
            code += _Block(k, direct, crossing).allocate(run)
        else:
            code += run

    colours: dict[str, int] = {}
    slots = 0
    for name in dict.fromkeys(name for instr in code for name in (*instr.uses, instr.dest)):
        if name and name[0] == "#":
            colours[name] = int(name[1:])
        elif name and name not in analysis.function.parameters:
            colours[name] = k + slots
            slots += 1
    return Placement(analysis.with_code(code), k, colours)


def _runs(analysis: Analysis) -> Iterator[list[Instruction]]:
    """The blocks, with each label, goto and piece of a loop's header as a run of its own."""
    for block in analysis.function.blocks:
        run: list[Instruction] = []
        for instr in analysis.function.code[block.start : block.end]:
            if instr.node and not in_loop_header(instr):
                run.append(instr)
            else:
                yield from filter(None, (run, [instr]))
                run = []
        if run:
            yield run


class _Block:
    """The state of the registers, named `#0`, `#1`..., while one block is allocated."""

    def __init__(self, k: int, direct: set[str], crossing: set[str]) -> None:
        self.k = k
        self.direct = direct
        self.crossing = crossing
        self.registers: dict[str, int] = {}
        self.next_use: NextUses = {}
        self.dirty: dict[str, str] = {}  # with its type
        self.code: list[Instruction] = []

    def allocate(self, run: list[Instruction]) -> list[Instruction]:
        for instr, after in zip(run, self._next_uses(run), strict=True):
            assert instr.node
            self.anchor, self.depth = Anchor(instr.node), instr.depth
            self._statement(instr, after)
        last = run[-1]
        assert last.node
        leaves = isinstance(last, IfGoto | Return)
        self.anchor = Anchor(last.node, after=not leaves)
        ending = [self.code.pop()] if leaves else []
        for name in list(self.dirty):
            self._store(name)
        return self.code + ending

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
            name = read.value
            if name not in self.registers and name not in self.direct:
                register = self._free_register(spare=instr.uses)
                if register is not None:
                    self.registers[name] = register
                    self._move(f"#{register}", name, read.static_type)
        uses = tuple(f"#{self.registers[n]}" if n in self.registers else n for n in instr.uses)
        dest = instr.dest
        self.next_use.update(after)
        for name in filter(None, (*instr.uses, dest)):
            if name == dest or name not in after:
                self._release(name)
        if type(instr) is Assign and instr.dest not in self.direct:
            register = self._free_register(spare=())
            assert register is not None
            dest = f"#{register}"
            if instr.dest in after:
                self.registers[instr.dest] = register
                self.dirty[instr.dest] = instr.type
        self.code.append(instr.replace(dest=dest, uses=uses))

    def _free_register(self, spare: tuple[str, ...]) -> int | None:
        """Evicts a value if need be, but none of `spare`."""
        if len(self.registers) == self.k:
            others = [name for name in self.registers if name not in spare]
            if not others:
                return None
            furthest = max(others, key=lambda name: (self.next_use[name], name not in self.dirty))
            self._store(furthest)
            self._release(furthest)
        return min(set(range(len(self.registers) + 1)) - set(self.registers.values()))

    def _store(self, name: str) -> None:
        if name in self.dirty:
            self._move(name, f"#{self.registers[name]}", self.dirty.pop(name))

    def _release(self, name: str) -> None:
        self.registers.pop(name, None)
        self.dirty.pop(name, None)

    def _move(self, dest: str, origin: str, type_name: str) -> None:
        self.code.append(move(dest, origin, type_name, self.anchor, self.depth))
