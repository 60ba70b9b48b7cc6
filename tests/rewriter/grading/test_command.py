"""Each source here is a shell script, and the command is the shell that reads it."""

import errno
import signal
import subprocess
import sys
import time

import pytest

from rewriter.grading import command, process
from rewriter.grading.building import build
from rewriter.grading.words import split_words
from tests.support.programs import EXAMPLE, FRIENDTJ, environment

HANG, ANSWER = "sleep 99", "echo ok"
STARVE = "echo There is insufficient memory for the Java Runtime Environment; exit 1"


@pytest.fixture
def replies(tmp_path):
    def run(scripts, workers=1, timeout=1):
        shell = command.Command(["sh"], timeout, workers, process.Place(str(tmp_path)))
        return list(shell.replies(scripts))

    return run


@pytest.fixture
def timeouts(monkeypatch):
    """The time allowed to each run, which here ends at once."""
    allowed = []

    def run(words, place, given, timeout, limit, cancelled):
        allowed.append(timeout)
        return process.Ending(0, process.TIMEOUT if given == HANG.encode() else None, b"ok", b"")

    monkeypatch.setattr(process, "run", run)
    return allowed


def test_a_timeout_in_a_crowd_does_not_count(replies, tmp_path):
    stalls_in_company = """touch $$.running; sleep 0.1
        if [ $(ls *.running | wc -l) -gt 1 ]; then touch stalled; rm $$.running; sleep 99; fi
        rm $$.running; echo ok"""
    assert [reply.output for reply in replies([stalls_in_company] * 6, workers=4)] == ["ok\n"] * 6
    assert (tmp_path / "stalled").exists()


def test_the_second_try_waits_for_the_runs_that_have_begun(replies):
    killed = "if mkdir seen; then until [ -e busy ]; do sleep 0.01; done; kill -9 $$; fi; ls"
    found = replies([ANSWER, killed, "touch busy; sleep 0.3; rm busy; echo ok"], 2, timeout=60)
    assert found[1].output == "seen\n"


@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize("mishap", [HANG, "kill -9 $$", STARVE])
def test_one_mishap_is_forgiven(replies, workers, mishap):
    once = f"if mkdir seen; then {mishap}; fi; echo ok"
    assert [reply.kind for reply in replies([ANSWER, once, ANSWER], workers)] == [None] * 3


@pytest.mark.parametrize("workers", [1, 24])
def test_an_allocator_that_always_hangs_gets_little_time(replies, timeouts, workers):
    found = replies([HANG] * 24, workers, timeout=10)
    assert {reply.kind for reply in found} == {command.TIMEOUT}
    assert timeouts == [10] * 6 + [1] * 21
    assert "had timed out on every case so far" in found[-1].problem


@pytest.mark.parametrize("workers", [1, 4])
def test_hangs_cost_only_their_own_cases(replies, timeouts, workers):
    scripts = [HANG] * 4 + [ANSWER, HANG] * 4
    kinds = [reply.kind for reply in replies(scripts, workers, timeout=10)]
    assert kinds == [command.TIMEOUT if script == HANG else None for script in scripts]
    assert set(timeouts[8:]) == {10}


def test_debug_text_never_fails_a_case_and_its_end_is_kept(replies):
    [reply] = replies(["head -c 30000000 /dev/zero >&2; echo last >&2; echo ok"], timeout=60)
    assert (reply.output, reply.problem, reply.log[-5:]) == ("ok\n", None, "last\n")
    assert len(reply.log) == process.LOG_BYTES


def test_a_child_that_leaves_the_group_does_not_hold_us_up(replies):
    [reply] = replies(
        ["setsid sh -c 'touch left; sleep 3' & until [ -e left ]; do :; done; ls"], 1, 60
    )
    assert reply.output == "left\n"


def test_a_machine_that_is_out_of_processes_is_asked_again(replies, monkeypatch):
    def run(*arguments, real=process.run):
        monkeypatch.setattr(process, "run", real)
        raise BlockingIOError(errno.EAGAIN, "Resource temporarily unavailable")

    monkeypatch.setattr(process, "run", run)
    assert replies([ANSWER])[0].output == "ok\n"


def test_a_build_that_hangs(tmp_path):
    failed = build(["sh", "-c", "echo begun; sleep 99"], process.Place(str(tmp_path)), 0.5)
    assert (failed.kind, failed.log) == (command.TIMEOUT, "begun")


@pytest.mark.parametrize(
    ("platform", "text", "words"),
    [
        ("win32", r"java -cp build\classes Main", ["java", "-cp", r"build\classes", "Main"]),
        ("win32", r'"C:\My JDK\java" -cp "a b\" M', [r"C:\My JDK\java", "-cp", "a b\\", "M"]),
        ("linux", r"./my\ allocator #1", ["./my allocator", "#1"]),
    ],
)
def test_backslashes(monkeypatch, platform, text, words):
    monkeypatch.setattr(sys, "platform", platform)
    assert split_words(text) == words


@pytest.mark.parametrize("option", ["--command", "--build"])
def test_closing_the_terminal_ends_the_command(tmp_path, option):
    (tmp_path / "A.java").write_text(EXAMPLE)
    script = "sh -c 'echo $$ > id; mv id pid; exec sleep 99'"
    words = [*FRIENDTJ, "grade", ".", "--command", "cat", option, script]
    with subprocess.Popen(words, cwd=tmp_path, env=environment()) as grading:
        while not (tmp_path / "pid").exists():
            assert grading.poll() is None
            time.sleep(0.01)
        grading.send_signal(signal.SIGHUP)
    pid = (tmp_path / "pid").read_text().strip()
    assert subprocess.run(["sh", "-c", f"kill -0 {pid}"], capture_output=True).returncode != 0
