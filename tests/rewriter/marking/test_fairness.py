"""What each kind of allocator earns on the default assignment."""

import json
import re
import shutil
import subprocess
import sys
from functools import cache, partial
from random import Random

import pytest

from grammar.checker import check_source
from grammar.parser import parse
from rewriter import generate, rewrite
from rewriter.allocation import memory_rules, textbook
from rewriter.flow.bits import members
from rewriter.generating.features import DEFAULT_FEATURES
from rewriter.grading.command import Reply
from rewriter.marking import latitude, reports
from rewriter.marking.assignment import load
from rewriter.marking.marks import mark_trial
from rewriter.marking.references import Expected
from rewriter.marking.settings import TRAPS
from rewriter.marking.trial import Trial
from rewriter.options import Options
from rewriter.pipeline import Rewriter
from tests.support.classes import assignment_in
from tests.support.programs import ROOT, environment, program
from tests.support.student import Student

SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, 3))]


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return cache(lambda **options: assignment_in(tmp_path_factory.mktemp("a5"), **options))


def marks_of(assignment, allocate, **changes):
    assignment = assignment._replace(settings=assignment.settings._replace(**changes))
    return mark_trial(assignment, Trial([Reply(allocate(case.text)) for case in assignment.cases]))


def share(marks):
    return marks.score / marks.assignment.max_score


def ours(allocator):
    return lambda source: rewrite(source, allocator=allocator, memory="frames").text


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("allocator", ["textbook", "linear-scan"])
def test_the_set_algorithm_gets_full_marks_whatever_it_chooses(made, seed, allocator):
    assignment, random = made(seed=seed, allocator=allocator), Random(seed)
    algorithm = Student.kempe if allocator == "textbook" else Student.linear_scan
    for rule in ("slots", "counts"):
        for allocate in (ours(allocator), lambda text: algorithm(Student(text), random).text):
            marks = marks_of(assignment, allocate, rule=rule)
            assert (share(marks), marks.status, reports.as_text(marks)) == (1, "marked", "")


def allow_all_traps(folder):
    settings = folder / "assignment.toml"
    settings.write_text(settings.read_text().replace("traps = []", f"traps = {list(TRAPS)}"))


def test_a_case_of_ones_own_allows_for_every_choice(tmp_path):
    """These programs, unlike an assignment's, leave the number of spills open."""
    assignment_in(tmp_path, features=["straight-line"], memory="frames")
    allow_all_traps(tmp_path)
    for index in range(6):
        (tmp_path / f"cases/Own{index}.java").write_text(generate(1, index, size=45, k=2))
    assignment, random = load(str(tmp_path)), Random(0)
    choices = {
        "pick": lambda nodes: random.choice(members(nodes)),
        "spill_cost": lambda node, degree: order[node % 50],
    }

    def allocate(source):
        rewriter = Rewriter(check_source(parse(source)))
        chosen = partial(textbook.allocate, optimistic=random.random() < 0.5, **choices)
        plan = memory_rules.plan(rewriter.analyses, chosen, int(source[2]), False)
        return rewriter.rewrite(Options(memory="frames"), plan).text

    totals = set()
    for rule in ["slots", "counts"] * 3:
        order = random.sample(range(50), 50)
        marks = marks_of(assignment, allocate, rule=rule)
        assert share(marks) == 1
        totals.add(sum(mark.result.slots for mark in marks.cases))
    assert len(totals) > 1


@pytest.mark.parametrize("allocator", ["textbook", "linear-scan"])
def test_a_course_may_set_everyday_java(tmp_path, allocator):
    assignment_in(tmp_path, features=["straight-line"], memory="frames", allocator=allocator)
    allow_all_traps(tmp_path)
    for path in (ROOT / "tests/corpus/everyday").glob("*.java"):
        shutil.copy(path, tmp_path / "cases")
    assignment = load(str(tmp_path))
    assert len(assignment.columns["wider-java"]) == 5
    for rule in ("slots", "counts"):
        assert share(marks_of(assignment, ours(allocator), rule=rule)) == 1


@pytest.mark.parametrize(("largest", "spills"), [(12, 1), (0, 2)])
def test_the_most_spills_in_a_square(monkeypatch, largest, spills):
    monkeypatch.setattr(latitude, "_LARGEST_SEARCH", largest)
    square = [0b1010, 0b0101, 0b1010, 0b0101]
    assert [latitude.most_spills(square, k) for k in (2, 3)] == [spills, 0]


def test_linear_scan_may_spill_any_interval():
    """Spilling `a`, which ends last, is enough. Spilling `b`, `c` and `d` in turn is right too."""
    body = "".join(f"int {n}; {n} = 1; System.out.println({n});" for n in "bcd")
    source = check_source(parse(program(f"int a; a = 1; {body} System.out.println(a);")))
    assert latitude.slot_range(source, 1, "linear-scan") == (1, 3)


