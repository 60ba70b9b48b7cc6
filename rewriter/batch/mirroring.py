"""Rewrites many sources into a folder. Workers only compute; this process does all the writing."""

import os
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from grammar.diagnostics import Diagnostic, FriendTJError, file_error
from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.failures import attempt
from rewriter.batch.files import is_stream, read_text
from rewriter.batch.finding import Found, Scope, size_of, untracked
from rewriter.batch.replacing import TARGET, write_over
from rewriter.batch.rewriting import notes_on, rewrite_file
from rewriter.batch.workers import map_in_order
from rewriter.options import Options

WRITTEN, UNCHANGED, STALE, MISSING, FAILED = "written", "unchanged", "stale", "missing", "failed"
UNTRACKED = "not in the commit"


class Delivery(NamedTuple):
    """Where the targets go. Unless we `write`, they are only compared with what is there."""

    folder: str
    write: bool
    diff: bool
    counts: Scope


class Outcome(NamedTuple):
    """What became of one source. `diff` is from the output on disk to the new one."""

    status: str
    diagnostics: tuple[Diagnostic, ...]
    slots: int = 0
    diff: str = ""


class _Target(NamedTuple):
    """As much of a rewrite as a worker sends back."""

    text: str
    slots: int
    notes: tuple[Diagnostic, ...]


def _target_for(options: Options, path: str) -> _Target:
    result = rewrite_file(options, path)
    return _Target(result.text, result.slots, tuple(notes_on(result, path)))


def rewrite_all(
    sources: list[Found], options: Options, delivery: Delivery, workers: int | None
) -> Iterator[Outcome]:
    outputs, clashes = _outputs_for(sources, delivery.folder, options.package)
    yield from map(_failed, clashes)
    paths = [path for path, _ in outputs]
    size = size_of(paths) * (3 if options.optimise or options.allocator == "optimal" else 1)
    targets = map_in_order(partial(_target_for, options), paths, workers, size)
    for target, (path, output) in zip(targets, outputs, strict=True):
        if isinstance(target, FriendTJError):
            yield _failed(target)
        else:
            outcome = attempt(path, _deliver, delivery, path, output, target)
            yield _failed(outcome) if isinstance(outcome, FriendTJError) else outcome


def _failed(error: FriendTJError) -> Outcome:
    return Outcome(FAILED, error.diagnostics)


def _outputs_for(
    sources: list[Found], folder: str, package: str
) -> tuple[list[tuple[str, str]], list[FriendTJError]]:
    """Each source with its output, and an error for each whose output has another use."""

    def identity(path: str) -> str:
        return os.path.normcase(os.path.realpath(path))

    claims: dict[str, dict[str, Found]] = {}  # the sources that want each output
    for found in sources:
        output = os.path.join(folder, found.name)
        claims.setdefault(identity(output), {})[identity(found.path)] = found
    real_sources = {real for rivals in claims.values() for real in rivals}
    outputs, errors = [], []
    for real, rivals in claims.items():
        for found in rivals.values():
            output = os.path.join(folder, found.name)
            if real in real_sources:
                clash = f"its output would replace the source {output}; give -o another folder"
            elif found.name == f"{package}/Memory.java":
                clash = f"its output would take the place of the Memory class, {output}; rename it"
            elif len(rivals) > 1 and not is_stream(output):
                other = next(rival.path for rival in rivals.values() if rival is not found)
                clash = f"this and {other} would both be written to {output}"
            else:
                outputs.append((found.path, output))
                continue
            errors.append(file_error(found.path, clash))
    return outputs, errors


def _deliver(delivery: Delivery, path: str, output: str, target: _Target) -> Outcome:
    text, slots, notes = target
    is_there = os.path.isfile(output) and not is_stream(output)
    old = read_text(output, MAX_TARGET_BYTES) if is_there else None
    if old == text:
        if delivery.counts(output):
            return Outcome(UNCHANGED, notes, slots)
        return Outcome(UNTRACKED, (*notes, untracked(output)), slots)
    if delivery.write:
        write_over(output, text, TARGET)
        return Outcome(WRITTEN, notes, slots)
    status = MISSING if old is None else STALE
    error = Diagnostic(output, 1, 1, f"this output is {status}; rewrite {path} to update it")
    diff = _diff(old or "", text, output) if delivery.diff else ""
    return Outcome(status, (*notes, error), slots, diff)


def _diff(old: str, new: str, output: str) -> str:
    from difflib import unified_diff

    lines = unified_diff(old.splitlines(True), new.splitlines(True), output, output)
    ending = "\n\\ No newline at end of file\n"
    return "".join(line if line.endswith(("\n", "\r")) else line + ending for line in lines)
