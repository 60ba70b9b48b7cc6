"""No command loses a file, or passes over a program in silence."""

import os
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, FRIENDTJ, environment, friendtj

OLD_TARGET = EXAMPLE_TARGET.replace("= 5", "= 4")
IMPORT = "import static a5.Memory.*;"
WORK = {
    "a comment names the import": f"// add {IMPORT} and alloca(1);\n{EXAMPLE}".encode(),
    "a string names it": f'class A {{ String s = "{IMPORT} alloca(1);"; }}'.encode(),
    "only the import": (IMPORT + EXAMPLE).encode(),
    "UTF-16": EXAMPLE.encode("utf-16"),
    "no main": b"class Helper { int x; }",
    "only a comment": b"// to do: write it\n",
    "a bad escape": b"// C:\\users\n" + EXAMPLE.encode(),
    "not Java": b"\x89PNG\r\n\x1a\n\0\0",
}
DISPOSABLE = {
    "empty": b"",
    "a target": OLD_TARGET.encode(),
    "a target from Windows": OLD_TARGET.replace("\n", "\r\n").encode("utf-8-sig"),
    "a broken target": OLD_TARGET.replace("a5", "a3")[:-40].encode(),
}


@pytest.fixture
def work(tmp_path):
    for folder in ("in", "out"):
        (tmp_path / folder).mkdir()
    (tmp_path / "in/A.java").write_text(EXAMPLE)
    return tmp_path


def rewrite(work, *options):
    return friendtj("rewrite", "in", "-o", "out", *options, cwd=work)


def test_only_a_target_or_an_empty_file_is_replaced(work):
    for name, data in (WORK | DISPOSABLE).items():
        (work / f"in/{name}.java").write_text(EXAMPLE)
        (work / f"out/{name}.java").write_bytes(data)
    done = rewrite(work)
    assert done.returncode == 1
    for name, data in WORK.items():
        assert (work / f"out/{name}.java").read_bytes() == data
        assert f"out/{name}.java:1:1: error: this file is not a target" in done.err
    assert {(work / f"out/{name}.java").read_text() for name in DISPOSABLE} == {EXAMPLE_TARGET}


def test_a_read_only_file_is_never_replaced(work):
    (work / "out/a5").mkdir()
    files = {"out/A.java": OLD_TARGET, "page.html": "<!DOCTYPE html>", "out/a5/Memory.java": "old"}
    for name, text in files.items():
        (work / name).write_text(text)
        (work / name).chmod(0o444)
    for command in ("rewrite in -o out", "explain in/A.java -o page.html", "runtime out"):
        done = friendtj(*command.split(), cwd=work)
        assert (done.returncode, "is read-only" in done.err) == (1, True), command
    assert {name: (work / name).read_text() for name in files} == files
    assert os.listdir(work / "out/a5") == ["Memory.java"]


@pytest.mark.parametrize("name", ["G.JAVA", "notes.txt", "link.html"])
def test_a_page_replaces_no_other_kind_of_file(work, name):
    (work / "link.html").symlink_to("in/A.java")
    (work / name).write_text(EXAMPLE)
    assert friendtj("explain", "in/A.java", "-o", name, cwd=work).returncode == 1
    assert (work / name).read_text() == EXAMPLE


def test_links_are_followed_and_modes_kept(work):
    (work / "in/B.java").write_text(EXAMPLE)
    (work / "real.java").write_text(OLD_TARGET)
    (work / "real.java").chmod(0o640)
    (work / "out/A.java").symlink_to("../real.java")
    (work / "out/B.java").symlink_to("../new.java")
    assert rewrite(work).returncode == 0
    assert all((work / f"out/{name}.java").is_symlink() for name in "AB")
    assert (work / "real.java").read_text() == (work / "new.java").read_text() == EXAMPLE_TARGET
    assert stat.S_IMODE((work / "real.java").stat().st_mode) == 0o640


def test_a_loop_of_links_is_an_error(work):
    (work / "out/A.java").symlink_to("A.java")
    done = rewrite(work)
    assert (done.returncode, (work / "out/A.java").is_symlink()) == (1, True)


def test_a_fifo_is_written_into(work):
    fifo = work / "out/A.java"
    os.mkfifo(fifo)
    with ThreadPoolExecutor() as pool:
        text = pool.submit(fifo.read_text)
        assert rewrite(work).returncode == 0
    assert (text.result(), fifo.is_fifo()) == (EXAMPLE_TARGET, True)


def test_a_fifo_is_read_only_if_it_is_named(work):
    for name in ("in/P.java", "out/B.java"):
        os.mkfifo(work / name)
    done = rewrite(work)
    assert "in/P.java:1:1: error: this is not a regular file" in done.err
    assert (done.returncode, "1 written" in done.err) == (1, True)
    (work / "in/B.java").write_text(EXAMPLE)
    done = friendtj("check", "in", "out", cwd=work)
    assert "out/B.java:1:1: error: this is not a regular file" in done.out
    assert "1 proved" in done.err
    with ThreadPoolExecutor() as pool:
        pool.submit((work / "in/P.java").write_text, EXAMPLE)
        pool.submit((work / "out/B.java").write_text, EXAMPLE_TARGET)
        assert friendtj("check", "in/P.java", "out/B.java", cwd=work).returncode == 0


@pytest.mark.parametrize(("command", "start"), [("rewrite", "/*2*/"), ("explain", "<!DOCTYPE")])
def test_standard_output_by_name(work, command, start):
    words = [command, "in/A.java", "-o", "/dev/stdout"]
    text = friendtj(*words, cwd=work).out
    assert text.startswith(start)
    (work / "log").write_text("earlier\n")
    with open(work / "log", "a") as log:
        subprocess.run([*FRIENDTJ, *words], cwd=work, env=environment(), stdout=log, check=True)
    assert (work / "log").read_text() == "earlier\n" + text


def test_programs_with_odd_names_are_found(work):
    (work / "in/G.JAVA").write_text(EXAMPLE)
    assert "2 written" in rewrite(work).err
    assert "2 proved" in friendtj("check", "in", "out", cwd=work).err
    (work / "in/a5").mkdir()
    (work / "in/a5/Memory.java").write_text("/* not in a\npackage of its own */" + EXAMPLE)
    assert friendtj("rewrite", "in/a5/Memory.java", "-o", "one", cwd=work).returncode == 0
    assert "1 proved" in friendtj("check", "in/a5/Memory.java", "one", cwd=work).err
    assert "would take the place of the Memory class" in rewrite(work).err


@pytest.mark.parametrize(
    ("command", "status", "severity"),
    [
        ("rewrite in -o out", 0, "note"),
        ("rewrite in -o out --check", 1, "error"),
        ("rewrite in -o out --fail-on-change", 1, "error"),
        ("check in out", 0, "note"),
        ("rewrite in/A.java -o out --check", 0, None),
        ("check in/A.java out", 0, None),
    ],
)
def test_an_output_whose_source_is_gone(work, command, status, severity):
    rewrite(work)
    (work / "out/Gone.java").write_text(EXAMPLE_TARGET)
    (work / "out/Helper.java").write_text("class Helper {}")
    done = friendtj(*command.split(), cwd=work)
    named = [line.split(": ")[:2] for line in done.err.splitlines() if "no source:" in line]
    assert (done.returncode, named) == (status, [["out/Gone.java:1:1", severity]] * bool(severity))
    assert (work / "out/Gone.java").read_text() == EXAMPLE_TARGET
