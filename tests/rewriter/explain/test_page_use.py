"""Layout, keys, the legend, frames and paper, in a browser."""

import html
import re
import shutil
import subprocess

import pytest

from rewriter.explain.page import explain
from rewriter.options import Options
from tests.support.explained import CLOBBER, LARGE
from tests.support.programs import EXAMPLE, program

FOO, E, F = '[id="TestTC02.foo"]', '[id="A.e"]', '[id="A.f"]'
LONG_LINES = program(
    "int first_long_name = 1;\nint second_long_name = 2;\nSystem.out.println("
    + " + ".join(["first_long_name * second_long_name"] * 8)
    + " + 987654);",
    k=1,
)


def steps_done(tab):
    return [int(text.split()[0]) for text in tab.texts(".count")]


def focus(tab, selector):
    tab.js("s => document.querySelector(s).focus()", selector)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "method"),
    [(EXAMPLE, "TestTC02.foo"), (LARGE, "A.f"), (LONG_LINES, "Main.main")],
    ids=["small", "large", "long lines"],
)
def test_source_and_target_are_both_in_view(show, text, method):
    tab = show(text, at=method)
    assert tab.sees(":target .leader .source") and tab.sees(":target .leader .target")
    assert tab.js("() => document.documentElement.scrollWidth <= innerWidth")
    assert tab.js("() => [...document.querySelectorAll('.line')].every(e => e.scrollWidth <= e.clientWidth)")  # noqa: E501  # fmt: skip


def test_arrows_step_the_method_in_view(show):
    tab = show(LARGE)
    tab.js("s => document.querySelector(s).scrollIntoView()", F)
    tab.press("ArrowRight", "ArrowRight", "ArrowLeft")
    assert steps_done(tab) == [0, 1, 0]
    assert tab.sees(f"{F} .story")
    tab.js("s => document.querySelector(s).scrollIntoView()", E)
    tab.press("ArrowRight")
    assert steps_done(tab) == [1, 1, 0]


@pytest.mark.slow
def test_arrows_step_the_method_in_view_after_a_reload_and_back(show):
    tab = show(LARGE)
    tab.click('nav a[href="#A.f"]')
    tab.reload()
    tab.wait_for("document.querySelector('.active')?.id === 'A.f'")
    tab.press("ArrowRight")
    assert steps_done(tab) == [0, 1, 0]
    tab.js("() => { location.hash = 'A.e' }")
    tab.wait_for("document.querySelector('.active').id === 'A.e'")
    tab.back()
    tab.wait_for("document.querySelector('.active').id === 'A.f'")
    tab.press("ArrowRight")
    assert steps_done(tab) == [0, 2, 0]


@pytest.mark.slow
def test_a_reload_keeps_to_the_method_that_was_scrolled_to(show):
    tab = show(LARGE)
    tab.js("s => document.querySelector(s).scrollIntoView()", F)
    tab.wait_for("document.querySelector('.active').id === 'A.f'")
    tab.reload()
    tab.wait_for("scrollY > 0")
    tab.press("ArrowRight")
    assert steps_done(tab) == [0, 1, 0]


@pytest.mark.slow
def test_the_keyboard_scrolls_a_wide_listing_until_escape(show):
    tab = show(LARGE, at="A.f")
    focus(tab, f"{F} button[popovertarget]")
    tab.press("Tab", "ArrowRight")
    tab.wait_for("document.querySelector(':target .listing').scrollLeft > 0")
    assert steps_done(tab) == [0, 0, 0]
    assert tab.sees(":target .leader .source")
    tab.press("Escape", "ArrowRight")
    assert steps_done(tab) == [0, 1, 0]


def test_space_chooses_and_escape_clears(show):
    tab = show(EXAMPLE, at="TestTC02.foo")
    focus(tab, f"{FOO} .listing")
    tab.press("Tab", "Tab", "Tab", "Tab", "Space")
    assert tab.texts(".line .chosen") == ["d", "d", "store(0", "d", "load(0)"]
    assert (tab.count(".node.chosen"), tab.count("td.chosen"), tab.count(".touching")) == (1, 1, 3)
    assert tab.texts(".variables [aria-pressed=true]") == ["d slot 0"]
    tab.press("Escape")
    assert tab.count(".chosen, .touching") == 0


