"""What one step knows, the next is told: allocators' traces, and the printer's line map."""

from functools import partial

import pytest

from grammar.checker import check_source
from grammar.parser import parse
from rewriter import generate
from rewriter.allocation import greedy, memory_rules, textbook, trace
from rewriter.allocation.kempe import kempe
from rewriter.flow.bits import highest, lowest
from rewriter.options import Options
from rewriter.pipeline import Rewriter
from rewriter.printing.printer import line_map
from tests.support.corpus import OWN, sources
from tests.support.programs import EXAMPLE, ROOT, TESTCASES, VARIANTS, program


def rewriter_of(text, traced=True):
    return Rewriter(check_source(parse(text)), traced)


def placement_of(text, method=0, **options):
    return rewriter_of(text).plan(Options(**options)).placements[method]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_trace_ends_at_the_placement_and_changes_nothing(variant):
    texts = [path.read_text() for path in TESTCASES]
    texts += [generate(3, n, size=25, pressure=2 + n, dead_code=True) for n in range(4)]
    options = Options(**VARIANTS[variant])
    for text in texts:
        traced, plain = rewriter_of(text).plan(options), rewriter_of(text, False).plan(options)
        for placement, other in zip(traced.placements, plain.placements, strict=True):
            assert placement.trace.replay() == placement.colours == other.colours
            assert other.trace is None
            assert not other.analysis.changes


def test_later_passes_say_why_they_moved_a_variable():
    plan = rewriter_of((ROOT / "testcase/Chain.java").read_text()).plan(Options())
    steps = [step for placement in plan.placements for step in placement.trace.steps]
    assert (trace.TRAFFIC, "head") in [step[:2] for step in steps]


def test_a_method_too_large_for_kempe_has_a_trace_too(monkeypatch):
    monkeypatch.setattr(greedy, "_MOST_NODES", 1)
    placement = placement_of(EXAMPLE, 1)
    assert {step.kind for step in placement.trace.steps} == {trace.GREEDY}
    assert (placement.trace.replay(), placement.slots) == (placement.colours, 1)


def test_linear_scans_steps():
    body = "int a = 1; int b = 2; System.out.println(b); int c = 3; System.out.println(a + c);"
    recorded = placement_of(program(body, k=1), allocator="linear-scan").trace
    assert recorded.intervals == {"a": (1, 4), "b": (2, 2), "c": (4, 4)}
    assert [(step.kind, step.variable, step.colour, step.other) for step in recorded.steps] == [
        (trace.ASSIGNED, "a", 0, None),
        (trace.SPILLED, "a", 1, "b"),
        (trace.ASSIGNED, "b", 0, "a"),
        (trace.EXPIRED, "b", None, None),
        (trace.ASSIGNED, "c", 0, None),
    ]


def test_the_local_allocators_steps():
    body = "int a = 1; int b = 2; System.out.println(b); System.out.println(a);"
    steps = placement_of(program(body, k=1), allocator="local").trace.steps
    assert [step.kind for step in steps if step.variable == "a"] == [
        *(trace.HOME, trace.DEFINED, trace.STORED, trace.EVICTED, trace.LOADED, trace.DIED)
    ]


def test_the_optimiser_lists_its_changes():
    text = program("int a = 1; int b = a + 2; System.out.println(b);")
    changes = placement_of(text, optimise=True).analysis.changes
    assert [(change.kind, change.variable, change.to) for change in changes] == [
        *[(trace.CONSTANT, "a", "1"), (trace.REMOVED, "a", None)]
    ]


@pytest.mark.parametrize(
    ("choices", "spilled"),
    [
        ({}, ("a",)),
        ({"spill_cost": lambda node, degree: -node}, ("d",)),
    ],
)
def test_the_textbook_takes_other_choices(choices, spilled):
    rewriter = rewriter_of(EXAMPLE)
    plan = memory_rules.plan(rewriter.analyses, partial(textbook.allocate, **choices), 2, True)
    assert rewriter.rewrite(Options(), plan).methods[1].spilled == spilled


def test_kempes_order_and_optimism_are_choices():
    square, path = [0b1010, 0b0101] * 2, [0b010, 0b101, 0b010]
    chaitin = kempe(square, [2] * 4, textbook.highest_degree, optimistic=False)
    assert chaitin.colours[0] == 2
    stacks = [
        kempe(path, [2] * 3, textbook.highest_degree, pick=p).stack for p in (highest, lowest)
    ]
    assert stacks == [[2, 1, 0], [0, 1, 2]]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_line_map_points_at_each_assignments_place(variant):
    options = Options(**VARIANTS[variant])
    for path in [*TESTCASES, *sources("everyday", root=OWN)]:
        rewriter = rewriter_of(path.read_text().replace("\n", "\r\n"))
        plan = rewriter.plan(options)
        text = rewriter.rewrite(options, plan).text
        maps = line_map(rewriter.program, plan, "a5")
        for placement, offsets in zip(plan.placements, maps, strict=True):
            for line, instr in enumerate(placement.analysis.function.code):
                if placement.drops(instr):
                    assert line not in offsets
                elif (colour := placement.colours.get(instr.dest)) is not None:
                    places = (
                        f"r{colour + 1} ",
                        f"r_{colour + 1} ",
                        f"store({colour - placement.k},",
                    )
                    rest = text[offsets[line] :].removeprefix("a5.Memory.")
                    assert rest.startswith(places), (path.name, rest[:30])
