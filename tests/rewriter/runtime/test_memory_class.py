"""Our `Memory` class, and what the first release wrote: `version1`, made at k = 1."""

import shutil
from pathlib import Path

import pytest

import validator
from rewriter import rewrite
from rewriter.runtime import memory_class
from tests.support.corpus import OWN, read
from tests.support.programs import ROOT, friendtj

VERSION_1 = Path(__file__).parent / "version1"
STORED = sorted(VERSION_1.glob("*.java"))


def test_stored_targets_are_still_proved_and_run_on_the_present_class(jvm):
    sources = [read(ROOT / "testcase" / path.name) for path in STORED]
    targets = list(map(read, STORED))
    assert any("NEEDS_PER_CALL_MEMORY" in target for target in targets)
    for source, target in zip(sources, targets, strict=True):
        assert validator.check(source, target, k=1).verdict == "proved"
    assert jvm.run(targets) == jvm.run(sources)


@pytest.mark.parametrize(
    ("change", "is_replaced"),
    [(("", ""), True), (("\n", "\r\n"), True), (("size != 0", "size > 0"), False)],
    ids=["as written", "CRLF", "edited"],
)
def test_rewrite_replaces_a_stored_class_only_if_it_is_ours(tmp_path, change, is_replaced):
    shutil.copytree(VERSION_1, tmp_path / "out")
    path = tmp_path / "out/a5/Memory.java"
    stored = read(path).replace(*change)
    path.write_bytes(stored.encode())
    assert friendtj("rewrite", "testcase", "-o", tmp_path / "out").returncode == 0
    assert read(path) == (memory_class() if is_replaced else stored)


def test_a_guarded_target_recurses_as_deep_as_its_source(jvm):
    path = OWN / "hard/Deep.java"
    result = rewrite(read(path))
    assert result.guarded and "CALL_FRAME.leave" in result.text
    assert jvm.run([result.text]) == jvm.run([read(path)])
