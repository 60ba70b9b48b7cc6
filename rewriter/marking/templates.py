"""The files in `assets`. A page's template escapes all of the user's text."""

import json
import re
from functools import cache, partial
from urllib.parse import quote

import jinja2
from markupsafe import Markup, escape

from grammar.diagnostics import plural, printable
from rewriter.batch.files import encode


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "assets"),
        autoescape=jinja2.select_autoescape(),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    toml = partial(json.dumps, ensure_ascii=False)  # the two agree on texts, lists and flags
    environment.filters.update(
        g="{:g}".format,
        link=lambda path: quote(encode(path)),
        plural=plural,
        printable=printable,
        toml=toml,
        with_code=_with_code,
    )
    return environment


def _with_code(message: str) -> Markup:
    """A message, escaped, with what it quotes set as code."""
    return Markup(re.sub("`([^`]*)`", r"<code>\1</code>", str(escape(printable(message)))))
