import shlex
import sys

import pytest

import validator
from rewriter import generate, rewrite
from rewriter.fuzzing import fuzzing
from rewriter.fuzzing.fuzzing import SIMPLEST, Fuzzer, Trial
from rewriter.fuzzing.shrinking import shrink
from rewriter.grading.command import Command, Reply, reply_of
from tests.support.faulty import FAULTS
from tests.support.programs import FRIENDTJ, ROOT, VARIANTS, friendtj
from validator.judge import Judge, Rules
from validator.results import failure


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.slow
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
@pytest.mark.slow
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


def test_a_command_that_always_crashes_is_not_shrunk(tmp_path):
    command = "sh -c 'echo no such table >&2; exit 4'"
    done = friendtj("fuzz", "--command", command, "--count", 5, cwd=tmp_path)
    assert (done.returncode, done.out, list(tmp_path.iterdir())) == (1, "", [])
    assert "exit status 4: no such table\nIt does so on every program" in done.err


def test_crashes_are_told_apart_by_the_exception_and_its_place():
    def kind(log):
        reply = reply_of(1, b"", log.encode())
        return Trial("A", "", reply, failure("A", "wrong")).kind

    thrown = 'Exception in thread "main" java.lang.{}Exception: {}\n\tat {}\n'.format
    first = kind(thrown("NullPointer", "a is null", "Main.spill(Main.java:9)"))
    assert first == kind("debug 1\n" + thrown("NullPointer", "b is", "Main.spill(Main.java:9)"))
    assert first != kind(thrown("NullPointer", "a is null", "Main.colour(Main.java:20)"))
    assert first != kind(thrown("ClassCast", "a is null", "Main.spill(Main.java:9)"))


def test_a_bug_of_ours_on_one_program_spares_the_rest(monkeypatch):
    def judge(source, file, rules):
        return {}[0] if file == "B.java" else Judge(source, file, rules)

    monkeypatch.delenv("FRIENDTJ_TRACEBACK", raising=False)
    monkeypatch.setattr(fuzzing, "Judge", judge)
    findings = Fuzzer(Command(["cat"], 10), Rules()).search(dict.fromkeys("ABC", SIMPLEST))
    assert (findings.failed, [e.diagnostics[0].file for e in findings.errors]) == (2, ["B.java"])


def test_a_hang_is_shrunk_with_little_patience_and_confirmed_with_all(monkeypatch):
    def reply(command, source, cancelled=None):
        timeouts.append(command.timeout)
        return Reply("", "it timed out", "timeout") if "while" in source else Reply("junk")

    timeouts = []
    monkeypatch.setattr(Command, "reply", reply)
    source = next(text for n in range(20) if "while" in (text := generate(3, n, size=40)))
    fuzzer = Fuzzer(Command(["unused"], 10), Rules())
    [hang] = fuzzer.search({"A": source}).failures
    timeouts.clear()
    small = fuzzer.shrunk(hang)
    assert "while" in small.source and len(small.source) < len(source) / 2
    assert (set(timeouts[:-1]), timeouts[-1]) == ({1}, 10)
