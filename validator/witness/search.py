"""Tries calls of a method on both sides, within a budget, and words the first that differs."""

from collections.abc import Iterable, Iterator
from itertools import islice

from grammar import tree
from grammar.symbols import MethodSymbol
from validator.differences import parting
from validator.execution.limits import allowance
from validator.execution.machine import Machine
from validator.witness.calling import RESULT, Outcome, carry_out, counterpart
from validator.witness.effects import described, other_effect
from validator.witness.trials import Trial, trials
from validator.witness.wording import trial_text

TRIALS, QUICK_TRIALS = 400, 40
TRIAL_STEPS = 5_000
BUDGET = 500_000  # steps, in all trials of one method
LONG_TRIALS, LONG_STEPS = 4, 1_000_000  # a second chance for trials that did not end
_MOST_REPEATS = 60  # of trials that were tried already, in a row: there are then no others


def find_witness(
    source: Machine, target: Machine, method: MethodSymbol, thorough: bool
) -> str | None:
    """Says how a call differs, if one is found. `method` is the source's, or a constructor."""
    sides = [_code(method), _code(counterpart(method, target.program))]
    candidates = trials(source.program, method, sides)
    candidates = _distinct(islice(candidates, TRIALS if thorough else QUICK_TRIALS))
    search = _Search(source, target)
    witness = search.first(candidates, TRIAL_STEPS + sides[0].end - sides[0].start, BUDGET)
    if witness or not thorough:
        return witness
    return search.first(search.unfinished[:LONG_TRIALS], LONG_STEPS, LONG_TRIALS * LONG_STEPS)


def _code(method: MethodSymbol) -> tree.Node:
    """A constructor that is not written runs only the initialisers in its class."""
    node = method.node or method.owner.node
    assert node
    return node


def _distinct(candidates: Iterable[Trial]) -> Iterator[Trial]:
    seen: set[str] = set()
    repeats = 0
    for trial in candidates:
        text = trial_text(trial)
        repeats = repeats + 1 if text in seen else 0
        if repeats == _MOST_REPEATS:
            return
        if not repeats:
            seen.add(text)
            yield trial


class _Search:
    def __init__(self, source: Machine, target: Machine) -> None:
        self.source, self.target = source, target
        self.unfinished: list[Trial] = []
        self.spent = 0

    def first(self, candidates: Iterable[Trial], steps: int, budget: int) -> str | None:
        self.spent = 0
        for trial in candidates:
            if self.spent > budget:
                break
            if difference := self._difference(trial, steps):
                return self._shortest(trial, steps, difference)
        return None

    def _shortest(self, trial: Trial, steps: int, difference: str) -> str:
        """Leaves out all that prepares the call, or else each part that does not matter."""
        self.spent = 0
        numbers = range(1, trial.steps + 1)
        for omitted in (numbers, *([number] for number in numbers)):
            shorter = trial._replace(skipped=trial.skipped.union(omitted))
            is_worth_trying = self.spent <= BUDGET and trial_text(shorter) != trial_text(trial)
            if is_worth_trying and (still := self._difference(shorter, steps)):
                trial, difference = shorter, still
        return f"{trial_text(trial)} {difference}"

    def _difference(self, trial: Trial, steps: int) -> str | None:
        wanted = carry_out(trial, self.source, steps)
        if wanted.run.cut_short:
            if trial.mild:
                self.unfinished.append(trial)
            if not wanted.run.output:  # so nothing can be seen to differ
                self.spent += wanted.run.steps
                return None
        # Large numbers can make a right target slow, so only small ones show that it never ends.
        must_end = trial.mild and not wanted.run.cut_short
        found = carry_out(
            trial, self.target, allowance(wanted.run.steps) if must_end else 4 * steps
        )
        self.spent += max(wanted.run.steps, found.run.steps // 4)
        if not wanted.run.agrees_with(found.run) or (must_end and found.run.cut_short):
            _, first, second = parting(wanted.run, found.run, (_ending(wanted), _ending(found)))
            return f"{first} in the source, and {second} here"
        # Nothing can catch an exception, so nothing sees what one leaves behind.
        if wanted.run.error or found.run.error:
            return None
        return other_effect((self.source, self.target), wanted, found)


def _ending(outcome: Outcome) -> str:
    result = outcome.roots.get(RESULT)
    return f"returns {described(*result, {})}" if result else "returns"
