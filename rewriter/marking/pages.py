"""Writes a student's feedback: one page, with their outputs beside it, and nothing hidden."""

import os
import shutil
from typing import NamedTuple

from grammar.diagnostics import Source, printable
from rewriter.batch.failures import attempt
from rewriter.batch.files import write_file
from rewriter.grading.keeping import output_name, placed
from rewriter.marking.assignment import CASES
from rewriter.marking.feedback import fault_groups, first_features, title_of
from rewriter.marking.marks import CaseMark, Marks
from rewriter.marking.rules import rule_in_words
from rewriter.marking.settings import Settings
from rewriter.marking.templates import render
from rewriter.marking.topics import summary_of
from rewriter.options import Options
from validator.proof.kinds import RUNS_DIFFER
from validator.reports import case_text

PAGE, OUTPUTS, _EXPLAINED = "index.html", "outputs", "explained"
_MOST_EXPLAINED = 3  # pages for one student
_LISTED_LINES, _LISTED_WIDTH = 150, 200
_LOG_LINES = 40


class Line(NamedTuple):
    number: int
    text: str
    remark: str


class Example(NamedTuple):
    """A failing case, laid out. `explained` is the path of a page that follows its values."""

    mark: CaseMark
    messages: list[str]
    source: list[Line]
    output: list[Line]
    log: str
    explained: str | None


def write_feedback(folder: str, student: str, marks: Marks) -> None:
    for part in (CASES, OUTPUTS, _EXPLAINED):  # a case may have been hidden since the last run
        shutil.rmtree(os.path.join(folder, part), ignore_errors=True)
    visible = [mark for mark in marks.cases if not mark.case.is_hidden]
    _write_outputs(folder, visible)
    for mark in visible:
        if mark.fault:
            write_file(os.path.join(folder, CASES, mark.case.name), mark.case.text)

    settings, groups = marks.assignment.settings, fault_groups(marks)
    examples = {}
    for rank, group in enumerate(groups):
        if smallest := group.example:
            explained = _explain(folder, smallest, settings) if rank < _MOST_EXPLAINED else None
            examples[group.title] = _example(smallest, explained)
    page = render(
        "feedback.html",
        student=student,
        marks=marks,
        settings=settings,
        rule=rule_in_words(settings),
        groups=groups,
        examples=examples,
        percentages=marks.percentages,
        weak=first_features(marks),
        summary_of=summary_of,
        title_of=title_of,
    )
    write_file(os.path.join(folder, PAGE), page)


def write_hidden(folder: str, marks: Marks) -> None:
    """For the staff: the outputs and messages that the feedback leaves out."""
    shutil.rmtree(os.path.join(folder, OUTPUTS), ignore_errors=True)
    hidden = [mark for mark in marks.cases if mark.case.is_hidden]
    _write_outputs(folder, hidden)
    report = ""
    for mark in hidden:
        result = placed(mark.result, f"{CASES}/{mark.case.name}", output_path("", mark))
        report += f"{mark.label}, {mark.score:g} of {mark.case.weight:g}: {case_text(result)}\n"
    write_file(os.path.join(folder, "hidden-cases.txt"), report)


def output_path(folder: str, mark: CaseMark) -> str:
    return os.path.join(folder, OUTPUTS, mark.case.name)


def _write_outputs(folder: str, cases: list[CaseMark]) -> None:
    for mark in cases:
        write_file(output_path(folder, mark), mark.reply.output)
        if mark.fault and mark.reply.log:
            write_file(f"{output_path(folder, mark)}.stderr.txt", mark.reply.log)


def _example(mark: CaseMark, explained: str | None) -> Example:
    name = mark.case.name
    remarks: dict[int, str] = {}
    messages = []
    for item in mark.result.diagnostics:
        is_in_output = item.file == output_name(name) and bool(item.excerpt)  # not all of it
        is_placed = not is_in_output or item.message.startswith(f"line {item.line} ")
        messages.append(item.message if is_placed else f"line {item.line}: {item.message}")
        if is_in_output and item.kind == RUNS_DIFFER:
            remarks.setdefault(item.line, "where it shows")
        elif is_in_output and item.severity == "error":
            remarks[item.line] = "the fault"
            if item.cause_line:
                remarks.setdefault(item.cause_line, "its cause")
    log = "\n".join(map(printable, mark.reply.log.splitlines()[-_LOG_LINES:]))
    source, output = listing(mark.case.text, {}), listing(mark.reply.output, remarks)
    return Example(mark, messages, source, output, log, explained)


def listing(text: str, remarks: dict[int, str]) -> list[Line]:
    """Of a long text, the part round its first remark."""
    lines = Source(text.rstrip(), "").lines if text.strip() else []
    start = max(min(min(remarks, default=0) - _LISTED_LINES // 4, len(lines) - _LISTED_LINES), 0)
    return [
        Line(number, printable(line[:_LISTED_WIDTH].rstrip()), remarks.get(number, ""))
        for number, line in enumerate(lines[start : start + _LISTED_LINES], start + 1)
    ]


def _explain(folder: str, mark: CaseMark, settings: Settings) -> str | None:
    if mark.result.slots is None:
        return None  # there are no values to follow
    page = attempt(mark.case.path, _explanation, mark, settings)
    if not isinstance(page, str):
        return None  # the marks stand without it
    path = f"{_EXPLAINED}/{mark.case.name}.html"
    write_file(os.path.join(folder, path), page)
    return path


def _explanation(mark: CaseMark, settings: Settings) -> str:
    from rewriter.explain.page import explain  # a large import, which many runs do without

    options = Options(None, settings.memory, settings.package, settings.allocator)
    return explain(mark.case.text, mark.case.name, options, mark.reply.output, "your output")
