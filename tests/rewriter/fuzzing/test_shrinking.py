from typing import get_args

import pytest

import validator
from grammar import tree
from grammar.checker import check_source
from grammar.course import in_course_scope
from grammar.parser import parse
from rewriter import generate
from rewriter.fuzzing import shrinking
from rewriter.fuzzing.shrinking import shrink
from tests.support.programs import program

KINDS = [k for k in (*get_args(tree.Statement), *get_args(tree.Expression)) if k is not tree.Query]


def has(kind):
    return lambda text: any(type(node) is kind for node in tree.walk(parse(text)))


def tokens(text):
    return " ".join(n.value for n in tree.walk(parse(text)) if isinstance(n, tree.Leaf)).strip()


def first_with(fails, **options):
    return next(filter(fails, (generate(15, n, size=60, **options) for n in range(999))))


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_any_construct_can_be_all_that_is_left(kind):
    small = shrink(first_with(has(kind), scope="full"), has(kind))
    assert has(kind)(small)
    assert len(tokens(small).split()) <= 60, small
    assert validator.run(small).error is None


@pytest.mark.parametrize(
    ("body", "classes"),
    [
        ("int n = 0; do { if (n > 5) break; System.out.println(77); } while (++n < 2);", ""),
        (
            "for (int i = 0, j = 4; i < j; i++, j--) { if (i > 1) continue; j ^= 77; }",
            "",
        ),
        ("final long a = 2, b = a > 1 ? 77 : 0; System.out.println(a << (char) b);", ""),
        ("int[][] t = {{1, 77}, new int[2]}; System.out.println(t[0][0] += t[1].length);", ""),
        ('System.out.println(("a" + 77).length() + Math.abs(-1));', ""),
        (
            "new B().f(1);",
            "class A { private int x = 2; A(int x) { this.x = x; } void f(int p) { p = 77; } }"
            "class B extends A { B() { super(1); } @Override void f(int p) { super.f(p); } }",
        ),
    ],
)
def test_all_that_is_round_a_value_goes(body, classes):
    small = tokens(shrink(program(body, classes), lambda text: "77" in text))
    assert not {"do", "if", "final", "new", "Math", "?", "+="} & set(small.split())
    assert small.count("class") == 1
    assert len(small.partition("args ) {")[2].split()) <= 25, small


def test_a_program_in_course_scope_stays_in_it():
    small = shrink(first_with(has(tree.While)), has(tree.While))
    assert in_course_scope(check_source(parse(small)))
    assert small.count("\n") <= 15


def test_an_unused_variable_stays_if_the_fault_needs_it():
    text = program("int unused; int a; a = 1; System.out.println(a);")
    small = shrink(text, lambda source: "unused" in source)
    assert tokens(small).endswith("{ int unused ; } }")


@pytest.mark.parametrize("budget", [0, 1, 5])
def test_it_stops_at_its_budget_with_a_program_that_still_fails(monkeypatch, budget):
    monkeypatch.setattr(shrinking, "_MOST_TRIES", budget)
    tried = []
    small = shrink(first_with(has(tree.If)), lambda text: tried.append(text) or has(tree.If)(text))
    assert len(tried) <= budget
    assert has(tree.If)(small)
