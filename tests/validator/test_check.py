import pytest

import validator
from rewriter import rewrite
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, program, target

SOURCE = program("int a = 1; int b = a; int dead = a * 2; int c = a + b; System.out.println(c);")


@pytest.mark.parametrize(
    "body",
    [
        "r2 = 1; r1 = (int) r2; store(0,(int) r2 * 2); r1 = (int) r1 + (int) r2; r2 = r1;",
        "r2 = 1; r2 = (int) r2 + (int) r2;",
        "store(1,1); r1 = load(1); store(0,r1); r2 = (int) load(0) + (int) r1;",
        "r2 = 1 + 1;",
    ],
)
def test_any_allocation_is_proved(body):
    result = validator.check(SOURCE, target(body + " System.out.println((int) r2);", slots=2))
    assert (result.verdict, result.passed, result.slots) == ("proved", True, 2)


BOXES = "class A { int x; } class nothing extends A {}"


def test_a_dropped_object_that_only_dead_code_reads():
    source = program(
        "A a = new A(); int n = a.x; A b = new A(); System.out.println(b == b);", BOXES
    )
    output = target("r1 = new A(); System.out.println((A) r1 == (A) r1);", BOXES)
    assert validator.check(source, output).verdict == "proved"


def test_objects_may_be_made_in_another_order():
    source = program("A a = new A(); A b = new A(); a.x = 1; System.out.println(b.x);", BOXES)
    output = target(
        "r2 = new A(); r1 = new A(); ((A) r1).x = 1; System.out.println(((A) r2).x);", BOXES
    )
    assert validator.check(source, output).verdict == "proved"


def test_a_cast_that_fails_on_one_path():
    body = "{} = new nothing(); if (args.length > 0) {} = new A(); System.out.println({}.x);"
    source, output = (
        program(body.format("A a", "a", "a"), BOXES),
        body.format("r1", "r1", "((nothing) r1)"),
    )
    assert validator.check(source, target(output, BOXES)).verdict == "wrong"


def test_a_call_that_javac_rules_out_loses_no_slot():
    callee = "class C { public int f() { return 0; } }"
    source = program("int a = 1; if (false) new C().f(); System.out.println(a);", callee)
    body = "store(0,1); if (false) new C().f(); System.out.println((int) load(0));"
    output = target(body, callee.replace("return", "alloca(0); return"), slots=1)
    assert validator.check(source, output).verdict == "proved"


def test_a_folded_program_is_unproved():
    folded = target("System.out.println(2);")
    assert validator.check(SOURCE, folded)[1:3] == ("unproved", False)
    assert validator.check(SOURCE, folded, allow_unproved=True)[1:3] == ("unproved", True)
    assert validator.check(SOURCE, target("System.out.println(3);")).verdict == "wrong"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("alloca(1);", "alloca (1);", "the course's grammar rejects this"),
        ("return ((int)r1);", "return (int) r1;", "the course's grammar rejects this"),
        ("class TestTC02 {", "class TestTC02 { int spare;", "has no field `int spare`"),
        ("alloca(1);", "alloca(2147483647);", "past the limit"),
        ("r1 = 5;", "", "may not have been assigned"),
        ("import static a5.Memory.*;", "", "is it a source?"),
        ("((int) load(0))", "load(0)", "needs a cast"),
    ],
)
def test_faults_of_form(old, new, words):
    result = validator.check(EXAMPLE, EXAMPLE_TARGET.replace(old, new))
    assert result.verdict == "wrong"
    assert words in result.diagnostics[0].message


def test_a_bad_source_is_not_the_outputs_fault():
    result = validator.check(EXAMPLE.replace("a = 5;", ""), EXAMPLE_TARGET)
    assert (result.verdict, result.diagnostics[0].file) == ("invalid-source", "<source>")


def test_endless_runs_of_a_proved_pair_pass_with_a_note():
    source = program("int i = 0; while (true) i = i + 1;")
    result = validator.check(source, rewrite(source).text, max_steps=1000)
    assert result.passed
    assert "as far as they went" in result.diagnostics[0].message
