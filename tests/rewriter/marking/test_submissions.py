"""Whose files are whose, and where in them the code lies."""

import errno
import os
import stat
import tarfile
import zipfile

import pytest

from rewriter.marking import archives
from rewriter.marking.exports import open_roster, single
from rewriter.marking.layout import lay_out, remove_stale_classes
from tests.support.classes import files_in, tarred, write_files, zipped
from tests.support.programs import refusal

JAVA = [["javac", "-cp", ".", "Main.java"], ["java", "Main"]]
GRADESCOPE = """---
submission_71:
  :submitters:
  - :name: "Zo\\xEB O'Neil"
    :sid: '0042'
    :email: zoe@example.org
  - :name: Bo Chen
    :email: bo@example.org
  :created_at: 2027-03-01 10:00:00.000000000 Z
  :history: []
"""


def roster_of(path):
    with open_roster(str(path)) as (submissions, strays):
        files = {s.student: sorted("/".join(e.parts) for e in s.entries) for s in submissions}
        return files | ({"strays": strays} if strays else {})


@pytest.mark.parametrize("is_zip", [False, True])
@pytest.mark.parametrize(
    ("names", "roster"),
    [
        (
            ["ada/src/Main.java", "bo.tar.gz", "cy.ZIP", "di.rar", "list.csv", "__MACOSX/ada/._x"],
            {
                "ada": ["src/Main.java"],
                "bo": ["bo.tar.gz"],
                "cy": ["cy.ZIP"],
                "di": ["di.rar"],
                "strays": ["list.csv"],
            },
        ),
        (["ada/Main.java", "ada/visitor/V.java"], {"ada": ["Main.java", "visitor/V.java"]}),
        (["ada/Main.java", "ada.zip"], {"ada": ["Main.java"], "ada (ada.zip)": ["ada.zip"]}),
        (
            [
                "José Núñez_41_assignsubmission_file_/a5.zip",
                "José Núñez_41_assignsubmission_onlinetext_/onlinetext.html",
                "Bo Chen_42_assignsubmission_file/Main.java",
                "Bo Chen_43_assignsubmission_file_my_a5.zip",
            ],
            {
                "Bo Chen (42)": ["Main.java"],
                "Bo Chen (43)": ["my_a5.zip"],
                "José Núñez": ["a5.zip", "onlinetext.html"],
            },
        ),
        (
            [
                "chenbo_LATE_42_9001_Main-2.java",
                "chenbo_LATE_42_9002_Graph.java",
                "lovelaceada_41_9003_cs_502_1_a5.tar.gz",
                "anon_x7Yz1_9004_a5.zip",
                "smithdi_44_text.html",
            ],
            {
                "anon": ["a5.zip"],
                "chenbo": ["Graph.java", "Main.java"],
                "lovelaceada": ["cs_502_1_a5.tar.gz"],
                "smithdi": ["smithdi_44_text.html"],
            },
        ),
        (
            ["cs_2027_101_a5.zip", "cs_2027_102_bo.zip"],
            {"cs_2027_101_a5": ["cs_2027_101_a5.zip"], "cs_2027_102_bo": ["cs_2027_102_bo.zip"]},
        ),
        (
            [
                "assignment_9_export/submission_metadata.yml",
                "assignment_9_export/submission_71/Main.java",
                "assignment_9_export/submission_72/Main.java",
            ],
            {"Bo Chen": ["Main.java"], "Zoë O'Neil": ["Main.java"], "submission_72": ["Main.java"]},
        ),
    ],
    ids=["by hand", "one", "twice", "Moodle", "Canvas", "roll numbers", "Gradescope"],
)
def test_exports(tmp_path, names, roster, is_zip):
    files = dict.fromkeys(names, GRADESCOPE)
    write_files(tmp_path, {"all.zip": zipped(files)} if is_zip else files)
    assert roster_of(tmp_path / "all.zip" if is_zip else tmp_path) == roster


