from rewriter.readers.reading import lowered, read_loosely
from rewriter.views.liveness_table import entries
from tests.support.programs import friendtj, program


def test_the_table_has_lines_statements_and_sets():
    done = friendtj("liveness", "testcase/TC02.java", "--format", "table", "--method", "foo")
    assert done.out.splitlines() == [
        "TestTC02.foo",
        "line  statement  use  def  in     out",
        "  19  a = 5      -    a    -      a",
        "  20  b = 6      -    b    a      a b",
        "  21  c = a + b  a b  c    a b    a c",
        "  22  d = c + a  a c  d    a c    a c d",
        "  23  e = a - c  a c  e    a c d  d e",
        "  24  t = d - e  d e  t    d e    t",
        "  25  return t   t    -    t      -",
    ]


def test_the_table_of_queries():
    done = friendtj("liveness", "testcase/Queries.java", "--format", "table", "--queries")
    sets = [line.split("  -  ")[-1].split() for line in done.out.splitlines() if "PRINT" in line]
    assert sets == [["a", "b", "a", "b"], ["c", "c"], ["b", "b"]]


def test_each_row_of_a_for_loop_obeys_the_equation():
    body = "int s = 0;\nfor (int i = 0; i < 3; i = i + 1)\ns = s + i;\nSystem.out.println(s);"
    rows = entries(lowered(read_loosely(program(body), "A.java"))[0])
    assert [row.line for row in rows] == [3, 4, 4, 5, 4, 6]
    for row in rows:
        assert set(row.live_in) == {*row.uses} | {*row.live_out} - {*row.defines}


def test_a_statement_with_temporaries_has_a_row_for_each_piece():
    body = "int i = 0, j = 1;\ndo {\nj++;\n} while (i++ < j);"
    rows = entries(lowered(read_loosely(program(body), "A.java"))[0])
    assert [(row.line, row.text, row.defines) for row in rows] == [
        (3, "int i = 0, j = 1", ["i", "j"]),
        (5, "j++", ["j"]),
        (6, "t@1 = i", ["t@1"]),
        (6, "i = i + 1", ["i"]),
        (6, "if (t@1 < j)", []),
    ]
