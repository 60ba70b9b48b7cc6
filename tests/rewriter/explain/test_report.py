"""What the page is told: rows that match, steps that end at the target, and an output's faults."""

import os
import re
from random import Random

import pytest

from grammar.diagnostics import FriendTJError
from rewriter import generate, rewrite
from rewriter.allocation import greedy
from rewriter.explain import ranges
from rewriter.explain.page import as_html, explanation
from rewriter.explain.report import report
from rewriter.explain.worked import as_markdown
from rewriter.options import Options
from tests.support.corpus import CORPUS, index, needs_corpus, read, sources
from tests.support.explained import AWKWARD, CHAIN, CLOBBER, DROPPED_COPY
from tests.support.mutation import mutate_target
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET, TESTCASES, VARIANTS, program, target
from validator.proof import kinds

FOLDERS = ("traps", "generated", "public", "dialects", "everyday")


def ours(text, **options):
    return report(text, "A.java", Options(**options))


def theirs(text, output, **options):
    return report(text, "A.java", Options(**options), output, "mine.java", max_steps=2000)


def pairs(method):
    return [tuple(line and line.text for line in (row.source, row.target)) for row in method.rows]


def tokens(line):
    """What allocation keeps of a line: all but its locals, its places and its punctuation."""
    text = " ".join(piece.text for piece in line.pieces if not piece.variables)
    words = re.findall(r"\w+|[-+*/%<>!&|]", re.sub(r"//.*|/\*.*?\*/", "", text))
    return {word.rstrip("f") for word in words} - {"else"}


def named(line):
    return {variable for piece in line.pieces for variable in piece.variables}


def check_rows(found, is_optimised=False):
    """Nothing is lost or doubled, and what stands beside a statement says what it says."""
    source = found.source.source.lines
    for method in found.methods:
        for side in ("source", "target"):
            numbers = [getattr(row, side).number for row in method.rows if getattr(row, side)]
            assert numbers == sorted(numbers)
        lines = [row.source for row in method.rows if row.source]
        inner = "".join(source[lines[0].number : lines[-1].number - 1])
        shown = "".join(n.text for n in lines if lines[0].number < n.number < lines[-1].number)
        assert len("".join(shown.split())) == len("".join(inner.split()))
        in_parts = {row.remark for row in method.rows}
        for row in method.rows if not is_optimised else ():
            if row.source and row.target and named(row.target):
                check_pair(row, method, f"part of line {row.source.number}" in in_parts)


def check_pair(row, method, has_parts):
    source, target = row.source, row.target
    where = method.name, source.text, target.text
    assert {name for name in named(target) if "@" not in name} <= named(source), where
    # A declaration loses its type, and those of its names that need no code.
    head = source.pieces[0].text
    is_declaration = re.fullmatch(r"(for ?\()?\s*(?!return|else)[\w\[\] ]+[\] ]", head)
    if not has_parts and not (is_declaration and "," in source.text):
        assert named(source) & set(method.places) <= named(target), where
        needed = tokens(source) - set(re.findall(r"\w+", head) if is_declaration else ())
        assert needed <= tokens(target), where


def check_last_step(found, is_local=False):
    """The last step leaves each variable in the places that the target names for it.

    The local allocator ends with empty registers, so there any step may have used a register.
    """
    for method, described in zip(found.methods, found.rewrite.methods, strict=True):
        holdings = set(method.walk.end().holdings if method.walk else ())
        if is_local and method.walk:
            holdings |= {h for step in method.walk.steps for h in step.puts if not h[1].is_slot}
        numbered = {(r.variable, p.name if p.is_slot else f"r{p.number + 1}") for r, p in holdings}
        wanted = {(v, place) for v, places in described.placement.items() for place in places}
        assert {pair for pair in numbered if "@" not in pair[0]} == wanted, method.name
        as_named = {(live_range.variable, place.name) for live_range, place in holdings}
        for row in method.rows:
            for text, variables in row.target.pieces if row.target else ():
                slot = re.match(r"(?:load|store)\((\d+)", text)
                assert {(v, f"slot {slot[1]}" if slot else text) for v in variables} <= as_named


