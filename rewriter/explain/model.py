"""What there is to say about an allocation, as plain data. In a text, `backticks` mark code."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import accumulate, islice
from typing import NamedTuple

from grammar.diagnostics import Diagnostic


class Place(NamedTuple):
    """A register or a slot. They sort as the chart shows them: registers first."""

    is_slot: bool
    number: int
    name: str


class Range(NamedTuple):
    """A live range, such as `a#2`, of a variable, such as `a`."""

    name: str
    variable: str


Node = tuple[Range, ...]  # several, where copies were merged with their original
Holding = tuple[Range, Place]


def label(node: Node) -> str:
    return "=".join(live_range.name for live_range in node)


def places_by_variable(
    ranges: Iterable[Range], holdings: Iterable[Holding]
) -> dict[str, list[Place]]:
    places: dict[str, set[Place]] = {live_range.variable: set() for live_range in ranges}
    for live_range, place in holdings:
        places[live_range.variable].add(place)
    return {variable: sorted(used) for variable, used in places.items()}


class Piece(NamedTuple):
    """A piece of code, with the variables that it names or whose place it names."""

    text: str
    variables: Sequence[str] = ()


class Line(NamedTuple):
    """A line of code, or one statement of a line that has several."""

    number: int
    indent: int
    pieces: Sequence[Piece]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


class Row:
    """A statement of the source beside its target, with what each place holds after it."""

    def __init__(self, source: Line | None = None, target: Line | None = None) -> None:
        self.source = source
        self.target = target
        self.block: int | None = None  # the basic block that starts here
        self.pressure = 0  # how many values are held
        self.held: dict[Place, tuple[Range, ...]] = {}
        self.written: set[Holding] = set()
        self.lost: set[Holding] = set()  # still needed, but overwritten
        self.remark = ""  # why one side is empty
        self.marks: list[str] = []  # what is at fault in the target

    @property
    def line_number(self) -> int:
        """The source's, if the row has a source."""
        line = self.source or self.target
        assert line
        return line.number


class Conflict(NamedTuple):
    """The statement in `row` assigns a range while `others` are live: an edge to each."""

    row: int
    assigned: Range
    others: Sequence[Range]


class Graph(NamedTuple):
    """The interference graph. The ends of a `violated` edge were given one place."""

    conflicts: Sequence[Conflict]
    violated: Sequence[tuple[Range, Range]] = ()


class Intervals(NamedTuple):
    """Linear scan's view: the first and last row of each node that has an interval."""

    spans: Mapping[int, tuple[int, int]]


class Registers(NamedTuple):
    """The local allocator's view: what the registers hold."""


class Step(NamedTuple):
    """One thing that the allocator did, to one of the nodes and at one of the rows, if any.

    It `takes` ranges out of places and `puts` ranges into places. Nodes `leave` and `join` the
    allocator's own list: its stack, its active intervals or its dirty values.
    """

    kind: str
    text: str
    node: int | None = None
    row: int | None = None
    takes: Sequence[Holding] = ()
    puts: Sequence[Holding] = ()
    leave: Sequence[int] = ()
    join: Sequence[int] = ()


class State(NamedTuple):
    holdings: frozenset[Holding]
    listed: tuple[int, ...] = ()

    def after(self, step: Step) -> "State":
        moving = {*step.leave, *step.join}
        staying = [node for node in self.listed if node not in moving]
        return State(self.holdings.difference(step.takes).union(step.puts), (*staying, *step.join))


class Walk(NamedTuple):
    """A picture of the nodes, and the steps from the places at the `start` to the target."""

    picture: Graph | Intervals | Registers
    nodes: Sequence[Node]
    title: str = ""
    list_title: str = ""
    steps: Sequence[Step] = ()
    start: Sequence[Holding] = ()

    def states(self) -> Iterator[State]:
        """The state after each step."""
        return islice(
            accumulate(self.steps, State.after, initial=State(frozenset(self.start))), 1, None
        )

    def end(self) -> State:
        return reduce(State.after, self.steps, State(frozenset(self.start)))


class Finding(NamedTuple):
    """A diagnostic, with the rows that it blames."""

    diagnostic: Diagnostic
    rows: Sequence[int] = ()


class Method(NamedTuple):
    """`places` are those of each variable. `padding` are the slots that only callers need."""

    name: str
    rows: Sequence[Row]
    places: Mapping[str, Sequence[Place]]
    slots: int
    padding: int = 0
    walk: Walk | None = None
    findings: Sequence[Finding] = ()
    caveat: str = ""  # why something is missing

    @property
    def is_faulty(self) -> bool:
        return any(finding.diagnostic.severity == "error" for finding in self.findings)
