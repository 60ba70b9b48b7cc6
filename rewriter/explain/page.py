"""Puts the page together. The template escapes all of the user's text."""

from collections import defaultdict
from functools import partial
from typing import NamedTuple

import jinja2

from grammar import tree
from grammar.checker import resolve
from grammar.diagnostics import FriendTJError, plural, printable
from grammar.parser import parse
from rewriter.explain.listing import rows, variables_of
from rewriter.explain.steps import Walkthrough
from rewriter.options import Options
from rewriter.pipeline import Rewrite, Rewriter, place_name
from validator.judge import Judge, Rules
from validator.proof.form import class_faults, partner
from validator.proof.program import read_target
from validator.results import Result


class Explanation(NamedTuple):
    """The page, with our rewrite and the verdict that were made for it."""

    html: str
    rewrite: Rewrite | None
    verdict: Result | None


def explain(
    text: str, name: str, options: Options, output: str | None = None, output_name: str = ""
) -> str:
    """The page for a source. With `output`, that stands beside the source in place of ours."""
    return explanation(text, name, options, output, output_name).html


def explanation(
    text: str,
    name: str,
    options: Options,
    output: str | None = None,
    output_name: str = "",
    max_steps: int | None = None,
) -> Explanation:
    judge = Judge(text, name, Rules(options.k, options.memory, max_steps=max_steps))
    rewriter = Rewriter(judge.source, traced=True)
    plan = rewriter.plan(options)
    ours = rewriter.rewrite(options, plan)
    verdict = theirs = None
    if output is not None:
        verdict = judge.judge(output_name, output, output_name)
        theirs = _with_same_methods(judge.source, output)
    target = theirs or read_target(ours.text, name)
    methods = [
        {
            "allocation": allocation,
            "rows": rows(placement, partner(placement.analysis.method, target), not theirs),
            "colours": sorted(set(placement.colours.values())),
            "walkthrough": Walkthrough(placement),
        }
        for allocation, placement in zip(ours.methods, plan.placements, strict=True)
    ]
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "assets"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        place=partial(place_name, k=ours.k),
        plural=plural,
        printable=printable,
        variables=variables_of,
    )
    html = environment.get_template("page.html").render(
        name=name,
        k=ours.k,
        allocator=options.allocator,
        ours=ours,
        methods=methods,
        verdict=verdict,
        shows_theirs=theirs is not None,
        marks=_marks(verdict) if verdict and theirs else {},
    )
    return Explanation(html, ours, verdict)


def _with_same_methods(source: tree.Program, output: str) -> tree.Program | None:
    """The output as far as it can be read: one that does not compile is worth showing too."""
    try:
        target = parse(output, target=True)
        resolve(target)
    except FriendTJError:
        return None
    return None if any(class_faults(source, target)) else target


def _marks(verdict: Result) -> dict[int, list[str]]:
    """What is at fault on each line of the output."""
    marks: dict[int, list[str]] = defaultdict(list)
    for item in verdict.diagnostics:
        if item.severity == "error":
            marks[item.line].append("faulty read" if item.cause_line else "fault")
            if item.cause_line:
                marks[item.cause_line].append("faulty write")
    return marks
