"""The memory rules, read off the target alone.

Each slot lies within its method's `alloca`. On shared memory, moreover, a call leaves only the
empty slots of the method that it entered last: nothing stored before it can be loaded after it,
and a slot used after it must lie within that method's `alloca`.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from grammar import tree
from grammar.symbols import MethodSymbol
from validator.memory import alloca_size
from validator.proof import kinds
from validator.proof.callees import Callee, Callees, Room
from validator.proof.code import Alloca, Block, Call, Code, Op, Read, Write
from validator.proof.faults import Fault, fault_at, quoted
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
    return faults_in([lower(method) for method in target.methods], shared)


def faults_in(codes: Iterable[Code], shared: bool) -> Iterator[Fault]:
    rules = _Rules(codes)
    for code in rules.codes.values():
        if fault := _out_of_range(code) or (shared and rules.breach(code)):
            yield fault


def _out_of_range(code: Code) -> Fault | None:
    size = alloca_size(code.method) if code.slots else 0
    if code.slots and max(code.slots) >= size:
        for op in (op for block in code.blocks if block.is_reachable for op in block.ops):
            slot = code.slot(op.place) if isinstance(op, Read | Write) else None
            if slot is not None and slot >= size:
                enough = max(code.slots) + 1
                return _fault(kinds.SLOT_OUT_OF_RANGE, op, slot, size=size, enough=enough)
    return None


def _fault(kind: str, access: Op, slot: int, **facts: object) -> Fault:
    verb = "loads" if type(access) is Read else "stores"
    return fault_at(kind, access.node, "access", kind, verb=verb, slot=slot, **facts)


class _Rules:
    def __init__(self, codes: Iterable[Code]) -> None:
        self.codes = {code.method.symbol: code for code in codes}
        self.callees = Callees()
        self.flows: dict[Code, _Flow] = {}

    def _flow(self, code: Code) -> "_Flow":
        if code not in self.flows:
            self.flows[code] = _Flow(code, self.callees)
        return self.flows[code]

    @cached_property
    def rooms(self) -> dict[Callee, Room]:
        last: dict[MethodSymbol, Iterable[Callee | None]] = {
            method: self._flow(code).last if code.has_calls else [None]
            for method, code in self.codes.items()
        }
        return self.callees.rooms(last)

    def breach(self, code: Code) -> Fault | None:
        if not (code.slots and code.has_calls):
            return None
        for access, (lost, last) in self._flow(code).accesses.items():
            slot = code.slots[access.place - code.first_slot]
            for callee, call in last.items():
                if not (callee and call):
                    continue
                if lost >> access.place & 1:
                    return _fault(kinds.LOST_AT_CALL, access, slot, **_about(call))
                room = self.rooms.get(callee)
                if room and slot >= room.size:
                    facts = _about(call) | {"callee": room.method.full_name, "room": room.size}
                    return _fault(kinds.NO_PADDING, access, slot, enough=slot + 1, **facts)
        return None


def _about(call: Call) -> dict[str, object]:
    return {"call": quoted(call.node), "call_line": call.node.line}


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
                state = _State(_ALL_SLOTS, dict.fromkeys(self.callees.of(op, self.code), op))
            elif type(op) is Alloca:
                state = _State(0, {None: None})
        return state
