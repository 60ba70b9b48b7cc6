"""The cases are fair to every right allocator, and show the faults of a wrong one."""

import re
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from grammar.checker import check_source
from grammar.course import in_course_scope
from grammar.parser import parse
from rewriter import generate, rewrite
from rewriter.generating.cases import suite
from rewriter.generating.detection import features_of
from rewriter.generating.features import DEFAULT_FEATURES, FEATURES
from tests.support.programs import EXAMPLE, ROOT, friendtj, printed, program
from tests.support.student import Student

SEEDS = (1, 2, 3)
suite_of = cache(suite)


def detected(text):
    return set(features_of(check_source(parse(text)), int(re.match(r"/\*(\d+)", text)[1])))


def with_needs(*names):
    return {"straight-line", *names}.union(*(with_needs(*FEATURES[n].needs) for n in names))


def random_cases(count):
    for n in range(count):
        features = Random(n).sample(DEFAULT_FEATURES, 1 + n % 6)
        yield features, generate(20, n, features=features, size=n % 3 * 60)


def test_a_small_case_has_its_feature_and_only_what_that_needs():
    cases = suite(4, FEATURES)
    assert {case.focus for case in cases} == {*FEATURES, None}
    for case in cases:
        assert set(case.features) == detected(case.text)
        assert case.text.count("\n") <= (65 if case.focus else 80), case.name
        assert ("wider-java" in case.features) != in_course_scope(check_source(parse(case.text)))
        if case.focus:
            assert case.focus in case.features
            assert set(case.features) <= with_needs(case.focus), case.name


def test_generate_takes_the_same_names():
    for features, text in random_cases(60):
        assert set(features) <= detected(text) <= with_needs(*features)
    assert "dead-definitions" in detected(generate(features=["loops"], dead_code=True))
    assert generate(features=["loops"], k=9).startswith("/*9*/")
    assert generate(features=["loops"], size=300).count("\n") == pytest.approx(300, rel=0.2)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_trap_is_set_and_no_feature_decides_more_than_two_fifths(seed):
    cases = suite_of(seed)
    counts = Counter(name for case in cases for name in case.features)
    assert set(counts) == set(DEFAULT_FEATURES)
    del counts["straight-line"]
    assert max(counts.values()) <= 0.4 * len(cases)


def test_seeds_give_different_cases_under_the_same_names():
    for one, other in combinations(map(suite_of, SEEDS), 2):
        assert [case.name for case in one] == [case.name for case in other]
        assert all(a.text != b.text for a, b in zip(one, other, strict=True))


def test_all_right_allocators_need_the_same_registers_and_slots():
    texts = [case.text for case in suite_of(1)] + [text for _, text in random_cases(60)]
    for text in texts:
        student = Student(text)
        costs = {student.kempe(Random(n)).slots for n in range(12)}
        scans = {student.linear_scan(Random(n)).cost for n in range(6)}
        assert len(scans) == 1, text
        assert costs == {slots for _, slots in scans}, text
        assert student.locals >= costs.pop() + 2, text  # to spill everything is worse


@pytest.mark.parametrize("allocator", ["textbook", "linear-scan", "kempe"])
def test_our_allocators_need_those_slots_too(allocator):
    for case in suite_of(2):
        result = rewrite(case.text, allocator=allocator, memory="shared")
        assert result.slots == Student(case.text).kempe(Random(0)).slots, case.name


@pytest.mark.slow
def test_an_allocator_that_knows_no_trap_is_right_on_shared_memory(jvm):
    sources = [case.text for case in suite_of(3)] + [text for _, text in random_cases(20)]
    wanted = jvm.run(sources)
    assert wanted == list(map(printed, sources))
    for method in (Student.kempe, Student.linear_scan):
        targets = [method(Student(text), Random(text)).text for text in sources]
        assert jvm.run(targets, "shared") == wanted


@pytest.mark.parametrize(
    ("fault", "feature"),
    [
        ("back edge", "loops"),
        ("back edge", "nested-loops"),
        ("skipped branch", "branches"),
        ("right operand", "addition"),
        ("right operand", "division"),
        ("condition", "branches"),
        ("receiver", "calls"),
        ("argument", "arguments"),
        ("result", "calls"),
        ("unread value", "dead-definitions"),
    ],
)
def test_a_fault_in_liveness_shows_in_the_output(fault, feature):
    for seed in SEEDS:
        assert any(
            printed(Student(case.text, fault).kempe().text, max_steps=9999) != printed(case.text)
            for case in suite(seed, [feature])
        ), seed


def test_the_features_of_other_programs():
    assert detected(EXAMPLE) == with_needs("addition", "subtraction", "spills", "calls")
    body = "int a = 1; int b = 2; int c = new A().f(); System.out.println(a % b % c);"
    classes = "class A { public int f() { return this.g(); } public int g() { return this.f(); } }"
    traps = {"spills-with-calls", "spills-across-calls", "this", "wider-java"}
    common = {"straight-line", "calls", "nested-calls", "recursion"}
    assert detected(program(body, classes, k=2)) == common | traps | {"spills"}
    assert detected(program(body, classes, k=3)) == common | {"this", "wider-java"}


def test_the_command_takes_features_and_names_a_wrong_one(tmp_path):
    assert friendtj("generate", "-o", tmp_path, "--features", "loops, spills").returncode == 0
    assert (tmp_path / "P0_001.java").read_text() == generate(0, 1, features=["spills", "loops"])
    done = friendtj("generate", "-o", tmp_path, "--features", "loop")
    assert (done.returncode, "'loop' is not a feature" in done.err) == (2, True)
    assert friendtj("generate", "-o", tmp_path, "--features=or", "--scope=full").returncode == 2
    with pytest.raises(ValueError, match="cannot be combined"):
        generate(features=["or"], pressure=3)


def test_the_manual_lists_the_features():
    page = (ROOT / "docs/generating.md").read_text()
    assert re.findall(r"^\| `([a-z][a-z-]*)` \|", page, re.MULTILINE) == list(FEATURES)
