"""What a student is told: their faults by kind, each with its smallest case that they may see."""

from collections import defaultdict
from typing import NamedTuple

from grammar.diagnostics import Diagnostic
from rewriter.grading import command
from rewriter.grading.keeping import placed
from rewriter.marking import rules
from rewriter.marking.marks import NOT_JUDGED, CaseMark, Marks
from validator.proof import kinds
from validator.results import Result, failure

_TITLES = {
    command.NO_START: "The command cannot be started",
    command.CRASH: "The allocator crashes",
    command.KILLED: "The allocator is killed, or exhausts the machine",
    command.TIMEOUT: "The allocator does not finish in time",
    command.FLOOD: "The allocator prints far too much",
    command.SILENT: "The allocator prints nothing",
    kinds.MALFORMED: "The output does not parse or compile",
    kinds.COURSE_GRAMMAR: "The course's grammar rejects the output",
    kinds.HEADER: "The header or the import is wrong",
    kinds.CHANGED_CLASS: "A class or a method's heading has changed",
    kinds.TYPED_LOCAL: "A local of the source is left in the output",
    kinds.TOO_MANY_REGISTERS: "A method has more than k registers",
    kinds.BAD_ALLOCA: "An alloca is missing or misplaced",
    kinds.EXTRA_REGISTER: "A parameter or a field serves as a register",
    kinds.SIDE_STORAGE: "Values wait inside an expression",
    kinds.SLOT_OUT_OF_RANGE: "A slot lies outside its alloca",
    kinds.LOST_AT_CALL: "A call loses a value that waits in a slot",
    kinds.NO_PADDING: "A slot is used after a call that leaves too few",
    kinds.NEEDS_OUR_MEMORY: "The output needs another Memory class",
    kinds.BAD_MARK: "A use of CALL_FRAME is missing or misplaced",
    kinds.CLOBBER: "A value is overwritten while it is live",
    kinds.DEAD_DEFINITION: "A value that nothing reads overwrites a live one",
    kinds.BACK_EDGE: "A value that a loop's next round needs is overwritten",
    kinds.WRONG_PLACE: "A value is read from the wrong place",
    kinds.BAD_CAST: "A cast names the wrong type",
    kinds.BOXES_COMPARED: "Registers are compared without their casts",
    kinds.OTHER_CODE: "A statement differs from the source's",
    kinds.OTHER_SHAPE: "The branches or loops differ from the source's",
    kinds.RUNS_DIFFER: "The output prints something other than the source does",
    kinds.WRONG_PACKAGE: "The output imports Memory from the wrong package",
    rules.EXTRA_SLOTS: "The output is right, but needs too many slots",
    rules.SPILLS_EVERYTHING: "The output is right, but spills everything",
    rules.OTHER_COUNTS: "The output is right, but its counts are not the expected ones",
    NOT_JUDGED: "The checker failed on this output; please tell the staff",
}
_UNTITLED = "The output is wrong"
_MOST_NAMED = 6  # features


class FaultGroup(NamedTuple):
    """The cases that lost marks for one kind of fault."""

    title: str
    cases: list[CaseMark]

    @property
    def lost(self) -> float:
        return round(sum(mark.case.weight - mark.score for mark in self.cases), 2)

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(mark.case.topic for mark in self.cases))

    @property
    def example(self) -> CaseMark | None:
        visible = [mark for mark in self.cases if not mark.case.is_hidden]
        return min(visible, key=lambda mark: len(mark.case.text), default=None)


def title_of(mark: CaseMark) -> str:
    """Of a case that has a fault. It says nothing about the case, so it suits a hidden one."""
    assert mark.fault
    return _TITLES.get(mark.fault.kind or "", _UNTITLED)


def fault_groups(marks: Marks) -> list[FaultGroup]:
    """The costliest first."""
    by_title = defaultdict(list)
    for mark in marks.cases:
        if mark.fault:
            by_title[title_of(mark)].append(mark)
    groups = [FaultGroup(title, cases) for title, cases in by_title.items()]
    return sorted(groups, key=lambda group: -group.lost)


def first_features(marks: Marks) -> list[str]:
    """The ones to look at first."""
    return marks.weak_features[:_MOST_NAMED]


def shown_result(marks: Marks, mark: CaseMark, kept_file: str | None = None) -> Result:
    """What a student may see of a case's result."""
    if not mark.case.is_hidden:
        return placed(mark.result, mark.case.path, kept_file)
    hidden = failure(mark.label, mark.result.verdict)
    if not mark.fault:
        return hidden._replace(passed=True)
    return hidden.noting(
        Diagnostic(marks.assignment.path, 1, 1, title_of(mark), kind=mark.fault.kind)
    )
