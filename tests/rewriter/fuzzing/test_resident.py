"""One JVM for many programs gives what the real command gives, and never has the last word."""

import shutil
import subprocess
from pathlib import Path

import pytest

from rewriter import generate
from rewriter.fuzzing.fuzzing import SIMPLEST, Fuzzer
from rewriter.fuzzing.java_command import java_command
from rewriter.fuzzing.resident import resident_for
from rewriter.grading.command import Command
from tests.support.programs import ROOT, friendtj
from validator.judge import Rules

pytestmark = pytest.mark.slow
LOOP = SIMPLEST.replace("a = 1;", "a = 1;\n    while (a < 1) {\n    }")
PROGRAMS = {f"P{n}": generate(5, n, size=40) for n in range(6)}


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    if not shutil.which("javac"):
        pytest.skip("needs a JDK")
    folder = tmp_path_factory.mktemp("classes")
    subprocess.run(["javac", "-d", folder, ROOT / "benchmarks/SpillAll.java"], check=True)
    return folder


@pytest.fixture
def command_with(classes, tmp_path):
    """Each run adds its process to a log. None may be left at the end."""
    log = tmp_path / "processes"

    def command(fault, timeout=20):
        return Command(["java", "-cp", str(classes), "SpillAll", fault, str(log)], timeout)

    command.processes = lambda: log.read_text().split()
    yield command
    assert not [process for process in command.processes() if Path("/proc", process).exists()]


@pytest.mark.parametrize(
    ("words", "parts"),
    [
        ("java -cp assn Main", ([], "assn", "Main", [])),
        (
            "/opt/java -ea -Xss8m --class-path=a:b x.Main -v",
            (["-ea", "-Xss8m"], "a:b", "x.Main", ["-v"]),
        ),
        ("java Main", ([], "given", "Main", [])),
        ("java -jar a.jar", None),
        ("java Main.java", None),
        ("java -javaagent:a.jar Main", None),
        ("java @options Main", None),
        ("java -cp", None),
        ("python3 Main", None),
    ],
)
def test_which_commands_are_plain(monkeypatch, words, parts):
    monkeypatch.setenv("CLASSPATH", "given")
    command = java_command(words.split())
    assert (command and command[1:]) == parts


@pytest.mark.parametrize(
    ("fault", "jvms"),
    [
        ("", 1),
        ("throw", 1),
        ("thread", 1),
        ("give-up", 2),
        ("flood", 2),
        ("exit", 3),
        ("descriptor", 3),
    ],
)
def test_the_replies_are_the_real_commands(command_with, fault, jvms):
    command, sources = command_with(fault), [SIMPLEST, LOOP, SIMPLEST.replace("1", "22")]
    with resident_for(command) as resident:
        replies = list(resident.replies(sources))
    assert len(set(command_with.processes())) == jvms
    for reply, real in zip(replies, map(command.reply, sources), strict=True):
        assert (reply.output, reply.kind) == (real.output, real.kind)
        assert reply.log.splitlines()[:2] == real.log.splitlines()[:2]
    assert "store(0,22);" in replies[2].output


def test_it_survives_a_hang_that_prints(command_with):
    with resident_for(command_with("hang", timeout=1)) as resident:
        assert resident.reply(LOOP).kind == "timeout"
        assert resident._timeout == pytest.approx(0.1)
        resident._timeout = 20  # or a slow machine would fail the next
        assert "store(0,1);" in resident.reply(SIMPLEST).output


@pytest.mark.parametrize(("fault", "failed"), [("only-resident", 0), ("only-real", len(PROGRAMS))])
def test_where_they_disagree_the_real_command_counts(command_with, fault, failed):
    assert any("while" in text for text in PROGRAMS.values())
    command = command_with(fault)
    with resident_for(command) as resident:
        assert Fuzzer(command, Rules(memory="frames"), resident).search(PROGRAMS).failed == failed


def test_a_shrunk_program_fails_the_real_command(command_with):
    command = command_with("small-only-resident")
    with resident_for(command) as resident:
        fuzzer = Fuzzer(command, Rules(memory="frames"), resident)
        [failure] = fuzzer.search({"Sum": LOOP.replace("a = 1;", "a = 1 + 2;")}).failures
        small = fuzzer.shrunk(failure)
    assert (command.reply(small.source).kind, small.reply.kind) == ("silent", "silent")


def test_the_command_needs_only_a_few_jvms(command_with, tmp_path):
    words = " ".join(command_with("throw").words)
    done = friendtj("fuzz", "--command", words, "--memory", "frames", "--count", 20, "-o", tmp_path)
    [saved] = tmp_path.glob("*.java")
    assert (done.returncode, "IllegalStateException: a loop" in done.out) == (1, True)
    assert "while" in saved.read_text() and saved.read_text().count("\n") < 15
    processes = command_with.processes()
    assert len(set(processes)) <= 5 < 20 < len(processes)


def test_a_java_that_cannot_compile_is_simply_run(tmp_path):
    java = tmp_path / "java"
    java.write_text('#!/bin/sh\n[ "$1" = Main ] && cat\n')
    java.chmod(0o755)
    with resident_for(Command([str(java), "Main"], 10)) as resident:
        assert resident is None


def test_a_wrong_class_path_is_not_blamed_on_a_program(classes, tmp_path):
    done = friendtj("fuzz", "--command", "java -cp nowhere Main", "--count", 4, cwd=tmp_path)
    assert (done.returncode, done.out, list(tmp_path.iterdir())) == (1, "", [])
    assert "ClassNotFoundException: Main" in done.err and "on every program" in done.err
