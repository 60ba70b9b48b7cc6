"""The project as users get it: from a wheel, from a git URL, and through pre-commit."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, ROOT

PARTS = [
    "grammar",
    "validator",
    "rewriter",
    "pyproject.toml",
    "README.md",
    ".pre-commit-hooks.yaml",
]
CLEAN = {
    name: value for name, value in os.environ.items() if not name.startswith(("GIT_", "PYTHONPATH"))
}


def run(*words, cwd, check=True, env=CLEAN, **options):
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, text=True, **options)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def git(*words, cwd, **options):
    return run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        *words,
        cwd=cwd,
        **options,
    )


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed."""
    folder = tmp_path_factory.mktemp("friendtj")
    for name in PARTS:
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copy(ROOT / name, folder)
    for words in (["init"], ["add", "."], ["commit", "-m", "Test"], ["tag", "v0"]):
        git(*words, cwd=folder)
    return folder


@pytest.mark.parametrize("form", ["wheel", "git"])
@pytest.mark.slow
def test_installed_it_works_with_no_java(repository, tmp_path, form):
    run(sys.executable, "-m", "venv", "venv", cwd=tmp_path)
    tools = tmp_path / "venv/bin"
    package = f"git+file://{repository}"
    if form == "wheel":
        run(tools / "pip", "wheel", "--no-deps", repository, cwd=tmp_path)
        [package] = tmp_path.glob("*.whl")
    run(tools / "pip", "install", package, cwd=tmp_path)
    (tmp_path / "A.java").write_text(EXAMPLE)
    for command in (
        "rewrite A.java -o out",
        "check A.java out",
        "explain A.java",
        "compare A.java",
        "playground -o site",
    ):
        run("friendtj", *command.split(), cwd=tmp_path, env={"PATH": str(tools)})
    assert (tmp_path / "out/A.java").read_text() == EXAMPLE_TARGET
    assert len(list(tmp_path.glob("venv/lib/*/site-packages/*/py.typed"))) >= 3


@pytest.mark.slow
def test_the_hooks_with_the_real_pre_commit(repository, tmp_path):
    work = tmp_path / "work"
    (work / "testcase").mkdir(parents=True)
    env = CLEAN | {"PRE_COMMIT_HOME": str(tmp_path / "cache")}

    def commit_with(hook, arguments=""):
        config = (
            f"repos:\n- repo: {repository}\n  rev: v0\n  hooks:\n  - id: {hook}\n    {arguments}\n"
        )
        (work / ".pre-commit-config.yaml").write_text(config)
        git("add", "--all", cwd=work)
        done = git("commit", "--allow-empty", "-m", "Test", cwd=work, env=env, check=False)
        return done.returncode, done.stdout + done.stderr

    git("init", cwd=work)
    run(sys.executable, "-m", "pre_commit", "install", cwd=work, env=env)
    source, output = work / "testcase/A.java", work / "testcase-output/A.java"
    source.write_text(EXAMPLE)
    assert commit_with("friendtj-rewrite")[0] == 1  # it made a file that git does not know
    assert output.read_text() == EXAMPLE_TARGET
    assert commit_with("friendtj-rewrite")[0] == 0
    assert commit_with("friendtj-check")[0] == 0
    assert commit_with("friendtj-grade", "args: [--command, friendtj rewrite]")[0] == 0
    output.unlink()
    assert commit_with("friendtj-check")[0] == 1
