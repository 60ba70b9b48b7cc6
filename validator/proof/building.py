"""Puts operations into blocks, and blocks into a method's code."""

from collections.abc import Sequence
from typing import TypeVar

from grammar.symbols import MethodSymbol
from grammar.types import VOID, Primitive, Type, unboxed
from validator.proof.code import (
    HEAP,
    NO_PLACE,
    THIS,
    Block,
    Call,
    Cast,
    Change,
    Check,
    Code,
    Convert,
    Effect,
    Label,
    New,
    Op,
    Phi,
    Pure,
    Read,
    Syntax,
    Unit,
    Write,
)
from validator.proof.hidden import Hidden

Outcomes = tuple[bool, bool]  # whether a condition can be true, and whether it can be false
AnyOp = TypeVar("AnyOp", bound=Op)


class Builder:
    """A block that nothing leads to is never placed, so what is put into it is lost."""

    def __init__(self, unit: Unit, hidden: Hidden) -> None:
        self.code = Code(unit, hidden)
        self.this = Pure(THIS, (), self.code.owner, unit)
        self.slot_places: dict[int, int] = {}
        self.nowhere, self.block = self.label(unit), self.label(unit)
        self.block.number, self.block.is_reachable = 0, True
        self.code.blocks.append(self.block)

    # Blocks and edges.

    def label(self, node: Syntax) -> Block:
        """A block to jump to, made before any of the code that does so."""
        return Block(node, len(self.code.blocks))

    def start(self, block: Block) -> None:
        self.block = block
        if block.predecessors:
            block.number = len(self.code.blocks)
            block.span = slice(block.span.start, block.number)
            self.code.blocks.append(block)

    def jump(self, to: Block) -> None:
        block = self.block
        if block.number >= 0:
            block.way = len(to.predecessors)
            block.successors.append(to)
            to.predecessors.append(block)
            if block.is_reachable:
                to.is_reachable = True
                to.ways.append(block.way)
        self.block = self.nowhere

    def branch(self, condition: Op, outcomes: Outcomes, node: Syntax) -> list[Block]:
        """Returns the block for true and the one for false."""
        block, arms = self.block, [self.label(node), self.label(node)]
        if block.number >= 0:
            block.test = Effect(("test",), (condition,), VOID, node)
            block.ops.append(block.test)
            block.successors = arms
            for arm, is_possible in zip(arms, outcomes, strict=True):
                arm.predecessors.append(block)
                arm.is_reachable = block.is_reachable and is_possible
        return arms

    def open_loop(self, node: Syntax) -> Block:
        head = self.label(node)
        self.jump(head)
        self.start(head)
        return head

    def close_loop(self, head: Block) -> None:
        head.is_head = True
        head.span = slice(head.number, len(self.code.blocks))

    def leave(self, values: Sequence[Op], node: Syntax) -> None:
        self.listed(Effect(("return",), values, VOID, node))
        self.block = self.nowhere

    def choice(self, join: Block, room: int, arms: list[Op]) -> Phi:
        """The value of a choice whose arms have jumped to `join`. `room` is its condition's."""
        self.start(join)
        phi = Phi(join, NO_PLACE, arms)
        join.phis.append(phi)
        if room:
            self.code.nested[phi] = room
        phi.room = max(1, room, *[arm.room for arm in arms])
        return phi

    # Operations.

    def slot(self, number: int) -> int:
        """The place of a slot."""
        if number not in self.slot_places:
            self.slot_places[number] = self.code.first_slot + len(self.code.slots)
            self.code.slots.append(number)
        return self.slot_places[number]

    def read(self, place: int, node: Syntax) -> Read:
        block, op = self.block, Read(place, node)
        block.ops.append(op)
        if not block.writes >> place & 1:
            block.reads |= 1 << place
        return op

    def write(self, place: int, value: Op, node: Syntax) -> Write:
        block, op = self.block, Write(place, value, node)
        block.ops.append(op)
        block.writes |= 1 << place
        return op

    def computed(self, op: AnyOp, last_is_result: bool = False) -> AnyOp:
        """Counts the values that wait inside `op`. The result of an assignment never waits."""
        waiting = most = 0
        for operand in op.operands:
            if operand.room:
                most = max(most, waiting + operand.room)
                waiting += 1
        if most and not (last_is_result and waiting == 1 and op.operands[-1].room):
            self.code.nested[op] = most
        op.room = most or 1
        return op

    def listed(self, op: AnyOp) -> AnyOp:
        self.block.ops.append(op)
        return op

    def check(self, label: Label, operands: Sequence[Op], node: Syntax) -> None:
        self.listed(Check(label, operands, VOID, node))

    def change(self, label: Label, operands: Sequence[Op], node: Syntax) -> None:
        self.block.writes |= 1 << HEAP
        self.computed(self.listed(Change(label, operands, VOID, node)), last_is_result=True)

    def call(
        self, method: MethodSymbol, is_virtual: bool, operands: Sequence[Op], node: Syntax
    ) -> Call:
        owner = None if is_virtual else method.owner.name
        label = ("call", owner, method.name, *[parameter.name for parameter in method.parameters])
        op = self.listed(Call(label, operands, method.result, node))
        op.method, op.is_virtual, op.hidden_callees = method, is_virtual, ()
        self.block.writes |= 1 << HEAP
        self.code.has_calls = True
        return self.computed(op)

    def new(self, label: Label, type: Type, operands: Sequence[Op], node: Syntax) -> New:
        op = New(label, operands, type, node)
        self.block.objects.append(op)
        self.code.has_objects = True
        return self.computed(op)

    def cast(self, value: Op, wanted: Type, node: Syntax) -> Cast:
        op = Cast(("cast", wanted.name), (value,), wanted, node)
        self.block.ops.append(op)
        op.room = value.room
        return op

    def convert(self, value: Op, wanted: Type, node: Syntax) -> Convert:
        op = Convert(("to", wanted.name), (value,), wanted, node)
        op.room = value.room
        return op

    def converted(self, value: Op, found: Type, wanted: Type, node: Syntax) -> Op:
        """A box is the value that it holds, so only a primitive type asks for anything."""
        if type(wanted) is not Primitive:
            return value
        if type(found) is not Primitive:
            found = unboxed(found)
            value = self.cast(value, found, node)  # a box may be null
        return value if found is wanted else self.convert(value, wanted, node)
