"""Finds whose files are whose, in a folder or in the zip that a course site exports.

by hand      NAME/...   or   NAME.zip
Moodle       FULL NAME_ID_assignsubmission_file[_]/...   or   ..._file_FILE
Canvas       name[_LATE]_ID_FILEID_FILE
Gradescope   submission_ID/...   with the names in submission_metadata.yml
"""

import os
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from grammar.diagnostics import file_error, printable
from rewriter.batch.files import os_error
from rewriter.marking import archives
from rewriter.marking.archives import Entry

_MOODLE = re.compile(r"(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)")
_CANVAS = re.compile(r"(\w+?)_(?:LATE_)?(\d+|(?<=anon_)[^\W_]+)_(?:\d+_(.+)|(?:text|link)\.html)")
_CANVAS_RESUBMISSION = re.compile(r"-\d+(?=\.\w+$)")  # Main-2.java
_GRADESCOPE_NAMES = "submission_metadata.yml"


class Submission(NamedTuple):
    """`id` is what the course site knows the student by, or the name of what they handed in."""

    student: str
    id: str
    entries: list[Entry]


class Roster(NamedTuple):
    """No two submissions have the same student. `strays` are the files that belong to none."""

    submissions: list[Submission]
    strays: list[str]


# What lies at the top: each name, with the files below it. A file is its own entry, of no parts.
_Top = dict[str, list[Entry]]


@contextmanager
def open_roster(path: str, passed_over: Collection[str] = ()) -> Iterator[Roster]:
    """The entries can be read while this is open. `passed_over` holds real paths."""
    if os.path.isdir(path):
        yield _roster(_unwrapped(_folder_top(path, passed_over), is_zip=False), path)
        return
    try:
        export = zipfile.ZipFile(path)
    except OSError as error:
        raise os_error(path, "read this", error) from None
    except archives.DAMAGE:
        raise file_error(path, "this is neither a folder nor a whole zip archive") from None
    with export:
        yield _roster(_unwrapped(_top_of(list(archives.zip_entries(export))), is_zip=True), path)


def single(path: str, passed_over: Collection[str] = ()) -> list[Entry]:
    """The files of one submission, which is a folder or an archive."""
    try:
        if os.path.isdir(path):
            return list(archives.folder_entries(path, passed_over))
        return [archives.file_entry(path, (os.path.basename(path),))]
    except OSError as error:
        raise os_error(path, "read this", error) from None


def _folder_top(folder: str, passed_over: Collection[str]) -> _Top:
    top = {}
    for name in sorted(os.listdir(folder)):
        path = os.path.join(folder, name)
        if name[0] == "." or archives.is_junk(name) or os.path.realpath(path) in passed_over:
            continue
        if os.path.isdir(path):
            top[name] = list(archives.folder_entries(path, passed_over))
        elif os.path.isfile(path):
            top[name] = [archives.file_entry(path, ())]
        else:  # a link that leads nowhere may be a student, who must not just vanish
            top[name] = []
    return top


def _top_of(entries: list[Entry]) -> _Top:
    top = defaultdict(list)
    for entry in entries:
        if (
            entry.parts
            and not entry.parts[0].startswith(".")
            and not archives.is_junk(entry.parts[0])
        ):
            top[entry.parts[0]].append(entry._replace(parts=entry.parts[1:]))
    return dict(top)


def _is_file(entries: list[Entry]) -> bool:
    return bool(entries) and not entries[0].parts


def _unwrapped(top: _Top, is_zip: bool) -> _Top:
    """Looks inside one folder that holds the whole class, but not inside a class of one."""
    outer = _handed_in(top)
    if len(outer) != 1:
        return top
    [name] = outer
    inside = _top_of(top[name])
    if not inside or _MOODLE.fullmatch(name) or _GRADESCOPE_NAMES in top:
        return top
    is_export = _GRADESCOPE_NAMES in inside or _is_canvas(inside) or all(map(_MOODLE.match, inside))
    inner = len(_handed_in(inside))
    is_zipped_class = is_zip and 2 * inner > len(inside) and inner > 1
    beside = {other: entries for other, entries in top.items() if other != name}
    return beside | inside if is_export or is_zipped_class else top


def _handed_in(top: _Top) -> list[str]:
    """The names of the folders and the archives."""
    return [name for name in top if archives.archive_stem(name) or not _is_file(top[name])]


def _roster(top: _Top, path: str) -> Roster:
    submitters = _gradescope_submitters(top.pop(_GRADESCOPE_NAMES, []), path)
    is_canvas = _is_canvas(top)
    files: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    strays = []
    for name, entries in top.items():
        if name in submitters:
            owners, file = submitters[name], name
        elif match := _MOODLE.fullmatch(name):
            owners, file = [(match[1], match[2])], match[3]
        elif is_canvas and (match := _CANVAS.fullmatch(name)):
            owners, file = [(match[1], match[2])], _CANVAS_RESUBMISSION.sub("", match[3] or name)
        elif not _is_file(entries):
            owners, file = [(name, name)], name
        elif stem := archives.archive_stem(name):
            owners, file = [(stem, name)], name
        else:
            strays.append(name)
            continue
        for owner in owners:
            files[owner] += [entry._replace(parts=entry.parts or (file,)) for entry in entries]
    return Roster(_told_apart(files), sorted(strays))


def _told_apart(files: dict[tuple[str, str], list[Entry]]) -> list[Submission]:
    namesakes = Counter(printable(name).casefold() for name, _ in files)
    submissions = []
    for (name, id), entries in files.items():
        is_shared = namesakes[printable(name).casefold()] > 1 and id != name
        submissions.append(Submission(f"{name} ({id})" if is_shared else name, id, entries))
    return sorted(submissions, key=lambda item: (item.student.casefold(), item.student, item.id))


def _is_canvas(top: _Top) -> bool:
    """Roll numbers such as cs_2027_101_a5.zip look alike, but would give `cs` all the archives."""
    files = [name for name, entries in top.items() if _is_file(entries)]
    matches = list(filter(None, map(_CANVAS.fullmatch, files)))
    owners = [match[2] for match in matches if archives.archive_stem(match[0])]
    return 2 * len(matches) > len(top) and len(owners) <= 1.5 * len(set(owners))


def _gradescope_submitters(metadata: list[Entry], path: str) -> dict[str, list[tuple[str, str]]]:
    """By folder: the name and the id of each student in the group."""
    if not metadata:
        return {}
    import yaml

    try:
        with metadata[0].open() as file:
            # The base loader makes nothing but text, so an id keeps its leading zeros.
            records = yaml.load(file, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return {
            folder: [
                (person[":name"], person.get(":sid") or person.get(":email") or folder)
                for person in record[":submitters"]
            ]
            or [(folder, folder)]
            for folder, record in records.items()
        }
    except (yaml.YAMLError, LookupError, TypeError, AttributeError, *archives.DAMAGE):
        message = f"its {_GRADESCOPE_NAMES} is not Gradescope's list of submitters; export it again"
        raise file_error(path, message) from None
