"""Marks a class: builds and runs each submission, and writes a mark sheet, feedback and a summary.

SUBMISSIONS is a folder, or the zip that Moodle, Canvas or Gradescope exports. A run that was
interrupted goes on where it stopped. The students' code is not isolated from this machine.

example:
  friendtj assignment quiz --features straight-line,spills --seed 271828
  friendtj mark submissions --assignment quiz/assignment.toml -o results
"""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import closing

from grammar.diagnostics import file_error, plural, printable
from rewriter.batch.cores import core_count
from rewriter.cli import arguments as shared
from rewriter.cli import console, subject
from rewriter.grading.keeping import claim_folder
from rewriter.marking.assignment import load
from rewriter.marking.classroom import SHEET, SUMMARY, Classroom
from rewriter.marking.exports import open_roster
from rewriter.marking.records import ERROR
from rewriter.marking.trial import check_programs


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("submissions", metavar="SUBMISSIONS", help="holds a folder or an archive for each student")
    add("--assignment", required=True, metavar="FILE", help="from `friendtj assignment`")
    add("-o", dest="results", required=True, metavar="RESULTS", help="the folder to write in")
    add("--fresh", action="store_true", help="mark everyone again, even where nothing has changed")
    subject.add_user(parser)
    shared.add_jobs(parser)


def main(arguments: Namespace) -> int:
    assignment, results = load(arguments.assignment), arguments.results
    check_programs(assignment, arguments.user)
    ours = {os.path.realpath(results), os.path.realpath(assignment.folder), *assignment.own_folders}
    with open_roster(arguments.submissions, ours) as (submissions, strays):
        for name in strays:
            console.say(f"note: {printable(name)} is neither a folder nor an archive; passed over")
        if not submissions:
            raise file_error(arguments.submissions, "this holds no student's folder or archive")
        claim_folder(results, arguments.submissions, assignment.path)
        classroom = Classroom(assignment, results, arguments.user)
        records, jobs = classroom.plan(submissions, resume=not arguments.fresh)
        if records:
            console.say(f"{len(records)} of {len(submissions)} are marked already, and unchanged")
        with closing(classroom.mark(jobs, arguments.jobs or core_count())) as marked:
            for record in marked:
                records.append(record)
                score = (
                    "" if record.score is None else f"{record.score:g} of {assignment.max_score:g}"
                )
                outcome = f"{record.student}: {'; '.join(filter(None, (score, record.note)))}"
                console.say(f"[{len(records)}/{len(submissions)}] {printable(outcome)}")
    if kept := classroom.write_sheet(records, strays):
        console.say(f"note: the last {SHEET} had been edited, so it is kept as {kept}")
    if names := classroom.left_over(records):
        earlier = printable(", ".join(names))
        console.say(f"note: an earlier run left feedback for students not on this sheet: {earlier}")
    statuses = Counter(record.status for record in records)
    tally = ", ".join(f"{count} {status}" for status, count in sorted(statuses.items()))
    console.say(f"{plural(len(records), 'submission')}: {tally}")
    console.say(f"wrote {os.path.join(results, SHEET)} and {os.path.join(results, SUMMARY)}")
    return int(ERROR in statuses)
