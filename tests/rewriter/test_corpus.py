"""Every allocator on the whole corpus, on a real JVM, and the slots that each needs."""

import pytest

import validator
from grammar.checker import check_source
from grammar.course import in_course_scope, target_misfit
from grammar.parser import parse
from rewriter import rewrite
from tests.support.corpus import CORPUS, PUBLIC_KS, index, needs_corpus, printed_by, read, sources
from tests.support.programs import VARIANTS
from validator.proof.program import read_target

pytestmark = needs_corpus
# As they are, these make millions of loads, which take minutes without frame marks.
SMALLER = dict.fromkeys(("T1", "T1_2"), ("1000", "30"))
SMALLER |= dict.fromkeys(("T9", "T9_2"), ("123456789", "12345"))


@pytest.fixture(scope="module")
def programs(jvm):
    rows = []
    for path in sources("traps", "generated", "public"):
        text, wanted = read(path), printed_by(path)
        if path.stem in SMALLER:
            text = text.replace(*SMALLER[path.stem])
            [wanted] = jvm.run([text])
        ks = PUBLIC_KS if path.parent.name == "public" else [None]
        rows += [((path.name, k), text, k, wanted) for k in ks]
    return rows


def test_the_example_comes_out_byte_for_byte():
    result = rewrite(read(CORPUS / "example/TC02.java"))
    assert result.text == read(CORPUS / "example/TC02.expected.java")
    assert result.methods[1].spilled == ("d",)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_targets_print_the_right_output_on_a_jvm(jvm, programs, variant):
    results = [
        (name, rewrite(text, k=k, **VARIANTS[variant]), wanted)
        for name, text, k, wanted in programs
    ]
    jvm.assert_right(results)
    if variant == "optimal":
        claims = [method.is_optimal for _, result, _ in results for method in result.methods]
        assert claims.count(True) >= 0.99 * len(claims)


@pytest.mark.slow
def test_targets_for_frames_print_the_right_output_on_a_jvm(jvm):
    paths = sources("traps", "generated")
    targets = [rewrite(read(path), memory="frames").text for path in paths]
    assert jvm.run(targets) == list(map(printed_by, paths))


def test_what_fits_shared_memory_is_unguarded():
    for row in index("generated"):
        guarded = rewrite(read(CORPUS / "generated" / row["file"])).guarded
        assert guarded == (row["fits_shared_memory"] == "no"), row


def test_slots_are_within_one_percent_of_the_floor():
    assert sum(rewrite(read(p), memory="frames").slots for p in sources("generated")) <= 234
    rows = [row for row in index("public") if row["floor_k1"]]
    ks = (1, 2, 3, 4)
    texts = [read(CORPUS / "public" / row["file"]) for row in rows]
    slots = sum(rewrite(text, k=k, memory="frames").slots for text in texts for k in ks)
    assert slots <= 1.01 * sum(int(row[f"floor_k{k}"]) for row in rows for k in ks)


def test_optimising_halves_the_textbooks_slots_and_traffic():
    def totals(**options):
        results = [rewrite(read(p), memory="frames", **options) for p in sources("generated")]
        runs = [validator.run(result.text, memory="frames") for result in results]
        return sum(r.slots for r in results), sum(run.loads + run.stores for run in runs)

    slots, traffic = totals(allocator="textbook")
    fewer, less = totals(optimise=True)
    assert 300 <= slots <= 315
    assert 2 * fewer <= slots
    assert 2 * less <= traffic


def test_course_scope_gives_the_courses_target_grammar():
    inside = [CORPUS / "public" / r["file"] for r in index("public") if r["course_scope"] == "yes"]
    inside.remove(CORPUS / "public/test_09.java")  # its class `Object` is a reserved word there
    for path in [*inside, *sources("generated")]:
        assert in_course_scope(check_source(parse(read(path)))), path
        assert target_misfit(read_target(rewrite(read(path), k=1).text, "")) is None


@pytest.mark.parametrize("name", ["LinearScan1.java", "LinearScan2.java"])
def test_linear_scan_makes_the_courses_allocation(name):
    source = read(CORPUS / "outputs/source" / name)
    ours = rewrite(source, allocator="linear-scan", package="a3").text
    expected = read(CORPUS / "outputs/output" / name)
    result = validator.check(source, ours, expected=expected, exact=True)
    assert result.passed, result.diff
