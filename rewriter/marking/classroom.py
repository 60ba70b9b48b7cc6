"""Marks a class, and keeps the results in one folder.

    marks.csv, summary.html
    feedback/NAME/   to hand back
    staff/NAME/      what concerns hidden cases, and the record from which a run resumes

Submissions are built and run side by side. One that times out there, or is killed, is put aside
and tried again at the end, alone. So a crowded machine costs no one a mark.
"""

import hashlib
import os
import re
import threading
import unicodedata
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from grammar.diagnostics import FriendTJError, printable
from rewriter.batch.failures import attempt
from rewriter.batch.files import read_text, write_file
from rewriter.marking import pages, sheet
from rewriter.marking.archives import digest_of
from rewriter.marking.assignment import Assignment
from rewriter.marking.exports import Submission
from rewriter.marking.marks import mark_trial
from rewriter.marking.records import Record, read_record, write_record
from rewriter.marking.trial import CrowdedError, Trial, try_out

SHEET, SUMMARY, _FEEDBACK, _STAFF = "marks.csv", "summary.html", "feedback", "staff"
_SHEET_AS_WRITTEN = ".marks-as-written"
_NOT_IN_A_PATH = re.compile(r'[<>:"/\\|?*\t]')
_LONGEST_NAME = 60  # characters, of up to 4 bytes each


class Job(NamedTuple):
    """The `record` has no marks yet."""

    submission: Submission
    record: Record


class Classroom:
    def __init__(self, assignment: Assignment, folder: str, user: str | None = None) -> None:
        self.assignment = assignment
        self.folder = folder
        self.user = user

    def plan(self, submissions: list[Submission], resume: bool) -> tuple[list[Record], list[Job]]:
        """The records that still hold, and the work that is left."""
        done, jobs = [], []
        fingerprint = self.assignment.fingerprint
        for submission, name in zip(submissions, _folder_names(submissions), strict=True):
            files = digest_of(submission.entries)
            marked = ascii((fingerprint, submission.student, submission.id, files))
            digest = hashlib.sha256(marked.encode()).hexdigest()
            old = read_record(self._record_path(name)) if resume else None
            has_page = os.path.exists(os.path.join(self.folder, _FEEDBACK, name, pages.PAGE))
            if old and old.fingerprint == digest and has_page:
                done.append(old)
            else:
                record = Record(submission.student, submission.id, name, digest)
                jobs.append(Job(submission, record))
        return done, jobs

    def mark(self, jobs: list[Job], workers: int) -> Generator[Record, None, None]:
        """Each record as it is finished. However the iteration ends, no process is left."""
        aside, crowd = [], threading.Event()
        pool = ThreadPoolExecutor(workers)  # they only wait for the students' processes
        try:
            started = {pool.submit(self._try_out, job, crowd): job for job in jobs}
            for future in as_completed(started):
                job = started.pop(future)
                if isinstance(future.exception(), CrowdedError):
                    aside.append(job)
                else:
                    yield self._finish(job, future.result)
        finally:
            crowd.set()
            pool.shutdown(cancel_futures=True)
        for job in aside:
            yield self._finish(job, partial(self._try_out, job))

    def _try_out(self, job: Job, crowd: threading.Event | None = None) -> Trial:
        return try_out(self.assignment, job.submission.entries, self.user, crowd)

    def _finish(self, job: Job, get_trial: Callable[[], Trial]) -> Record:
        """A failure of ours leaves the record without marks, and says why."""
        done = attempt(job.submission.id, lambda: self._write(job.record, get_trial()))
        if isinstance(done, FriendTJError):
            return job.record._replace(note=done.diagnostics[0].message)
        return done

    def _write(self, blank: Record, trial: Trial) -> Record:
        marks = mark_trial(self.assignment, trial)
        feedback, staff = (os.path.join(self.folder, n, blank.folder) for n in (_FEEDBACK, _STAFF))
        # The record goes first and comes last, so that it never vouches for half of the files.
        if os.path.exists(self._record_path(blank.folder)):
            os.unlink(self._record_path(blank.folder))
        pages.write_feedback(feedback, blank.student, marks)
        pages.write_hidden(staff, marks)
        record = blank.with_marks(marks)
        write_record(self._record_path(blank.folder), record)
        return record

    def _record_path(self, name: str) -> str:
        return os.path.join(self.folder, _STAFF, name, "record.json")

    def left_over(self, records: list[Record]) -> list[str]:
        """The feedback folders that an earlier run wrote, for students who are not among these."""
        pages_there = Path(self.folder, _FEEDBACK).glob(f"*/{pages.PAGE}")
        return sorted({page.parent.name for page in pages_there} - {r.folder for r in records})

    def write_sheet(self, records: list[Record], strays: list[str]) -> str | None:
        """If someone has edited the last sheet, it is kept, and this gives its new path."""
        records = sorted(records, key=lambda item: (item.student.casefold(), item.folder))
        path, ours = (os.path.join(self.folder, name) for name in (SHEET, _SHEET_AS_WRITTEN))
        text, kept = sheet.mark_sheet(self.assignment, records), None
        if os.path.isfile(path):
            unedited = [text, read_text(ours)] if os.path.isfile(ours) else [text]
            if (old := read_text(path)) not in unedited:
                names = (os.path.join(self.folder, f"marks-edited-{n}.csv") for n in count(1))
                kept = next(name for name in names if not os.path.lexists(name))
                write_file(kept, old)
        write_file(path, text)
        write_file(ours, text)
        summary = sheet.summary_page(self.assignment, records, strays)
        write_file(os.path.join(self.folder, SUMMARY), summary)
        return kept


def _folder_names(submissions: list[Submission]) -> Iterator[str]:
    """Allowed on any system, and different even on one that ignores case."""
    taken: set[str] = set()
    for submission in submissions:
        student = unicodedata.normalize("NFC", printable(submission.student))
        plain = _NOT_IN_A_PATH.sub("_", student)[:_LONGEST_NAME].strip(". ") or "_"
        name, number = plain, 1
        while name.casefold() in taken:
            number += 1
            name = f"{plain}-{number}"
        taken.add(name.casefold())
        yield name
