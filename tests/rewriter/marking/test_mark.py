import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path
from urllib.parse import unquote

import pytest

from rewriter.marking import classroom, marks
from rewriter.marking.exports import open_roster, single
from rewriter.marking.sheet import as_cell
from rewriter.marking.trial import try_out
from tests.support.classes import (
    assignment_in,
    files_in,
    quiz_in,
    sheet_in,
    student,
    tarred,
    write_files,
    zipped,
)
from tests.support.programs import FRIENDTJ, ROOT, environment, friendtj

ON_SPILLS = "case $name in Spills*) {};; esac".format
MARK = ["mark", "class", "--assignment", "a5/assignment.toml", "-o"]


def mark(folder, *more, results="results"):
    done = friendtj(*MARK, results, *more, cwd=folder)
    assert done.returncode == 0, done.err
    return {name: (row["score"], row["status"]) for name, row in sheet_in(folder / results).items()}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """A class with every kind of student, marked into `results`."""
    folder = tmp_path_factory.mktemp("marked")
    quiz = quiz_in(folder / "a5")
    files = {
        **student(quiz, under="ada/"),
        "bo.zip": zipped(student(quiz, under="b21-a5/assn/") | {"__MACOSX/._run.sh": ""}),
        "crash.tar.gz": tarred(student(quiz, ON_SPILLS("echo $PWD/run.sh: $name >&2; exit 3"))),
        **student(quiz, ON_SPILLS("yes"), under="flood/"),
        **student(quiz, "sed -i 's/alloca(1)/alloca(2)/' answers/*", under="wasteful/"),
        **student(quiz, "sed -i 's/load(0)/r1/' answers/*", under="=<b>Zoë #1/"),
        **student(quiz, build="echo 'Main.java:3: <oops>'; exit 1", under="unbuilt/"),
        **student(quiz, under="twice/new/"),
        **student(quiz, "exit", under="twice/old/"),
        "cut.zip": zipped(student(quiz))[:300],
        "empty/report.pdf": "",
        "list.csv": "",
    }
    write_files(folder / "class", files)
    mark(folder, "-j", 4)
    assert files_in(folder / "class").keys() == files.keys()
    return folder


def page_of(folder, name):
    return (folder / "results/feedback" / name / "index.html").read_text()


def test_each_submission_costs_only_its_own_marks(marked):
    sheet = sheet_in(marked / "results")
    assert [list(row.values()) for row in sheet.values()] == [
        ["'=<b>Zoë #1", "2", "10", "marked", "100", "0"],
        ["ada", "10", "10", "marked", "100", "100"],
        ["bo", "10", "10", "marked", "100", "100"],
        ["crash", "2", "10", "marked", "100", "0"],
        ["cut", "0", "10", "bad-archive", "0", "0"],
        ["empty", "0", "10", "no-code", "0", "0"],
        ["flood", "2", "10", "marked", "100", "0"],
        ["twice", "10", "10", "review", "100", "100"],
        ["unbuilt", "0", "10", "build-failed", "0", "0"],
        ["wasteful", "8", "10", "marked", "100", "75"],
    ]
    assert ",".join(sheet["ada"]) == "student,score,max_score,status,straight-line,spills"


def test_no_byte_depends_on_the_workers_or_the_dates(marked):
    for path in (marked / "class").rglob("*"):
        os.utime(path, (0, 0))
    mark(marked, "-j", 1, results="serial")
    assert files_in(marked / "serial") == files_in(marked / "results")


def test_feedback_groups_faults_and_names_the_feature(marked):
    page = page_of(marked, "crash")
    assert page.count("<h3>") == 1 and "<h3>The allocator crashes</h3>" in page
    assert "8 lost</span> on 4 cases" in page and "<li><b>spills</b>" in page
    assert "exit status 3: run.sh: Spills1" in page
    assert "needs 2 slots, and full marks allow 1" in page_of(marked, "wasteful")
    assert page_of(marked, "unbuilt").count("Main.java:3: &lt;oops&gt;") == 1


