import shlex
import sys

import pytest

import validator
from rewriter import generate, rewrite
from rewriter.fuzzing.shrinking import shrink
from tests.support.faulty import FAULTS
from tests.support.programs import FRIENDTJ, ROOT, VARIANTS, friendtj


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found_and_shrunk(tmp_path, fault):
    command = shlex.join([sys.executable, str(ROOT / "tests/support/faulty.py"), fault])
    done = friendtj("fuzz", "--command", command, "--count", 50, "-o", tmp_path)
    saved = [path.read_text() for path in tmp_path.glob("*.java")]
    assert (done.returncode, "the command printed:" in done.out) == (1, True)
    assert saved
    assert max(text.count("\n") for text in saved) <= 25, done.out
    again = friendtj("grade", tmp_path, "--command", command)
    assert f"{len(saved)} wrong; {len(saved)} failed" in again.err


def test_our_own_command_passes(tmp_path):
    done = friendtj(
        "fuzz", "--command", shlex.join([*FRIENDTJ, "rewrite"]), "--count", 6, cwd=tmp_path
    )
    assert (done.returncode, done.err, list(tmp_path.iterdir())) == (
        0,
        "6 programs: none failed\n",
        [],
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_our_allocators_pass_on_what_fuzz_generates(variant):
    for number in range(100):
        source = generate(14, number, size=80, dead_code=True)
        assert validator.check(source, rewrite(source, **VARIANTS[variant]).text).passed, number


def test_shrinking_the_full_language():
    text = next(t for n in range(99) if "% 7" in (t := generate(15, n, scope="full")))
    small = shrink(text, lambda source: "% 7" in source)
    assert "% 7" in small
    assert small.count("\n") <= 12
    assert validator.run(small).error is None
