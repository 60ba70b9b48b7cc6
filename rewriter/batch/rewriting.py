"""Rewrites many sources into a folder. Workers only compute; this process does all the writing."""

import os
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from grammar.checker import check_source
from grammar.diagnostics import Diagnostic, FriendTJError, file_error, plural
from grammar.limits import MAX_TARGET_BYTES
from grammar.parser import parse
from rewriter.batch.files import looks_like_source, read_text, shown_name, write_text
from rewriter.batch.finding import Found, size_of
from rewriter.batch.workers import map_in_order
from rewriter.options import Options
from rewriter.pipeline import Rewrite, Rewriter

WRITTEN, UNCHANGED, STALE, MISSING, FAILED = "written", "unchanged", "stale", "missing", "failed"


class Outcome(NamedTuple):
    """What became of one source. `diff` is from the output on disk to the new one."""

    status: str
    diagnostics: tuple[Diagnostic, ...]
    slots: int = 0
    diff: str = ""


def rewrite_file(options: Options, path: str) -> Rewrite:
    return Rewriter(check_source(parse(read_text(path), shown_name(path)))).rewrite(options)


def notes_on(result: Rewrite, path: str) -> list[Diagnostic]:
    """Its own notes, and the optimal allocator's word on each method."""
    notes = result.notes.copy()
    for method in result.methods:
        if method.is_optimal is not None:
            claim = "proved optimal" if method.is_optimal else "not proved optimal within the limit"
            message = f"`{method.name}`: {plural(method.slots - method.padding, 'slot')}, {claim}"
            notes.append(Diagnostic(shown_name(path), method.line, 1, message, "note"))
    return notes


def _attempt(options: Options, path: str) -> tuple[str, int, list[Diagnostic]] | FriendTJError:
    try:
        result = rewrite_file(options, path)
    except FriendTJError as error:
        return error
    return result.text, result.slots, notes_on(result, path)


def rewrite_all(
    sources: list[Found],
    folder: str,
    options: Options,
    workers: int | None,
    write: bool,
    diff: bool,
) -> Iterator[Outcome]:
    outputs: dict[str, dict[str, Found]] = {}  # the sources that want each output, by real path
    for found in sources:
        output = os.path.realpath(os.path.join(folder, found.name))
        outputs.setdefault(os.path.normcase(output), {})[os.path.realpath(found.path)] = found
    real_sources = {os.path.normcase(real) for rivals in outputs.values() for real in rivals}
    jobs: list[tuple[str, str]] = []
    for real, rivals in outputs.items():
        for found in rivals.values():
            output = os.path.join(folder, found.name)
            if real in real_sources:
                yield _failed(file_error(found.path, _over_source(output)))
            elif len(rivals) > 1:
                other = next(rival.path for rival in rivals.values() if rival is not found)
                message = f"this and {other} would both be written to {output}"
                yield _failed(file_error(found.path, message))
            else:
                jobs.append((found.path, output))
    paths = [path for path, _ in jobs]
    size = size_of(paths) * (3 if options.optimise or options.allocator == "optimal" else 1)
    results = map_in_order(partial(_attempt, options), paths, workers, size)
    for result, (path, output) in zip(results, jobs, strict=True):
        try:
            if isinstance(result, FriendTJError):
                raise result
            yield _deliver(path, output, *result, write, diff)
        except FriendTJError as error:
            yield _failed(error)


def _failed(error: FriendTJError) -> Outcome:
    return Outcome(FAILED, error.diagnostics)


def _over_source(output: str) -> str:
    return f"its output would replace the source {output}; choose another folder with -o"


def _deliver(
    path: str, output: str, text: str, slots: int, notes: list[Diagnostic], write: bool, diff: bool
) -> Outcome:
    old = read_text(output, MAX_TARGET_BYTES) if os.path.exists(output) else None
    if old == text:
        return Outcome(UNCHANGED, tuple(notes), slots)
    if write:
        if old and looks_like_source(old):
            reason = "; it has no `Memory` import, so if it is only an old output, delete it"
            raise file_error(path, _over_source(output) + reason)
        write_text(output, text)
        return Outcome(WRITTEN, tuple(notes), slots)
    status = MISSING if old is None else STALE
    error = Diagnostic(output, 1, 1, f"this output is {status}; rewrite {path} to update it")
    return Outcome(status, (*notes, error), slots, _diff(old or "", text, output) if diff else "")


def _diff(old: str, new: str, output: str) -> str:
    from difflib import unified_diff

    lines = unified_diff(old.splitlines(True), new.splitlines(True), output, output)
    ending = "\n\\ No newline at end of file\n"
    return "".join(line if line.endswith(("\n", "\r")) else line + ending for line in lines)