def check(text, variant, k=None):
    found = ours(text, k=k, **VARIANTS[variant])
    check_rows(found, "-O" in variant)
    check_last_step(found, variant == "local")
    return found


def check_as_theirs(text, found):
    """The prover's pairing of our own target agrees with the printer's.

    But any move of the right value may be taken for a copy, so `check_rows` alone judges those.
    """

    def computing(method):
        copy = re.compile(r"(\S+\s+)?[\w$]+\s*=\s*[A-Za-z_$][\w$]*\s*;")
        return [pair for pair in pairs(method) if pair[0] and not copy.match(pair[0])]

    again = theirs(text, found.rewrite.text, k=found.k)
    assert again.verdict.verdict == "proved"
    check_rows(again)
    for mine, recovered in zip(found.methods, again.methods, strict=True):
        assert computing(recovered) == computing(mine)
        # Frame marks, temporaries and the local allocator carry values through further places.
        has_temporaries = any("@" in name for name in mine.places)
        if not (found.rewrite.guarded or has_temporaries or found.options.allocator == "local"):
            assert recovered.places == mine.places


def check_findings(found):
    """Each diagnostic is shown once, at its line."""
    assert (' first-fault">' in as_html(found)) == bool(found.first_fault)
    assert as_markdown(found)
    findings = [finding for method in found.methods for finding in method.findings]
    assert len(findings) + len(found.findings) == len(found.verdict.diagnostics)
    for method in found.methods:
        for item, rows in method.findings:
            assert method.rows[rows[-1]].target.number == item.line


@pytest.mark.parametrize("variant", VARIANTS)
def test_rows_and_last_steps(variant):
    texts = [path.read_text() for path in TESTCASES]
    texts += [generate(4, n, size=25, dead_code=True) for n in range(2)]
    for text in [*texts, AWKWARD]:
        found = check(text, variant)
        assert as_html(found).startswith("<!DOCTYPE html>") and as_markdown(found)
        if "-O" not in variant:
            check_as_theirs(text, found)


@needs_corpus
@pytest.mark.slow
@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_rows_and_last_steps_on_the_corpus(variant, folder, monkeypatch):
    monkeypatch.setattr("rewriter.allocation.optimal.WORK_LIMIT", 0.05)
    for path in sources(folder):
        print(path.name)
        found = check(read(path), variant, None if folder in ("traps", "generated") else 3)
        if variant in ("kempe", "linear-scan"):
            check_as_theirs(read(path), found)


def test_a_line_of_several_statements_gets_a_row_for_each():
    text = DROPPED_COPY.replace("a = p;\nb = a;\nc = q;", "a = p; b = a; c = q;")
    for found in (ours(text), theirs(text, rewrite(text).text)):
        wanted = [("a = p;", "r1 = p;"), ("b = a;", None), ("c = q;", "r2 = q;")]
        assert pairs(found.methods[1])[4:7] == wanted


def test_an_output_on_one_line_is_paired_and_blamed():
    method = theirs(EXAMPLE, " ".join(re.sub("//.*", "", CLOBBER).split())).methods[1]
    marked = [(row.source.text, row.marks) for row in method.rows if row.marks]
    assert marked == [("c = a + b;", ["faulty write"]), ("d = c + a;", ["faulty read"])]


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_ends_and_tabs_change_nothing(ending):
    saved = [text.replace("  ", "\t").replace("\n", ending) for text in (EXAMPLE, CLOBBER)]
    assert as_html(ours(saved[0])) == as_html(ours(EXAMPLE))
    assert pairs(theirs(*saved).methods[1]) == pairs(theirs(EXAMPLE, CLOBBER).methods[1])


def test_the_chain_ends_with_head_spilled():
    *_, swap, finish = ours(CHAIN).methods[0].walk.steps
    assert "`head` from r" in swap.text and finish.text == "Done: slot 0 holds `head`."


def test_a_moved_statement_says_where_it_went():
    body = "int a = p + 1;\nint b = p * 2;\nSystem.out.println(b);\nreturn a;"
    text = program("", f"class A {{ public int f(int p) {{\n{body}\n}} }}", k=1)
    method = ours(text, optimise=True).methods[1]
    assert [row.remark for row in method.rows if row.remark] == ["moved to line 13", "from line 6"]
    assert method.walk.steps[0].text.startswith("-O moves line 6, which assigns `a`, down to line")
    assert method.walk.steps[-1].text.endswith("Without -O the method takes 1 slot.")


