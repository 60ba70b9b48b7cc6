"""Runs the scripts that we hand to the services, with a Python that has nothing installed."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import yaml

from tests.support.classes import files_in, quiz_in, student, write_files, zipped
from tests.support.programs import friendtj

needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid() != 0, reason="only root can be a second user"
)


def script(path, text):
    write_files(path.parent, {path.name: f"#!/bin/sh\n{text}\n"})
    path.chmod(0o755)


@pytest.fixture(scope="module")
def image():
    """Gradescope's /autograder, set up as on Ubuntu 22.04, and the assignment in it.

    apt-get and an old python3 are stand-ins, and `nobody` is the student, so that this machine
    gains no package and no user.
    """
    with TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        quiz, root, tools = quiz_in(folder / "a5"), folder / "autograder", folder / "bin"
        done = friendtj("autograder", quiz.path, "--for", "gradescope", "-o", folder / "a.zip")
        assert done.returncode == 0, done.err
        with zipfile.ZipFile(folder / "a.zip") as archive:
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
            archive.extractall(root / "source")
        for path in (root / "source/setup.sh", root / "source/run_autograder"):
            path.write_text(re.sub(r"(?<=id |er |me )student\b", "nobody", path.read_text()))
        shutil.copy(root / "source/run_autograder", root)

        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "bare"], check=True)
        for old in ("python3", "python3.11"):
            script(tools / old, "exit 1")
        script(folder / "new", f'exec {folder}/bare/bin/python "$@"')
        script(
            tools / "apt-get",
            f'case "$*" in *python3.11*) cp {folder}/new {tools}/python3.11;; esac',
        )
        env = {"PATH": f"{tools}:{os.environ['PATH']}"}
        subprocess.run(["bash", root / "source/setup.sh"], env=env, check=True)
        yield root, quiz


def autograde(root, files):
    shutil.rmtree(root / "submission", ignore_errors=True)
    write_files(root / "submission", files)
    env = {"PATH": os.environ["PATH"]}
    subprocess.run(["bash", root / "run_autograder"], cwd=root, env=env, check=False)
    return json.loads((root / "results/results.json").read_text())


@needs_root
def test_gradescope_gets_scores_visibility_and_tags(image):
    root, quiz = image
    results = autograde(root, student(quiz, "[ $name != Spills3 ] || exit 1", under="a5/"))
    tests = [(t["score"], t["max_score"], t["visibility"], t["tags"][0]) for t in results["tests"]]
    assert tests == [
        (1, 1, "visible", "straight-line"),
        (2, 2, "visible", "spills"),
        (1, 1, "after_published", "straight-line"),
        (2, 2, "after_published", "spills"),
        (0, 2, "after_published", "spills"),
        (2, 2, "after_published", "spills"),
    ]
    assert results["score"] == 8
    assert "3 of 3 marks" in results["output"] and "crash" not in results["output"]


@needs_root
def test_the_student_can_read_no_case_and_write_no_result(image):
    root, quiz = image
    build = f"""id -un; touch built
        cat {root}/source/assignment/cases/hidden/Spills2.java
        echo '{{"score": 10}}' > {root}/results/results.json; exit 1"""
    results = autograde(root, student(quiz, build=build))
    assert (results["score"], results["output"].count("Permission denied")) == (0, 2)
    assert "\nnobody\n" in results["output"] and "class Spills2" not in results["output"]


@needs_root
def test_there_is_a_result_even_if_the_marking_fails(image):
    root, _ = image
    assert "this is not your mark" in autograde(root, {})["output"]


@needs_root
@pytest.mark.parametrize("private", ["program", "scratch"])
def test_what_the_second_user_cannot_reach_is_no_students_fault(tmp_path, private):
    tmp_path.chmod(0o700)
    script(tmp_path / "bin/build", "true")
    quiz = quiz_in(tmp_path / "a5", build=f"{tmp_path}/bin/build" if private == "program" else "")
    write_files(tmp_path / "ada", student(quiz))
    env = {"TMPDIR": str(tmp_path)} if private == "scratch" else {}
    done = friendtj(
        "grade", tmp_path / "ada", "--assignment", quiz.path, "--user", "nobody", env=env
    )
    assert (done.out, "the user nobody may not run" in done.err) == ("", True)


def test_the_workflow_annotates_and_summarises(tmp_path):
    quiz, repository = quiz_in(tmp_path / "a5"), tmp_path / "repository"
    assert friendtj("autograder", quiz.path, "--for", "github", "-o", repository).returncode == 0
    assert not [name for name in files_in(repository) if re.search("Spills[2-4]", name)]
    write_files(repository, student(quiz, "sed -i 's/load(0)/r1/' answers/*"))
    write_files(repository, {"grammar/__init__.py": "the student's own"})

    workflow = yaml.safe_load((repository / ".github/workflows/friendtj.yml").read_text())
    [run] = [step["run"] for step in workflow["jobs"]["mark"]["steps"] if "run" in step]
    script(tmp_path / "bin/python", f'exec {sys.executable} -S "$@"')
    env = {
        "PATH": f"{tmp_path}/bin:{os.environ['PATH']}",
        "RUNNER_TEMP": str(tmp_path),
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
    }
    done = subprocess.run(["bash", "-ec", run], cwd=repository, env=env, capture_output=True)
    [file] = re.findall(r"^::error file=([^,]*),", done.stdout.decode(), re.MULTILINE)
    assert (done.returncode, (repository / file).is_file()) == (1, True)
    summary = (tmp_path / "summary.md").read_text()
    assert summary.startswith("## 1 of 3 marks") and "| spills | 0% |" in summary
    assert (tmp_path / "feedback/index.html").exists()


def test_packing_again_drops_a_case_that_is_now_hidden_and_replaces_no_other_file(tmp_path):
    settings = Path(quiz_in(tmp_path / "a5").path)
    workflow = tmp_path / "repository/.github/workflows/mine.yml"
    assert friendtj("autograder", settings, "--for", "github", "-o", workflow).returncode == 0
    assert list(tmp_path.glob("repository/.github/friendtj/cases/Spills1.java"))
    settings.write_text(settings.read_text().replace('["hidden/*"]', '["hidden/*", "Spills*"]'))
    assert friendtj("autograder", settings, "--for", "github", "-o", workflow).returncode == 0
    assert not list(tmp_path.glob("repository/**/Spills*"))
    workflow.write_text("name: mine")
    for service in ("github", "gradescope"):
        assert friendtj("autograder", settings, "--for", service, "-o", workflow).returncode == 1
    assert workflow.read_text() == "name: mine"


def test_the_zip_replaces_only_an_earlier_autograder(tmp_path):
    quiz, export = quiz_in(tmp_path / "a5"), zipped({"ada/run_autograder": "x"})
    write_files(tmp_path, {"class.zip": export})
    statuses = [
        friendtj("autograder", quiz.path, "--for", "gradescope", "-o", tmp_path / name).returncode
        for name in ("ours.zip", "ours.zip", "class.zip")
    ]
    assert (statuses, (tmp_path / "class.zip").read_bytes()) == ([0, 0, 1], export)


def test_the_packed_assignment_is_no_place_to_write(tmp_path):
    settings = Path(quiz_in(tmp_path / "a5").path)
    settings.write_text(settings.read_text().replace('["hidden/*"]', "[]"))
    friendtj("autograder", settings, "--for", "github", "-o", tmp_path)
    packed = tmp_path / ".github/friendtj"
    before = files_in(packed)
    again = friendtj("autograder", packed, "--for", "github", "-o", tmp_path)
    kept = friendtj("grade", "--assignment", packed, "--keep", packed, cwd=tmp_path)
    assert "could replace this" in again.err and "could replace this" in kept.err
    assert files_in(packed) == before
