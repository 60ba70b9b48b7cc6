"""The test data beside the checkout. It is other people's, so it is read in place."""

import csv
from pathlib import Path

import pytest

from tests.support.programs import ROOT

CORPUS = ROOT.parent / "shared" / "corpus"
needs_corpus = pytest.mark.skipif(not CORPUS.is_dir(), reason="../shared/corpus is absent")
PUBLIC_KS = (0, 1, 2, 4, 8)


def read(path):
    return Path(path).read_bytes().decode("utf-8", "surrogateescape")


def sources(*folders):
    return [path for folder in folders for path in sorted((CORPUS / folder).glob("*.java"))]


def index(name):
    with open(CORPUS / f"{name}.tsv", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def printed_by(path):
    return read(path.with_suffix(".out"))
