"""The memory rules, read off the target alone.

Each slot lies within its method's `alloca`. On shared memory, moreover, a call leaves only the
empty slots of the method that it entered last: nothing stored before it can be loaded after it,
and a slot used after it must lie within that method's `alloca`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from grammar import tree
from grammar.symbols import MethodSymbol
from validator.memory import alloca_size
from validator.proof import kinds
from validator.proof.callees import Callee, Callees, Room, rooms
from validator.proof.code import Alloca, Block, Call, Code, Op, Read, Write
from validator.proof.faults import Fault, fault_at, quoted
from validator.proof.form import units_of
from validator.proof.frames import mark_faults
from validator.proof.hidden import Hidden
from validator.proof.lowering import lower

_ALL_SLOTS = -1


class _State(NamedTuple):
    """`lost` has a bit for each place that a call may have emptied.

    `last` has a call of each method that may have been the last one called. The key None says that
    there may have been no call since the `alloca`.
    """

    lost: int
    last: dict[Callee | None, Call | None]


def memory_faults(target: tree.Program, shared: bool) -> Iterator[Fault]:
    """At most one for each method."""
    hidden = Hidden(target)
    return faults_in([lower(unit, hidden) for unit in units_of(target).values()], shared)


def faults_in(codes: Sequence[Code], shared: bool) -> Iterator[Fault]:
    rules = _Rules(codes)
    for code in codes:
        if code.slots and (fault := _out_of_range(code) or (shared and rules.breach(code))):
            yield fault
    yield from mark_faults(codes)


def _out_of_range(code: Code) -> Fault | None:
    unit, enough = code.unit, max(code.slots) + 1
    size = alloca_size(unit) if type(unit) is tree.Method else 0
    is_early = type(unit) is not tree.Method or unit.is_constructor  # code may precede the alloca
    if enough <= size and not is_early:
        return None
    for op in (op for block in code.blocks if block.is_reachable for op in block.ops):
        is_early = is_early and type(op) is not Alloca
        slot = code.slot(op.place) if type(op) is Read or type(op) is Write else None
        if slot is not None and is_early:
            return _fault(kinds.SLOT_OUT_OF_RANGE, op, slot, "before alloca")
        if slot is not None and slot >= size:
            return _fault(kinds.SLOT_OUT_OF_RANGE, op, slot, size=size, enough=enough)
    return None


def _fault(kind: str, access: Op, slot: int, clause: str = "", **facts: object) -> Fault:
    verb = "loads" if type(access) is Read else "stores"
    return fault_at(kind, access.node, "access", clause or kind, verb=verb, slot=slot, **facts)


class _Rules:
    def __init__(self, codes: Sequence[Code]) -> None:
        self.codes = {code.unit: code for code in codes}
        self.callees = Callees(self.codes)
        self.flows: dict[Code, _Flow] = {}

    def _flow(self, code: Code) -> "_Flow":
        if code not in self.flows:
            self.flows[code] = _Flow(code, self.callees)
        return self.flows[code]

    @cached_property
    def smallest(self) -> dict[Callee, Room]:
        last: dict[MethodSymbol, Iterable[Callee | None]] = {
            unit.symbol: self._flow(code).last if code.has_calls else [None]
            for unit, code in self.codes.items()
            if type(unit) is tree.Method
        }
        return rooms(last)

    def breach(self, code: Code) -> Fault | None:
        if not code.has_calls:
            return None
        for access, (lost, last) in self._flow(code).accesses.items():
            slot = code.slots[access.place - code.first_slot]
            for callee, call in last.items():
                if not (callee and call):
                    continue
                if lost >> access.place & 1:
                    return _fault(kinds.LOST_AT_CALL, access, slot, "", **_about(call))
                room = self.smallest.get(callee)
                if room and slot >= room.size:
                    facts = _about(call) | {"callee": room.method.full_name, "room": room.size}
                    return _fault(kinds.NO_PADDING, access, slot, "", enough=slot + 1, **facts)
        return None


def _about(call: Call) -> dict[str, object]:
    what = "the making of a text from" if call.hidden_callees else "the call"
    return {"call": f"{what} {quoted(call.node)}", "call_line": call.node.line}


def _after(call: Call, callees: list[Callee | None], state: _State) -> _State:
    entered: dict[Callee | None, Call | None] = dict.fromkeys(filter(None, callees), call)
    if not entered:
        return state
    return _State(_ALL_SLOTS, entered | state.last if None in callees else entered)


class _Flow:
    """`accesses` has the state just after each load and store, and `last` is that at the exits."""

    def __init__(self, code: Code, callees: Callees) -> None:
        self.code = code
        self.callees = callees
        self.accesses: dict[Read | Write, _State] = {}
        self.last: dict[Callee | None, Call | None] = {}
        starts, work, waiting = {0: _State(0, {None: None})}, [0], {0}
        while work:
            block = code.blocks[heappop(work)]
            waiting.remove(block.number)
            state = self._run(block, starts[block.number])
            if not block.successors:
                self.last |= state.last
            for number in (after.number for after in block.successors if after.is_reachable):
                old = starts.get(number)
                if old and not state.lost & ~old.lost and state.last.keys() <= old.last.keys():
                    continue
                starts[number] = (
                    _State(old.lost | state.lost, state.last | old.last) if old else state
                )
                if number not in waiting:
                    waiting.add(number)
                    heappush(work, number)

    def _run(self, block: Block, state: _State) -> _State:
        first_slot = self.code.first_slot
        for op in block.ops:
            if type(op) is Read:
                if op.place >= first_slot:
                    self.accesses[op] = state
            elif type(op) is Write:
                if op.place >= first_slot:
                    self.accesses[op] = state = _State(state.lost & ~(1 << op.place), state.last)
            elif type(op) is Call:
                state = _after(op, self.callees.of(op), state)
            elif type(op) is Alloca:
                state = _State(0, {None: None})
        return state
