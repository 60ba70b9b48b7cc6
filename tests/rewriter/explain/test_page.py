"""The page, in headless Chromium."""

import pytest

from rewriter import generate
from rewriter.explain.page import explain
from rewriter.options import Options
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, friendtj, program

CLOBBER = EXAMPLE_TARGET.replace("r2 = ((int) r1) + ", "r1 = ((int) r1) + ")


@pytest.fixture
def show(chromium):
    page, trouble = chromium.new_page(offline=True), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("request", lambda request: trouble.append(request.url))

    def load(text, output=None, name="A.java"):
        page.set_content(explain(text, name, Options(), output, "theirs.java"))
        return page

    yield load
    page.close()
    assert not trouble


def test_the_steps_go_forwards_and_back(show):
    page = show(EXAMPLE)
    foo = page.locator("#method2")
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    assert "d is the cheapest to spill" in foo.locator(".story").inner_text()
    assert foo.locator(".stack li").all_inner_texts() == ["t", "e", "b", "d"]
    assert foo.locator(".node .state").first.text_content() == "degree 1"
    page.keyboard.press("ArrowLeft")
    foo.get_by_text("Back").click()
    assert foo.locator(".stack li").all_inner_texts() == ["t", "e"]
    foo.get_by_text("End", exact=True).click()
    assert foo.locator(".node .state").all_text_contents() == [
        "r1",
        "r2",
        "r2",
        "slot 0",
        "r1",
        "r1",
    ]
    assert "none is left: spill it" in foo.locator(".spills").inner_text()


def test_an_edge_shows_its_cause(show):
    foo = show(EXAMPLE).locator("#method2")
    foo.locator(".edge").nth(1).click()
    assert foo.locator(".cause").inner_text().startswith("Line 21, c = a + b; assigns c while a")
    assert "c = a + b;" in foo.locator(".causing").inner_text()


def test_a_variable_is_highlighted_everywhere(show):
    foo = show(EXAMPLE).locator("#method2")
    foo.locator(".variables button").nth(3).click()
    assert foo.locator("span.chosen").all_inner_texts() == ["d", "d", "store(0", "d", "load(0)"]
    assert (foo.locator(".node.chosen").count(), foo.locator(".lane.chosen").count()) == (1, 2)


def test_the_faulty_write_and_read_are_marked(show):
    assert show(EXAMPLE, CLOBBER).locator(".faulty").all_inner_texts() == [
        "    r1 = ((int) r1) + ((int) r2);faulty write",
        "    store(0,((int) r2) + ((int) r1));faulty read",
    ]


@pytest.mark.parametrize("output", ["junk", EXAMPLE_TARGET.replace("load(0)", "load(x)"), EXAMPLE])
def test_an_output_that_does_not_compile(show, output):
    assert "wrong" in show(EXAMPLE, output).locator(".verdict").inner_text()


def test_the_users_text_stays_text(show):
    markup = "</script><img src=x onerror=alert(1)> {{ 7 * 7 }} '\""
    page = show(
        program(
            f"int a = 1; // {markup} \udce9\nint b = a < 2 && a > 0 == true & true;".replace(
                "int b", "boolean b"
            )
        ),
        name=markup,
    )
    assert page.locator("img").count() == 0
    assert page.locator("h1").inner_text() == markup
    assert markup in page.locator("table").inner_text()


def test_a_long_method_fits_the_window_in_both_schemes(show):
    page = show(generate(3, 1, size=330, methods=1, k=3))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    grounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        grounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(grounds) == 2


def test_the_page_never_replaces_a_program(tmp_path):
    (tmp_path / "A.txt").write_text(EXAMPLE)
    for name in ("A.txt", "B.java"):
        assert friendtj("explain", "A.txt", "-o", name, cwd=tmp_path).returncode == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == [EXAMPLE]