def test_the_focus_is_visible_at_every_stop(show):
    tab = show(EXAMPLE, at="TestTC02.foo")
    look = """() => {
        const element = document.activeElement, grip = element.querySelector(":scope > .grip");
        if (grip) return getComputedStyle(grip).stroke !== "rgba(0, 0, 0, 0)";
        const style = getComputedStyle(element);
        return style.outlineStyle === "solid" && parseFloat(style.outlineWidth) >= 2;
    }"""
    focus(tab, f"{FOO} a")
    for _ in range(40):
        tab.press("Tab")
        assert tab.js(look), tab.js("() => document.activeElement.outerHTML.slice(0, 80)")
        if tab.count("summary:focus"):
            return
    raise AssertionError("Tab never reached the list of steps")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("where", "variable"), [(".variables", "__local_39"), (".source", "__local_25")]
)
def test_choosing_a_variable_brings_its_range_into_view(show, where, variable):
    tab = show(LARGE, at="A.f")
    tab.click(f"{F} {where} [data-variables={variable}]")
    tab.js("() => document.querySelector('td.chosen > span').id = 'first'")
    assert tab.sees("#first")


def test_the_legend_explains_the_names_and_the_cost(show):
    tab = show(EXAMPLE, at="TestTC02.foo")
    tab.click(f"{FOO} [popovertarget]")
    assert tab.texts("#legend dt")[:4] == ["a#2", "a=b", "t@1", "Spill cost"]
    assert tab.sees("#legend dd:nth-of-type(-n+4)")
    tab.press("Escape")
    assert not tab.sees("#legend dd")


def test_text_has_enough_contrast(show_in_chromium):
    tab = show_in_chromium(EXAMPLE, CLOBBER)
    tab.click(f"{FOO} .variables button:nth-child(2)")
    faint = tab.js(
        """() => {
        const light = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(c => c / 255)
            .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
            .reduce((sum, c, n) => sum + c * [0.2126, 0.7152, 0.0722][n], 0.05);
        const ground = e => {
            const colour = getComputedStyle(e).backgroundColor;
            return colour === "rgba(0, 0, 0, 0)" ? ground(e.parentElement) : colour;
        };
        return [...document.querySelectorAll("body :not(script, svg *)")].filter(e => {
            const ratio = light(getComputedStyle(e).color) / light(ground(e));
            return e.textContent.trim() && Math.max(ratio, 1 / ratio) < 4.5;
        }).map(e => e.outerHTML.slice(0, 80));
    }"""
    )
    assert faint == []


def test_the_users_text_stays_text(show):
    markup = "</script><img src=x onerror=alert(1)> {{ 7 * 7 }} '\""
    body = f"int $a = 1; // {markup} \udce9\nboolean b = $a < 2 && $a > 0;\nint c = $a;"
    tab = show(program(body), name=markup)
    tab.click(".variables button")
    assert tab.count(".line .chosen") > 0
    assert (tab.count("img"), tab.text("h1")) == (0, markup)
    assert markup in "".join(tab.texts("td.source"))
    tab = show(EXAMPLE, markup)
    assert (tab.count("img"), tab.text(".output .line")) == (0, markup + "error")


@pytest.mark.slow
def test_the_page_works_in_a_sandboxed_frame(chromium_tab, tmp_path):
    page = html.escape(explain(LARGE, "A.java", Options()))
    frame = f'<iframe sandbox="allow-scripts" width="1200" height="600" srcdoc="{page}"></iframe>'
    (tmp_path / "outer.html").write_text(f'<meta charset="utf-8">{frame}<p style="height: 200vh">')
    chromium_tab.trouble.clear()
    chromium_tab.open((tmp_path / "outer.html").as_uri())
    inner = chromium_tab.page.frame_locator("iframe")
    inner.locator('nav a[href="#A.f"]').click()
    chromium_tab.press("ArrowRight")
    assert inner.locator(f"{F} .count").inner_text().startswith("1 of")
    assert (chromium_tab.js("scrollY"), chromium_tab.trouble) == (0, [])


@pytest.mark.parametrize(
    ("text", "allocator"),
    [
        (EXAMPLE, "kempe"),
        (LONG_LINES, "local"),
        pytest.param(LARGE, "kempe", marks=pytest.mark.slow),
        pytest.param(LARGE, "linear-scan", marks=pytest.mark.slow),
    ],
    ids=["small", "long lines", "large", "large scan"],
)
def test_paper_has_every_step_and_all_the_code(show_in_chromium, tmp_path, text, allocator):
    if not shutil.which("pdftotext"):
        pytest.skip("needs Poppler's pdftotext")
    tab = show_in_chromium(text, allocator=allocator)
    tab.page.pdf(path=tmp_path / "page.pdf", format="A4")
    words = ["pdftotext", "-raw", tmp_path / "page.pdf", "-"]
    paper = re.sub(r"\s", "", subprocess.run(words, capture_output=True, text=True).stdout)
    wanted = tab.texts(".all-steps li, .line, #legend dd:not(.screen)")
    assert [text for text in wanted if re.sub(r"\s", "", text) not in paper] == []
    assert set(steps_done(tab)) == {0} and tab.count(".adjacency, details[open]") == 0
