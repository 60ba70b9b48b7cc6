"""The page: one file that works offline. The templates escape all of the user's text."""

import os
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import jinja2
from markupsafe import Markup, escape

from grammar.diagnostics import plural, printable
from rewriter.explain.chart import Chart
from rewriter.explain.model import Graph, Intervals, Line, Range, Registers
from rewriter.explain.report import Report, report
from rewriter.explain.script_data import script_data, tint
from rewriter.options import Options
from rewriter.pipeline import Rewrite
from validator.results import Result

# In the order in which they build on each other.
_STYLES = ("theme", "page", "listing", "walk", "print")
_SCRIPTS = (
    *("dom", "replay"),
    *("ring", "neighbourhood", "plots", "registers"),
    *("listing", "walk", "method", "page"),
)
_NEVER_WRAPPED = 48  # characters
_PICTURE_TITLES = {
    Graph: "Interference graph",
    Intervals: "Live intervals",
    Registers: "Register contents",
}


class Explanation(NamedTuple):
    """The page, with our rewrite and the verdict that were made for it.

    There is no rewrite only where an output is shown for a source that we would refuse.
    """

    html: str
    rewrite: Rewrite | None
    verdict: Result | None


def explain(
    text: str, name: str, options: Options, output: str | None = None, output_name: str = ""
) -> str:
    """The page for a source: of our allocation, or with `output` of that one.

    Raises `FriendTJError` for a source that is refused. Any output gives a page.
    """
    return explanation(text, name, options, output, output_name).html


def explanation(
    text: str,
    name: str,
    options: Options,
    output: str | None = None,
    output_name: str = "",
    max_steps: int | None = None,
) -> Explanation:
    """As `explain`. `max_steps` limits the runs that judge an output."""
    found = report(text, name, options, output, output_name, max_steps)
    return Explanation(as_html(found), found.rewrite, found.verdict)


def as_html(found: Report) -> str:
    return _template().render(report=found)


@cache
def _template() -> jinja2.Template:
    loader = jinja2.PackageLoader(__package__, "assets")
    environment = jinja2.Environment(
        loader=loader,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )

    def joined(pattern: str, names: Sequence[str]) -> Markup:
        return Markup("\n".join(loader.get_source(environment, pattern % n)[0] for n in names))

    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters.update(
        anchor=lambda name: "".join(name.split()),
        basename=os.path.basename,
        chart=Chart,
        code=_code,
        picture_title=lambda picture: _PICTURE_TITLES[type(picture)],
        plural=plural,
        printable=printable,
        prose=_prose,
        script_data=script_data,
        tint=tint,
        variables=_variables,
        widest=_widest,
    )
    environment.tests["graph"] = lambda picture: isinstance(picture, Graph)
    environment.globals.update(
        styles=joined("styles/%s.css", _STYLES), scripts=joined("scripts/%s.js", _SCRIPTS)
    )
    return environment.get_template("page.html")


def _code(line: Line) -> Markup:
    """A line that has no spaces may still wrap between its arguments."""
    span, comma = Markup('<span data-variables="{}">{}</span>'), Markup(",<wbr>")
    return Markup().join(
        span.format(" ".join(variables), text) if variables else comma.join(text.split(","))
        for text, variables in line.pieces
    )


def _prose(text: str) -> Markup:
    return Markup(re.sub("`([^`]*)`", r"<code>\1</code>", str(escape(printable(text)))))


def _variables(ranges: Sequence[Range]) -> str:
    return " ".join(dict.fromkeys(live_range.variable for live_range in ranges))


def _widest(lines: Sequence[Line | None]) -> int:
    """A column's width in characters. The heading and a few long lines wrap, to leave room."""
    widths = sorted([26] + [2 * line.indent + len(line.text) for line in lines[1:] if line])
    return min(widths[-1], max(widths[len(widths) * 9 // 10], _NEVER_WRAPPED))
