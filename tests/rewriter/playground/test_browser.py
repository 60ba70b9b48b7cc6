"""The site in Chromium, served on loopback. Loading Python is slow, so most tests share a tab."""

import base64
import json
import shutil
import zlib

import pytest
from selenium.webdriver.support.wait import WebDriverWait

import validator
from benchmarks.hosting import PYODIDE, Host, served
from rewriter import generate, rewrite
from rewriter.playground.site import PYODIDE_CDN
from tests.support.browsers import running_firefox
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, TESTCASES, friendtj, program

pytestmark = pytest.mark.slow
CLOBBER = EXAMPLE_TARGET.replace("r2 = ((int) r1) + ", "r1 = ((int) r1) + ")


class Tab:
    def __init__(self, context, address):
        self.page = page = context.new_page()
        self.address = address
        page.goto(address)

    def status(self):
        """Once the page has caught up."""
        self.page.wait_for_selector("#result[aria-busy=false]")
        return " ".join(self.page.inner_text("#status").split())

    def type(self, text, editor="source"):
        self.page.fill(f"[name={editor}]", text)
        return self.status()

    def value(self, name):
        return self.page.input_value(f"[name={name}]")

    def marks(self, editor):
        return self.page.eval_on_selector_all(
            f"#{editor}-editor .marks div",
            "all => all.map(m => `${m.className} ${m.style.getPropertyValue('--number')}`)",
        )

    @property
    def target(self):
        assert not self.status().startswith(("error", "stopped"))
        return self.page.text_content("#target")

    @property
    def frame(self):
        self.status()
        return self.page.query_selector("iframe").content_frame()


def link_to(state):
    """By the format that the manual gives."""
    packed = zlib.compress(json.dumps(state).encode(), wbits=-15)
    return "#" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    if not PYODIDE.is_dir():
        pytest.skip("needs npm's pyodide package in .tools, or at FRIENDTJ_PYODIDE")
    folder = tmp_path_factory.mktemp("host")
    assert friendtj("playground", "-o", folder / "course", "--pyodide", PYODIDE).returncode == 0
    return folder


@pytest.fixture(scope="module")
def address(folder):
    with served(folder) as address:
        yield address + "course/"


def visitor(chromium):
    """Someone with a browser of their own. They only ever fetch files, and from loopback."""
    context, trouble = chromium.new_context(), []
    context.set_default_timeout(120_000)
    context.on("weberror", lambda error: trouble.append(error.error))

    def note(request):
        is_local = request.url.removeprefix("blob:").startswith("http://127.0.0.1:")
        if request.method != "GET" or not is_local:
            trouble.append(request.url)

    context.on("request", note)
    yield context
    context.close()
    assert not trouble


context = pytest.fixture(visitor)
shared_context = pytest.fixture(visitor, scope="module")


@pytest.fixture(scope="module")
def shared_tab(shared_context, address):
    return Tab(shared_context, address)


@pytest.fixture
def tab(shared_tab):
    shared_tab.status()
    shared_tab.page.select_option("[name=allocator]", "kempe")
    shared_tab.page.select_option("[name=memory]", "auto")
    shared_tab.page.uncheck("[name=optimise]")
    shared_tab.page.uncheck("[name=own]")
    shared_tab.page.fill("[name=k]", "")
    shared_tab.type(EXAMPLE)
    return shared_tab


def test_the_options_change_the_target(tab):
    assert tab.status() == "proved Our target, with 2 registers and 1 slot"
    assert "TestTC02.foo" in tab.frame.inner_text("body")
    tab.page.fill("[name=k]", "1")
    assert tab.target == rewrite(EXAMPLE, k=1).text
    tab.page.check("[name=optimise]")
    assert tab.target == rewrite(EXAMPLE, k=1, optimise=True).text
    tab.page.select_option("[name=memory]", "frames")
    for allocator in ("textbook", "linear-scan", "local"):
        tab.page.select_option("[name=allocator]", allocator)
        assert tab.target == rewrite(EXAMPLE, k=1, memory="frames", allocator=allocator).text
    assert tab.page.is_disabled("[name=optimise]")
    tab.page.click("text=What it prints")
    assert tab.page.inner_text("#views") == "22\n"
    tab.page.click("text=Explanation")


