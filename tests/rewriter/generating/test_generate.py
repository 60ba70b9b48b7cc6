import pytest

from grammar.checker import check_source
from grammar.course import in_course_scope
from grammar.parser import parse
from rewriter import functions, generate, rewrite
from rewriter.flow.liveness import dead_assignments, names_by_line
from tests.support.programs import friendtj, printed


def has_dead_code(text):
    return any(map(dead_assignments, functions(text)))


@pytest.mark.parametrize("scope", ["course", pytest.param("full", marks=pytest.mark.slow)])
def test_the_defaults_keep_their_promises(scope):
    texts = [generate(11, n, scope=scope, k=n % 4) for n in range(100)]
    results = list(map(rewrite, texts))
    assert not any(result.guarded for result in results)
    assert sum(result.slots > 0 for result in results) > 75
    assert not any(map(has_dead_code, texts))
    assert {in_course_scope(check_source(parse(text))) for text in texts} == {scope == "course"}
    assert all(word in "".join(texts) for word in ("while", "else", "extends", "depth - "))


def most_values_at_once(text):
    return max(
        len(names.difference(function.parameters))
        for function in functions(text)
        for names in names_by_line(function).ins
    )


@pytest.mark.parametrize("pressure", [4, 8, 12, 20])
@pytest.mark.parametrize("scope", ["course", "full"])
def test_pressure_is_about_the_number_of_values_at_once(pressure, scope):
    texts = [generate(16, n, size=150, methods=1, pressure=pressure, scope=scope) for n in range(5)]
    # Loop counters and the locals of inner blocks come on top.
    assert pressure - 3 <= sum(map(most_values_at_once, texts)) / 5 <= pressure + 5
    assert not any(map(has_dead_code, texts))


@pytest.mark.parametrize("pressure", [0, 21])
def test_pressure_has_a_range(pressure):
    with pytest.raises(ValueError, match="from 1 to 20"):
        generate(pressure=pressure)


def test_no_program_prints_an_address():
    assert not any("@" in printed(generate(21, n, size=160, pressure=8)) for n in range(30))


def test_dead_code_is_optional():
    assert sum(has_dead_code(generate(12, n, dead_code=True)) for n in range(20)) > 15


@pytest.mark.parametrize(("size", "methods"), [(140, None), (5000, None), (2000, 1)])
@pytest.mark.parametrize("scope", ["course", "full"])
def test_size_is_about_the_number_of_lines(size, methods, scope):
    lines = [generate(13, n, size=size, methods=methods, scope=scope).count("\n") for n in range(5)]
    assert sum(lines) / 5 == pytest.approx(size, rel=0.2)


def test_the_command_is_repeatable_and_replaces_nothing(tmp_path):
    arguments = ["generate", "-o", tmp_path, "--count", 5, "--seed", 3, "--scope", "full"]
    for seed in "12":
        assert friendtj(*arguments, env={"PYTHONHASHSEED": seed}).returncode == 0
    assert (tmp_path / "P3_004.java").read_text() == generate(3, 4, scope="full")
    (tmp_path / "P3_004.java").write_text("mine")
    assert friendtj(*arguments).returncode == 1
    assert (tmp_path / "P3_004.java").read_text() == "mine"
