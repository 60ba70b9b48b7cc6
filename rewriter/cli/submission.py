"""What `grade --assignment` does: it marks one submission, by the same code as `mark`."""

import os
import shlex
from argparse import Namespace

from rewriter.batch.files import encode
from rewriter.batch.finding import scope_of
from rewriter.cli import console
from rewriter.grading.keeping import claim_folder
from rewriter.marking import exports, pages, reports
from rewriter.marking.assignment import Assignment, load
from rewriter.marking.marks import mark_trial
from rewriter.marking.trial import check_programs, try_out

# The options that an assignment settles, with their values when they are not given.
_SETTLED: dict[str, object] = {"memory": "auto", "allow_unproved": False}
_SETTLED |= dict.fromkeys(("expected", "k", "max_extra_slots", "max_steps", "package"))


def main(arguments: Namespace) -> int:
    for name, default in _SETTLED.items():
        if getattr(arguments, name) != default:
            option = "-k" if name == "k" else f"--{name.replace('_', '-')}"
            raise console.UsageError(f"{option} does not go with --assignment, whose file decides")
    assignment = _as_overridden(load(arguments.assignment, may_lack_hidden=True), arguments)
    check_programs(assignment, arguments.user)
    path, keep = arguments.sources or os.curdir, arguments.keep
    passed_over = assignment.own_folders | ({os.path.realpath(keep)} if keep else set())
    entries = exports.single(path, passed_over)
    if os.path.isdir(path):
        counts = scope_of(arguments.tracked)
        entries = [entry for entry in entries if counts(os.path.join(path, *entry.parts))]
    if keep:
        claim_folder(keep, path, assignment.path)

    marks = mark_trial(assignment, try_out(assignment, entries, arguments.user))
    if keep:
        pages.write_feedback(keep, os.path.basename(os.path.abspath(path)), marks)
    console.show(reports.FORMATS[arguments.format](marks, keep))
    if arguments.format == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        with open(summary, "ab") as file:
            file.write(encode(reports.job_summary(marks)))
    if marks.setback and marks.setback.log and arguments.format != "text":
        console.say(marks.setback.log)
    page = f"; see {os.path.join(keep, pages.PAGE)}" if keep else ""
    console.say(reports.score_line(marks) + page)
    return int(marks.score < assignment.max_score)


def _as_overridden(assignment: Assignment, arguments: Namespace) -> Assignment:
    """A student's machine may need other commands, or more time."""
    old = assignment.settings
    settings = old._replace(
        build=old.build if arguments.build is None else shlex.join(arguments.build),
        command=shlex.join(arguments.command) if arguments.command else old.command,
        timeout=arguments.timeout or old.timeout,
    )
    return assignment._replace(settings=settings)
