"""Times the playground in Chromium: loading, and from the last key to the redrawn page.

example:
  python -m benchmarks.redraw
"""

import argparse
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import rewriter
from benchmarks.hosting import PYODIDE, served
from rewriter.playground import site

LINES, PROGRAMS, KEYS = 100, 5, 5
GOAL = 500  # milliseconds
_SETTLED = "#result[aria-busy=false]"
# By the browser's own clock: from the key's event to the first frame after all is on show.
_STOPWATCH = """() => { window.redrawn = new Promise((resolve) => {
  addEventListener("keydown", (key) => new MutationObserver(() => {
    if (result.ariaBusy === "false")
      requestAnimationFrame(() => resolve(performance.now() - key.timeStamp));
  }).observe(result, { attributeFilter: ["aria-busy"] }), { once: true });
}); }"""


def redraws(page: Page, source: str, output: str | None) -> list[float]:
    """Milliseconds for each of several keys, typed at the end of the last editor."""
    page.set_checked("[name=own]", output is not None)
    page.fill("[name=source]", source)
    if output is not None:
        page.fill("[name=output]", output)
    times = []
    for _ in range(KEYS):
        page.wait_for_selector(_SETTLED)
        page.evaluate(_STOPWATCH)
        page.keyboard.press("Space")
        times.append(page.evaluate("redrawn"))
    if page.inner_text("#verdict") != "proved":
        raise SystemExit(page.inner_text("#status"))
    return times


def measure(page: Page, address: str, seed: int) -> None:
    start = time.perf_counter()
    page.goto(address)
    page.wait_for_selector(_SETTLED, timeout=120_000)
    print(f"  {'loading, from loopback':28}{time.perf_counter() - start:6.1f} s")
    sources = [rewriter.generate(seed, index, size=LINES) for index in range(PROGRAMS)]
    for name in ("a source", "with -O", "with one's own output"):
        page.set_checked("[name=optimise]", name == "with -O")
        times = []
        for source in sources:
            output = rewriter.rewrite(source).text if "output" in name else None
            times += redraws(page, source, output)
        median, within = statistics.median(times), sum(each <= GOAL for each in times)
        print(f"  {name:28}{median:6.0f} ms, at most {max(times):.0f}", end="; ")
        print(f"{within} of {len(times)} within {GOAL} ms")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("--seed", type=int, default=random.randrange(10**6), help="default: a fresh one")
    add("--pyodide", default=str(PYODIDE), metavar="DIR", help="the folder of npm's package")
    arguments = parser.parse_args()
    print(f"seed {arguments.seed}, programs of {LINES} lines")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site.write_site(folder, site.site_files(site.read_examples(None)[0], arguments.pyodide))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with served(Path(folder)) as address:
            measure(browser.new_page(), address, arguments.seed)


if __name__ == "__main__":
    main()