def test_a_list_beside_the_zipped_folder_does_not_make_the_class_one_student(tmp_path):
    names = ["class/ada/M.java", "class/bo.zip", "list.csv"]
    write_files(tmp_path, {"all.zip": zipped(dict.fromkeys(names, ""))})
    roster = {"ada": ["M.java"], "bo": ["bo.zip"], "strays": ["list.csv"]}
    assert roster_of(tmp_path / "all.zip") == roster


def test_a_gradescope_export_of_one_group(tmp_path):
    names = ["submission_metadata.yml", "submission_71/src/A.java", "submission_71/test/B.java"]
    write_files(tmp_path, {"all.zip": zipped(dict.fromkeys(names, GRADESCOPE))})
    assert list(roster_of(tmp_path / "all.zip")) == ["Bo Chen", "Zoë O'Neil"]


def test_a_link_that_leads_nowhere_still_gets_a_row(tmp_path):
    (tmp_path / "ada").symlink_to("moved")
    assert roster_of(tmp_path) == {"ada": []}


@pytest.mark.parametrize("call", ["scandir", "lstat"])
def test_what_we_may_not_read_is_not_taken_for_missing(tmp_path, monkeypatch, call):
    real = getattr(os, call)

    def refuse(path, *more, **options):
        if str(path).endswith("src" if call == "scandir" else "Main.java"):
            raise PermissionError(errno.EACCES, "Permission denied", path)
        return real(path, *more, **options)

    write_files(tmp_path, {"ada/src/Main.java": "x"})
    monkeypatch.setattr(os, call, refuse)
    entries = single(str(tmp_path / "ada"))
    message = refusal(lay_out, entries, tmp_path / "scratch", JAVA).message
    assert message.startswith(f"cannot copy `{tmp_path}/ada/src") and "Permission denied" in message


def test_a_zipped_folder_of_submissions(tmp_path):
    write_files(tmp_path, {"all.zip": zipped({"class/ada/M.java": "", "class/bo.zip": ""})})
    assert list(roster_of(tmp_path / "all.zip")) == ["ada", "bo"]


def test_an_export_that_cannot_be_read(tmp_path):
    write_files(tmp_path, {"cut.zip": zipped({"a": "a"})[:40], "g/submission_metadata.yml": "["})
    assert "nor a whole zip" in refusal(roster_of, tmp_path / "cut.zip").message
    assert "export it again" in refusal(roster_of, tmp_path / "g").message
    assert "No such file" in refusal(roster_of, tmp_path / "absent").message


@pytest.fixture
def laid_out(tmp_path):
    """The folders that hold the code, each as the names in it."""

    def run(files, commands=JAVA):
        (tmp_path / "a/b/scratch").mkdir(parents=True)
        entries = single(str(write_files(tmp_path / "in", files)))
        folders = lay_out(entries, tmp_path / "a/b/scratch", commands)
        return [sorted(files_in(folder)) for folder in folders]

    return run


CODE = {"b21-a5/assn/Main.java": "x", "b21-a5/README": "x", "__MACOSX/b21-a5/._Main.java": "x"}


@pytest.mark.parametrize(
    "files",
    [
        CODE,
        {"a5.zip": zipped(CODE)},
        {"a5.tar.gz": tarred(CODE)},
        {"a5.tar.gz": zipped(CODE)},
        {"a5.zip": zipped({"final.tgz": tarred(CODE)})},
        {"a5.zip": zipped(CODE), "draft.zip": "broken", "report.pdf": "x"},
        {"a5.zip": zipped({"a5\\": "", "a5\\Main.java": "x"})},
        {
            "a5.zip": zipped(
                {"a5/final/b21/pom.xml": "x", "a5/final/b21/src/main/java/Main.java": "x"}
            )
        },
        {"src/main/java/Main.java": "x", "testcases/old/deep/down/Main.java": "x"},
    ],
)
def test_the_code_is_found(laid_out, files):
    assert laid_out(files) == [["Main.java"]]


