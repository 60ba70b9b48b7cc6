"""A method as the prover sees it: blocks of operations, joined by edges.

An operation is also the value that it gives, and its `operands` are other operations. Only those
whose order matters are listed in a block; the pure ones hang from them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grammar import tree
from grammar.symbols import Constant as Value
from grammar.symbols import MethodSymbol
from grammar.types import VOID, Type
from validator.proof.hidden import Hidden

Unit = tree.Method | tree.Declarator  # what has code: a method, or a field with an initialiser
Syntax = tree.Node | tree.Leaf
Label = tuple[object, ...]  # what an operation does, in words that are the same on both sides

JOIN = ("join",)  # of two texts
NOT = ("!",)
THIS = ("this",)

# A place is a number: first the heap, then the parameters, the locals or registers, and the slots.
HEAP = 0
NO_PLACE = -1


class Op:
    """`root` is the operation that made this value, before any copy of it.

    `room` is how many computed values are held at once while it is worked out.
    """

    __slots__ = ("label", "operands", "type", "node", "root", "room")

    def __init__(self, label: Label, operands: Sequence[Op], type: Type, node: Syntax) -> None:
        self.label = label
        self.operands = operands
        self.type = type
        self.node = node
        self.root = self
        self.room = 0


class Unset(Op):
    """What a place holds before it is written. javac sees to it that a source never reads it."""

    __slots__ = ()


class Constant(Op):
    __slots__ = ("value",)

    def __init__(self, value: Value | None, type: Type, node: Syntax) -> None:
        self.label = (type.name, repr(value))  # repr tells 0.0 from -0.0
        self.operands, self.type, self.node, self.root, self.room = (), type, node, self, 0
        self.value = value


class Pure(Op):
    """A function of its operands. A read of a field or an element has the heap among them."""

    __slots__ = ()


class Convert(Op):
    """A number of any type, as a `type`."""

    __slots__ = ()


class New(Op):
    """An object, an array or a joined string. Two are never the same, however alike."""

    __slots__ = ()


class Event(Op):
    """What both sides must do in the same order, if it `is_observable`."""

    __slots__ = ()
    is_observable = True


class Effect(Event):
    """A print, a return, or a test at the end of a block."""

    __slots__ = ()


class Change(Event):
    """An effect on the heap. It also stands for the heap as it leaves it."""

    __slots__ = ()


class Call(Change):
    """If it `is_virtual`, the first operand picks the override of `method`.

    The making of a text may call any one of its `hidden_callees`, or nothing.
    """

    __slots__ = ("method", "is_virtual", "hidden_callees")
    method: MethodSymbol
    is_virtual: bool
    hidden_callees: Sequence[MethodSymbol]


class Check(Event):
    """A place where Java may throw. `throwing.py` says whether it can."""

    __slots__ = ("is_observable",)


class Cast(Check):
    """Checks that its operand is a `type`, and gives it."""

    __slots__ = ()


class Alloca(Op):
    __slots__ = ()


class Mark(Op):
    """`begin` or `leave`, by which a target tells our `Memory` class of its frames."""

    __slots__ = ()


class Read(Op):
    """`source` is what last wrote the place: a `Write` or a `Phi`, or a `Change` of the heap."""

    __slots__ = ("place", "source")
    source: Op

    def __init__(self, place: int, node: Syntax) -> None:
        self.place = place
        self.node = node
        self.operands = ()
        self.room = 0


class Write(Op):
    """`previous` is what it overwrites."""

    __slots__ = ("place", "previous")
    previous: Op

    def __init__(self, place: int, value: Op, node: Syntax) -> None:
        self.place = place
        self.node = node
        self.operands = (value,)


class Sort(NamedTuple):
    """What a value may be. It `is_solid` if it is neither null nor zero."""

    type: Type
    is_solid: bool = False
    is_exact: bool = False  # of this very class, not of a subclass


class Phi(Op):
    """At a join, the operand for the way by which control came. That of a `?:` has no place."""

    __slots__ = ("block", "place", "sorts")
    operands: list[Op]

    def __init__(self, block: Block, place: int, operands: list[Op]) -> None:
        Op.__init__(self, (), operands, VOID, block.node)
        self.block = block
        self.place = place
        self.sorts: frozenset[Sort] = frozenset()


class Block:
    """It ends in a return, in a jump, or in a `test` with a successor for true and one for false.

    Only a jump leads to a join. `way` is this block's index among the join's predecessors, and the
    join's `ways` are those of its predecessors that are reachable, as javac judges it.

    `span` are the blocks of the loop that it heads, or of the statement that it closes. All the
    exits of a loop, but for returns, lead to the block after its span.
    `reads` and `writes` have a bit for each place; only a read that precedes any write counts.
    """

    __slots__ = (
        "node", "number", "span", "is_head", "is_reachable", "phis", "ops", "events", "objects",
        "test", "exit", "predecessors", "successors", "way", "ways", "reads", "writes",
    )  # fmt: skip

    def __init__(self, node: Syntax, first: int) -> None:
        self.node = node
        self.number = -1  # until it is placed
        self.span = slice(first, first)
        self.is_head = self.is_reachable = False
        self.phis: list[Phi] = []
        self.ops: list[Op] = []
        self.events: list[Event] = []
        self.objects: list[New] = []
        self.test: Effect | None = None
        self.exit: Syntax | None = None  # the `break` or `continue` that it ends in
        self.predecessors: list[Block] = []
        self.successors: list[Block] = []
        self.way = 0
        self.ways: list[int] = []
        self.reads = self.writes = 0


class Code:
    """`blocks` are in the order of the text, so only a loop's back edges lead to an earlier one.

    `nested` has each operation that holds computed values as its operands, with how many at once.
    `assigns_in_arms` says whether an `&&`, `||` or `?:` writes a local or a register.
    """

    def __init__(self, unit: Unit, hidden: Hidden) -> None:
        self.unit = unit
        self.hidden = hidden
        method = unit if isinstance(unit, tree.Method) else None
        owner = unit.symbol.owner if isinstance(unit, tree.Method) else unit.variable.owner
        assert owner
        self.owner = owner
        self.variables = method.variables if method else []
        self.parameters = range(1, len(method.parameters) + 1 if method else 1)  # as places
        self.arguments: list[Op] = [
            Pure(("parameter", place), (), self.variables[place - 1].type, unit)
            for place in self.parameters
        ]
        self.first_slot = len(self.variables) + 1
        self.slots: list[int] = []  # their numbers, which may be huge, in the order of their places
        self.blocks: list[Block] = []
        self.allocas: list[Alloca] = []
        self.marks: list[Mark] = []
        self.has_calls = self.has_objects = self.assigns_in_arms = False
        self.nested: dict[Op, int] = {}
        self.starts: dict[Block, list[Op]] = {}  # what last wrote each place; only on request

    def slot(self, place: int) -> int | None:
        return self.slots[place - self.first_slot] if place >= self.first_slot else None

    def name(self, place: int) -> str:
        slot = self.slot(place)
        return self.variables[place - 1].name if slot is None else f"slot {slot}"

    def ops(self) -> Iterator[Op]:
        for block in self.blocks:
            yield from block.ops


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def uncast(op: Op) -> Op:
    """The root of a value, from before any cast."""
    value = op.root
    while type(value) is Cast:
        value = value.operands[0].root
    return value


def core(op: Op) -> Op:
    """An expression without the casts and conversions around it."""
    while type(op) is Cast or type(op) is Convert:
        op = op.operands[0]
    return op
