from itertools import count

import pytest

from rewriter.explain.page import explain
from rewriter.options import Options
from tests.support.browsers import LAPTOP, ChromiumTab, running_firefox

_SLOW = pytest.mark.slow


@pytest.fixture(scope="session")
def firefox():
    with running_firefox() as tab:
        yield tab


@pytest.fixture(scope="session")
def chromium_tab(chromium):
    page = chromium.new_page()
    yield ChromiumTab(page)
    page.close()


def _shower(request, tmp_path):
    if request.param == "firefox":
        tab = request.getfixturevalue("firefox")
    else:
        tab = request.getfixturevalue("chromium_tab")
        tab.page.emulate_media(media="null", color_scheme=request.param)
    numbers = count()

    def show(text, output=None, *, size=LAPTOP, at="", name="A.java", **options):
        path = tmp_path / f"page{next(numbers)}.html"
        page = explain(text, name, Options(**options), output, "mine.java")
        path.write_text(page, encoding="utf-8")
        tab.open(path.as_uri() + (at and f"#{at}"), size)
        return tab

    tab.trouble.clear()
    yield show
    assert not tab.trouble


@pytest.fixture(
    params=["light", pytest.param("dark", marks=_SLOW), pytest.param("firefox", marks=_SLOW)]
)
def show(request, tmp_path):
    """Opens the page for a source: in Chromium, light and dark, and in Firefox."""
    yield from _shower(request, tmp_path)


@pytest.fixture(params=["light", pytest.param("dark", marks=_SLOW)])
def show_in_chromium(request, tmp_path):
    yield from _shower(request, tmp_path)
