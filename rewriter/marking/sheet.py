"""The mark sheet and the summary of a class."""

import csv
import io
import re
import statistics
from collections import Counter
from typing import NamedTuple

from grammar.diagnostics import printable
from rewriter.generating.features import FEATURES
from rewriter.marking.assignment import Assignment
from rewriter.marking.marks import MARKED, REVIEW
from rewriter.marking.records import Record
from rewriter.marking.rules import rule_in_words
from rewriter.marking.templates import render
from rewriter.marking.topics import summary_of

_BANDS = 10
_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?)"
)
# What a spreadsheet takes for a formula, a number, a date or a truth value.
_CONVERTED = re.compile(
    rf"\s*[=+\-@].*|[\s$(]*[\d.][\d\s.,:/%)+\-e]*|{_MONTH}[\s\-/]?\d+|\d+[\s\-/]?{_MONTH}|true|false",
    re.IGNORECASE,
)
_SHOWN_AS_TYPED = re.compile(r"[1-9][0-9]{0,10}")


def as_cell(name: str) -> str:
    """A leading apostrophe keeps a name from being run as a formula, or `007` from becoming 7."""
    name = printable(name).replace("\t", " ")
    is_altered = _CONVERTED.fullmatch(name) and not _SHOWN_AS_TYPED.fullmatch(name)
    return f"'{name}" if is_altered else name


def mark_sheet(assignment: Assignment, records: list[Record]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # without it, Excel garbles accents
    # Names are quoted, since a spreadsheet may also split at a semicolon.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    columns = list(assignment.columns)
    csv.writer(text).writerow(["student", "score", "max_score", "status", *columns])
    for record in records:
        marks = [_plain(record.score), _plain(assignment.max_score), record.status]
        shares = [record.percentages.get(name, "") for name in columns]
        writer.writerow([as_cell(record.student), *marks, *shares])
    return text.getvalue()


def _plain(score: float | None) -> float | None:
    return int(score) if score is not None and score == int(score) else score


class FeatureTally(NamedTuple):
    """How many students lost marks on a feature, and for how many no simpler one explains it."""

    name: str
    failed: int
    began_here: int


def summary_page(assignment: Assignment, records: list[Record], strays: list[str]) -> str:
    scores = [record.score for record in records if record.score is not None]
    bands = Counter(
        min(int(round(_BANDS * s / assignment.max_score, 6)), _BANDS - 1) for s in scores
    )
    # A build that failed says nothing about any feature.
    ran = [record for record in records if record.status in (MARKED, REVIEW)]
    failed = Counter(n for record in ran for n, share in record.percentages.items() if share < 100)
    began = Counter(name for record in ran for name in record.weak_features)
    features = [FeatureTally(n, failed[n], began[n]) for n in FEATURES if failed[n]]
    return render(
        "summary.html",
        assignment=assignment,
        rule=rule_in_words(assignment.settings),
        records=records,
        attention=[record for record in records if record.status != MARKED or not record.score],
        strays=strays,
        scores=scores,
        mean=round(statistics.mean(scores or [0]), 1),
        median=round(statistics.median(scores or [0]), 2),
        bands=[bands[band] for band in range(_BANDS)],
        ran=len(ran),
        features=sorted(features, key=lambda tally: (-tally.failed, -tally.began_here)),
        faults=Counter(title for record in ran for title in record.faults).most_common(),
        summary_of=summary_of,
    )
