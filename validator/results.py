"""What a check finds."""

from collections.abc import Mapping
from typing import NamedTuple

from grammar.diagnostics import Diagnostic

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

    def noting(self, *diagnostics: Diagnostic) -> "Result":
        """With more diagnostics. An error among them fails it."""
        passed = self.passed and all(item.severity != "error" for item in diagnostics)
        return self._replace(passed=passed, diagnostics=self.diagnostics + diagnostics)


def failure(name: str, verdict: str, *diagnostics: Diagnostic) -> Result:
    return Result(name, verdict, False, diagnostics)
