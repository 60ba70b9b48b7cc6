"""Gathers what there is to say about a source, and about someone's output for it."""

from collections.abc import Sequence
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import Diagnostic, FriendTJError, Source, printable
from grammar.limits import deep_recursion
from rewriter.explain.model import Finding, Line, Method, Piece, Row
from rewriter.explain.ours import our_methods
from rewriter.explain.theirs import their_methods
from rewriter.options import Options
from rewriter.pipeline import Rewrite, Rewriter
from validator.judge import Judge, Rules
from validator.proof import kinds
from validator.results import Result

# Of an output that is shown by itself, since it may be megabytes of anything.
_MOST_LINES, _LONGEST_LINE = 2000, 400


class Report(NamedTuple):
    """`findings` concern no one method. With a `verdict`, the methods show the judged output.

    `unread` is that output by itself, where its methods cannot be found.
    """

    source: tree.Program
    k: int
    options: Options
    rewrite: Rewrite | None
    methods: Sequence[Method]
    slots: int  # of the whole program that is shown
    findings: Sequence[Finding]
    verdict: Result | None = None
    unread: Sequence[Row] = ()

    @property
    def name(self) -> str:
        return self.source.source.name

    @property
    def allocator(self) -> str:
        return f"the {self.options.allocator} allocator" + " with -O" * self.options.optimise

    @property
    def first_fault(self) -> Diagnostic | None:
        diagnostics = self.verdict.diagnostics if self.verdict else ()
        return next((item for item in diagnostics if item.severity == "error"), None)

    def only(self, methods: Sequence[Method]) -> "Report":
        """With fewer methods. What was found in the others still stands behind the verdict."""
        names = {method.name for method in methods}
        hidden = [f for method in self.methods if method.name not in names for f in method.findings]
        findings = [*self.findings, *(Finding(finding.diagnostic) for finding in hidden)]
        return self._replace(methods=methods, findings=findings)


def report(
    text: str,
    name: str,
    options: Options,
    output: str | None = None,
    output_name: str = "",
    max_steps: int | None = None,
) -> Report:
    """Raises `FriendTJError` for a source that is refused."""
    judge = Judge(text, name, Rules(options.k, options.memory, max_steps=max_steps))
    rewriter = Rewriter(judge.source, traced=output is None)
    with deep_recursion():
        if output is not None:
            return _on_theirs(judge, rewriter, options, Source(output, output_name or "<output>"))
        plan = rewriter.plan(options)
        ours = rewriter.rewrite(options, plan)
        methods = our_methods(rewriter, plan, ours, options)
    notes = list(map(Finding, ours.notes))
    return Report(judge.source, judge.k, options, ours, methods, ours.slots, notes)


def _on_theirs(judge: Judge, rewriter: Rewriter, options: Options, output: Source) -> Report:
    try:
        ours = rewriter.rewrite(options)
    except FriendTJError:
        ours = None  # it is only there to compare with
    verdict = judge.judge(output.name, output.text, output.name)
    methods = their_methods(rewriter, output, _causes(verdict))
    placed = {finding.diagnostic for method in methods for finding in method.findings}
    rest = [item for item in verdict.diagnostics if item not in placed]
    unread = [] if methods else _by_itself(output, rest)
    slots, findings = sum(method.slots for method in methods), list(map(Finding, rest))
    return Report(judge.source, judge.k, options, ours, methods, slots, findings, verdict, unread)


def _causes(verdict: Result) -> Sequence[Diagnostic]:
    """Where the runs differ is only a symptom, so it flags a method only if no fault is known."""
    others = [item for item in verdict.diagnostics if item.kind != kinds.RUNS_DIFFER]
    return others if any(item.severity == "error" for item in others) else verdict.diagnostics


def _by_itself(output: Source, diagnostics: Sequence[Diagnostic]) -> list[Row]:
    faulty = [item.line for item in diagnostics if item.file == output.name]
    first = max(min(faulty, default=1) - _MOST_LINES // 2, 1)
    rows = []
    for number, text in enumerate(output.lines[first - 1 : first - 1 + _MOST_LINES], first):
        text = text.rstrip()
        shown = printable(text[:_LONGEST_LINE]) + "…" * (len(text) > _LONGEST_LINE)
        rows.append(Row(target=Line(number, 0, [Piece(shown)])))
        if number in faulty:
            rows[-1].marks.append("error")
    return rows
