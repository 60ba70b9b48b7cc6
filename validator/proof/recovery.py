"""What can be read back from anyone's target: its statements' origins and its variables' places.

This is for showing an allocation, right or wrong. No proof needs it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from grammar import tree
from grammar.limits import deep_recursion
from validator.proof.attempt import best_attempt
from validator.proof.code import Block, Code, Op, Read, Write, bits
from validator.proof.faults import statement_of
from validator.proof.form import partner
from validator.proof.hidden import Hidden
from validator.proof.lowering import lower
from validator.proof.ssa import State, live_places
from validator.proof.twins import Twins, copied, origin

Places = dict[str, tuple[str, ...]]


class Recovery(NamedTuple):
    """`statements` gives each statement of the target that of the source which it stands for.

    An added move has the statement that it serves; it is also among the `moves`. `before` and
    `after` give, for each statement of the source, the places of its live locals, such as `r1` or
    `slot 0`. A variable that has been overwritten has none.
    """

    statements: dict[tree.Statement, tree.Statement]
    moves: set[tree.Statement]
    before: dict[tree.Statement, Places]
    after: dict[tree.Statement, Places]


class _Step(NamedTuple):
    """One statement, with the states around it and the places that are live in them."""

    statement: tree.Statement
    ops: list[Op]
    states: tuple[State, State]
    live: tuple[int, int]


def recover(source: tree.Program, target: tree.Program, original: tree.Method) -> Recovery:
    """`target` must have the method. Where the two differ in shape, the result has gaps."""
    with deep_recursion():
        wanted = lower(original, Hidden(source), pruned=False)
        found = lower(partner(original, target), Hidden(target), pruned=False)
        return _Recoverer(wanted, found).recovery


class _Recoverer:
    def __init__(self, source: Code, target: Code) -> None:
        self.source, self.target = source, target
        self.recovery = Recovery({}, set(), {}, {})
        attempt = best_attempt(source, target)
        self.twins = Twins(attempt)
        self.partners = attempt.lockstep.partners | self.twins.of
        self.state = target.starts[target.blocks[0]]
        self.holders: dict[Op, set[int]] = {}  # of each live value, the places in that state
        live = live_places(source), live_places(target)
        for a, b in attempt.lockstep.stretches:
            wanted, found = _steps(a, source, live[0]), _steps(b, target, live[1])
            self._pair(found)
            self._locate(wanted, found, target.starts[b[0]])

    def _pair(self, steps: list[_Step]) -> None:
        statements = self.recovery.statements
        for step in steps:
            twin = next(filter(None, map(self.partners.get, reversed(step.ops))), None)
            if twin and (statement := _statement(twin)):
                statements.setdefault(step.statement, statement)
        # A move that brings a value to a register serves the next statement; a spill, the last.
        paired = [statements.get(step.statement) for step in steps]
        for index, step in enumerate(steps):
            move = step.ops[-1]
            if not paired[index] and type(move) is Write and copied(move):
                near = [_nearest(paired, index, 1), _nearest(paired, index, -1)]
                is_spill = move.place >= self.target.first_slot
                self.recovery.moves.add(step.statement)
                if served := near[is_spill] or near[not is_spill]:
                    statements[step.statement] = served

    def _locate(self, wanted: list[_Step], found: list[_Step], state: State) -> None:
        statements, moves = self.recovery.statements, self.recovery.moves
        own = {statements.get(s.statement): s for s in found if s.statement not in moves}
        for step in wanted:
            twin = own.get(step.statement)
            before, state = twin.states if twin else (state, state)
            places = self._places(step.states[0], step.live[0], before)
            self.recovery.before.setdefault(step.statement, places)
            self.recovery.after[step.statement] = self._places(step.states[1], step.live[1], state)

    def _places(self, variables: State, live: int, state: State) -> Places:
        first = self.source.parameters.stop
        # Few places change from one statement to the next, so only those are looked at again.
        changed = [p for p in range(first, len(state)) if state[p] is not self.state[p]]
        known, self.holders, self.state = self.holders, {}, state
        places = {}
        for variable in bits(live >> first << first):
            want = variables[variable]
            if self.source.variables[variable - 1].constant is not None:
                continue
            holders = known.get(want)
            fresh = range(first, len(state)) if holders is None else changed
            holders = (holders or set()).difference(fresh)
            holders.update(place for place in fresh if self._holds(want, state[place]))
            self.holders[want] = holders
            # Of two places with equal values, that which this variable's own statement wrote.
            twin = self.twins.of.get(origin(want)) if len(holders) > 1 else None
            exact = [place for place in holders if twin and origin(state[place]) is twin]
            names = map(self.target.name, sorted(exact or holders))
            places[self.source.name(variable)] = tuple(names)
        return places

    def _holds(self, want: Op, write: Op) -> bool:
        if self.twins.of.get(write) is want:
            return True
        if self.twins.granting.are_other_computations(want.root, write.root):
            return self.twins.attempt.equality.was_shown(want, write)  # a claim would cost more
        return self.twins.granting.same(want, write)


def _statement(op: Op) -> tree.Statement | None:
    node = statement_of(op.node)
    return node if isinstance(node, tree.Statement) and type(node) is not tree.Block else None


def _nearest(paired: list[tree.Statement | None], index: int, step: int) -> tree.Statement | None:
    indices = range(index, len(paired) if step > 0 else -1, step)
    return next(filter(None, map(paired.__getitem__, indices)), None)


def _steps(stretch: list[Block], code: Code, live: list[int]) -> list[_Step]:
    return [step for block in stretch for step in _steps_of(block, code, live)]


def _steps_of(block: Block, code: Code, live: list[int]) -> Iterator[_Step]:
    groups: dict[tree.Statement, list[Op]] = {}
    for op in block.ops:
        if statement := _statement(op):
            groups.setdefault(statement, []).append(op)
    now = 0
    for successor in block.successors:
        now |= live[successor.number]
    lives = {}
    for statement, ops in reversed(groups.items()):
        after = now
        for op in reversed(ops):
            if type(op) is Write:
                now &= ~(1 << op.place)
                after |= 1 << op.place
            elif type(op) is Read:
                now |= 1 << op.place
        lives[statement] = now, after
    state = code.starts[block]
    for statement, ops in groups.items():
        before, state = state, state.copy()
        for op in ops:
            if type(op) is Write:
                state[op.place] = op
        yield _Step(statement, ops, (before, state), lives[statement])
