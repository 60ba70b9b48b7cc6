"""Methods past the size at which Kempe's heuristic gives way, and the sets that they need."""

from random import Random

import pytest

from rewriter import rewrite
from rewriter.allocation import greedy
from rewriter.flow.bits import members, transposed
from tests.support.programs import printed, program


def test_transposed():
    random = Random(1)
    for size in range(12):
        rows = [random.getrandbits(size) for _ in range(size)]
        columns = [[n for n in range(size) if rows[n] >> column & 1] for column in range(size)]
        assert list(map(members, transposed(rows))) == columns


@pytest.fixture
def all_are_large(monkeypatch):
    monkeypatch.setattr(greedy, "_MOST_NODES", 0)


@pytest.mark.usefixtures("all_are_large")
def test_straight_code_gets_the_fewest_slots():
    body = "".join(f"int v{n} = {n};" for n in range(20))
    body += "".join(f"v{n % 20} += v{n * 7 % 20};" for n in range(200))
    text = program(body + "".join(f"System.out.println(v{n});" for n in range(20)), k=4)
    result = rewrite(text)
    assert (result.slots, printed(result.text)) == (16, printed(text))


@pytest.mark.usefixtures("all_are_large")
@pytest.mark.parametrize(
    "rest", ["while (b < 9) b++;", "System.out.println(a); a = new A().f(); b += a; a = 0;"]
)
def test_the_register_goes_to_what_is_busiest_or_outlives_a_call(rest):
    body = f"int a = 1, b = 2; {rest} System.out.println(a + b);"
    result = rewrite(program(body, "class A { int f() { return 1; } }", k=1))
    assert (set(result.methods[0].placement["b"]), result.guarded) == ({"r1"}, False)
