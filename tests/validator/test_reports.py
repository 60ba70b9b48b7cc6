import json
from xml.etree import ElementTree

from grammar.diagnostics import Diagnostic
from validator.reports import FORMATS
from validator.results import Result, failure

NAME = "a,b:<c>&%.java"
RESULTS = [
    Result("Good.java", "proved", True, (), 2, 1, 3, 4),
    failure(NAME, "wrong", Diagnostic(NAME, 5, 6, "100% <bad>\r\n::error \x1b")),
]


def test_json():
    good, bad = json.loads(FORMATS["json"](RESULTS))["results"]
    assert [good[key] for key in ("name", "verdict", "registers", "slots", "loads", "stores")] == [
        *("Good.java", "proved", 2, 1, 3, 4)
    ]
    assert bad["diagnostics"][0].items() >= {"file": NAME, "line": 5, "column": 6}.items()


def test_junit():
    suite = ElementTree.fromstring(FORMATS["junit"](RESULTS).encode()).find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert suite[1].get("name") == NAME
    assert "100% <bad>" in suite[1].find("failure").text


def test_github_escapes():
    assert FORMATS["github"](RESULTS) == (
        "::error file=a%2Cb%3A<c>&%25.java,line=5,col=6,title=a%2Cb%3A<c>&%25.java%3A wrong"
        "::100%25 <bad>%0D%0A::error ?"
    )


def test_gradescope():
    report = json.loads(FORMATS["gradescope"](RESULTS))
    scores = [
        (t["score"], t["max_score"], t["status"], t["output_format"]) for t in report["tests"]
    ]
    assert scores == [(1, 1, "passed", "text"), (0, 1, "failed", "text")]
    assert report["output_format"] == report["test_output_format"] == "text"


def test_text_cannot_drive_a_terminal():
    assert "\x1b" not in FORMATS["text"](RESULTS)
