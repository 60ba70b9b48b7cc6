"""Files as people save them, broken files, and files past a limit."""

import re
import sys

import pytest

from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, friendtj, program

SAVED_AS = {
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "CR": lambda data: data.replace(b"\n", b"\r"),
    "tabs": lambda data: data.replace(b"  ", b"\t"),
    "a comment on top": lambda data: b"// by me, 2027\n/** notes */\n\n" + data,
    "a final comment": lambda data: data + b"// the end",
    "no final newline": bytes.rstrip,
    "other names": lambda data: data.replace(b"foo", "größe変".encode()),
    "Latin-1 in a comment": lambda data: data.replace(
        b"class TestTC02 {", b"class TestTC02 { // caf\xe9"
    ),
}
LOCALES = {
    "LC_ALL": "C",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONUTF8": "0",
    "PYTHONIOENCODING": "ascii",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_same_target_in_the_same_form(tmp_path, form):
    save = SAVED_AS[form]
    (tmp_path / "my file.java").write_bytes(save(EXAMPLE.encode()))
    done = friendtj("rewrite", "my file.java", cwd=tmp_path, env=LOCALES)
    assert done.stdout == save(EXAMPLE_TARGET.encode())
    (tmp_path / "out.java").write_bytes(done.stdout)
    assert friendtj("check", "my file.java", "out.java", cwd=tmp_path, env=LOCALES).returncode == 0


def test_a_bom_is_dropped_since_javac_refuses_it():
    assert friendtj("rewrite", stdin="\ufeff" + EXAMPLE).out == EXAMPLE_TARGET


def test_one_long_line():
    assert (
        friendtj("rewrite", stdin=" ".join(EXAMPLE.split())).out.split() == EXAMPLE_TARGET.split()
    )


def test_an_error_about_a_foreign_name_in_any_locale():
    done = friendtj("rewrite", stdin=program("größe = 1;"), env=LOCALES)
    assert (done.returncode, "is not declared" in done.err) == (1, True)


BROKEN = {
    "the file is empty": lambda: "",
    "ends too early": lambda: EXAMPLE[:200],
    "expected a class, but found `trailing`": lambda: EXAMPLE + "trailing text",
    "cyclic inheritance": lambda: program("", "class A extends B {} class B extends A {}"),
    "is too large": lambda: program(f"int x = {'9' * 5000};"),
    "it is a target already": lambda: EXAMPLE_TARGET,
    "save it as UTF-8": lambda: EXAMPLE.encode("utf-16"),
    "not UTF-8 text": lambda: bytes(range(256)) * 9,
    "byte 0xE9 is not UTF-8": lambda: program("int café;").encode("latin-1"),
    "more than 500 deep": lambda: program(f"int x = {'(' * 20_000}1{')' * 20_000};"),
    "each `else if` counts": lambda: program("if (true) {} else " * 600 + "{}"),
    "operations in a row": lambda: program(f"int x = 1{' + 1' * 6_000};"),
    "tokens in one statement": lambda: program(f"int x = 1{' + 1' * 100_000};"),
    "must be from 0 to 1024": lambda: EXAMPLE.replace("/*2*/", f"/*{'9' * 5000}*/"),
    "limit of 10 MB": lambda: b"// filler\n" * 10_000_000,
}


def cap_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


@pytest.mark.parametrize("words", BROKEN)
def test_a_short_error_and_status_1(tmp_path, words):
    data = BROKEN[words]()
    (tmp_path / "A.java").write_bytes(data if isinstance(data, bytes) else data.encode())
    limit = cap_memory if sys.platform == "linux" else None
    done = friendtj("rewrite", "A.java", "-o", "out", cwd=tmp_path, preexec_fn=limit)
    assert done.returncode == 1
    assert re.match(r"A\.java:\d+:\d+: error: ", done.err)
    assert words in done.err
    assert len(done.err) < 600
    assert not (tmp_path / "out").exists()


def test_a_source_given_as_a_target():
    done = friendtj("check", "testcase/TC02.java", "testcase/TC02.java")
    assert (done.returncode, "is it a source?" in done.out) == (1, True)


@pytest.mark.parametrize(
    "body",
    [
        f"x = {'(' * 490}x{' + 1)' * 490};",
        "if (x < 0) x = 2; else " * 490 + "x = 3;",
        "while (x < 2) {" * 490 + "x = x + 1;" + "}" * 490,
        f"x = x{' + x' * 4900};",
    ],
    ids=["parentheses", "else if", "loops", "a chain"],
)
@pytest.mark.slow
def test_what_is_just_within_the_limits_works(tmp_path, body):
    (tmp_path / "A.java").write_text(program(f"int x = 1; {body} System.out.println(x);", k=0))
    commands = ["rewrite A.java -o out", "check A.java out", "rewrite -O A.java", "ast A.java"]
    commands += ["liveness A.java", "cfg A.java", "dataflow constants A.java", "explain A.java"]
    for command in commands:
        assert friendtj(*command.split(), cwd=tmp_path).returncode == 0, command
