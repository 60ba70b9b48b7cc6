"""Test data: our `OWN`, and the `CORPUS` beside the checkout, which is other people's."""

import csv
from pathlib import Path

import pytest

from tests.support.programs import ROOT

OWN = ROOT / "tests" / "corpus"
CORPUS = ROOT.parent / "shared" / "corpus"
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="../shared/corpus is absent")
PUBLIC_KS = (0, 1, 2, 4, 8)


def read(path):
    return Path(path).read_bytes().decode("utf-8", "surrogateescape")


def sources(*folders, root=CORPUS):
    return [path for folder in folders for path in sorted((root / folder).glob("*.java"))]


def index(name, root=CORPUS):
    with open(root / f"{name}.tsv", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def printed_by(path):
    return read(path.with_suffix(".out"))
