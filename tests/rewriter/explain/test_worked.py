"""The worked solution and its question, as a Markdown parser reads them."""

import pytest
from markdown_it import MarkdownIt

from rewriter import generate
from rewriter.explain import markdown
from rewriter.explain.report import report
from rewriter.explain.worked import as_markdown
from rewriter.options import Options
from tests.support.explained import CHAIN, CLOBBER
from tests.support.programs import EXAMPLE, VARIANTS, friendtj, program


def worked(text, output=None, question=False, name="A.java", **options):
    return as_markdown(report(text, name, Options(**options), output, "mine.java"), question)


def tables(text):
    """The last table with each first heading, as rows of plain text."""
    found, rows, in_table = {}, [], False
    for token in MarkdownIt().enable("table").parse(text):
        if token.type == "table_open":
            rows, in_table = [], True
        elif token.type == "table_close":
            found[rows[0][0]], in_table = rows[1:], False
        elif token.type == "tr_open":
            rows.append([])
        elif token.type == "inline" and in_table:
            assert {child.type for child in token.children} <= {"text", "code_inline"}
            rows[-1].append("".join(child.content for child in token.children))
    return found


def test_the_solution_of_the_example():
    text = worked(EXAMPLE)
    found = tables(text)
    assert found["No."][3] == ["4", "22", "d = c + a", "a, c", "d", "a, c", "a, c, d"]
    assert found["Node"][3] == ["d", "3", "a, c, e"]
    assert [row[2] for row in found["Step"][:4]] == ["t", "t, e", "t, e, b", "t, e, b, d"]
    assert ["d", "slot 0"] in found["Variable"]
    assert "  n0 --- n2\n" in text and "store(0,((int) r2) + ((int) r1));" in text


def test_the_iterations_go_round_a_loop_until_nothing_changes():
    body = "int a = 1;\nint b = 2;\nwhile (a < 9) {\na = a + b;\n}\nSystem.out.println(a);"
    found = tables(worked(program(body)))
    assert found["Block"][1] == ["b2", "3", "b3, b4", "a", "∅"]
    assert [row[1:] for row in found["Visit"]] == [
        ["b4", "∅", "a", "first visit"],
        ["b2", "a", "a", "first visit"],
        ["b3", "a", "a, b", "first visit"],
        ["b2", "a, b", "a, b", "in gains b"],
        ["b3", "a, b", "a, b", "none"],
        ["b1", "a, b", "∅", "first visit"],
    ]


def test_linear_scan_and_local_show_their_own_state():
    found = tables(worked(EXAMPLE, allocator="linear-scan"))
    assert found["Step"][1][2] == "a, b"
    assert "| `a`      | 20        | 23      |" in worked(EXAMPLE, allocator="linear-scan")
    assert tables(worked(EXAMPLE, allocator="local"))["Step"][2][2:] == ["a, b", "r1: a, r2: b"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_question_has_no_answers(variant):
    text = worked(CHAIN, question=True, **VARIANTS[variant])
    found = tables(text)
    assert list(found) == ["No."]
    assert found["No."][0] == ["1", "5", "Link head = null", "", "", "", ""]
    assert not any(word in text for word in ("r1", "slot 0", "alloca(", "store("))


def test_a_faulty_output_is_a_question_with_an_answer():
    question, answer = worked(EXAMPLE, CLOBBER, question=True), worked(EXAMPLE, CLOBBER)
    assert "r1 = ((int) r1) + ((int) r2);" in question
    assert "wrong" not in question and "error" not in question
    assert "**wrong**" in answer and "between `a` and `c` is violated" in answer


def test_the_users_text_stays_text():
    body = "boolean __a__ = true; // ``` <b>\nboolean $b$ = __a__ || 1 * 2 * 3 < 4;"
    text = worked(program(body), name="`<i>*x*|.java")
    assert tables(text)["No."][1][2] == "boolean $b$ = __a__ || 1 * 2 * 3 < 4"
    page = MarkdownIt().enable("table").render(text)
    assert "<code>`&lt;i&gt;*x*|.java</code>" in page
    assert not any(tag in page for tag in ("<b>", "<i>", "<em>", "<strong>"))
    assert '"#36;b#35;2"' in markdown.diagram(["$b#2"], [])


def test_the_command_chooses_the_format(tmp_path):
    (tmp_path / "A.java").write_text(EXAMPLE)

    def explain(*arguments):
        return friendtj("explain", "A.java", *arguments, cwd=tmp_path)

    explain("-o", "a.md")
    assert (tmp_path / "a.md").read_text() == explain("--format", "markdown").out == worked(EXAMPLE)
    explain("-o", "a.md", "--question", "--method", "foo")
    question = (tmp_path / "a.md").read_text()
    assert "Fill in" in question and "main" not in question
    assert explain("--question", "--format", "html").returncode == 2


def test_only_a_page_or_a_solution_is_replaced(tmp_path):
    files = {"A.txt": EXAMPLE, "notes.md": "# My notes\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    for name in (*files, "B.java"):
        assert friendtj("explain", "A.txt", "-o", name, cwd=tmp_path).returncode == 1
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_the_hash_seed_changes_nothing(form):
    text = generate(5, 1, size=80, k=2)
    runs = [
        friendtj("explain", "-", "--format", form, stdin=text, env={"PYTHONHASHSEED": seed}).out
        for seed in "12"
    ]
    assert runs[0] == runs[1] != ""


@pytest.mark.slow
def test_a_very_long_expression():
    body = f"int a = args.length; System.out.println({'+'.join('a' * 3000)});"
    assert tables(worked(program(body)))["No."][1][3] == "a"