def test_hidden_cases_stay_hidden(marked):
    hidden = re.compile(r"Spills[2-4]|StraightLine2")
    for name, content in files_in(marked / "results/feedback").items():
        assert not hidden.search(name + content.decode()), name
    assert "Spills3" in (marked / "results/staff/crash/hidden-cases.txt").read_text()


def test_every_link_leads_somewhere_and_names_stay_text(marked):
    for page in [marked / "results/summary.html", *marked.glob("results/feedback/*/index.html")]:
        assert "<b>Zoë" not in page.read_text()
        for link in re.findall(r'href="([^"]*)"', page.read_text()):
            assert (page.parent / unquote(link)).is_file(), (page, link)


def test_the_pages_in_a_browser(marked, chromium):
    page = chromium.new_page(viewport={"width": 400, "height": 800})
    page.goto((marked / "results/summary.html").as_uri())
    assert page.locator(".spread > div").all_inner_texts()[2].split() == ["3", "20\u201329%"]
    assert "list.csv" in page.inner_text("body")
    assert "spills\tmore values at once than there are registers\t4" in page.inner_text("body")
    page.get_by_role("link", name="=<b>Zoë #1").click()
    assert "r1" in page.locator('[data-remark="the fault"]').first.inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") <= 400
    page.close()


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+1",
        "-a",
        "@a",
        " =a",
        "007",
        "1e5",
        "3-4",
        "Mar1",
        "June 3",
        "TRUE",
        "202712345678",
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name):
    assert as_cell(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["Ada", "O'Neil, Zoë", "190050001", "B21045", "Mark", "maria1", "decker3"]
)
def test_other_names_are_left_alone(name):
    assert as_cell(name) == name


def test_feedback_folders_keep_the_names_and_none_is_shared(tmp_path):
    quiz_in(tmp_path / "a5")
    names = ["O'Neil, Zoë", "O'Neil, Zoe\u0308", "प्रिया", "a*b", "a\nb", "A_B"]
    write_files(tmp_path / "class", {f"{name}/README": "" for name in names})
    mark(tmp_path)
    folders = {path.name for path in (tmp_path / "results/feedback").iterdir()}
    assert folders == {"O'Neil, Zoë", "O'Neil, Zoë-2", "प्रिया", "a_b", "a_b-2", "A_B-3"}


def test_feedback_for_a_student_who_has_gone_is_pointed_out(tmp_path):
    quiz_in(tmp_path / "a5")
    write_files(tmp_path / "class", {"a/README": "", "b/README": ""})
    mark(tmp_path)
    (tmp_path / "class/a").rename(tmp_path / "class/ada")
    assert "not on this sheet: a\n" in friendtj(*MARK, "results", cwd=tmp_path).err


@pytest.mark.slow
def test_a_timeout_counts_only_alone(tmp_path):
    quiz = quiz_in(tmp_path / "a5", timeout=1, build_timeout=1)
    stalls_once = f"if mkdir {tmp_path}/{{}}; then sleep 99; fi".format
    files = student(quiz, stalls_once("ran"), under="run/")
    files |= student(quiz, build=stalls_once("built"), under="build/")
    files |= student(quiz, "[ $name != Spills3 ] || sleep 99", under="hangs/")
    write_files(tmp_path / "class", files)
    scores = {name: score for name, (score, _) in mark(tmp_path, "-j", 3).items()}
    assert scores == {"build": "10", "hangs": "8", "run": "10"}


def test_an_interrupted_run_resumes(tmp_path):
    quiz = quiz_in(tmp_path / "a5")
    log, gate, pid = (tmp_path / name for name in ("log", "gate", "pid"))
    waits = f"[ -e {gate} ] || {{ echo $$ > {pid}.new; mv {pid}.new {pid}; exec sleep 99; }}"
    files = student(quiz, build=f"echo a >> {log}", under="a/")
    write_files(tmp_path / "class", files | student(quiz, waits, f"echo b >> {log}", under="b/"))
    words = [*FRIENDTJ, *MARK, "results", "-j", "1"]
    with subprocess.Popen(words, cwd=tmp_path, env=environment()) as process:
        while not (pid.exists() and (tmp_path / "results/staff/a/record.json").exists()):
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
    assert (process.returncode, Path("/proc", pid.read_text().strip()).exists()) == (130, False)
    gate.touch()
    assert mark(tmp_path) == {"a": ("10", "marked"), "b": ("10", "marked")}
    assert log.read_text().split() == ["a", "b", "b"]