@pytest.mark.parametrize(
    ("command", "files"),
    [
        (["javac", "src/*.java"], ["src/A.java"]),
        (["sh", "-c", "cd src && javac Main.java"], ["src/Main.java"]),
        (["make"], ["Makefile", "tests.zip"]),
        (["java", "-cp", "assn", "Main"], ["assn/Main.class"]),
        (["python3", "-m", "alloc"], ["README.md", "alloc.py"]),
    ],
)
def test_other_commands(laid_out, command, files):
    assert laid_out({f"x/y/{name}": "x" for name in files}, [command]) == [files]


def test_an_archive_holding_only_papers_has_no_code(laid_out):
    assert laid_out({"a5.zip": zipped({"a/report.pdf": "x"})}) == []


def test_classes_that_have_a_source_are_built_anew(tmp_path):
    remove_stale_classes(write_files(tmp_path, {"v/A.java": "", "v/A.class": "", "B.class": ""}))
    assert sorted(files_in(tmp_path)) == ["B.class", "v/A.java"]


def test_no_archive_writes_outside_its_folder(laid_out, tmp_path):
    link, zip_link = tarfile.TarInfo("out"), zipfile.ZipInfo("out")
    link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path)
    zip_link.external_attr = stat.S_IFLNK << 16
    names = ["../../up", f"{tmp_path}/root", "out/through", "..\\..\\back", "C:\\drive"]
    files = dict.fromkeys(names, "x")
    laid_out({"a.zip": zipped({zip_link: str(tmp_path)} | files), "b.tgz": tarred(files, link)})
    outside = [name for name in files_in(tmp_path) if not name.startswith("a/b/scratch/")]
    assert sorted(outside) == ["in/a.zip", "in/b.tgz"]
    assert len(files_in(tmp_path / "a/b/scratch")) == 2 * len(names)


def test_a_link_in_a_folder_is_not_followed(laid_out, tmp_path):
    write_files(tmp_path, {"in/Main.java": "x", "secret/Hidden.java": "x"})
    (tmp_path / "in/Hidden.java").symlink_to(tmp_path / "secret/Hidden.java")
    (tmp_path / "in/cases").symlink_to(tmp_path / "secret")
    assert laid_out({}) == [["Main.java"]]


def test_what_is_dropped_from_a_zip_does_not_make_it_too_large(laid_out, monkeypatch):
    monkeypatch.setattr(archives, "MAX_FILES", 5)
    history = {f"a5/.git/objects/{number}": "x" for number in range(9)}
    assert laid_out({"a5.zip": zipped(history | CODE)}) == [["Main.java"]]


TEXT = "".join(map(str, range(5000)))
WHOLE = zipped({"Main.java": TEXT})
LOCKED = bytearray(WHOLE)
LOCKED[WHOLE.rindex(b"PK\1\2") + 8] |= 1


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (WHOLE[:-30], "not a whole .zip"),
        (b"Rar!\x1a\x07", "not a whole .zip"),
        (WHOLE[:100] + bytes(50) + WHOLE[150:], "cannot be unpacked"),
        (tarred({"Main.java": TEXT})[:-500], "cannot be unpacked"),
        (bytes(LOCKED), "it has a password"),
        (zipped({"a": "x", "a/b": "x"}), "cannot be unpacked"),
        (zipped({"a": "0" * 200_000}), "too large"),
        (tarred({".git/a": "0" * 200_000}), "too large"),
        (zipped({str(number): "" for number in range(60)}), "too large"),
    ],
    ids=range(9),
)
def test_a_bad_archive(laid_out, monkeypatch, content, words):
    monkeypatch.setattr(archives, "MAX_BYTES", 100_000)
    monkeypatch.setattr(archives, "MAX_FILES", 50)
    with pytest.raises(archives.BadArchiveError, match=words):
        laid_out({"a5.zip": content})
