"""Keeps what a command printed, and makes each message name a file that exists."""

import os
from pathlib import Path

from grammar.diagnostics import Diagnostic, file_error
from rewriter.batch.files import os_error, write_file
from validator.results import Result

_SIGN = ".friendtj-results"


def claim_folder(folder: str, *inputs: str | None) -> None:
    """What is printed can be anything, so only a sign in the folder shows that it is ours.

    Even a folder of ours is refused while it holds one of the run's `inputs`.
    """
    for path in filter(None, inputs):
        if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            raise file_error(
                path, f"what is written to {folder} could replace this; keep them apart"
            )
    sign = os.path.join(folder, _SIGN)
    if os.path.exists(sign):
        return
    try:
        is_taken = os.path.lexists(folder) and bool(os.listdir(folder))
    except OSError as error:
        raise os_error(folder, "use this as a folder", error) from None
    if is_taken:
        raise file_error(folder, "this folder holds other files; choose a new or an empty one")
    write_file(sign, "friendtj writes its results in this folder, and replaces earlier ones.\n")


def output_name(name: str) -> str:
    """Stands for an output that is in no file."""
    return f"<output for {name}>"


def placed(result: Result, source_file: str, kept_file: str | None) -> Result:
    """Its messages about the output name the kept file or, with none, the source."""

    def place(item: Diagnostic) -> Diagnostic:
        if item.file != output_name(result.name):
            return item
        if kept_file:
            return item._replace(file=kept_file)
        where = f", at {item.line}:{item.column}" if item.excerpt else ""
        message = f"in its output{where}: {item.message}"
        return item._replace(file=source_file, line=1, column=1, message=message)

    return result._replace(diagnostics=tuple(map(place, result.diagnostics)))