def test_break_a_source_and_mend_it(tab):
    assert "source.java:21 x is not declared" in tab.type(EXAMPLE.replace("a + b", "a + x"))
    assert (tab.marks("source"), tab.page.locator(".outdated").count()) == (["error 21"], 1)
    tab.page.click("#messages button")
    tab.page.keyboard.press("Delete")
    tab.page.keyboard.type("b")
    assert (tab.target, tab.marks("source")) == (EXAMPLE_TARGET, [])
    tab.page.keyboard.press("End")
    tab.page.keyboard.type("\na = c;")
    assert "a + b;\n    a = c;\n" in tab.value("source")


def test_break_an_output_and_mend_it(tab):
    tab.page.check("[name=own]")
    assert tab.type(CLOBBER, "output").startswith("wrong Your output")
    fault = validator.check(EXAMPLE, CLOBBER).diagnostics[0]
    assert {"cause 20", f"error {fault.line}"} <= set(tab.marks("output"))
    assert "wrong" in tab.frame.inner_text(".verdict")
    tab.page.click("#borrow")
    assert tab.status() == "proved Your output, with 1 slot; ours has 1"
    tab.page.keyboard.press("Control+z")
    assert tab.value("output") == CLOBBER


def test_every_target_is_the_command_lines(tab, tmp_path):
    friendtj("rewrite", "testcase", "-o", tmp_path)
    for path in TESTCASES:
        tab.type(path.read_text())
        assert tab.target.encode() == (tmp_path / path.name).read_bytes(), path.name


def test_a_redraw_keeps_the_readers_place(tab):
    tab.frame.evaluate("scrollTo(0, 200); new Promise(done => setTimeout(done, 1000))")
    tab.page.fill("[name=k]", "3")
    tab.frame.wait_for_function("scrollY === 200")
    assert "k = 3" in tab.frame.inner_text("body")


def test_an_example_does_not_lose_what_was_typed(tab):
    tab.type(EXAMPLE + "// mine")
    tab.page.select_option("#examples", label="Mistake")
    tab.page.wait_for_selector("#verdict.wrong")
    tab.page.go_back()
    tab.page.wait_for_selector("#verdict.proved")
    assert tab.value("source") == EXAMPLE + "// mine"


RECURSION = program("new A().f(1);", "class A { public int f(int n) { return this.f(n) + 1; } }")


@pytest.mark.parametrize(
    ("source", "messages"),
    [
        (program("int i = 0; while (i < 1) {}"), ["past the limit of 1,000,000 steps"]),
        (RECURSION, ["StackOverflowError"]),
        # How deep a browser can go differs between its releases.
        (program(f"int x = 1; x = x{' + x' * 4900};"), ["too long", "proved"]),
        (program(f"int x = 1; x = x{' + x' * 20_000};"), ["too long", "past the limit"]),
    ],
    ids=["loop", "recursion", "long", "longer"],
)
def test_the_page_lives_on(tab, source, messages):
    status = tab.type(source)
    assert any(message in status for message in messages), status
    tab.type(EXAMPLE)
    assert tab.target == EXAMPLE_TARGET


def test_a_dead_runtime_is_replaced(tab):
    [worker] = tab.page.workers
    worker.evaluate("() => { JSON.parse = () => { throw new RangeError('no stack') }; }")
    assert "(no stack)" in tab.type(EXAMPLE + " ")
    assert tab.type(EXAMPLE) == "proved Our target, with 2 registers and 1 slot"
    assert worker not in tab.page.workers


def test_work_that_takes_too_long_is_stopped(context, address):
    context.clock.install()
    tab = Tab(context, address)
    tab.status()
    for is_typed_on in (False, True):
        [worker] = tab.page.workers
        worker.evaluate("() => { onmessage = () => { for (;;); }; }")
        tab.page.fill("[name=k]", "1")
        context.clock.run_for(1000)
        if not is_typed_on:
            context.clock.run_for(20_000)
            assert tab.status().startswith("stopped This takes over 20 seconds")
        tab.page.fill("[name=k]", "3")
        context.clock.run_for(4000 if is_typed_on else 100)
        assert tab.target == rewrite(EXAMPLE, k=3).text


