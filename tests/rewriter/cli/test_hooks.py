"""The hooks judge the commit, not the folder: with the real git and pre-commit.

They run this checkout's command here. `test_installation.py` has pre-commit install it.
"""

import json
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.programs import (
    EXAMPLE,
    EXAMPLE_TARGET,
    FRIENDTJ,
    ROOT,
    environment,
    friendtj,
)

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")
HOOKS = {h["id"]: h for h in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}
OURS = shlex.join([*FRIENDTJ, "rewrite"])


class Repository:
    def __init__(self, folder):
        self.folder = folder
        self.env = {k: v for k, v in environment().items() if not k.startswith("GIT_")}
        self.env["PRE_COMMIT_HOME"] = str(folder.with_name("cache"))
        folder.mkdir()
        self.git("init")

    def run(self, *words, check=True):
        done = subprocess.run(words, cwd=self.folder, env=self.env, capture_output=True, text=True)
        assert not (check and done.returncode), done.stderr
        return done.returncode, done.stdout + done.stderr

    def git(self, *words, check=True):
        settings = ("user.name=test", "user.email=test@example.org", "protocol.file.allow=always")
        return self.run("git", *(w for s in settings for w in ("-c", s)), *words, check=check)

    def write(self, name, text, add=True):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)
        if add:
            self.git("add", name)

    def use(self, name, *arguments):
        hook = HOOKS[f"friendtj-{name}"] | {"language": "system"}
        hook["entry"] = hook["entry"].replace("friendtj", shlex.join(FRIENDTJ))
        hook |= {"args": arguments} if arguments else {}
        config = {"repos": [{"repo": "local", "hooks": [hook]}]}
        self.write(".pre-commit-config.yaml", json.dumps(config))
        self.run(sys.executable, "-m", "pre_commit", "install")

    def commit(self, *words):
        return self.git("commit", "--allow-empty", "-m", "Test", *words, check=False)

    def passes(self, *words):
        status, report = self.commit(*words)
        assert status == 0, report

    def refuses(self, message, *words):
        status, report = self.commit(*words)
        assert (status, message in report) == (1, True), report


@pytest.fixture
def repository(tmp_path):
    """One source and its output are committed, and a broken draft lies beside them."""
    repository = Repository(tmp_path / "work")
    repository.write("testcase/A.java", EXAMPLE)
    repository.write("testcase-output/A.java", EXAMPLE_TARGET)
    repository.write("testcase-output/a5/Memory.java", "package a5;")
    repository.passes()
    repository.write("testcase/Draft.java", "class {", add=False)
    return repository


def test_rewrite_fails_until_the_new_output_is_added(repository):
    repository.use("rewrite")
    repository.git("rm", "-r", "testcase-output/a5")
    repository.write("testcase/B.java", EXAMPLE)
    repository.refuses("testcase-output has changed")
    repository.refuses("testcase-output/B.java:1:1: error: this file is not in the commit")
    repository.git("add", "testcase-output/B.java")
    repository.refuses("a5/Memory.java:1:1: error: this file is not in the commit")
    repository.git("add", "testcase-output")
    repository.passes()


def test_check_sees_what_is_staged(repository):
    repository.use("check")
    repository.write("testcase/B.java", EXAMPLE)
    repository.write("testcase-output/B.java", EXAMPLE_TARGET, add=False)
    repository.refuses("testcase-output/B.java:1:1: error: this file is not in the commit")
    repository.write("testcase-output/B.java", EXAMPLE_TARGET.replace("= 5", "= 7"))
    repository.write("testcase-output/B.java", EXAMPLE_TARGET, add=False)
    repository.refuses("wrong    B.java")
    repository.git("add", "testcase-output")
    # Naming paths makes a commit that lacks the rest of what is staged.
    repository.refuses("B.java:1:1: error: this file is not in", "testcase/B.java")
    repository.passes()


@pytest.mark.parametrize("hook", ["rewrite", "check"])
def test_an_output_whose_source_leaves_the_commit(repository, hook):
    repository.use(hook)
    repository.git("rm", "--cached", "testcase/A.java")
    repository.refuses("testcase-output/A.java:1:1: error: this output has no source")
    assert (repository.folder / "testcase-output/A.java").exists()
    repository.git("rm", "--cached", "testcase-output/A.java")
    repository.passes()


def test_cases_in_a_submodule_count(repository, tmp_path):
    course = Repository(tmp_path / "course")
    course.write("Given.java", EXAMPLE)
    course.passes()
    repository.git("submodule", "add", str(course.folder), "testcase/course")
    repository.use("check")
    repository.refuses("course/Given.java is missing")


def test_grade_passes_over_a_draft(repository):
    repository.use("grade", "--command", OURS)
    repository.passes()


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
@pytest.mark.slow
def test_grade_builds_the_commit_and_never_sees_stale_classes(repository):
    def helper(target):
        return f"class Helper {{ static String target() {{ return {json.dumps(target)}; }} }}"

    main = (
        "class Main { public static void main(String[] a) { System.out.print(Helper.target()); } }"
    )
    repository.use("grade", "--build", "javac -d assn *.java", "--command", "java -cp assn Main")
    repository.write("Main.java", main)
    repository.write("Helper.java", helper(EXAMPLE_TARGET), add=False)
    repository.run("javac", "-d", "assn", "Main.java", "Helper.java")
    repository.refuses("cannot find symbol")
    repository.write("Helper.java", helper(EXAMPLE_TARGET.replace("= 5", "= 7")))
    repository.refuses("wrong    A.java")
    repository.write("Helper.java", helper(EXAMPLE_TARGET))
    repository.passes()


def test_the_copy_that_is_built_reaches_what_lies_outside(repository, tmp_path):
    (tmp_path / "given").mkdir()
    (tmp_path / "given/Given.java").write_text(EXAMPLE)
    (tmp_path / "answer").write_text(EXAMPLE_TARGET)
    (repository.folder / "link").symlink_to("../answer")
    repository.git("add", "link")
    options = ["--build", "cp link built", "--command", "cat built", "--keep", "kept"]
    repository.use("grade", "../given", *options)
    repository.passes()
    assert (repository.folder / "kept/Given.java").read_text() == EXAMPLE_TARGET
    assert not (repository.folder / "built").exists()


def test_outside_a_repository(tmp_path):
    done = friendtj("check", "--tracked", cwd=tmp_path, env={"GIT_DIR": str(tmp_path)})
    assert (done.returncode, "--tracked needs a git repository" in done.err) == (1, True)
