"""One submission's marks, for a terminal, a program, GitHub or Gradescope.

`kept` is the folder of its feedback, if that was written. No report shows a hidden case.
"""

import json
from collections.abc import Callable
from itertools import zip_longest

from grammar.diagnostics import Diagnostic, plural, printable
from rewriter.marking.feedback import fault_groups, first_features, shown_result, title_of
from rewriter.marking.marks import CaseMark, Marks, labels_of
from rewriter.marking.pages import listing, output_path
from rewriter.marking.rules import rule_in_words
from rewriter.marking.topics import summary_of
from validator import reports
from validator.results import WRONG, Result, failure


def score_line(marks: Marks) -> str:
    return f"{marks.score:g} of {marks.assignment.max_score:g} marks"


def _shown(marks: Marks, mark: CaseMark, kept: str | None) -> Result:
    return shown_result(marks, mark, kept and output_path(kept, mark))


def _setback_result(marks: Marks, name: str) -> Result:
    assert marks.setback
    status, problem, _ = marks.setback
    return failure(name, WRONG, Diagnostic(marks.assignment.path, 1, 1, problem, kind=status))


def _results(marks: Marks, kept: str | None) -> list[Result]:
    if marks.setback:
        return [_setback_result(marks, label) for label in labels_of(marks.assignment)]
    return [_shown(marks, mark, kept) for mark in marks.cases]


def as_text(marks: Marks, kept: str | None = None) -> str:
    paragraphs = [f"note: {doubt}" for doubt in marks.doubts]
    if marks.setback:
        return "\n".join([*paragraphs, marks.setback.log, marks.setback.problem]).strip("\n")
    for group in fault_groups(marks):
        cost = f"{group.lost:g} lost on {plural(len(group.cases), 'case')}"
        example = "Only hidden cases show it."
        if group.example:
            example = reports.case_text(_shown(marks, group.example, kept))
        paragraphs.append(f"{group.title} ({cost})\n{example}")
    if weak := first_features(marks):
        paragraphs.append("\n".join(["Look first at:", *(f"  {n}: {summary_of(n)}" for n in weak)]))
    return "\n\n".join(paragraphs)


def as_json(marks: Marks, kept: str | None = None) -> str:
    """The report of `check`, with marks added."""
    results = json.loads(reports.as_json(_results(marks, kept)))["results"]
    for entry, case, mark in zip_longest(results, marks.assignment.cases, marks.cases):
        entry.update(score=mark.score if mark else 0, max_score=case.weight, feature=case.topic)
    report = {
        "score": marks.score,
        "max_score": marks.assignment.max_score,
        "status": marks.status,
        "features": marks.percentages,
        "log": marks.setback.log if marks.setback else "",
        "results": results,
    }
    return json.dumps(report, indent=2)


def as_junit(marks: Marks, kept: str | None = None) -> str:
    return reports.as_junit(_results(marks, kept))


def as_github(marks: Marks, kept: str | None = None) -> str:
    """One case for each kind of fault, since GitHub shows only ten errors for a step.

    They name the cases, not the kept outputs, which are not in the repository.
    """
    if marks.setback:
        return reports.as_github([_setback_result(marks, "submission")])
    examples = [group.example or group.cases[0] for group in fault_groups(marks)]
    results = [shown_result(marks, mark) for mark in examples]
    return reports.as_github([item._replace(diagnostics=item.diagnostics[:1]) for item in results])


def job_summary(marks: Marks) -> str:
    """In GitHub's Markdown. All that is not our own text stands in a block of code."""
    lines = [f"## {score_line(marks)}", "", rule_in_words(marks.assignment.settings), ""]
    if text := as_text(marks):
        lines += [*(f"    {line}" for line in text.split("\n")), ""]
    lines += ["| Feature | Marks | |", "|---|--:|---|"]
    lines += [
        f"| {name} | {share}% | {summary_of(name).replace('|', '&#124;')} |"
        for name, share in marks.percentages.items()
    ]
    return "\n".join([*lines, ""])


def as_gradescope(marks: Marks, kept: str | None = None) -> str:
    """Students see the top `output` at once, so it speaks only of the visible cases."""
    assignment = marks.assignment
    tests = []
    for case, label, mark in zip_longest(assignment.cases, labels_of(assignment), marks.cases):
        tests.append(
            {
                "name": printable(f"{case.topic}: {label}"),
                "score": mark.score if mark else 0,
                "max_score": case.weight,
                "status": "passed" if mark and not mark.fault else "failed",
                "output": _test_output(marks, mark, kept),
                "tags": [case.topic, *(name for name in case.features if name != case.topic)],
                "visibility": (
                    assignment.settings.gradescope_visibility if case.is_hidden else "visible"
                ),
            }
        )
    visible = marks._replace(
        assignment=assignment.without_hidden,
        cases=[mark for mark in marks.cases if not mark.case.is_hidden],
        doubts=[],
    )
    heading = f"On the visible cases: {score_line(visible)}. {rule_in_words(assignment.settings)}"
    report = {
        "score": marks.score,
        "output": f"{heading}\n\n{as_text(visible, kept)}".rstrip(),
        **dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text"),
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    return json.dumps(report, indent=2)


def _test_output(marks: Marks, mark: CaseMark | None, kept: str | None) -> str:
    if mark is None:
        return "Not run: see the top of the page."
    if mark.case.is_hidden:
        return title_of(mark) if mark.fault else ""
    text = reports.case_text(_shown(marks, mark, kept))
    if not mark.fault:
        return text
    # There are no files to open on Gradescope.
    for heading, listed in (("The case", mark.case.text), ("Your output", mark.reply.output)):
        lines = [f"{line.number:4}  {line.text}" for line in listing(listed, {})]
        text += "\n".join([f"\n\n{heading}:", *lines]) if lines else ""
    return text


FORMATS: dict[str, Callable[[Marks, str | None], str]] = {
    "text": as_text,
    "json": as_json,
    "junit": as_junit,
    "github": as_github,
    "gradescope": as_gradescope,
}
