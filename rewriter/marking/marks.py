"""Judges a submission's outputs, and turns the verdicts into marks."""

from typing import NamedTuple

from grammar.diagnostics import Diagnostic, FriendTJError, plural
from rewriter.batch.failures import attempt
from rewriter.grading.command import Reply
from rewriter.grading.grading import judge_reply
from rewriter.marking.assignment import Assignment, Case
from rewriter.marking.rules import deduction
from rewriter.marking.topics import weak_features
from rewriter.marking.trial import Setback, Trial
from validator.results import INVALID, UNPROVED, Result, failure

MARKED, REVIEW = "marked", "review"
NOT_JUDGED = "not-judged"  # the kind of a failure that is ours


class CaseMark(NamedTuple):
    """`label` is the name that a student may see. The result has passed only with full marks."""

    case: Case
    label: str
    reply: Reply
    result: Result
    score: float

    @property
    def fault(self) -> Diagnostic | None:
        """The one that cost the marks."""
        return next((item for item in self.result.diagnostics if item.severity == "error"), None)


class Marks(NamedTuple):
    """Of one submission. After a setback there are no `cases`."""

    assignment: Assignment
    cases: list[CaseMark]
    setback: Setback | None
    doubts: list[str]

    @property
    def score(self) -> float:
        return round(sum(mark.score for mark in self.cases), 2)

    @property
    def status(self) -> str:
        return self.setback.status if self.setback else REVIEW if self.doubts else MARKED

    @property
    def percentages(self) -> dict[str, int]:
        """By feature. Only full marks round to 100."""
        scores = {mark.case.name: mark.score for mark in self.cases}

        def percentage(cases: list[Case]) -> int:
            earned = sum(round(100 * scores.get(case.name, 0)) for case in cases)
            return 100 * earned // sum(round(100 * case.weight) for case in cases)

        return {name: percentage(cases) for name, cases in self.assignment.columns.items()}

    @property
    def weak_features(self) -> list[str]:
        """One with no case of its own is blamed only if none of the others is."""
        shares, tested = self.percentages, {case.topic for case in self.assignment.cases}
        own = {name: share for name, share in shares.items() if name in tested}
        return weak_features(own) or weak_features(shares)


def mark_trial(assignment: Assignment, trial: Trial) -> Marks:
    pairs = zip(assignment.cases, labels_of(assignment), trial.replies, strict=not trial.setback)
    cases = [_mark_case(assignment, case, label, reply) for case, label, reply in pairs]
    doubts = [trial.doubt] if trial.doubt else []
    unproved = sum(mark.result.verdict == UNPROVED for mark in cases)
    if unproved and not assignment.settings.allow_unproved:
        outputs = plural(unproved, "output")
        doubts.append(f"{outputs} printed the right thing, but could not be proved right")
    if unjudged := [mark.label for mark in cases if mark.result.kind == NOT_JUDGED]:
        doubts.append(
            f"friendtj failed to judge {', '.join(unjudged)}, which earned nothing so far"
        )
    return Marks(assignment, cases, trial.setback, doubts)


def labels_of(assignment: Assignment) -> list[str]:
    """Even the name of a hidden case could give it away."""
    visible = [case.name for case in assignment.cases if not case.is_hidden]
    hidden = range(len(assignment.cases) - len(visible))
    return visible + [f"hidden case {number + 1}" for number in hidden]


def _mark_case(assignment: Assignment, case: Case, label: str, reply: Reply) -> CaseMark:
    result = attempt(case.path, judge_reply, case.judge, case.name, reply)
    if isinstance(result, FriendTJError):
        result = failure(case.name, INVALID, result.diagnostics[0]._replace(kind=NOT_JUDGED))
    result = result._replace(references={"expected": case.expected.slots})
    if not result.passed:
        return CaseMark(case, label, reply, result, 0)
    lost = deduction(assignment.settings, case.expected, reply.output, result)
    if not lost:
        return CaseMark(case, label, reply, result, case.weight)
    result = result.noting(Diagnostic(case.path, 1, 1, lost.reason, kind=lost.kind))
    return CaseMark(case, label, reply, result, round(case.weight * (1 - lost.share), 2))
