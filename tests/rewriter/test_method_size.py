"""The note for a method that is nearly too large for javac."""

import pytest

from rewriter import rewrite
from tests.support.programs import program


def additions(count, k):
    return rewrite(program("int a = 1, b = 2;" + "a = a + b;" * count + "b = a;", k=k))


@pytest.mark.slow
@pytest.mark.parametrize(("k", "fitting"), [(0, 2250), (2, 3400)])
def test_the_note_comes_before_javac_refuses(jvm, k, fitting):
    small, near, large = (additions(int(fitting * share), k) for share in (0.7, 1, 1.1))
    assert jvm.errors([near.text]) == [""]
    assert "code too large" in jvm.errors([large.text])[0]
    assert small.notes == []
    for result in (near, large):
        [note] = result.notes
        assert (note.severity, note.line, result.guarded) == ("note", 2, False)
        assert "`Main.main` needs roughly" in note.message
