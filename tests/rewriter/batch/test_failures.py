"""Whatever happens to one file, it is named, and the rest go on."""

import os
import shlex
import signal
import subprocess
import sys
import threading
import time

import pytest

from rewriter.batch.workers import map_in_order
from tests.support.programs import EXAMPLE, environment, friendtj

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="workers must be forked")

# The real command, in which reading the tokens of a marked program goes wrong.
SABOTAGED = """
import os, signal
from grammar.diagnostics import Source
from rewriter.cli import entry

original = Source.__init__
def sabotaged(self, text, name):
    if "// doomed" in text:
        {trouble}
    original(self, text, name)
Source.__init__ = sabotaged
entry()
"""
TROUBLES = {
    "internal error: please report this bug with the input (KeyError: 7; in": "{}[7]",
    "there is not enough memory": "bytearray(2**60)",
    "the process that worked on this file died": "os.kill(os.getpid(), signal.SIGKILL)",
}
BUG, MEMORY, DEATH = TROUBLES
# Each with what shows that the other two files were done.
COMMANDS = {
    "rewrite in -o new": "2 written",
    "check in out": "2 proved",
    "compare in -k 9": "C.java: no spill",
}


def sabotaged(trouble, command, folder):
    words = [
        sys.executable,
        "-c",
        SABOTAGED.format(trouble=TROUBLES[trouble]),
        *shlex.split(command),
    ]
    env = environment(FRIENDTJ_TRACEBACK="")
    done = subprocess.run(words, cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suite")
    (folder / "in").mkdir()
    for name in "ABC":
        (folder / f"in/{name}.java").write_text(EXAMPLE + "// doomed" * (name == "B"))
    friendtj("rewrite", "in", "-o", "out", cwd=folder)
    return folder


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(("trouble", "jobs"), [(BUG, 1), (MEMORY, 2), (DEATH, 2)])
def test_in_each_command(suite, tmp_path, command, trouble, jobs):
    report = sabotaged(trouble, f"{command} -j {jobs}".replace("new", str(tmp_path)), suite)
    assert f"in/B.java:1:1: error: {trouble}" in report
    assert (report.count("error: "), COMMANDS[command] in report) == (1 + (trouble == BUG), True)


@pytest.mark.parametrize("trouble", [BUG, MEMORY])
def test_in_grade_which_has_no_workers(suite, trouble):
    report = sabotaged(trouble, "grade in --command 'cat out/A.java'", suite)
    assert (f"in/B.java:1:1: error: {trouble}" in report, "2 proved" in report) == (True, True)


@pytest.mark.parametrize("trouble", [BUG, MEMORY])
def test_one_file_gets_no_traceback_either(suite, trouble):
    assert trouble in sabotaged(trouble, "cfg in/B.java", suite)


def die_on_sevens(number):
    if number % 10 == 7:
        os.kill(os.getpid(), signal.SIGKILL)
    return number


def die_once(path):
    if path.name == "3" and not path.exists():
        path.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return path.name


@pytest.mark.parametrize("workers", [1, 2])
def test_only_the_guilty_jobs_of_a_chunk_fail(workers):
    outcomes = list(map_in_order(die_on_sevens, range(34), workers, size=10**6))
    shown = [o if type(o) is int else f"{o.diagnostics[0].file} died" for o in outcomes]
    assert shown == [f"{n} died" if n % 10 == 7 else n for n in range(34)]


def test_a_job_whose_worker_was_killed_by_chance_is_done_again(tmp_path):
    jobs = [tmp_path / name for name in "12345"]
    assert list(map_in_order(die_once, jobs, 2, size=0)) == list("12345")


def reply_at_length(job):
    """Job 1 waits for `go`, and its first worker is killed while it sends its large reply."""
    number, folder = job
    if number == 1 and not (folder / "killed").exists():
        while not (folder / "go").exists():
            time.sleep(0.01)

        def die():
            (folder / "killed").touch()
            os.kill(os.getpid(), signal.SIGKILL)

        threading.Timer(0.3, die).start()
    return bytes(10**7 * number)


def test_a_worker_that_dies_halfway_through_a_reply_hangs_nothing(tmp_path):
    outcomes = map_in_order(reply_at_length, [(0, tmp_path), (1, tmp_path)], 2, 0)
    assert next(outcomes) == b""
    (tmp_path / "go").touch()
    while not (tmp_path / "killed").exists():
        time.sleep(0.01)
    time.sleep(0.1)
    assert list(map(len, outcomes)) == [10**7]