def test_optimal_says_what_it_changed_and_proved(monkeypatch):
    assert "has proved" in ours(EXAMPLE, allocator="optimal").methods[1].walk.steps[-1].text
    monkeypatch.setattr("rewriter.allocation.optimal._LARGEST_MODEL", 0)
    assert "its limit" in ours(EXAMPLE, allocator="optimal").methods[1].walk.steps[-1].text


def test_a_greedy_colouring_has_its_step(monkeypatch):
    monkeypatch.setattr(greedy, "_MOST_NODES", 1)
    assert "greedily" in check(EXAMPLE, "kempe").methods[1].walk.steps[0].text


@pytest.mark.parametrize("limit", ["MOST_RANGES", "MOST_LIVE"])
def test_a_method_past_the_limit_keeps_its_rows_places_and_faults(monkeypatch, limit):
    monkeypatch.setattr(ranges, limit, 5)
    for found in (ours(EXAMPLE), theirs(EXAMPLE, CLOBBER)):
        method = found.methods[1]
        assert (method.walk, method.places["d"][0].name) == (None, "slot 0")
        assert method.caveat in as_html(found) and method.caveat in as_markdown(found)
    assert method.is_faulty


def test_our_note_is_not_given_to_their_output():
    text = program(
        "int a = 1; int b = new A().f(); System.out.println(a + b);",
        "class A { public int f() { return 1; } }",
        k=0,
    )
    assert "needs the Memory class" in ours(text).findings[0].diagnostic.message
    output = rewrite(text, memory="frames").text
    assert "needs the Memory class" not in explanation(text, "A.java", Options(), output).html
    refused = explanation(text, "A.java", Options(memory="shared"), output)
    assert (refused.rewrite, refused.verdict.verdict) == (None, "wrong")
    with pytest.raises(FriendTJError):
        ours(text, memory="shared")


def test_a_copy_that_is_kept_is_shown_in_its_own_place():
    text = program("int a = 1;\nint b = a;\nSystem.out.println(a + b);")
    method = theirs(text, rewrite(text, allocator="textbook").text).methods[0]
    held = next(row.held for row in method.rows if row.source and "b = a" in row.source.text)
    assert {place.name: [r.name for r in rs] for place, rs in held.items()} == {
        "r1": ["a"],
        "r2": ["b"],
    }


@pytest.mark.parametrize(
    "output",
    [
        "",
        "junk",
        EXAMPLE,
        EXAMPLE_TARGET.replace("load(0)", "load(x)"),
        EXAMPLE_TARGET.replace("foo", "bar"),
    ],
)
def test_an_output_without_the_sources_methods_is_shown_by_itself(output):
    found = theirs(EXAMPLE, output)
    assert not found.methods and found.first_fault
    assert [row.target.text for row in found.unread] == output.split("\n")
    assert "wrong" in as_html(found) and "wrong" in as_markdown(found)


def test_a_flood_of_output_is_shown_only_round_its_error():
    found = theirs(EXAMPLE, "\n" * 5000 + "#" * 5000 + "\n" * 5000)
    [row] = [row for row in found.unread if row.marks]
    assert (len(found.unread), row.target.number, len(row.target.text)) == (2000, 5001, 401)


@needs_corpus
@pytest.mark.slow
@pytest.mark.parametrize("folder", ["outputs", "verdicts"])
def test_every_fault_in_the_corpus_is_shown_at_its_line(folder):
    for case in index(folder):
        text, output = (
            read(CORPUS / folder / side / case["file"]) for side in ("source", "output")
        )
        check_findings(theirs(text, output))


def test_a_fault_in_a_method_that_is_left_out_is_still_told():
    found = theirs(EXAMPLE, CLOBBER)
    assert "reads r1 for" in as_html(found.only(found.methods[:1]))


