"""The command, and the Python that the page calls. No browser is needed."""

import json
import re

import pytest

from rewriter.playground import answers, site
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, friendtj, program

DEFAULTS = {"own": False, "k": "", "allocator": "kempe", "memory": "auto", "optimise": False}


def allocated(**state):
    return json.loads(answers.allocate(json.dumps(DEFAULTS | state)))


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*")}


def settings_of(folder):
    page = (folder / "index.html").read_text()
    return json.loads(re.search(r'id="settings">(.*?)</script>', page)[1])


def test_the_same_bytes_each_time_and_a_pinned_release(tmp_path):
    for seed in "12":
        done = friendtj("playground", "-o", tmp_path / seed, env={"PYTHONHASHSEED": seed})
        assert done.returncode == 0
    assert contents(tmp_path / "1") == contents(tmp_path / "2")
    settings = settings_of(tmp_path / "1")
    assert re.fullmatch(r"https://cdn.jsdelivr.net/pyodide/v[\d.]+/full/", settings["pyodide"])
    assert settings["examples"][0]["source"] == EXAMPLE


def test_a_courses_examples(tmp_path):
    markup = "// </script><script>alert(1)</script> {{ 7 * 7 }}\n"
    (tmp_path / "A.java").write_bytes((markup + EXAMPLE).replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "A.output").write_text(EXAMPLE_TARGET)
    (tmp_path / "Broken.java").write_text(program("x = 1;"))
    done = friendtj("playground", "-o", "site", "--examples", ".", cwd=tmp_path)
    assert (done.returncode, "Broken.java:3:1: error: " in done.err) == (1, True)
    assert settings_of(tmp_path / "site")["examples"] == [
        {"name": "A", "source": markup + EXAMPLE, "output": EXAMPLE_TARGET}
    ]


def test_it_replaces_only_an_earlier_playground(tmp_path):
    (tmp_path / "index.html").write_text("<!DOCTYPE html> our course")
    done = friendtj("playground", "-o", tmp_path)
    assert (done.returncode, "not a playground's" in done.err) == (1, True)
    assert contents(tmp_path) == {"index.html": b"<!DOCTYPE html> our course"}
    (tmp_path / "index.html").rename(tmp_path / "course.html")
    assert friendtj("playground", "-o", tmp_path).returncode == 0
    assert friendtj("playground", "-o", tmp_path, "--examples", "testcase").returncode == 0
    assert len(settings_of(tmp_path)["examples"]) > 20


@pytest.mark.parametrize(
    ("option", "words"), [("--pyodide", "npm install pyodide@"), ("--examples", "no `.java`")]
)
def test_a_wrong_folder(tmp_path, option, words):
    done = friendtj("playground", "-o", "site", option, ".", cwd=tmp_path)
    assert (done.returncode, words in done.err, contents(tmp_path)) == (1, True, {})


def test_our_examples_show_what_their_comments_say():
    examples, errors = site.read_examples(None)
    source = {example.name: example.source for example in examples}
    assert not errors
    assert "and 0 slots" in allocated(source=source["Optimise"], optimise=True)["summary"]
    assert "and 0 slots" not in allocated(source=source["Optimise"])["summary"]
    assert "store(0,1000)" in allocated(source=source["Loop"])["target"]
    assert allocated(source=source["Calls"])["diagnostics"] == []
    assert (
        "loses at a call" in allocated(source=source["Calls"], k="1")["diagnostics"][0]["message"]
    )
    [mistake] = (example for example in examples if example.output)
    state = {"source": mistake.source, "own": True}
    assert allocated(output=mistake.output, **state)["verdict"] == "wrong"
    mended = mistake.output.replace("r1 = ((", "r3 = ((").replace("ln(((int) r1", "ln(((int) r3")
    assert allocated(output=mended, **state)["verdict"] == "proved"


@pytest.mark.parametrize("k", ["-1", "2.5", "1025", "1e3", "9" * 5000])
def test_a_wrong_k_gets_a_message(k):
    [error] = allocated(source=EXAMPLE, k=k)["diagnostics"]
    assert "from 0 to 1024" in error["message"]


def test_a_flood_of_output_is_cut_short():
    state = {"source": program("int i = 1; while (i > 0) System.out.println(i);")}
    answer = json.loads(answers.execute(json.dumps(state)))
    assert answer["printed"] == "1\n" * 10_000 + "\n..."
    assert "past the limit" in answer["diagnostics"][0]["message"]


def test_a_stack_that_runs_out_is_no_internal_error(monkeypatch):
    def endless(*arguments):
        endless()

    monkeypatch.setattr(answers, "explanation", endless)
    assert "too deeply nested" in allocated(source=EXAMPLE)["diagnostics"][0]["message"]
