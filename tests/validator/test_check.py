import os
from random import Random

import pytest

import validator
from rewriter import generate, rewrite
from tests.support.mutation import mutate_target
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, VARIANTS, printed, program, target

MUTANTS = int(os.environ.get("FRIENDTJ_MUTANTS", "2400"))


def test_no_mutant_that_behaves_differently_is_proved(jvm):
    random = Random(3)
    proved, verdicts = [], set()
    for number in range(MUTANTS // 20):
        source = generate(3, number, size=70, scope=("course", "full")[number % 2], dead_code=True)
        options = VARIANTS[random.choice(["kempe", "textbook", "local", "-O"])]
        ours, wanted = rewrite(source, **options), printed(source)
        for _ in range(20):
            while (mutant := mutate_target(random, ours.text)) == ours.text:
                pass
            # One step only, so that the verdict rests on the proof and not on the runs.
            result = validator.check(source, mutant, max_steps=1)
            verdicts.add(result.verdict)
            if result.verdict == "proved":
                assert printed(mutant, max_steps=10**6) == wanted, mutant
                guarded = "NEEDS_PER_CALL_MEMORY" in mutant
                proved.append((mutant, ours._replace(text=mutant, guarded=guarded), wanted))
    assert verdicts == {"proved", "unproved", "wrong"}
    jvm.assert_right(proved)


def test_our_interpreter_judges_mutants_as_the_jvm_does(jvm):
    random = Random(4)
    outputs = [rewrite(generate(4, number, size=60, scope="full")).text for number in range(30)]
    mutants = [mutate_target(random, output) for output in outputs for _ in range(8)]
    ours = {}
    for mutant in mutants:
        try:
            if not validator.run(mutant, memory="frames", max_steps=10**5).cut_short:
                ours[mutant] = printed(mutant, memory="shared")
        except validator.FriendTJError:
            ours[mutant] = "?"
    theirs = ["?" if out[:1] == "?" else out for out in jvm.run(list(ours), "shared")]
    assert list(ours.values()) == theirs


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
