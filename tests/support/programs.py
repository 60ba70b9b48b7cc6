"""Small programs from their parts, and the command line."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import validator
from grammar.diagnostics import FriendTJError

ROOT = Path(__file__).parents[2]
TESTCASES = sorted((ROOT / "testcase").glob("*.java"))
EXAMPLE = (ROOT / "testcase" / "TC02.java").read_text()
EXAMPLE_TARGET = (ROOT / "testcase-output" / "TC02.java").read_text()
FRIENDTJ = [sys.executable, "-m", "rewriter"]
VARIANTS = {
    **{n: {"allocator": n} for n in ("kempe", "textbook", "linear-scan", "local", "optimal")},
    "-O": {"optimise": True},
    "optimal -O": {"allocator": "optimal", "optimise": True},
}


def program(body, classes="", k=2):
    """A source whose `main` is `body`, which starts on line 3."""
    heading = "class Main { public static void main(String[] args) {"
    return f"/*{k}*/\n{heading}\n{body}\n}} }}\n{classes}\n"


def target(body, classes="", k=2, slots=0):
    """A target with k registers, whose `body` too starts on line 3."""
    registers = "".join(f"Object r{n + 1}; " for n in range(k))
    text = program(body, classes, k).replace("*/", "*/ import static a5.Memory.*;", 1)
    return text.replace("args) {", f"args) {{ {registers}alloca({slots});", 1)


def printed(text, **options):
    """What our interpreter prints, in the form of a `.out` file."""
    run = validator.run(text, **options)
    return run.output + (f"!{run.exception}\n" if run.error else "")


def refusal(function, *arguments, **options):
    """The first diagnostic of a call that must be refused."""
    with pytest.raises(FriendTJError) as caught:
        function(*arguments, **options)
    return caught.value.diagnostics[0]


def environment(**changes):
    return os.environ | {"PYTHONPATH": str(ROOT), "FRIENDTJ_TRACEBACK": "1"} | changes


def friendtj(*arguments, stdin=b"", cwd=ROOT, env=None, **options):
    """Runs the real command. `out` and `err` are its streams as text."""
    done = subprocess.run(
        [*FRIENDTJ, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        cwd=cwd,
        env=environment(**env or {}),
        timeout=600,
        **options,
    )
    done.out, done.err = (s.decode("utf-8", "surrogateescape") for s in (done.stdout, done.stderr))
    assert "Traceback" not in done.err, done.err
    return done