def test_a_change_is_marked_again_and_an_edited_sheet_is_kept(tmp_path):
    quiz = quiz_in(tmp_path / "a5")
    write_files(tmp_path / "class", student(quiz, "exit", under="a/"))
    assert mark(tmp_path)["a"][0] == "0"
    write_files(tmp_path / "class", student(quiz, under="a/"))
    assert mark(tmp_path)["a"][0] == "10"
    assert not list(tmp_path.glob("results/marks-edited*"))

    (tmp_path / "results/marks.csv").write_text("a,9,late")
    settings = tmp_path / "a5/assignment.toml"
    text = settings.read_text().replace("\nspills = 2", "\nspills = 1")
    settings.write_text(text.replace('["hidden/*"]', '["hidden/*", "Spills1"]'))
    assert mark(tmp_path)["a"][0] == "6"
    assert (tmp_path / "results/marks-edited-1.csv").read_text() == "a,9,late"
    assert not list(tmp_path.glob("results/feedback/**/Spills1*"))


def test_a_change_that_keeps_the_size_and_the_date_is_marked_again(tmp_path):
    quiz, scores = quiz_in(tmp_path / "a5"), []
    for misdeed in ("exit", "true"):
        for path in write_files(tmp_path / "class/a", student(quiz, misdeed)).rglob("*"):
            os.utime(path, (0, 0))
        scores.append(mark(tmp_path)["a"][0])
    assert scores == ["0", "10"]


def test_a_failure_of_ours_is_no_zero_and_is_tried_again(tmp_path, monkeypatch):
    quiz = quiz_in(tmp_path / "a5")
    write_files(tmp_path / "class", student(quiz, "exit", under="a/") | student(quiz, under="b/"))

    def mark_trial(assignment, trial, real=classroom.mark_trial):
        return real(assignment, trial) if trial.replies[0].output else {}["oops"]

    monkeypatch.setattr(classroom, "mark_trial", mark_trial)
    room = classroom.Classroom(quiz, str(tmp_path / "results"))
    with open_roster(str(tmp_path / "class")) as (submissions, _):
        room.write_sheet(list(room.mark(room.plan(submissions, True)[1], 2)), [])
        assert [job.record.student for job in room.plan(submissions, True)[1]] == ["a"]
    rows = [(row["score"], row["status"]) for row in sheet_in(tmp_path / "results").values()]
    assert rows == [("", "error"), ("10", "marked")]


def test_a_failure_of_ours_on_one_case_names_it_and_the_rest_count(tmp_path, monkeypatch):
    def judge_reply(judge, name, reply, real=marks.judge_reply):
        return {}["oops"] if name == "Spills1.java" else real(judge, name, reply)

    monkeypatch.setattr(marks, "judge_reply", judge_reply)
    quiz = quiz_in(tmp_path / "a5")
    entries = single(str(write_files(tmp_path / "a", student(quiz))))
    found = marks.mark_trial(quiz, try_out(quiz, entries))
    assert (found.score, found.status, "Spills1.java" in found.doubts[0]) == (8, "review", True)


def test_what_would_wrong_a_whole_class_stops_the_run(tmp_path):
    write_files(tmp_path / "class", student(quiz_in(tmp_path / "a5"), under="a/"))
    assert "could replace this" in friendtj(*MARK, "a5", cwd=tmp_path).err
    assert "holds other files" in friendtj(*MARK, "a5/cases", cwd=tmp_path).err
    done = friendtj(*MARK, "results", cwd=tmp_path, env={"PATH": str(tmp_path)})
    assert (done.returncode, "there is no program `sh`" in done.err) == (1, True)


