"""What is kept of each student's marks, for the sheet and the summary, and to resume from."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from grammar.diagnostics import FriendTJError
from rewriter.batch.files import read_text, write_file
from rewriter.marking.feedback import fault_groups
from rewriter.marking.marks import Marks

ERROR = "error"


class Record(NamedTuple):
    """`folder` is the name of the student's folders. `fingerprint` sums up what was marked.

    With the status ERROR the failure is ours, and there is no score.
    """

    student: str
    id: str
    folder: str
    fingerprint: str
    status: str = ERROR
    score: float | None = None
    percentages: Mapping[str, int] = {}
    weak_features: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    note: str = ""

    def with_marks(self, marks: Marks) -> "Record":
        return self._replace(
            status=marks.status,
            score=marks.score,
            percentages=marks.percentages,
            weak_features=tuple(marks.weak_features),
            faults=tuple(group.title for group in fault_groups(marks)),
            note="; ".join(([marks.setback.problem] if marks.setback else []) + marks.doubts),
        )


def write_record(path: str, record: Record) -> None:
    write_file(path, json.dumps(record._asdict(), indent=2) + "\n")


def read_record(path: str) -> Record | None:
    """None if there is none that we can use, so that the student is marked again."""
    try:
        return Record(**json.loads(read_text(path)))
    except (FriendTJError, ValueError, TypeError):
        return None
