"""The memory rules, read off the target alone.

Each slot lies within its method's `alloca`. On shared memory, moreover, a call leaves only the
empty slots of the method that it entered last: nothing stored before it can be loaded after it,
and a slot used after it must lie within that method's `alloca`.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import compress

from grammar import tree
from grammar.constants import outcomes
from grammar.diagnostics import plural
from grammar.symbols import MethodSymbol
from validator.memory import alloca_size, is_memory_call, number_in
from validator.proof import kinds
from validator.proof.faults import Fault, fault_at, quoted

_ALL_SLOTS = -1
_HINT = "on the course's shared Memory"

# A call of each method that may be the last one called. The key None: there may have been none.
Calls = dict[MethodSymbol | None, tree.Call | None]
State = tuple[int, Calls]  # first, a bit for each slot that a call may have emptied


def memory_faults(target: tree.Program, shared: bool) -> Iterator[Fault]:
    """At most one for each method."""
    flows = {method.symbol: _Flow(method, shared) for method in target.methods}
    smallest = _smallest_entered_last(flows) if shared else {}
    for flow in flows.values():
        for access, (lost, calls) in flow.accesses.items():
            if message := _breach(access, flow.size, lost, calls, smallest):
                start = f"line {access.line} {access.name.value}s slot "
                kind = kinds.LOST_AT_CALL if lost else kinds.NO_PADDING
                kind = kinds.SLOT_OUT_OF_RANGE if number_in(access) >= flow.size else kind
                yield fault_at(kind, target, access, f"{start}{number_in(access)}{message}")
                break


def _breach(
    access: tree.Call,
    size: int,
    lost: bool,
    calls: Calls,
    smallest: dict[MethodSymbol, tuple[int, MethodSymbol]],
) -> str | None:
    slot = number_in(access)
    if slot >= size:
        return f", but `alloca({size})` gives this method {plural(size, 'slot')}, numbered from 0"
    for callee, call in calls.items():
        if callee and call:
            after = f" after the call {quoted(call)} on line {call.line}, but {_HINT} "
            if lost:
                return after + "a call replaces the caller's slots; keep the value in a register"
            room, last = smallest.get(callee, (size, callee))
            if slot >= room:
                left = f"the {plural(room, 'slot')} of `{last.full_name}`"
                verb = "exists" if room == 1 else "exist"
                return f"{after}only {left} then {verb}; raise its `alloca` to {slot + 1}"
    return None


def _smallest_entered_last(
    flows: "dict[MethodSymbol, _Flow]",
) -> dict[MethodSymbol, tuple[int, MethodSymbol]]:
    """Of the methods that a call can enter last, the one with the smallest `alloca`."""
    leads_to: dict[MethodSymbol | None, list[MethodSymbol]] = {}
    for method, flow in flows.items():
        for last in (*method.overrides, *flow.last):
            leads_to.setdefault(last, []).append(method)
    smallest: dict[MethodSymbol, tuple[int, MethodSymbol]] = {}
    for end in sorted(leads_to.get(None, ()), key=lambda method: flows[method].size):
        reached = [end]
        for method in reached:
            if method not in smallest:
                smallest[method] = (flows[end].size, end)
                reached += leads_to.get(method, ())
    return smallest


def _merge(a: State, b: State) -> State:
    return a[0] | b[0], a[1] if a[1] is b[1] else b[1] | a[1]


class _Flow:
    """`accesses` has each load and store: whether its value is lost, and the calls before it."""

    def __init__(self, method: tree.Method, shared: bool) -> None:
        self.size = alloca_size(method)
        self.shared = shared
        self.accesses: dict[tree.Call, tuple[bool, Calls]] = {}
        self.heads: dict[tree.Statement, State] = {}
        self.bits: dict[int, int] = {}  # by slot, whose number may be huge
        self.changed = True
        while self.changed:
            self.changed = False
            self.last = self._statement(method.body, (0, {None: None}))[1]

    def _statement(self, node: tree.Statement | None, state: State) -> State:
        if node is None:
            return state
        if type(node) is tree.Block:
            for statement in node.statements:
                state = self._statement(statement, state)
            return state
        if type(node) is tree.While or type(node) is tree.For:
            state = self._statement(node.initial, state)
            head = _merge(state, self.heads.get(node, state))
            state = self._expression(node.condition, head) if node.condition else head
            end = self._statement(node.update, self._statement(node.body, state))
            self.heads[node] = merged = _merge(head, end)
            self.changed |= merged != head
            return state
        for part in tree.expressions_of(node):
            state = self._expression(part, state)
        if type(node) is tree.If:
            branches = compress((node.then, node.otherwise), outcomes(node.condition))
            return reduce(_merge, [self._statement(branch, state) for branch in branches])
        return state

    def _expression(self, node: tree.Expression, state: State) -> State:
        while type(node) is tree.Parenthesised or type(node) is tree.Cast:
            node = node.operand
        if isinstance(node, tree.Leaf):
            return state
        if type(node) is tree.Binary:
            state = self._expression(node.left, state)
            after = self._expression(node.right, state)
            return _merge(state, after) if node.operator in ("&&", "||") else after
        if type(node) is tree.Call and is_memory_call(node):
            return self._access(node, state)
        for operand in tree.operands(node):
            state = self._expression(operand, state)
        if type(node) is tree.Call and node.method and self.shared:
            return _ALL_SLOTS, {node.method: node}
        return state

    def _access(self, node: tree.Call, state: State) -> State:
        name = node.name.value
        if name == "alloca":
            return state
        bit = 1 << self.bits.setdefault(number_in(node), len(self.bits))
        if name == "store":
            lost, calls = self._expression(node.arguments[1], state)
            state = lost & ~bit, calls
        self.accesses[node] = (bool(state[0] & bit), state[1])
        return state
