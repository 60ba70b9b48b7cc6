"""The register allocator, from friendTJ to friendTJMem, and the analyses that it is made of."""

from typing import TYPE_CHECKING

from grammar.exports import lazy_exports

if TYPE_CHECKING:
    from grammar.diagnostics import Diagnostic, FriendTJError
    from rewriter.flow.dataflow import solve
    from rewriter.generating.generator import generate
    from rewriter.pipeline import MethodAllocation, Rewrite, rewrite
    from rewriter.readers.reading import functions, liveness
    from rewriter.views.graphs import cfg, interference

__version__ = "0.2.0"
__all__ = [
    "Diagnostic",
    "FriendTJError",
    "MethodAllocation",
    "Rewrite",
    "cfg",
    "functions",
    "generate",
    "interference",
    "liveness",
    "rewrite",
    "solve",
]

_HOMES = {
    "grammar.diagnostics": ("Diagnostic", "FriendTJError"),
    "rewriter.generating.generator": ("generate",),
    "rewriter.flow.dataflow": ("solve",),
    "rewriter.views.graphs": ("cfg", "interference"),
    "rewriter.readers.reading": ("functions", "liveness"),
    "rewriter.pipeline": ("MethodAllocation", "Rewrite", "rewrite"),
}

if not TYPE_CHECKING:
    __getattr__ = lazy_exports(__name__, _HOMES)
