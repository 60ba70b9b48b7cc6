"""The proof's work grows with a method's length, whatever its shape. Work is counted in calls."""

import sys

import pytest

from grammar.checker import check_source
from grammar.parser import parse
from tests.support.pairs import Pair
from validator.proof import equality
from validator.proof.program import prove, read_target


def proof_of(pair):
    """Its faults, and how many calls it made."""
    source, target = check_source(parse(pair.source, "")), read_target(pair.target, "")
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        faults = prove(source, target, pair.k, "frames")
    finally:
        sys.setprofile(None)
    return faults, calls


def nested_loops(depth):
    def body(declare, write, read):
        heads = [f"{declare(n, 0)} while ({read(n)} < p) {{" for n in range(1, depth)]
        tails = [f"{write(n, read(n) + ' + 1')} }}" for n in reversed(range(1, depth))]
        inner = write(0, read(0) + " + o.g()")
        return "\n".join([declare(0, 0), *heads, inner, *tails, f"return {read(0)};"])

    store = "store({},{});".format
    source = body("int v{} = {};".format, "v{} = {};".format, "v{}".format)
    return Pair(source, body(store, store, "((int) load({}))".format), slots=depth)


def chain_of_ands(length):
    return Pair(
        f"boolean b = p > 0; b = {' && '.join(['b'] * length)}; return b ? 1 : 2;",
        f"r1 = p > 0; r1 = {' && '.join(['b1'] * length)}; return b1 ? 1 : 2;",
    )


def ring(values, rounds=1, wrong=None):
    """Equal values that are added to their neighbours in a loop, which looks the same all round."""
    steps = [(n % values, (n + 1) % values) for n in range(values * rounds)]
    source = [f"int v{n} = 1;" for n in range(values)] + ["while (p-- > 0) {"]
    source += [f"v{a} = v{a} + v{b};" for a, b in steps]
    target = [f"store({n},1);" for n in range(values)] + ["while (p-- > 0) {"]
    target += [
        f"store({a},(int) load({a}) + (int) load({(b + (n == wrong)) % values}));"
        for n, (a, b) in enumerate(steps)
    ]
    return Pair(
        "\n".join([*source, "} return v0;"]), "\n".join([*target, "} return is0;"]), slots=values
    )


@pytest.mark.parametrize("shape", [nested_loops, chain_of_ands, ring])
def test_ten_times_the_size_is_about_ten_times_the_work(shape):
    (faults, small), (more_faults, large) = proof_of(shape(24)), proof_of(shape(240))
    assert faults == more_faults == []
    assert large < 11 * small


def test_many_values_cost_no_more_than_few():
    assert proof_of(ring(100, 6))[1] < 1.5 * proof_of(ring(5, 120))[1]


@pytest.mark.slow
def test_a_wrong_target_that_is_alike_all_over_is_soon_blamed():
    right = proof_of(ring(40, 10))[1]
    (fault,), work = proof_of(ring(40, 10, wrong=200))
    assert (fault.certain, fault.diagnostic.line) == (True, 7 + 41 + 200)
    assert work < 120 * right  # with no budget, about 500 times


def test_a_proof_that_runs_out_of_claims_fails_safely(monkeypatch):
    swapped = Pair("return p * 2 + z;", "return z + p * 2;")
    assert swapped.check().verdict == "proved"
    monkeypatch.setattr(equality, "CLAIMS_PER_OP", 0)
    monkeypatch.setattr(equality, "SPARE_CLAIMS", 0)
    assert swapped.check().verdict == "unproved"
