"""The judge: labelled pairs, kinds, packages and expected files."""

import json

import pytest

import validator
from rewriter import rewrite
from tests.support.corpus import CORPUS, OWN, index, needs_corpus, read
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, friendtj, program, target
from validator.execution.machine import Machine
from validator.judge import Judge, Rules

CAUSES = {
    "LeftoverVariable.java": "is not declared",
    "NullArgument.java": "must be `int`, but this is `null`",
    "NullCast.java": "`null` is not a type",
    "G9003.java": "put `v2` there while `v4` was live",
    "Clobber.java": "reads r1 for `a`, but line 20 put `c` there while `a` was live",
    "TooManyRegisters.java": "declares 3 registers, but k is 2",
    "RaisedLimit.java": "the header says 3 registers",
    "SlotOutOfRange.java": "slot 1, but `alloca(1)`",
    "WrongCast.java": "to `float`",
    "AnswerOnly.java": "source line",
    "ClobberNeverRun.java": "put `b` there while `a` was live",
    "LuckyValues.java": "put `c` there while `b` was live",
    "LostAcrossCall.java": "a call replaces the caller's slots",
    "ParameterAsRegister.java": "as an extra register",
}


def pair(folder, name):
    return [read(folder / side / name) for side in ("source", "output")]


@pytest.mark.parametrize(
    "root", [OWN, pytest.param(CORPUS, marks=needs_corpus)], ids=["own", "all"]
)
def test_each_output_gets_its_verdict_and_its_cause(root):
    for row in index("outputs", root):
        result = validator.check(*pair(root / "outputs", row["file"]))
        assert result.verdict == row["verdict"], row
        messages = "\n".join(item.message for item in result.diagnostics)
        assert row["verdict"] == "proved" or CAUSES[row["file"]] in messages, messages
        assert all(item.kind for item in result.diagnostics if item.severity == "error")


def test_a_slot_outlives_a_call_on_frames():
    source, output = pair(OWN / "outputs", "LostAcrossCall.java")
    assert validator.check(source, output, memory="frames").verdict == "proved"


@pytest.mark.parametrize(
    ("source", "output", "options", "kind"),
    [
        (EXAMPLE, EXAMPLE_TARGET, {}, None),
        ("junk", EXAMPLE_TARGET, {}, "bad-source"),
        (EXAMPLE, "junk", {}, "malformed"),
        (EXAMPLE, EXAMPLE_TARGET.replace("r1 = 5;", ""), {}, "malformed"),
        (EXAMPLE, EXAMPLE_TARGET, {"package": "a3"}, "wrong-package"),
        (EXAMPLE, EXAMPLE_TARGET, {"expected": "junk"}, "bad-expected"),
        (
            EXAMPLE,
            EXAMPLE_TARGET.replace("ca(0)", "ca(1)"),
            {"expected": EXAMPLE_TARGET},
            "more-slots",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_each_failure_has_a_kind(source, output, options, kind):
    assert validator.check(source, output, **options).kind == kind


def test_runs_that_differ_have_a_kind():
    result = validator.check(program("System.out.println(1);"), target(""))
    assert (result.verdict, result.diagnostics[-1].kind) == ("wrong", "runs-differ")


def test_a_missing_output_has_a_kind(tmp_path):
    done = friendtj("check", "testcase/TC02.java", tmp_path / "No.java", "--format", "json")
    assert json.loads(done.out)["results"][0]["diagnostics"][0]["kind"] == "no-output"


def test_the_package_is_free_unless_it_is_given():
    other = EXAMPLE_TARGET.replace("a5.", "a3.")
    assert validator.check(EXAMPLE, other).passed
    assert validator.check(EXAMPLE, other, package="a3").passed
    files = ("testcase/TC02.java", "testcase-output/TC02.java")
    assert friendtj("check", *files, "--package", "a5").returncode == 0
    done = friendtj("check", *files, "--package", "a3")
    assert done.returncode == 1
    assert "TC02.java:2:15: error: `Memory` is in the package `a3`" in done.out
    with pytest.raises(ValueError, match="one Java name"):
        validator.check(EXAMPLE, other, package="a.b")


def test_one_judge_runs_its_source_once(monkeypatch):
    ran, run_main = [], Machine.run_main

    def noting(machine, *arguments):
        ran.append(machine.program.is_target)
        return run_main(machine, *arguments)

    monkeypatch.setattr(Machine, "run_main", noting)
    judge = Judge(EXAMPLE, "source", Rules())
    assert all(judge.judge("", EXAMPLE_TARGET, "target").passed for _ in range(3))
    assert ran == [False, True, True, True]


def against(expected, **options):
    return validator.check(EXAMPLE, EXAMPLE_TARGET, expected=expected, **options)


def test_expected_files():
    renamed = EXAMPLE_TARGET.replace("r1", "x").replace("r2", "r1").replace("\n  ", " // x\n")
    assert against(renamed, exact=True).passed
    other = rewrite(EXAMPLE, allocator="local").text
    assert against(other).passed
    assert "\n-" in against(other, exact=True).diff
    assert against(other, exact=True).kind == "not-as-expected"
    leaner = against(rewrite(EXAMPLE, k=3).text)
    assert (leaner.verdict, leaner.passed) == ("proved", False)
    assert "needs only 0" in leaner.diagnostics[0].message
    assert "the expected file is bad" in against("junk").diagnostics[0].message


def test_exact_ignores_registers_that_are_never_used():
    fewer = EXAMPLE_TARGET.replace("Object r2;", "", 1)
    more = EXAMPLE_TARGET.replace("Object r1;", "Object spare; Object r1;")
    assert against(fewer, exact=True).passed
    assert against(more, exact=True).passed
    assert validator.check(EXAMPLE, fewer, expected=EXAMPLE_TARGET, exact=True).passed


def test_a_brief_verdict_has_the_same_kind_and_runs_nothing():
    source, output = pair(OWN / "outputs", "Clobber.java")
    full, brief = (Judge(source, "", Rules(brief=b)).judge("", output, "") for b in (False, True))
    assert (brief.verdict, brief.kind, brief.slots) == ("wrong", full.kind, full.slots)
    assert (full.loads, brief.loads) == (1, None)


@pytest.mark.parametrize(
    ("ours", "theirs", "words"),
    [
        ('print("a b");', 'print("a");', 'prints "a b" with no line end, and this prints a with'),
        ("println();", "flush();", 'the source prints "", and this ends'),
        (
            'print("a"); int z = 0; z /= z;',
            'print("a");',
            "throws ArithmeticException, and this ends",
        ),
        (f'println("{"x" * 99}1");', f'println("{"x" * 99}2");', "xx1, and this prints ...xx"),
        ('println("\\033");', "println(1);", 'the source prints "?"'),
    ],
)
def test_where_two_runs_part(ours, theirs, words):
    result = validator.check(program("System.out." + ours), target("System.out." + theirs))
    assert words in result.diagnostics[-1].message


def test_a_difference_is_shown_at_the_statement_that_prints_it():
    body = (
        "System.out.println(1);\nSystem.out.print(2);\nSystem.out.print({});\nSystem.out.println();"
    )
    result = validator.check(program(body.format(3)), target(body.format(4)))
    assert result.diagnostics[-1].line == 5
    assert result.diagnostics[-1].message.endswith("the source prints 23, and this prints 24")
