"""Rewrites one file."""

from grammar.checker import check_source
from grammar.diagnostics import Diagnostic, plural
from grammar.parser import parse
from rewriter.batch.files import read_text, shown_name
from rewriter.options import Options
from rewriter.pipeline import Rewrite, Rewriter


def rewrite_file(options: Options, path: str) -> Rewrite:
    return Rewriter(check_source(parse(read_text(path), shown_name(path)))).rewrite(options)


def notes_on(result: Rewrite, path: str) -> list[Diagnostic]:
    """Its own notes, and the optimal allocator's word on each method."""
    notes = result.notes.copy()
    for method in result.methods:
        if method.is_optimal is not None:
            claim = "proved optimal" if method.is_optimal else "not proved optimal within the limit"
            message = f"`{method.name}`: {plural(method.slots - method.padding, 'slot')}, {claim}"
            notes.append(Diagnostic(shown_name(path), method.line, 1, message, "note"))
    return notes
