"""What a check finds."""

from collections.abc import Mapping
from typing import NamedTuple

from grammar.diagnostics import UNASSIGNED, Diagnostic
from validator.proof import kinds

PROVED, UNPROVED, WRONG = "proved", "unproved", "wrong"
INVALID = "invalid-source"


class Result(NamedTuple):
    """The verdict on one output. A count is None where the output could not be read.

    `registers` is the most that a method declares, `slots` the sum of all `alloca` sizes, and
    `loads` and `stores` are executed counts. A proved output has not `passed` if it falls short
    of its expected file; `diff` then shows how. `references` are others' slots, by name.
    """

    name: str
    verdict: str
    passed: bool
    diagnostics: tuple[Diagnostic, ...]
    registers: int | None = None
    slots: int | None = None
    loads: int | None = None
    stores: int | None = None
    diff: str = ""
    references: Mapping[str, int] = {}

    @property
    def first_error(self) -> str:
        """Of a result that has not passed."""
        return next(item.message for item in self.diagnostics if item.severity == "error")

    @property
    def kind(self) -> str | None:
        """That of its first error: one of `validator.proof.kinds`. None if it has passed."""
        return next((item.kind for item in self.diagnostics if item.severity == "error"), None)

    def noting(self, *diagnostics: Diagnostic) -> "Result":
        """With more diagnostics. An error among them fails it."""
        passed = self.passed and all(item.severity != "error" for item in diagnostics)
        return self._replace(passed=passed, diagnostics=self.diagnostics + diagnostics)


def failure(name: str, verdict: str, *diagnostics: Diagnostic) -> Result:
    """For an output that could not be judged. An error of no kind is put down to the input."""
    kind = kinds.BAD_SOURCE if verdict == INVALID else kinds.MALFORMED
    plain = [item._replace(kind=None) if item.kind == UNASSIGNED else item for item in diagnostics]
    return Result(name, verdict, False, of_kind(kind, *plain))


def of_kind(kind: str, *diagnostics: Diagnostic) -> tuple[Diagnostic, ...]:
    """Gives this kind to each error that has none."""
    return tuple(
        item._replace(kind=item.kind or kind) if item.severity == "error" else item
        for item in diagnostics
    )
