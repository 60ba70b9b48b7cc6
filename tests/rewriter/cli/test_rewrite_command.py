import json
import os
import shutil

import pytest

from rewriter import generate
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, ROOT, friendtj, program


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def suite(tmp_path):
    for name in ("in/A.java", "in/sub folder/B é.java"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(EXAMPLE)
    (tmp_path / "in/a3").mkdir()
    (tmp_path / "in/a3/Memory.java").write_text("package a3; class Memory {}")
    (tmp_path / "in/A.class").write_bytes(b"\xca\xfe")
    return tmp_path


def test_a_drop_in_for_the_courses_command():
    assert friendtj("rewrite", stdin=EXAMPLE).out == EXAMPLE_TARGET
    assert friendtj("rewrite", "testcase/TC02.java").out == EXAMPLE_TARGET


def test_folders_are_mirrored_with_a_memory_class(suite):
    done = friendtj("rewrite", "in", "-o", "out", cwd=suite)
    assert (done.returncode, done.err) == (0, "2 files: 2 written; 2 slots\n")
    assert sorted(contents(suite / "out")) == ["A.java", "a5/Memory.java", "sub folder/B é.java"]
    done = friendtj("check", "in", "out", "--format", "json", cwd=suite)
    verdicts = [(r["name"], r["verdict"]) for r in json.loads(done.out)["results"]]
    assert verdicts == [("A.java", "proved"), ("sub folder/B é.java", "proved")]


def test_paths_may_stand_on_both_sides_of_an_option(suite):
    done = friendtj("rewrite", "in/A.java", "-o", "out", "in/sub folder", cwd=suite)
    assert (done.returncode, "2 written" in done.err) == (0, True)
    assert friendtj("check", "in/A.java", "-k", "2", "out", cwd=suite).returncode == 0


def test_a_memory_class_that_is_there_is_never_lost(suite):
    theirs = suite / "out/a5/Memory.java"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("theirs")
    friendtj("rewrite", "in", "-o", "out", cwd=suite)
    assert theirs.read_text() == "theirs"
    assert friendtj("runtime", "out", cwd=suite).returncode == 0
    assert "StackWalker" in theirs.read_text()
    assert theirs.with_suffix(".java.old").read_text() == "theirs"


def test_check_and_diff_write_nothing(suite):
    done = friendtj("rewrite", "in", "-o", "out", "--check", cwd=suite)
    assert (done.returncode, "2 missing" in done.err, (suite / "out").exists()) == (1, True, False)
    friendtj("rewrite", "in", "-o", "out", cwd=suite)
    assert friendtj("rewrite", "in", "-o", "out", "--check", cwd=suite).returncode == 0
    before = contents(suite)
    done = friendtj("rewrite", "in", "-o", "out", "--diff", "-k", "3", cwd=suite)
    assert (done.returncode, "-/*2*/\n+/*3*/" in done.out, contents(suite)) == (1, True, before)


def test_one_bad_file_does_not_stop_the_rest(suite):
    (suite / "in/0.java").write_text(program("int x = y;"))
    done = friendtj("rewrite", "in", "absent.java", "-o", "out", cwd=suite)
    assert done.returncode == 1
    assert f"in{os.sep}0.java:3:9: error: `y` is not declared" in done.err
    assert "absent.java:1:1: error: cannot read" in done.err
    assert len(contents(suite / "out")) == 3


@pytest.mark.parametrize("folder", ["in", "link", "other"])
def test_a_source_is_never_written_over(suite, folder):
    (suite / "link").symlink_to("in")
    shutil.copytree(suite / "in", suite / "other")
    before = contents(suite / folder)
    done = friendtj("rewrite", "in/A.java", "-o", folder, cwd=suite)
    assert (done.returncode, contents(suite / folder)) == (1, before)
    assert ("is not a target" if folder == "other" else "would replace the source") in done.err


def test_a_file_is_not_taken_for_the_output_folder(suite):
    done = friendtj("rewrite", "in/A.java", "-o", "out.java", cwd=suite)
    assert (done.returncode, (suite / "out.java").exists()) == (1, False)


def test_two_sources_never_go_to_one_output(suite):
    (suite / "A.java").write_text(EXAMPLE)
    done = friendtj("rewrite", "A.java", "in/A.java", "-o", "out", cwd=suite)
    assert (done.returncode, "would both be written" in done.err) == (1, True)
    assert not (suite / "out").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "frobnicate",
        "rewrite testcase",
        "rewrite --check testcase/TC02.java",
        "rewrite -k 1025",
        "rewrite -k -1",
        "rewrite -O --allocator local",
        "rewrite --package a.b",
        "check --exact",
        "check testcase README.md",
        "check --expected nowhere",
        "grade --command no-such-program",
        "compare testcase -k 4-1",
    ],
)
def test_wrong_usage_is_status_2(arguments):
    done = friendtj(*arguments.split())
    assert (done.returncode, "error:" in done.err) == (2, True)


def test_check_needs_something_to_check(suite):
    (suite / "empty").mkdir()
    assert friendtj("check", "empty", "empty", cwd=suite).returncode == 1
    assert friendtj("check", cwd=suite).returncode == 1
    done = friendtj("check", "in", "empty", cwd=suite)
    assert (done.returncode, done.out.count("is missing")) == (1, 2)


@pytest.mark.parametrize("options", ["", "-O", "--allocator local", "--allocator optimal"])
@pytest.mark.slow
def test_the_same_bytes_for_any_hash_seed_and_number_of_workers(tmp_path, options):
    (tmp_path / "in").mkdir()
    for n in range(24):
        text = generate(8, n, scope=("course", "full")[n % 2], dead_code=True)
        (tmp_path / f"in/{n}.java").write_text(text)
    results = []
    for jobs in (1, 2, 3):
        arguments = ["in", "-o", jobs, "-j", jobs, "-k", 2, *options.split()]
        done = friendtj("rewrite", *arguments, cwd=tmp_path, env={"PYTHONHASHSEED": str(jobs)})
        results.append((done.returncode, done.err, contents(tmp_path / str(jobs))))
    assert results[0] == results[1] == results[2]
    assert results[0][0] == 0


def test_compare():
    done = friendtj(
        "compare", "testcase/TC02.java", "testcase/Hanoi.java", "-k", "1-3", "--format", "json"
    )
    example, hanoi = json.loads(done.out)["files"]
    assert (example["smallest_k_without_spill"], hanoi["smallest_portable_k"]) == (3, 3)
    rows = {(row["k"], row["allocator"]): row for row in example["rows"]}
    assert len(rows) == 18
    assert [rows[2, "kempe"][key] for key in ("lower_bound", "slots", "loads", "stores")] == [1] * 4
    assert "no spill from k = 3" in friendtj("compare", ROOT / "testcase/TC02.java").out
