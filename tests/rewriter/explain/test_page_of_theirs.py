"""The page for someone's output, in a browser."""

import pytest

from rewriter import rewrite
from tests.support.browsers import LAPTOP, PHONE
from tests.support.explained import CLOBBER, DROPPED_COPY, large_clobber
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET

FOO, F = '[id="TestTC02.foo"]', '[id="A.f"]'


def test_the_chart_places_and_graph_are_theirs(show):
    theirs = EXAMPLE_TARGET.replace("r1", "left").replace("r2", "right").replace("(0,", "(2,")
    theirs = theirs.replace("load(0)", "load(2)").replace("alloca(1)", "alloca(3)")
    tab = show(EXAMPLE, theirs)
    assert "mine.java is proved and takes 3 slots" in tab.text(".verdict")
    assert tab.texts(f"{FOO} th.lane") == ["left", "right", "slot 2"]
    places = ["a left", "b right", "c right", "d slot 2", "e left", "t left"]
    assert tab.texts(f"{FOO} .variables button") == places
    assert tab.texts(f"{FOO} .node .label")[:4] == ["a: left", "b: right", "c: right", "d"]
    assert tab.count(".controls, .violated, .flagged") == 0


def test_a_clobber_is_marked_in_the_rows_the_chart_and_the_graph(show):
    tab = show(EXAMPLE, CLOBBER)
    assert tab.texts(".faulty .source") == ["c = a + b;", "d = c + a;"]
    assert tab.texts(".faulty mark") == ["faulty write", "faulty read"]
    assert set(tab.texts(".clash s")) == {"a"}
    assert tab.texts(f"{FOO} .variables button")[:3] == ["a r1", "b r2", "c r1"]
    label = tab.js("() => [...document.querySelectorAll('.violated')].map(e => e.ariaLabel)")
    assert label == ["violated edge, a to c"]
    assert tab.text(f"{FOO} .cause").startswith("Line 21, c = a + b; assigns c while a is live")
    assert tab.texts("nav .flagged") == ["✕ TestTC02.foo (faulty)"]


@pytest.mark.slow
@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize("case", [(EXAMPLE, CLOBBER), large_clobber()], ids=["small", "large"])
def test_the_page_opens_at_the_first_fault(show, case, size):
    tab = show(*case, size=size)
    assert tab.sees(".first-fault")
    assert tab.sees(".blamed .source") and tab.sees(".blamed .target") and tab.sees(".blamed mark")
    assert tab.js("() => document.documentElement.scrollWidth <= innerWidth")
    tab.click(".first-fault button")
    assert tab.sees(".faulty:not(.blamed) mark")


@pytest.mark.slow
def test_a_large_graph_opens_at_its_violated_edge(show):
    tab = show(*large_clobber())
    assert tab.sees(".clash:has(s) > span")
    assert tab.text(f"{F} .centre b") == "__local_30"
    assert tab.texts(f"{F} .branches li:first-child.violated [data-node]") == ["__local_31"]


def test_a_fault_stands_beside_its_statement_after_a_dropped_copy(show):
    wrong = rewrite(DROPPED_COPY).text.replace("r2 = q", "r1 = q").replace("r2)", "r1)")
    tab = show(DROPPED_COPY, wrong)
    assert tab.texts(".faulty .source") == ["c = q;", "return b - c;"]


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_an_output_that_does_not_parse_is_shown_with_its_error(show, size):
    broken = "// filler\n" * 300 + EXAMPLE_TARGET.replace("r2 = 6;", "r2 = 6 6;")
    tab = show(EXAMPLE, broken, size=size)
    assert tab.text(".output .faulty") == "r2 = 6 6;error"
    assert tab.sees(".output .faulty") and tab.sees(".first-fault")
    assert tab.text(".first-fault b") == "Error at line 319 of mine.java:"
    assert tab.count(".method") == 0
