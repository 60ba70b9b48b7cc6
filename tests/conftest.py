import os
import signal

import pytest

pytest.register_assert_rewrite("tests.support")
# Under `&` or `nohup` these are ignored, which the commands that we interrupt would inherit.
for _name in {"SIGINT", "SIGHUP"} & set(dir(signal)):
    signal.signal(getattr(signal, _name), signal.default_int_handler)


@pytest.fixture(scope="session")
def jvm(tmp_path_factory):
    from tests.support.jvm import Jvm

    return Jvm(tmp_path_factory.mktemp("jvm"))


@pytest.fixture(scope="session")
def chromium():
    """Playwright's browser. A process can have only one, so all tests share it."""
    from tests.support.browsers import running_chromium

    with running_chromium() as browser:
        yield browser


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has every tool and the corpus, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("FRIENDTJ_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped: {report.longrepr}"
    return report
