"""Looks for a witness: a call on which a method and its target behave differently.

Both sides get equal arguments, and must print the same, throw the same, return the same, and leave
the same in every object that the caller can reach.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from grammar import tree
from validator.differences import parting
from validator.execution.limits import allowance
from validator.execution.machine import Machine, Run
from validator.execution.runtime import NULL, JavaObject, value_text
from validator.proof.form import partner
from validator.trials import Cells, New, Same, Trial, Value, call_text, names_in, simpler, trials

TRIALS, QUICK_TRIALS = 400, 40
TRIAL_STEPS = 5_000
BUDGET = 500_000  # steps of the source, in all trials of one method
LONG_TRIALS, LONG_STEPS = 4, 1_000_000  # a second chance for trials that did not end
_MOST_SIMPLIFICATIONS = 300


class _Outcome(NamedTuple):
    run: Run
    roots: dict[str, Any]  # what the caller holds afterwards, by name


def find_witness(
    source: Machine, target: Machine, method: tree.Method, thorough: bool
) -> str | None:
    """Says how a call differs, if one is found. `method` is the source's."""
    search = _Search(source, target, method)
    effort = TRIALS if thorough else QUICK_TRIALS
    candidates = islice(trials(source.program, method, search.methods[1]), effort)
    witness = search.first(_distinct(method, candidates), TRIAL_STEPS, BUDGET)
    if witness or not thorough:
        return witness
    return search.first(search.unfinished[:LONG_TRIALS], LONG_STEPS, LONG_TRIALS * LONG_STEPS)


def _distinct(method: tree.Method, candidates: Iterable[Trial]) -> Iterator[Trial]:
    seen = set()
    for trial in candidates:
        if (text := call_text(method, trial.values)) not in seen:
            seen.add(text)
            yield trial


class _Search:
    def __init__(self, source: Machine, target: Machine, method: tree.Method) -> None:
        self.machines = (source, target)
        self.methods = (method, partner(method, target.program))
        self.unfinished: list[Trial] = []
        self.spent = 0

    def first(self, candidates: Iterable[Trial], steps: int, budget: int) -> str | None:
        self.spent = 0
        for trial in candidates:
            if self.spent > budget:
                break
            if difference := self._difference(trial, steps):
                return self._simplest(trial, steps, difference)
        return None

    def _simplest(self, trial: Trial, steps: int, difference: str) -> str:
        """Sets only the fields that matter, so that the witness is short."""
        self.spent = 0
        candidates = simpler(trial.values)
        for _ in range(_MOST_SIMPLIFICATIONS):
            values = next(candidates, None)
            if values is None or self.spent > BUDGET:
                break
            if still := self._difference(trial._replace(values=values), steps):
                trial, difference = trial._replace(values=values), still
                candidates = simpler(values)
        return f"{call_text(self.methods[0], trial.values)} {difference}"

    def _difference(self, trial: Trial, steps: int) -> str | None:
        wanted = self._call(0, trial, steps)
        # Large numbers can make a right target slow, so only small ones show that it never ends.
        must_end = trial.mild and not wanted.run.cut_short
        found = self._call(1, trial, allowance(wanted.run.steps) if must_end else 4 * steps)
        self.spent += max(wanted.run.steps, found.run.steps // 4)
        if not wanted.run.agrees_with(found.run) or (must_end and found.run.cut_short):
            _, first, second = parting(wanted.run, found.run)
            if first == "ends":
                first = _returns(wanted)
            if second == "ends":
                second = _returns(found)
            return f"{first} in the source, and {second} here"
        if wanted.run.cut_short and trial.mild:
            self.unfinished.append(trial)
        # Nothing can catch an exception, so nothing sees what one leaves behind.
        return None if wanted.run.error or found.run.error else self._other_effect(wanted, found)

    def _call(self, side: int, trial: Trial, steps: int) -> _Outcome:
        machine, method = self.machines[side], self.methods[side]
        roots: dict[str, Any] = {}

        def call() -> None:
            for name, value in zip(names_in(self.methods[0]), trial.values, strict=True):
                roots[name] = _made(machine, value, roots, name)
            result = machine.code[method](*roots.values())
            if not method.is_main:
                roots[_RESULT] = result

        return _Outcome(machine.run(call, steps), roots)

    def _other_effect(self, wanted: _Outcome, found: _Outcome) -> str | None:
        """Walks both heaps in step. Objects match if they are reached by the same paths."""
        source, target = self.machines
        queue = deque((name, wanted.roots[name], found.roots[name]) for name in wanted.roots)
        seen: tuple[dict[int, str], dict[int, str]] = ({}, {})
        while queue:
            path, first, second = queue.popleft()
            texts = [_described(first, seen[0]), _described(second, seen[1])]
            if texts[0] != texts[1]:
                verb = "returns" if path == _RESULT else f"leaves `{path}` as"
                return f"{verb} {texts[0]} in the source, and {texts[1]} here"
            if first is NULL or isinstance(first, int | float) or id(first) in seen[0]:
                continue
            seen[0][id(first)] = seen[1][id(second)] = path
            if isinstance(first, JavaObject):
                for owner in _lineage(source, first):
                    for name in source.program.symbols[owner].fields:
                        held = (
                            getattr(first, _field(source, owner, name)),
                            getattr(second, _field(target, owner, name)),
                        )
                        queue.append((f"{path}.{name}"[-200:], *held))
            elif first != second:
                pairs = enumerate(zip(first, second, strict=True))
                queue.append(next((f"{path}[{n}]", a, b) for n, (a, b) in pairs if a != b))
        return None


_RESULT = "(result)"


def _lineage(machine: Machine, item: JavaObject) -> list[str]:
    symbol = machine.program.symbols.get(item.java_name)
    return [owner.name for owner in symbol.lineage()] if symbol else []


def _field(machine: Machine, owner: str, name: str) -> str:
    return machine.names.of_field(machine.program.symbols[owner].fields[name])


def _made(machine: Machine, value: Value, roots: dict[str, Any], name: str = "") -> object:
    if type(value) is New:
        made = machine.heap.new_object(machine.state[machine.names.of_class(value.class_name)])
        if name:
            roots[name] = made
        for field, held in value.fields:
            setattr(made, _field(machine, field.owner, field.name), _made(machine, held, roots))
        return made
    if type(value) is Cells:
        return machine.heap.ints("i", value.values)
    if type(value) is Same:
        return roots[value.name]
    return NULL if value is None else value


def _returns(outcome: _Outcome) -> str:
    if _RESULT not in outcome.roots:
        return "ends"
    return f"returns {_described(outcome.roots[_RESULT], {})}"


def _described(value: Any, seen: dict[int, str]) -> str:
    if value is NULL or isinstance(value, int | float):
        return value_text(value)
    if id(value) in seen:
        return f"the same as `{seen[id(value)]}`"
    if isinstance(value, JavaObject):
        return f"a `{value.java_name}`"
    return f"an array of {len(value)}"
