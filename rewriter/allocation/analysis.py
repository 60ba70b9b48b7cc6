"""What every allocator is given, and what it gives back."""

from collections.abc import Callable, Mapping
from functools import cached_property

from grammar import tree
from grammar.symbols import MethodSymbol
from rewriter.allocation.calls import Calls
from rewriter.allocation.colouring import Colouring
from rewriter.allocation.interference import Interference
from rewriter.allocation.live_ranges import split_live_ranges
from rewriter.flow.blocks import Function
from rewriter.flow.dataflow import Solution
from rewriter.flow.instructions import Instruction
from rewriter.flow.liveness import Names, live, live_by_line

UNLIMITED = 1 << 30

# How many slots are left after a call of each method, on shared memory. A method that is not
# listed leaves enough. None stands for per-call frames, where calls do not matter.
Room = Mapping[MethodSymbol, int] | None


class Analysis:
    """One method's code and the facts about it, each computed when first needed."""

    def __init__(self, method: tree.Method, function: Function) -> None:
        self.method = method
        self.function = function

    def with_code(self, code: list[Instruction]) -> "Analysis":
        return Analysis(self.method, self.function.with_code(code))

    @cached_property
    def live_blocks(self) -> Solution[Names]:
        return live(self.function)

    @cached_property
    def live(self) -> Solution[Names]:
        """By line of the code."""
        return live_by_line(self.function, self.live_blocks)

    @cached_property
    def ranges(self) -> "Analysis":
        """The same method with a variable of its own for each live range."""
        code = split_live_ranges(self.function, self.live_blocks)
        return self if code is None else self.with_code(code)

    @cached_property
    def graph(self) -> Interference:
        return Interference(self.function, self.live)

    @cached_property
    def calls(self) -> Calls:
        return Calls(self.function, self.live)

    @property
    def maybe_unassigned(self) -> Names:
        """Locals that javac takes as assigned only because of a constant condition."""
        return self.live.ins[0].difference(self.function.parameters)

    def slot_limits(self, room: Room) -> dict[str, int]:
        """For a portable allocation: how many of the first slots a variable may use."""
        if room is None:
            return {}
        limits = {}
        if room:
            for name, callees in self.calls.used_after.items():
                limits[name] = min(room.get(callee, UNLIMITED) for callee in callees)
        for _, names in self.calls.outliving:
            limits.update(dict.fromkeys(names, 0))
        return limits


class Placement:
    """A colour for each local of `analysis`. Colours below k are registers; k + n is slot n."""

    keeps_copies = False  # even those from a place to itself
    declares_all = True  # r1 to rk, used or not
    is_optimal: bool | None = None  # None if the allocator makes no such claim
    trace: tuple[Colouring, list[list[str]]] | None = None  # with the variables of each node

    def __init__(self, analysis: Analysis, k: int, colours: dict[str, int]) -> None:
        self.analysis = analysis
        self.k = k
        self.colours = colours
        self.slots = max(max(colours.values(), default=0) + 1 - k, 0) if colours else 0

    @cached_property
    def graph(self) -> Interference:
        """The graph that was coloured."""
        return self.analysis.graph

    def fits(self, room: Room) -> bool:
        if not self.slots:
            return True
        limits = self.analysis.slot_limits(room)
        return all(self.colours[name] < self.k + limit for name, limit in limits.items())

    @property
    def traffic(self) -> int:
        """Loads and stores, weighted by loop depth."""
        return self.graph.traffic([self.colours[name] for name in self.graph.names], self.k)

    def drops(self, instr: Instruction) -> bool:
        """Whether this is a copy from a place to itself, which need not be printed."""
        if not instr.is_copy or self.keeps_copies or instr.dest not in self.colours:
            return False
        return self.colours[instr.dest] == self.colours.get(instr.uses[0])


Allocate = Callable[[Analysis, int, Room], Placement]
