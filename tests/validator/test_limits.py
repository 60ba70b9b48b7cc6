import subprocess
import sys

import pytest

import validator
from grammar.types import OBJECT
from tests.support.corpus import OWN, read
from tests.support.programs import environment, program, target
from validator.execution import heap

NODE = "class N { N next; int[] cells; }"
KEEP = "N head = null; while (true) {{ N n = new N(); n.next = head; head = n; {} }}"
ENDLESS = {
    "list": read(OWN / "hard" / "EndlessList.java"),
    "arrays": program(KEEP.format("n.cells = new int[5000000];"), NODE),
    "operands": program(
        "new R().f(null, 0);",
        "class R { public int f(int[] a, int b) {"
        "return this.f(new int[99999], this.f(null, 0)); } }",
    ),
    "rows": program("int[][] rows = new int[100000][100000];"),
    "string": program('String s = "x"; while (true) s += s;'),
    "strings": program(
        'String s = ""; for (int i = 0; i < 9999; i++) s += "x";'
        "String[] all = new String[99999]; for (int i = 0;; i++) all[i] = s + i;"
    ),
    "slots": target(
        "new R().f();", "class R { public int f() { alloca(99999); return this.f(); } }"
    ),
}


@pytest.fixture
def small_heap(monkeypatch):
    monkeypatch.setattr(heap, "MAX_HEAP", 2**23)


@pytest.mark.parametrize("name", ENDLESS)
@pytest.mark.slow
def test_endless_allocation_stops_at_the_same_step_each_time(name, small_heap):
    first, second = (validator.run(ENDLESS[name], memory="frames") for _ in range(2))
    assert first.exception is None
    assert "the memory in use is past the limit of 8 MB" in first.error.message
    assert first == second


@pytest.mark.parametrize("garbage", ["new N()", "n", "null; n.cells = new int[99]"])
@pytest.mark.slow
def test_garbage_does_not_count(garbage, small_heap):
    body = f"for (int i = 0; i < 150000; i = i + 1) {{ N n = new N(); n.next = {garbage}; }}"
    assert validator.run(program(body, NODE)).error is None


def test_a_string_may_grow_by_copying(small_heap):
    assert (
        validator.run(program('String s = ""; for (int i = 0; i < 4000; i++) s += i;')).error
        is None
    )


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while (true) {}", "limit of 5,000,000 steps"),
        ("while (true) { int[] a = new int[999999]; }", "limit of 5,000,000 steps"),
        ('while (true) System.out.print("\\n\\n\\n\\n\\n\\n\\n\\n");', "limit of 1,000,000 lines"),
        (f'while (true) System.out.print("{"x" * 999}");', "limit of 32 MB"),
        ("int[] a = new int[2000000000];", "limit of 20,000,000"),
    ],
    ids=["steps", "bytes", "lines", "output", "array"],
)
def test_a_run_stops_at_a_stated_limit(body, words):
    run = validator.run(program(body), max_steps=5_000_000)
    assert run.exception is None
    assert words in run.error.message


def test_a_long_branch_costs_steps_only_when_it_is_taken():
    body = f"int n = 0; for (int i = 0; i < 1000; i++) if (i == 5) {{ {'n++;' * 100} }}"
    assert 3000 < validator.run(program(body)).steps < 3200


@pytest.mark.slow
@pytest.mark.parametrize("name", ENDLESS)
def test_the_real_limit_keeps_the_process_small(name):
    script = (
        "import resource, sys, validator; run = validator.run(sys.stdin.read(), memory='frames');"
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024, run.error.message)"
    )
    command = [sys.executable, "-c", script]
    printed = subprocess.check_output(command, input=ENDLESS[name], text=True, env=environment())
    assert "past the limit of 256 MB" in printed
    assert int(printed.split()[0]) < 450


def test_in_a_browser_only_the_collector_frees_a_list(small_heap, monkeypatch):
    monkeypatch.setattr(heap, "_TIES_OBJECTS", True)
    body = "for (int i = 0; i < 150000; i++) { N n = new N(); Object[] both = {n, n}; }"
    assert validator.run(program(body, NODE)).error is None
    made = heap.Heap(pay=lambda size: None)
    tied = [made.new_object(made.new_class(OBJECT, {}, {})), made.new_array(OBJECT.array, 1)]
    assert [item.itself for item in tied] == tied
