"""The rules of the course's shared memory.

A call leaves only the empty slots of the method that it entered last. So nothing stored before it
can be loaded after it, and a slot used after it must lie within that method's `alloca`.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from grammar import tree
from grammar.symbols import MethodSymbol
from validator.proof import kinds
from validator.proof.callees import Callee, Callees, Room, rooms
from validator.proof.code import Alloca, Block, Call, Code, Read, Write
from validator.proof.faults import Fault, quoted, slot_fault

_ALL_SLOTS = -1


class _State(NamedTuple):
    """`lost` has a bit for each place that a call may have emptied.

    `last` has a call of each method that may have been the last one called. The key None says that
    there may have been no call since the `alloca`.
    """

    lost: int
    last: dict[Callee | None, Call | None]


class SharedMemory:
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
        for access, (lost, last) in self._flow(code).accesses.items():
            slot = code.slots[access.place - code.first_slot]
            for callee, call in last.items():
                if not (callee and call):
                    continue
                if lost >> access.place & 1:
                    return slot_fault(kinds.LOST_AT_CALL, access, slot, "", **_about(call))
                room = self.smallest.get(callee)
                if room and slot >= room.size:
                    facts = _about(call) | {"callee": room.method.full_name, "room": room.size}
                    return slot_fault(kinds.NO_PADDING, access, slot, "", enough=slot + 1, **facts)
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
