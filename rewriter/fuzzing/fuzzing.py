"""Grades an allocator on generated programs, and shrinks one program for each kind of failure.

A quicker stand-in for the command may guide the search. Whatever is reported comes from the real
command, and where the two disagree, the real one does that work again.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

from grammar.diagnostics import FriendTJError
from rewriter.batch.failures import attempt
from rewriter.fuzzing.resident import SHORT_SHARE, Resident
from rewriter.fuzzing.shrinking import shrink
from rewriter.grading.command import TIMEOUT, Command, Reply
from rewriter.grading.grading import judge_reply
from validator.judge import Judge, Rules
from validator.proof import kinds
from validator.results import Result

SIMPLEST = """/*2*/
class Simplest {
  public static void main(String[] args) {
    int a;
    a = 1;
    System.out.println(a);
  }
}
"""
# In a log: the class of an exception, and where Java says that it was thrown.
_THROWN = re.compile(r"(\w*(?:Error|Exception))\b(?! in thread).*(?:\n\s+at (?:\S+/)?(\S+))?")

Kind = tuple[str | None, ...]


class Trial(NamedTuple):
    """A program, what the command replied, and the verdict."""

    name: str
    source: str
    reply: Reply
    result: Result

    @property
    def kind(self) -> Kind | None:
        """The same for two trials that fail the same way. None for a pass."""
        if self.result.passed:
            return None
        if self.reply.problem:
            thrown = _THROWN.search(self.reply.log)
            return (self.reply.kind, *(thrown.groups() if thrown else ()))
        kind = self.result.kind
        # One clobber shows in several ways, depending on what else the place held.
        return self.result.verdict, kinds.CLOBBER if kind in kinds.WRONG_VALUES else kind


class Findings(NamedTuple):
    """`failures` has the shortest program of each kind. `errors` are for the unjudged."""

    failed: int
    failures: list[Trial]
    errors: list[FriendTJError]


_Outcome = Trial | FriendTJError
Watch = Callable[[Iterator[_Outcome]], Iterable[_Outcome]]


class Fuzzer:
    def __init__(self, command: Command, rules: Rules, resident: Resident | None = None) -> None:
        self.command = command
        self.rules = rules
        self.resident = resident

    def search(self, programs: dict[str, str], watch: Watch = iter) -> Findings:
        """`programs` are by name. `watch` sees each outcome as it comes, to show progress."""
        outcomes = list(watch(self._outcomes(programs)))
        trials = [outcome for outcome in outcomes if isinstance(outcome, Trial)]
        shortest: dict[Kind | None, Trial] = {}
        for trial in sorted(trials, key=lambda trial: len(trial.source)):
            shortest.setdefault(trial.kind, trial)
        samples = list(shortest.values())  # a pass among them
        if self.resident:
            samples = [self._run(self.command, t.name, t.source) for t in samples]
            if [trial.kind for trial in samples] != list(shortest):
                self.resident = None
                return self.search(programs, watch)
        return Findings(
            sum(not trial.result.passed for trial in trials),
            [trial for trial in samples if trial.kind],
            [outcome for outcome in outcomes if isinstance(outcome, FriendTJError)],
        )

    def never_answers(self, findings: Findings, count: int) -> bool:
        """Whether the command itself is broken, so that no program is to blame."""
        if findings.failed < count or len(findings.failures) != 1:
            return False
        [failure] = findings.failures
        if not failure.reply.problem:
            return False
        return self._run(self.command, "Simplest", SIMPLEST).kind == failure.kind

    def shrunk(self, failure: Trial) -> Trial:
        stand_in: Command | Resident | None = self.resident
        if not stand_in and failure.reply.kind == TIMEOUT:
            stand_in = self.command._replace(timeout=self.command.timeout * SHORT_SHARE)
        if stand_in:
            small = self._run(self.command, failure.name, self._shrunk_by(stand_in, failure).source)
            if small.kind == failure.kind:
                return small
        return self._shrunk_by(self.command, failure)

    def explained(self, failure: Trial) -> Trial:
        """With the runs and the witnesses, which the search does without."""
        return self._judged(failure.name, failure.source, failure.reply, brief=False)

    def _shrunk_by(self, runner: Command | Resident, failure: Trial) -> Trial:
        seen = {failure.source: failure}

        def fails(source: str) -> bool:
            seen[source] = self._run(runner, failure.name, source)
            return seen[source].kind == failure.kind

        return seen[shrink(failure.source, fails)]

    def _outcomes(self, programs: dict[str, str]) -> Iterator[_Outcome]:
        with closing((self.resident or self.command).replies(programs.values())) as replies:
            for (name, source), reply in zip(programs.items(), replies, strict=True):
                yield attempt(f"{name}.java", self._judged, name, source, reply)

    def _run(self, runner: Command | Resident, name: str, source: str) -> Trial:
        return self._judged(name, source, runner.reply(source))

    def _judged(self, name: str, source: str, reply: Reply, brief: bool = True) -> Trial:
        file = f"{name}.java"
        judge = Judge(source, file, self.rules._replace(brief=brief))
        return Trial(name, source, reply, judge_reply(judge, file, reply))
