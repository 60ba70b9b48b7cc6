"""Judges a friendTJMem target, ours or anyone's: `check` proves it, and `run` runs it."""

from typing import TYPE_CHECKING

from grammar.exports import lazy_exports

if TYPE_CHECKING:
    from grammar.diagnostics import Diagnostic, FriendTJError
    from validator.execution.machine import Run
    from validator.execution.runner import run
    from validator.judge import check
    from validator.results import Result

__all__ = ["Diagnostic", "FriendTJError", "Result", "Run", "check", "run"]

_HOMES = {
    "grammar.diagnostics": ("Diagnostic", "FriendTJError"),
    "validator.execution.machine": ("Run",),
    "validator.execution.runner": ("run",),
    "validator.judge": ("check",),
    "validator.results": ("Result",),
}

if not TYPE_CHECKING:
    __getattr__ = lazy_exports(__name__, _HOMES)
