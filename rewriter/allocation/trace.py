"""What an allocator did, as plain data. It is recorded only for an `Analysis` that is `traced`."""

from collections.abc import Iterable
from typing import NamedTuple

from grammar import tree
from rewriter.allocation.kempe import Colouring

# After Kempe's heuristic, a variable moves to `colour`:
OWN_SLOT = "own slot"  # since the textbook gives each spill one
CALLS = "calls"  # so that no value waits in a slot that a call takes away
FEWER_SLOTS = "fewer slots"  # in a colouring with fewer colours
UNMERGED = "unmerged"  # in one that parts copies from their originals again
TRAFFIC = "traffic"  # to save loads, stores or copies
RENUMBERED = "renumbered"  # so that its slot's number asks less padding of the methods called
OPTIMAL = "optimal"  # in the solver's colouring
GREEDY = "greedy"  # and in place of Kempe's heuristic, in a method too large for it

# Linear scan, at the point `line`:
EXPIRED = "expired"  # the variable's interval has ended
ASSIGNED = "assigned"  # it gets the register `colour`, which `other` held if that was spilled
SPILLED = "spilled"  # it gets the slot `colour`, in favour of `other` if there is one
UNREAD = "unread"  # nothing reads what is assigned here, so it goes where nothing is live

# Local allocation. `variable` is the source's, and `other` its name while it is in the register.
HOME = "home"  # `colour` is the slot that holds it between blocks
LOADED = "loaded"  # into the register `colour`
DEFINED = "defined"  # assigned, in the register `colour`
STORED = "stored"  # since it is about to be evicted
WRITTEN_BACK = "written back"  # stored, since the block ends
EVICTED = "evicted"  # its next use is the furthest away
DIED = "died"  # its register is free again

# What -O did to a statement:
CONSTANT = "constant"  # it has the constant or `this` that is `to`, in place of `variable`
COPY = "copy"  # it reads `to` in place of `variable`
REMOVED = "removed"  # nothing needed the `variable` that it assigns
SUNK = "sunk"  # it now stands next to the statement `to`
SPLIT = "split"  # `variable` is called `to` inside it


class Step(NamedTuple):
    """`line` is an index in the placement's code."""

    kind: str
    variable: str
    colour: int | None = None
    line: int | None = None
    other: str | None = None


class Change(NamedTuple):
    kind: str
    statement: tree.Statement
    variable: str
    to: str | tree.Statement | None = None


class Trace:
    """Kempe's `colouring`, with the variables in each of its nodes, and then the other `steps`.

    Linear scan numbers its `points`, each a statement and a line, and `intervals` are in those.
    """

    def __init__(
        self, colouring: Colouring | None = None, groups: Iterable[list[str]] = ()
    ) -> None:
        self.colouring = colouring
        self.groups = list(groups)
        self.points: list[tuple[tree.Statement, int]] = []
        self.intervals: dict[str, tuple[int, int]] = {}
        self.steps: list[Step] = []

    def replay(self) -> dict[str, int]:
        """Each variable's colour after the last step."""
        colours: dict[str, int] = {}
        if self.colouring:
            for group, colour in zip(self.groups, self.colouring.colours, strict=True):
                colours.update(dict.fromkeys(group, colour))
        for kind, variable, new, _, other in self.steps:
            if new is not None:
                colours[other if other and kind in (LOADED, DEFINED) else variable] = new
        return colours

    def moved(self, kind: str, colours: Iterable[tuple[str, int]]) -> None:
        """Adds a step for each of these variables whose colour is new."""
        old = self.replay()
        moves = [Step(kind, name, new) for name, new in colours if old.get(name) != new]
        self.steps = self.steps + moves  # a copy of this trace keeps its own