@pytest.mark.parametrize("format", ["text", "json", "junit", "github", "gradescope"])
def test_grade_gives_the_same_marks_and_hides_the_same_cases(marked, format):
    options = ["--assignment", "a5/assignment.toml", "--format", format]
    done = friendtj("grade", "class/crash.tar.gz", *options, cwd=marked)
    assert (done.returncode, done.err) == (1, "2 of 10 marks\n")
    assert "Spills1" in done.out and not re.search("Spills[2-4]", done.out)
    unbuilt = friendtj("grade", "class/unbuilt", *options, cwd=marked)
    assert "failed with exit status 1" in unbuilt.out
    assert "<oops>" in unbuilt.out + unbuilt.err


def test_a_student_grades_their_own_folder(tmp_path):
    write_files(tmp_path, student(quiz_in(tmp_path / "a5"), "sed -i 's/load(0)/r1/' answers/*"))
    shutil.rmtree(tmp_path / "a5/cases/hidden")
    options = ["--assignment", "a5", "--format", "json"]
    report = json.loads(friendtj("grade", *options, "--keep", "out", cwd=tmp_path).out)
    assert (report["score"], report["max_score"], report["features"]["spills"]) == (1, 3, 0)
    assert (tmp_path / report["results"][1]["diagnostics"][0]["file"]).name == "Spills1.java"
    assert "load(0)" in (tmp_path / "answers/Spills1.java").read_text()
    assert (tmp_path / "out/outputs/Spills1.java").exists() and (
        tmp_path / "out/index.html"
    ).exists()
    assert friendtj("grade", *options, "-k", 0, cwd=tmp_path).returncode == 2


def test_a_hook_marks_only_what_is_committed(tmp_path):
    write_files(tmp_path, student(quiz_in(tmp_path / "a5")))
    statuses = []
    for added in (["run.sh", "build.sh"], ["answers"]):
        for words in (["init", "-q"], ["add", *added]):
            subprocess.run(["git", *words], cwd=tmp_path, check=True)
        statuses += [friendtj("grade", "--assignment", "a5", "--tracked", cwd=tmp_path).returncode]
    assert statuses == [1, 0]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
def test_java_submissions_in_a_moodle_export(tmp_path):
    assignment_in(tmp_path / "a5", features=["straight-line", "spills", "loops"])
    right = (ROOT / "benchmarks/submission/Main.java").read_text()
    sources = {
        "Ada": f"// caf\u00e9\n{right}",
        "Bo": right.replace("next.get(n).set(0, head);", ";"),
        "Cy": right.replace("static int k;", "static int k"),
    }
    export = {
        f"{name}_{number}_assignsubmission_file/a5.zip": zipped({"a5/assn/Main.java": text})
        for number, (name, text) in enumerate(sources.items())
    }
    (tmp_path / "class").write_bytes(zipped(export))
    mark(tmp_path)
    rows = [(r["status"], r["spills"], r["loops"]) for r in sheet_in(tmp_path / "results").values()]
    assert rows == [("marked", "100", "100"), ("marked", "100", "0"), ("build-failed", "0", "0")]


def test_a_student_may_use_other_commands(tmp_path):
    assignment_in(tmp_path / "a5", features=["straight-line"])
    ours = shlex.join([*FRIENDTJ, "rewrite"])
    done = friendtj("grade", "--assignment", "a5", "--build", "", "--command", ours, cwd=tmp_path)
    assert (done.returncode, done.err) == (0, "2 of 2 marks\n")


def test_the_line_that_prints_a_wrong_value_is_not_called_the_fault(tmp_path):
    write_files(tmp_path, student(quiz_in(tmp_path / "a5"), "sed -i '/r1 = /s/;/0;/' answers/*"))
    friendtj("grade", "--assignment", "a5", "--keep", "out", cwd=tmp_path)
    remarks = re.findall(
        r'data-remark="([^"]*)">\s*([\w.]+)', (tmp_path / "out/index.html").read_text()
    )
    assert set(remarks) == {("the fault", "r1"), ("where it shows", "System.out.println")}
