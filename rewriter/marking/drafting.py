"""Writes a new assignment: its settings, its cases and their expected files."""

import os
from collections.abc import Iterable

from grammar.diagnostics import file_error
from rewriter.batch.files import read_text, write_file
from rewriter.generating.cases import suite
from rewriter.generating.features import FEATURES
from rewriter.marking.assignment import CASES, EXPECTED
from rewriter.marking.references import model_answer
from rewriter.marking.settings import FILE_NAME, TRAPS, Settings
from rewriter.marking.templates import render
from rewriter.marking.topics import MIXED

_HIDDEN = "hidden"
_WEIGHTS = {"spills": 2, "several-slots": 2}  # the heart of the assignment


def draft(settings: Settings, seed: int, features: Iterable[str]) -> dict[str, str]:
    """The files, by relative path. The first case of each feature is visible, the rest hidden."""
    cases = suite(seed, features)
    files: dict[str, str] = {}
    weights: dict[str, float] = {}
    for case in cases:
        topic = case.focus or MIXED
        name = f"{_HIDDEN}/{case.name}.java" if topic in weights else f"{case.name}.java"
        weights[topic] = _WEIGHTS.get(topic, 1)
        files[f"{CASES}/{name}"] = case.text
        files[f"{EXPECTED}/{name}"] = model_answer(case.text, name, settings)
    settings = settings._replace(
        traps=tuple(trap for trap in TRAPS if any(trap in case.features for case in cases)),
        hidden=(f"{_HIDDEN}/*",) if len(cases) > len(weights) else (),
        weights=weights,
    )
    # The seed stays out of the file, since it would give away the hidden cases.
    return {FILE_NAME: render(FILE_NAME, settings=settings, traps=TRAPS, features=FEATURES)} | files


def write_draft(folder: str, files: dict[str, str]) -> None:
    """Writes nothing if any of it would replace a different file."""
    texts = {os.path.join(folder, *name.split("/")): text for name, text in files.items()}
    for path, text in texts.items():
        if os.path.lexists(path) and read_text(path) != text:
            raise file_error(path, "a different file is here already; choose another folder")
    for path, text in texts.items():
        write_file(path, text)
