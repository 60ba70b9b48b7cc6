"""`testcase-output` is current, and right."""

from rewriter import rewrite
from rewriter.runtime import memory_class
from tests.support.programs import ROOT, TESTCASES, friendtj, printed


def test_the_outputs_are_current():
    done = friendtj("rewrite", "testcase", "-o", "testcase-output", "--diff")
    assert (done.returncode, done.out) == (0, "")
    outputs = sorted((ROOT / "testcase-output").glob("*.java"))
    assert [path.name for path in outputs] == [path.name for path in TESTCASES]
    assert (ROOT / "testcase-output/a5/Memory.java").read_text() == memory_class()


def test_sources_and_targets_agree_with_the_jvm(jvm):
    texts = [path.read_text() for path in TESTCASES]
    wanted = jvm.run(texts)
    assert list(map(printed, texts)) == wanted
    jvm.assert_right(list(zip(TESTCASES, map(rewrite, texts), wanted, strict=True)))
