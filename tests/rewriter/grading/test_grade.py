import json
import shlex
import sys

import pytest

from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, FRIENDTJ, friendtj

OURS = shlex.join([*FRIENDTJ, "rewrite"])
SPILLING = f"{OURS} -k 0 --allocator textbook"


@pytest.fixture
def grade(tmp_path):
    for name, text in {
        "in/A.java": EXAMPLE,
        "in/B.java": f"// b\n{EXAMPLE}",
        "want/A.java": EXAMPLE_TARGET,
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return lambda command, *more: friendtj("grade", "in", "--command", command, *more, cwd=tmp_path)


def test_slots_stand_beside_the_references(grade):
    done = grade(OURS, "--expected", "want")
    assert done.returncode == 0
    assert "A.java: 2 registers, 1 slot (expected 1)" in done.out
    assert "B.java: 2 registers, 1 slot (textbook 1, best 1)" in done.out


def test_a_missing_expected_file_is_noted(grade):
    assert "B.java:1:1: note: there is no want/B.java" in grade(OURS, "--expected", "want").out


def test_k_goes_into_the_header(grade, tmp_path):
    (tmp_path / "in/A.java").write_text("\ufeff" + EXAMPLE.removeprefix("/*2*/"))
    assert grade(OURS, "-k", 3).out.count("3 registers, 0 slots") == 2


def test_a_source_that_cannot_be_portable_is_named_as_the_cause():
    done = friendtj("grade", "testcase/Hanoi.java", "--command", f"{OURS} --memory frames")
    assert (done.returncode, "grade it with --memory frames" in done.out) == (1, True)


def test_a_missing_program_still_gives_a_report(grade):
    tests = json.loads(grade("./absent", "--format", "gradescope").out)["tests"]
    assert [test["score"] for test in tests] == [0, 0]


def test_spilling_everything_is_right_but_poor(grade):
    done = grade(SPILLING, "--memory", "frames")
    assert (done.returncode, done.out.count("right, but poor: it needs 7 slots more")) == (0, 2)
    statuses = [
        grade(SPILLING, "--max-extra-slots", n, "--memory", "frames").returncode for n in (6, 7)
    ]
    assert statuses == [1, 0]


@pytest.mark.parametrize(
    ("misdeed", "words"),
    [
        ("raise KeyError('v3')", "crashed with exit status 1: KeyError: 'v3'"),
        ("import os; os.abort()", "crashed with signal 6"),
        ("sys.exit()", "printed nothing"),
        ("while True: print('x' * 999)", "flooded its output"),
        ("while True: print('x' * 999, file=sys.stderr)", "flooded its output"),
        ("print('{a=r1, b=r2}')", "print debug lines to standard error"),
        ("print('Program parsed successfully')", "print debug lines to standard error"),
    ],
)
def test_a_misdeed_fails_its_case_and_the_rest_go_on(grade, misdeed, words):
    script = (
        f"import sys\nif '// b' not in sys.stdin.read():\n {misdeed}\nprint({EXAMPLE_TARGET!r})"
    )
    done = grade(shlex.join([sys.executable, "-c", script]), "--format", "gradescope")
    first, second = json.loads(done.out)["tests"]
    assert (done.returncode, first["score"], second["score"]) == (1, 0, 1)
    assert words in first["output"]


def test_no_shell_reads_the_command(grade, tmp_path):
    assert grade("echo $(touch x) > y").returncode == 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in", "want"]