def test_damaged_outputs_are_shown_with_their_faults():
    random = Random(14)
    for number in range(int(os.environ.get("FRIENDTJ_MUTANTS", 20))):
        text = generate(14, number // 4, size=25, k=3)
        variant = random.choice(["kempe", "textbook", "local"])
        found = theirs(text, mutate_target(random, rewrite(text, allocator=variant).text))
        check_findings(found)


def test_a_clobber_is_a_violated_edge_and_a_lost_value():
    clobbers = 0
    for number in range(12):
        text = generate(14, number, size=30, k=5, dead_code=True)
        right = rewrite(text, allocator="textbook", memory="frames").text
        found = theirs(text, re.sub(r"(?<!Object )\br2\b", "r1", right), memory="frames")
        check_findings(found)
        for method in found.methods:
            for item, rows in method.findings:
                if item.kind in (kinds.CLOBBER, kinds.DEAD_DEFINITION, kinds.BACK_EDGE):
                    clobbers += 1
                    [(victim, taker)] = method.walk.picture.violated
                    assert f"for `{victim.variable}`" in item.message
                    assert f"put `{taker.variable}`" in item.message
                    [place] = {p for r, p in method.walk.start if r == victim}
                    assert (taker, place) in method.walk.start
                    assert any((victim, place) in row.lost for row in method.rows), (number, item)
                    assert method.rows[rows[0]].target.number == item.cause_line
    assert clobbers > 5


def test_a_value_is_lost_although_another_place_has_its_like():
    text = program("int a = 1;\nint b = a;\nint c = 2;\nSystem.out.println(b + c + a);", k=3)
    wrong = re.sub(r"(?<!Object )\br3\b", "r2", rewrite(text, allocator="textbook").text)
    [row] = [row for row in theirs(text, wrong).methods[0].rows if "faulty write" in row.marks]
    assert [(r.name, place.name) for r, place in row.lost] == [("b", "r2")]


def test_a_statement_that_became_several_stands_beside_its_main_part():
    for found in (ours(AWKWARD), theirs(AWKWARD, rewrite(AWKWARD).text)):
        rows = found.methods[2].rows
        beside = {row.source.text: row.target.text for row in rows if row.source and row.target}
        assert beside["a[i++] = N;"].endswith("] = 3;")
        assert beside["} while (i-- > 2);"].startswith("} while (")
        assert beside["while ((j = i++) < 5) {"] == "while (true) {"
        assert all(beside[text] == text for text in ("continue;", "for (;;) {", "return;", "do"))
        [part] = [row.target.text for row in rows if row.remark == "part of line 9"]
        assert part.endswith(" + 1;")


def test_an_output_of_another_shape_is_shown_unpaired():
    text = program("int a = args.length;\nif (a > 0) a = 2;\nSystem.out.println(a);")
    [method] = theirs(text, target("")).methods
    assert (method.walk, method.places, method.is_faulty) == (None, {}, True)
    assert "could be paired" in method.caveat


@pytest.mark.parametrize("variant", ["textbook", "linear-scan", "local"])
def test_slots_that_are_renumbered_for_a_call_have_their_step(variant):
    body = "int a = 1; System.out.println(a); A.f(); int b = 2; System.out.println(b);"
    text = program(body, "class A { static void f() { int c = 3; System.out.println(c); } }", k=0)
    *_, renumbering, _ = check(text, variant).methods[0].walk.steps
    assert "`b` from slot 1 to slot 0" in renumbering.text


def test_a_register_that_is_read_too_soon_is_shown_beside_its_source():
    found = theirs(EXAMPLE, EXAMPLE_TARGET.replace("r2 = 6;", "r1 = 6;"))
    check_findings(found)
    method = found.methods[1]
    assert [row.source.text for row in method.rows if row.marks] == ["c = a + b;"]
    assert [place.name for place in method.places["b"]] == ["r1", "r2"]
    assert "takes 1 slot." in as_html(found)


def test_a_method_that_only_prints_the_wrong_result_is_not_flagged():
    found = theirs(DROPPED_COPY, re.sub(r"(?<!Object )\br2\b", "r1", rewrite(DROPPED_COPY).text))
    assert [method.is_faulty for method in found.methods] == [False, True]
    assert [finding.diagnostic.kind for finding in found.findings] == [kinds.RUNS_DIFFER]