def with_registers(count, allocator):
    """An allocator that uses only so many registers, and spills the rest."""

    def allocate(source):
        text = rewrite(source, k=count, allocator=allocator, memory="frames").text
        return text.replace(f"/*{count}*/", source.split("\n")[0], 1)

    return allocate


@pytest.mark.parametrize("memory", ["shared", "frames"])
@pytest.mark.parametrize("allocator", ["textbook", "kempe"])
def test_spilling_everything_earns_nothing(made, allocator, memory):
    assignment = made(seed=1, memory=memory)
    assert share(marks_of(assignment, with_registers(0, allocator), penalty=0.01)) == 0
    assert share(marks_of(assignment, with_registers(1, allocator))) <= 0.5


def padded(extra):
    def allocate(source):
        text = ours("textbook")(source)
        return re.sub(r"(?<=alloca\()\d+", lambda n: str(int(n[0]) + extra), text, count=1)

    return allocate


@pytest.mark.parametrize(
    ("extra", "settings", "earned"),
    [
        (1, {}, 0.75),
        (3, {}, 0.25),
        (9, {}, 0),
        (3, {"free_slots": 2, "penalty": 0.5}, 0.5),
        (2, {"free_slots": 2}, 1),
        (1, {"rule": "counts"}, 0),
    ],
)
def test_each_extra_slot_costs(made, extra, settings, earned):
    marks = marks_of(made(features=("straight-line", "spills")), padded(extra), **settings)
    assert share(marks) == earned
    assert ("this is right, but it" in reports.as_text(marks)) == (earned < 1)


def test_fewer_slots_are_welcome_but_are_no_match(made):
    assignment = made(features=("spills",))
    cases = [case._replace(expected=Expected(5, 5, (1, 2, 3, 4, 5))) for case in assignment.cases]
    assignment = assignment._replace(cases=cases)
    assert share(marks_of(assignment, ours("textbook"))) == 1
    assert share(marks_of(assignment, ours("textbook"), rule="counts")) == 0


def test_an_answer_that_is_no_allocation_is_left_to_a_person(made):
    def only_prints(source):
        text = ours("textbook")(source)
        return text.replace("alloca(0);", "alloca(0); r1 = false; while (((boolean) r1)) {}")

    marks = marks_of(made(features=("straight-line",)), only_prints)
    assert (marks.score, marks.status) == (0, "review")


def check_blame(marks, feature):
    assert share(marks) < 1
    if feature:
        assert share(marks) >= 0.6
        assert marks.weak_features[0] == feature
        assert f"Look first at:\n  {feature}: " in reports.as_text(marks)


@pytest.mark.parametrize(
    ("fault", "feature"),
    [
        ("back edge", "loops"),
        ("skipped branch", "branches"),
        ("argument", "arguments"),
        ("result", "calls"),
        ("receiver", None),
        ("condition", None),
        ("right operand", None),
    ],
)
def test_a_fault_in_liveness_loses_marks(made, fault, feature):
    check_blame(marks_of(made(seed=1), lambda text: Student(text, fault).kempe().text), feature)


@pytest.mark.parametrize(
    ("fault", "feature"),
    [
        ("back-edges", "loops"),
        ("dead-definitions", "dead-definitions"),
        ("wrong-slot", "several-slots"),
        ("wrong-cast", "branches"),
        ("dropped-argument", "several-arguments"),
        ("copy", "copies"),
    ],
)
def test_a_planted_fault_loses_marks(made, fault, feature):
    assignment = made(features=(*DEFAULT_FEATURES, "dead-definitions"))
    sources = [case.text for case in assignment.cases]
    # In a process of its own, since planting a fault changes our modules.
    script = (
        "import json, sys; from tests.support.faulty import target_of;"
        f"print(json.dumps({{s: target_of(s, {fault!r}) for s in json.load(sys.stdin)}}))"
    )
    words, given = [sys.executable, "-c", script], json.dumps(sources).encode()
    outputs = json.loads(subprocess.check_output(words, input=given, env=environment()))
    check_blame(marks_of(assignment, outputs.get), feature)


def test_a_crash_on_any_one_feature_keeps_most_marks_and_is_named(made):
    assignment = made(seed=1)
    right = marks_of(assignment, ours("textbook"))
    wrong = marks_of(assignment, lambda source: "oops")
    for feature in DEFAULT_FEATURES[1:]:
        pairs = zip(right.cases, wrong.cases, strict=True)
        cases = [pair[feature in pair[0].case.features] for pair in pairs]
        marks = right._replace(cases=cases)
        check_blame(marks, feature)
        assert marks.weak_features == [feature]


def test_a_feature_that_was_not_set_is_not_blamed(made):
    assignment = made(features=("straight-line", "loops"))
    marks = marks_of(assignment, lambda text: Student(text, "back edge").kempe().text)
    assert (marks.percentages["booleans"], marks.weak_features) == (0, ["loops"])
