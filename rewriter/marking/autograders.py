"""Packs an assignment, with our own code, for a service that marks each submission as it comes."""

import os
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from rewriter.batch.files import read_bytes, write_file
from rewriter.batch.replacing import Kind, check_replaceable, write_over
from rewriter.grading.keeping import claim_folder
from rewriter.marking.assignment import CASES, EXPECTED, Assignment
from rewriter.marking.settings import FILE_NAME
from rewriter.packing import library_files, zip_bytes

_SCRIPTS = ("setup.sh", "run_autograder")
_WORKFLOW = Kind("our workflow", lambda old: old.startswith(b"# Written by friendtj"))
# A zip lists its names uncompressed. No submission or export has this one.
_AUTOGRADER = Kind(
    "an autograder of ours",
    lambda old: old.startswith(b"PK") and b"library/rewriter/marking/assets/run_autograder" in old,
)
_SUPPORT = Path(".github", "friendtj")


def write_gradescope(assignment: Assignment, path: str) -> None:
    packed = {name: _asset(name) for name in _SCRIPTS}
    packed |= {f"library/{name}": data for name, data in library_files().items()}
    packed |= {f"assignment/{name}": data for name, data in _files(assignment)}
    write_over(path, zip_bytes(packed, _SCRIPTS), _AUTOGRADER)


def write_github(assignment: Assignment, path: str) -> Path:
    """`path` is a repository, or the workflow's file in one. Gives the workflow's path.

    Students can read their repositories, so the hidden cases are left out.
    """
    workflow = Path(path)
    if workflow.suffix not in (".yml", ".yaml"):
        workflow = workflow / ".github" / "workflows" / "friendtj.yml"
    parent = Path(os.path.abspath(workflow)).parent
    is_in_place = parent.parts[-2:] == (".github", "workflows")
    support = (parent.parent.parent if is_in_place else parent) / _SUPPORT
    check_replaceable(str(workflow), _WORKFLOW)

    packed = dict(_files(assignment.without_hidden))
    packed["friendtj.zip"] = zip_bytes(library_files())
    claim_folder(str(support), assignment.path)
    for old in list(support.rglob("*.java")):  # a case may have been hidden since
        old.unlink()
    for name, data in packed.items():
        write_file(str(support / name), data)
    write_file(str(workflow), _asset("workflow.yml"))
    return workflow


def _asset(name: str) -> bytes:
    """With Unix's line ends, whatever git made of them."""
    return (files(__package__) / "assets" / name).read_text("utf-8").encode()


def _files(assignment: Assignment) -> Iterator[tuple[str, bytes]]:
    yield FILE_NAME, read_bytes(assignment.path)
    for case in assignment.cases:
        for name in (f"{CASES}/{case.name}", f"{EXPECTED}/{case.name}"):
            path = os.path.join(assignment.folder, name)
            if os.path.exists(path):
                yield name, read_bytes(path)