def test_a_link_carries_the_whole_state(tab, context):
    source = EXAMPLE + "// größe 😀"
    tab.page.check("[name=own]")
    tab.page.check("[name=optimise]")
    tab.page.select_option("[name=memory]", "frames")
    tab.page.fill("[name=k]", "3")
    tab.type(source)
    status = tab.type(CLOBBER, "output")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.page.click("#share")
    tab.page.wait_for_selector("text=The link is copied")
    theirs = Tab(context, tab.page.evaluate("navigator.clipboard.readText()"))
    assert (theirs.status(), theirs.target) == (status, tab.target)
    values = [theirs.value(name) for name in ("source", "output", "k", "memory")]
    assert values == [source, CLOBBER, "3", "frames"]


def test_text_from_a_link_stays_text(tab):
    markup = "</textarea></script><img src=x onerror=alert(1)>"
    state = {"source": f"{EXAMPLE}// {markup}", "output": f'"{markup}"', "own": True}
    tab.page.goto(tab.address + link_to(state | {"allocator": markup, "k": [], "memory": None}))
    tab.page.wait_for_selector("#verdict.wrong")
    assert (tab.value("source"), tab.value("allocator")) == (state["source"], "kempe")
    assert markup in tab.frame.inner_text("body")
    assert tab.page.locator("img").count() == tab.frame.locator("img").count() == 0
    assert tab.frame.evaluate("origin") == "null"


@pytest.mark.parametrize(
    "fragment",
    [link_to({"source": EXAMPLE})[:-9], link_to([]), link_to({"source": " " * 30_000_000}), "#%"],
    ids=["cut short", "no program", "huge", "junk"],
)
def test_a_damaged_link(tab, fragment):
    tab.type(EXAMPLE + "// mine")
    tab.page.goto(tab.address + fragment)
    tab.page.wait_for_selector("text=This link is damaged")
    assert tab.value("source") == EXAMPLE + "// mine"


def test_nothing_typed_is_lost(context, address):
    def holds(tab, text):
        tab.page.wait_for_function("text => controls.source.value === text", arg=text)

    tab = Tab(context, address)
    holds(tab, EXAMPLE)
    tab.page.wait_for_selector("#progress")
    tab.page.fill("[name=source]", "a draft")  # and no pause for the address to follow
    tab.page.reload()
    holds(tab, "a draft")
    linked = Tab(context, address + link_to({"source": "sent"}))
    holds(linked, "sent")
    holds(Tab(context, address), "a draft")
    linked.page.fill("[name=source]", "sent, and edited")
    for each, text in ((linked, "sent, and edited"), (tab, "a draft")):
        each.page.reload()
        holds(each, text)


def test_it_fits_a_phone_in_both_schemes(tab):
    tab.type(generate(1, size=100))
    tab.page.set_viewport_size({"width": 360, "height": 740})
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    grounds = set()
    for scheme in ("dark", "light"):
        tab.page.emulate_media(color_scheme=scheme)
        grounds.add(tab.page.evaluate("getComputedStyle(document.body).backgroundColor"))
    tab.page.set_viewport_size({"width": 1280, "height": 720})
    assert len(grounds) == 2


def test_in_firefox(address):
    with running_firefox() as firefox:
        firefox.open(address + link_to({"source": EXAMPLE, "output": CLOBBER, "own": True}))
        settled = WebDriverWait(firefox.driver, 120).until
        settled(lambda _: firefox.count("#result[aria-busy=false]"))
        assert (firefox.text("#verdict"), firefox.count("iframe")) == ("wrong", 1)
        firefox.click("#borrow")
        settled(lambda _: firefox.text("#verdict") == "proved")
        assert (firefox.texts("#target"), firefox.trouble) == ([EXAMPLE_TARGET], [])


class Cdn(Host):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


def test_python_from_another_host(context, folder, address):
    friendtj("playground", "-o", folder / "small")
    index = folder / "small/index.html"
    with served(PYODIDE, Cdn) as cdn:
        assert PYODIDE_CDN in index.read_text()
        index.write_text(index.read_text().replace(PYODIDE_CDN, cdn))
        assert Tab(context, address + "../small/").target == EXAMPLE_TARGET


def test_a_missing_file_is_named(context, folder, address):
    shutil.copytree(folder / "course", folder / "broken", ignore=shutil.ignore_patterns("*.wasm"))
    status = Tab(context, address + "../broken/").status()
    assert "Python could not be loaded" in status and "pyodide.asm.wasm: 404" in status
