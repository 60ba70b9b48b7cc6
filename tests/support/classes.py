"""Assignments, and quick students, whose allocator is a script that knows the answers."""

import csv
import io
import tarfile
import zipfile
from pathlib import Path

from rewriter.generating.features import DEFAULT_FEATURES
from rewriter.marking.assignment import load
from rewriter.marking.drafting import draft, write_draft
from rewriter.marking.settings import Settings

LOOK_UP = 'name=$(grep -m1 ^class | cut -d" " -f2)\n{misdeed}\ncat answers/$name.java\n'


def assignment_in(folder, seed=1, features=DEFAULT_FEATURES, **settings):
    write_draft(str(folder), draft(Settings(**settings), seed, features))
    return load(str(folder))


def quiz_in(folder, **settings):
    """Two cases with no spill, for a mark each, and four with one, for two marks each."""
    settings = {"build": "sh build.sh", "command": "sh run.sh", "timeout": 60} | settings
    return assignment_in(folder, features=["straight-line", "spills"], **settings)


def student(assignment, misdeed="", build="", under=""):
    """The files of a submission. Its `misdeed` is a line of shell, which can test `$name`."""
    files = {"run.sh": LOOK_UP.format(misdeed=misdeed), "build.sh": build}
    for path in Path(assignment.folder, "expected").rglob("*.java"):
        files[f"answers/{path.name}"] = path.read_text()
    return {under + name: text for name, text in files.items()}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files, *others):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for member in others:
            archive.addfile(member)
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def sheet_in(results):
    with open(results / "marks.csv", encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}
