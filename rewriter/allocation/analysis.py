"""What every allocator is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from functools import cached_property

from grammar import tree
from grammar.symbols import MethodSymbol
from rewriter.allocation.calls import Calls
from rewriter.allocation.interference import Interference
from rewriter.allocation.live_ranges import split_live_ranges
from rewriter.allocation.trace import Change, Trace
from rewriter.flow.bits import Bits
from rewriter.flow.blocks import Function
from rewriter.flow.dataflow import Solution
from rewriter.flow.hidden_calls import HiddenCalls
from rewriter.flow.instructions import Instruction
from rewriter.flow.liveness import live, live_by_line
from rewriter.flow.lowering import Lowered

UNLIMITED = 1 << 30

# How many slots are left after a call of each method, on shared memory. A method that is not
# listed leaves enough. None stands for per-call frames, where calls do not matter.
Room = Mapping[MethodSymbol, int] | None


class Analysis:
    """One method's code and the facts about it, each computed when first needed.

    If it is `traced`, allocators record their steps, and `changes` lists what -O did to the code.
    """

    def __init__(self, method: tree.Method, function: Function, traced: bool = False) -> None:
        self.method = method
        self.function = function
        self.traced = traced
        self.changes: list[Change] = []

    def with_code(
        self,
        code: list[Instruction],
        parts: Mapping[str, str] | None = None,
        changes: Iterable[Change] = (),
    ) -> "Analysis":
        """`parts` has each new variable, with the one whose work it takes over."""
        return self._with_function(self.function.with_code(code, parts or {}), changes)

    def _with_function(self, function: Function, changes: Iterable[Change] = ()) -> "Analysis":
        changed = Analysis(self.method, function, self.traced)
        if self.traced:
            changed.changes = [*self.changes, *changes]
        return changed

    @cached_property
    def live_blocks(self) -> Solution[Bits]:
        return live(self.function)

    @cached_property
    def live(self) -> Solution[Bits]:
        """By line of the code."""
        return live_by_line(self.function, self.live_blocks)

    @cached_property
    def ranges(self) -> "Analysis":
        """The same method with a variable of its own for each live range."""
        function = split_live_ranges(self.function, self.live_blocks)
        return self._with_function(function) if function else self

    @cached_property
    def graph(self) -> Interference:
        return Interference(self.function, self.live)

    @cached_property
    def calls(self) -> Calls:
        return Calls(self.function, self.live)

    @property
    def maybe_unassigned(self) -> Bits:
        """Locals that some path reads unassigned, though javac has seen that it is never taken."""
        return self.live_blocks.ins[0] & self.function.locals

    def slot_limits(self, room: Room) -> dict[str, int]:
        """For a portable allocation: how many of the first slots a variable may use."""
        if room is None:
            return {}
        limits = {}
        if room:
            for name, callees in self.calls.used_after.items():
                limits[name] = min(room.get(callee, UNLIMITED) for callee in callees)
        return limits | dict.fromkeys(self.function.names_in(self.calls.outlive_any), 0)

    def colour_limits(self, k: int, room: Room) -> list[int]:
        """For each local, by its number: how many of the first colours it may use."""
        slot_limits = self.slot_limits(room)
        return [k + slot_limits.get(name, UNLIMITED) for name in self.function.local_names]


def analyse(program: tree.Program, traced: bool) -> list[Analysis]:
    hidden = HiddenCalls(program)
    analyses = []
    for method in program.methods:
        analysis = Analysis(method, Lowered(method, hidden, for_target=True), traced)
        # Once `a && (x = f()) > 0` is in pieces, javac no longer sees when x is assigned.
        if unassigned := analysis.function.names_in(analysis.maybe_unassigned):
            analysis = Analysis(method, Lowered(method, hidden, True, unassigned), traced)
        analyses.append(analysis)
    return analyses


class Placement:
    """A colour for each local of `analysis`. Colours below k are registers; k + n is slot n."""

    keeps_copies = False  # even those from a place to itself
    declares_all = True  # r1 to rk, used or not
    is_optimal: bool | None = None  # None if the allocator makes no such claim
    trace: Trace | None = None

    def __init__(self, analysis: Analysis, k: int, colours: dict[str, int]) -> None:
        self.analysis = analysis
        self.k = k
        self.colours = colours
        self.slots = _slots(colours, k)

    def recoloured(self, kind: str, colours: dict[str, int]) -> "Placement":
        """The same code with other colours. `kind` is the reason that the trace gives."""
        placement = copy(self)
        placement.colours, placement.slots = colours, _slots(colours, self.k)
        if self.trace:
            placement.trace = copy(self.trace)
            placement.trace.moved(kind, colours.items())
        return placement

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


def _slots(colours: dict[str, int], k: int) -> int:
    return max(max(colours.values(), default=-1) + 1 - k, 0)


Allocate = Callable[[Analysis, int, Room], Placement]
