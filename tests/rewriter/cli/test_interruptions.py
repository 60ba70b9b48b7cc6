"""However a run ends, it leaves no partial file and no process."""

import os
import pty
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rewriter import generate, rewrite
from tests.support.programs import EXAMPLE, FRIENDTJ, environment, friendtj, program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
TEXT = generate(9, size=1000)


def start(*arguments, cwd, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment()} | options
    return subprocess.Popen([*FRIENDTJ, *arguments], cwd=cwd, start_new_session=True, **options)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def processes_in(folder):
    def works_there(process):
        try:
            return (process / "cwd").resolve() == folder
        except OSError:
            return False

    return [int(p.name) for p in Path("/proc").glob("[0-9]*") if works_there(p)]


@pytest.fixture
def busy(tmp_path):
    """A long run that has written its first output."""
    (tmp_path / "in").mkdir()
    for number in range(400):
        (tmp_path / f"in/{number}.java").write_text(TEXT)
    process = start("rewrite", "in", "-o", "out", "-j", "2", cwd=tmp_path)
    wait_for(lambda: list(tmp_path.glob("out/*.java")))
    yield process
    wait_for(lambda: not processes_in(tmp_path))
    assert {path.read_text() for path in (tmp_path / "out").iterdir()} == {rewrite(TEXT).text}


def test_ctrl_c(busy):
    os.killpg(busy.pid, signal.SIGINT)
    assert (busy.communicate()[1], busy.returncode) == (b"friendtj: interrupted\n", 130)


def test_a_closed_terminal(busy):
    os.killpg(busy.pid, signal.SIGHUP)
    assert (busy.communicate()[1], busy.returncode) == (b"friendtj: interrupted\n", 130)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_commands_that_grade_started(tmp_path, ending):
    (tmp_path / "A.java").write_text(EXAMPLE)
    process = start("grade", ".", "--command", "sh -c 'sleep 99 & sleep 99'", cwd=tmp_path)
    wait_for(lambda: len(processes_in(tmp_path)) > 2)
    process.send_signal(ending)
    assert (process.communicate()[1], process.returncode) == (b"friendtj: interrupted\n", 130)
    wait_for(lambda: not processes_in(tmp_path))


def test_a_hang_ends_the_whole_process_group(tmp_path):
    (tmp_path / "A.java").write_text(EXAMPLE)
    command = "sh -c 'sleep 99 & sleep 99'"
    done = friendtj("grade", ".", "--command", command, "--timeout", "0.3", cwd=tmp_path)
    assert (done.returncode, "timed out after 0.3 s" in done.out) == (1, True)
    wait_for(lambda: not processes_in(tmp_path))


@pytest.mark.parametrize("command", ["run", "ast"])
def test_a_closed_pipe(tmp_path, command):
    (tmp_path / "A.java").write_text(program("System.out.println(1234567890);" * 20_000))
    with start(command, "A.java", cwd=tmp_path) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 1)


def test_an_unwritable_folder(tmp_path):
    (tmp_path / "file").touch()  # a mode would not stop root
    done = friendtj("rewrite", "testcase/TC02.java", "-o", tmp_path / "file/out")
    assert (done.returncode, "cannot write this file" in done.err) == (1, True)


def test_workers_start_under_spawn(tmp_path):
    script = tmp_path / "spawning.py"
    script.write_text(
        "import multiprocessing\nfrom rewriter.cli import entry\n"
        "if __name__ == '__main__':\n    multiprocessing.set_start_method('spawn')\n    entry()\n"
    )
    for command in (
        "rewrite testcase -o testcase-output --check",
        "check",
        "compare testcase -k 9",
    ):
        arguments = [sys.executable, script, *command.split(), "-j", "2"]
        root = environment()["PYTHONPATH"]
        done = subprocess.run(arguments, env=environment(), cwd=root, capture_output=True)
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(tmp_path, no_color, coloured):
    ours, theirs = pty.openpty()
    env = environment(NO_COLOR=no_color, TERM="xterm")
    start("rewrite", "absent.java", cwd=tmp_path, stderr=theirs, stdout=None, env=env).wait()
    assert (b"\x1b[1;31merror" in os.read(ours, 1000)) == coloured
    os.close(ours)
    os.close(theirs)
