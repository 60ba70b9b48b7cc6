"""Puts operations into blocks, and blocks into a method's code."""

from collections.abc import Sequence
from typing import TypeVar

from grammar import tree
from grammar.symbols import MethodSymbol
from validator.proof.code import (
    HEAP,
    NO_PLACE,
    NOTHING,
    Alloca,
    Block,
    Call,
    Change,
    Check,
    Code,
    Effect,
    Event,
    Label,
    New,
    Op,
    Phi,
    Read,
    Syntax,
    Type,
    Write,
)

Outcomes = tuple[bool, bool]  # whether a condition can be true, and whether it can be false
AnyOp = TypeVar("AnyOp", bound=Op)
AnyEvent = TypeVar("AnyEvent", bound=Event)


class Builder:
    """A block that nothing leads to is never placed, so what is put into it is lost."""

    def __init__(self, method: tree.Method) -> None:
        self.code = Code(method)
        self.slot_places: dict[int, int] = {}
        self.block = self.label(method)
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
        self.block = self.label(block.node)

    def fall_into(self, block: Block) -> None:
        self.jump(block)
        self.start(block)

    def branch(self, condition: Op, outcomes: Outcomes, node: Syntax) -> list[Block]:
        """Returns the block for true and the one for false, to be started in that order."""
        block, arms = self.block, [self.label(node), self.label(node)]
        if block.number >= 0:
            block.test = Effect(("test",), (condition,), NOTHING, node)
            block.ops.append(block.test)
            block.successors = arms
            for arm, is_possible in zip(arms, outcomes, strict=True):
                arm.predecessors.append(block)
                arm.is_reachable = block.is_reachable and is_possible
        return arms

    def open_loop(self, node: Syntax) -> Block:
        head = self.label(node)
        self.fall_into(head)
        return head

    def close_loop(self, head: Block) -> None:
        head.is_head = True
        head.span = slice(head.number, len(self.code.blocks))

    def leave(self, values: Sequence[Op], node: Syntax) -> None:
        self.event(Effect(("return",), values, NOTHING, node))
        self.block = self.label(node)

    def choice(self, join: Block, condition: Op, arms: list[Op]) -> Phi:
        """The value of a conditional expression, whose arms have jumped to `join`."""
        self.start(join)
        phi = Phi(join, NO_PLACE, arms)
        join.phis.append(phi)
        if condition.room:
            self.code.nested[phi] = condition.room
        phi.room = max(1, condition.room, *[arm.room for arm in arms])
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

    def event(self, op: AnyEvent) -> AnyEvent:
        self.block.ops.append(op)
        self.block.events.append(op)
        return op

    def check(self, label: Label, operands: Sequence[Op], node: Syntax) -> None:
        self.event(Check(label, operands, NOTHING, node))

    def change(self, label: Label, operands: Sequence[Op], node: Syntax) -> None:
        self.block.writes |= 1 << HEAP
        self.computed(self.event(Change(label, operands, NOTHING, node)), last_is_result=True)

    def call(
        self, method: MethodSymbol, is_virtual: bool, operands: Sequence[Op], node: Syntax
    ) -> Call:
        op = self.event(Call(("call", method.signature), operands, method.result, node))
        op.method, op.is_virtual = method, is_virtual
        self.block.writes |= 1 << HEAP
        self.code.has_calls = True
        return self.computed(op)

    def new(self, type: Type, operands: Sequence[Op], node: Syntax) -> New:
        op = New(("new", type), operands, type, node)
        self.block.objects.append(op)
        return self.computed(op)

    def alloca(self, size: int, node: Syntax) -> None:
        op = Alloca((size,), (), NOTHING, node)
        self.block.ops.append(op)
        self.code.allocas.append(op)
