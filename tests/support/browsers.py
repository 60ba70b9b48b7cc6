"""Chromium through Playwright, and Firefox through Selenium, behind one small interface.

Playwright drives only its own build of Firefox, and Debian's is the one that can be installed.
"""

import os
import shutil
from contextlib import contextmanager

import pytest

LAPTOP, PHONE = (1280, 720), (390, 740)
# Keys that come before the first frame is drawn may not scroll.
_DRAWN = "() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@contextmanager
def running_chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("needs Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        yield playwright.chromium.launch(executable_path=path, chromium_sandbox=not is_root)


@contextmanager
def running_firefox():
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    if not (path and driver):
        pytest.skip("needs Firefox and geckodriver on the PATH")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = path
    options.enable_bidi = True
    options.add_argument("-headless")
    options.set_preference("general.smoothScroll", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        yield FirefoxTab(firefox)


class Tab:
    """`trouble` gathers the errors of the page's scripts. Clicks and keys are real input."""

    def texts(self, selector):
        return self.js("s => [...document.querySelectorAll(s)].map(e => e.textContent)", selector)

    def text(self, selector):
        (text,) = self.texts(selector)
        return " ".join(text.split())

    def count(self, selector):
        return self.js("s => document.querySelectorAll(s).length", selector)

    def sees(self, selector):
        """Whether each match is in the window, and not clipped or covered at its middle or ends."""
        return self.js(
            """s => [...document.querySelectorAll(s)].map(element => {
                const { left, right, top, height } = element.getBoundingClientRect();
                return [left + 2, (left + right) / 2, right - 2].every(x =>
                    element.contains(document.elementFromPoint(x, top + Math.min(height / 2, 9))));
            }).reduce((all, seen) => all && seen)""",
            selector,
        )

    def wait_for(self, condition):
        self.js(
            f"""() => new Promise((done, fail) => {{
                setTimeout(() => fail(new Error("the condition never held")), 20000);
                const look = () => ({condition}) ? done() : requestAnimationFrame(look);
                look();
            }})"""
        )


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page, self.trouble = page, []
        page.on("pageerror", lambda error: self.trouble.append(error))
        page.on("request", self._note)
        self.reload, self.back, self.js = page.reload, page.go_back, page.evaluate

    def _note(self, request):
        if not request.url.startswith("file:"):
            self.trouble.append(request.url)

    def open(self, url, size=LAPTOP):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.goto(url)
        self.js(_DRAWN)

    def click(self, selector):
        self.page.locator(selector).first.click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


class FirefoxTab(Tab):
    def __init__(self, driver):
        self.driver, self.trouble = driver, []
        driver.script.add_javascript_error_handler(lambda error: self.trouble.append(error.text))
        self.back = driver.back

    def reload(self):
        # Selenium's own refresh is a forced one, which forgets how far the page was scrolled.
        self.driver.browsing_context.reload(self.driver.current_window_handle, wait="complete")

    def open(self, url, size=LAPTOP):
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle,
            viewport={"width": size[0], "height": size[1]},
        )
        self.driver.browsing_context.navigate(self.driver.current_window_handle, url, "complete")
        self.js(_DRAWN)

    def js(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()

    def press(self, *keys):
        from selenium.webdriver import ActionChains, Keys

        codes = [getattr(Keys, key.removeprefix("Arrow").upper()) for key in keys]
        ActionChains(self.driver, duration=0).send_keys(*codes).perform()
