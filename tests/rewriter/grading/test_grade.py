import json
import shlex
import sys

import pytest

from rewriter.batch.finding import find_programs
from rewriter.grading import grading
from rewriter.grading.command import Command, Reply
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, FRIENDTJ, friendtj
from validator.judge import Judge, Rules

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
        ("print('r1 = a')", "print debug lines to standard error"),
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


def printing(text):
    return shlex.join([sys.executable, "-c", f"print({text!r})"])


@pytest.mark.parametrize(
    ("old", "new"), [("alloca(1);", "alloca(1)"), ("r1 = 5;", "r1 = 5"), ("r1 = 5;", "r1 = = 5;")]
)
def test_a_malformed_statement_is_not_blamed_on_debug_lines(old, new):
    assert old in EXAMPLE_TARGET
    reply = Reply(EXAMPLE_TARGET.replace(old, new, 1))
    result = grading.judge_reply(Judge(EXAMPLE, "A.java", Rules()), "A.java", reply)
    assert [item.severity for item in result.diagnostics] == ["error"]


def test_a_byte_that_is_not_utf_8_leaves_the_json_valid(grade):
    script = "import os; os.write(2, b'caf\\xe9'); exit(1)"
    done = grade(shlex.join([sys.executable, "-c", script]), "--format", "json")
    message = json.loads(done.out)["results"][0]["diagnostics"][0]["message"]
    assert message.encode().endswith(b"exit status 1: caf?")


def test_messages_name_files_that_exist(grade, tmp_path):
    command = printing(EXAMPLE_TARGET.replace("load(0)", "load(1)"))
    assert "::error file=in/A.java,line=1," in grade(command, "--format", "github").out
    for _ in range(2):
        report = json.loads(grade(command, "--format", "json", "--keep", "in/kept").out)
        [first, _] = (result["diagnostics"][0] for result in report["results"])
        assert first["file"] == "in/kept/A.java"
    assert "load(1)" in (tmp_path / first["file"]).read_text().split("\n")[first["line"] - 1]


def test_kept_outputs_replace_no_one_elses_files(grade, tmp_path):
    done = grade(printing("x"), "--keep", "want")
    assert (done.returncode, "this folder holds other files" in done.err) == (1, True)
    assert (tmp_path / "want/A.java").read_text() == EXAMPLE_TARGET


def test_the_build_comes_first_and_may_make_the_program(grade, tmp_path):
    (tmp_path / "made.sh").write_text(f"#!/bin/sh\nexec {OURS}\n")
    assert grade("./made", "--build", "install *.sh made").returncode == 0


def test_a_failed_build_is_said_once_and_nothing_stale_is_graded(grade):
    build = "sh -c 'echo Main.java:3: error: oops; exit 1'"
    done = grade(OURS, "--build", build)
    assert (done.returncode, done.out) == (1, "")
    assert done.err.startswith("Main.java:3: error: oops\nfriendtj: error: the build")
    tests = json.loads(grade(OURS, "--build", build, "--format", "gradescope").out)["tests"]
    assert [test["score"] for test in tests] == [0, 0]


def test_a_build_meant_for_a_shell_is_refused(grade):
    done = grade(OURS, "--build", "make && make install")
    assert (done.returncode, "write sh -c" in done.err) == (2, True)


@pytest.mark.parametrize("error", [KeyError("v3"), MemoryError()])
def test_our_own_failure_names_its_case_and_the_rest_go_on(grade, tmp_path, monkeypatch, error):
    def judge_reply(judge, name, reply, real=grading.judge_reply):
        if name == "A.java":
            raise error
        return real(judge, name, reply)

    monkeypatch.setattr(grading, "judge_reply", judge_reply)
    folder, command = str(tmp_path / "in"), Command(shlex.split(printing(EXAMPLE_TARGET)), 60)
    found, _ = find_programs([folder])
    first, second = grading.grade_all(command, found, grading.Grading(folder, Rules()))
    assert (first.passed, first.diagnostics[0].file, second.passed) == (False, found[0].path, True)


@pytest.mark.parametrize("inputs", [["out/A.java"], ["in", "--expected", "out"]])
def test_kept_outputs_replace_no_input_even_in_our_own_folder(grade, tmp_path, inputs):
    grade("cat", "--keep", "out")
    done = friendtj("grade", *inputs, "--command", "echo x", "--keep", "out", cwd=tmp_path)
    assert (done.returncode, "could replace this" in done.err) == (1, True)
    assert (tmp_path / "out/A.java").read_text() == EXAMPLE
