"""Runs the `sh` and `python` blocks of the manual, and the example of each `--help`."""

import re
import shutil
import subprocess
import sys

import pytest

from rewriter.cli import COMMANDS
from tests.support.programs import ROOT, environment, friendtj

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A student's allocator that is right.
MAIN = """public class Main { public static void main(String[] args) throws Exception {
  System.exit(new ProcessBuilder("friendtj", "rewrite").inheritIO().start().waitFor());
} }"""


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.fixture
def shell(tmp_path):
    if not all(map(shutil.which, ("javac", "dot", "bash"))):
        pytest.skip("needs a JDK, Graphviz and bash")
    for folder in ("testcase", "testcase-output"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "Main.java").write_text(MAIN)
    shutil.copytree(ROOT / "benchmarks/submission", tmp_path / "submissions/ada")
    command = tmp_path / "bin/friendtj"
    command.parent.mkdir()
    command.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m rewriter "$@"\n')
    command.chmod(0o755)
    env = environment()
    env["PATH"] = f"{command.parent}:{env['PATH']}"

    def run(script):
        script = "javac -d assn Main.java\n" * ("assn" in script) + script
        words = ["bash", "-e", "-o", "pipefail", "-c", script]
        return subprocess.run(words, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda p: p.name)
@pytest.mark.slow
def test_the_commands_work_as_written(shell, page):
    done = shell("".join(blocks(page, "sh")))
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_each_help_has_an_example_that_works(shell):
    examples = [friendtj(name, "--help").out.split("\nexample:\n")[1] for name in COMMANDS]
    assert all(f"friendtj {name}" in text for name, text in zip(COMMANDS, examples, strict=True))
    done = shell("".join(examples))
    assert done.returncode == 0, done.stderr


def test_the_library_examples_work():
    code = "".join(blocks(ROOT / "docs/library.md", "python"))
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (done.stderr, "c is the sum of" in done.stdout) == ("", True)


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            other = page.parent / path if path else page
            assert other.exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", other.read_text().lower(), re.MULTILINE)
                assert anchor in [text.replace(" ", "-") for text in headings], (page, anchor)
