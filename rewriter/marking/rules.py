"""The marking rules: what an output that is right still loses, for its counts."""

from typing import NamedTuple

from grammar.diagnostics import plural
from rewriter.marking.references import Counts, Expected, counts_of
from rewriter.marking.settings import Settings
from validator.results import Result

EXTRA_SLOTS, SPILLS_EVERYTHING, OTHER_COUNTS = "extra-slots", "spills-everything", "other-counts"


class Deduction(NamedTuple):
    """`share` is the part of the case's marks that is lost."""

    share: float
    kind: str
    reason: str


def deduction(
    settings: Settings, expected: Expected, output: str, result: Result
) -> Deduction | None:
    assert result.slots is not None, "the output has passed"
    if settings.rule == "counts":
        return _for_counts(expected, counts_of(output))
    if result.slots <= expected.slots:
        return None
    return _for_slots(settings, expected, counts_of(output))


def _for_slots(settings: Settings, expected: Expected, found: Counts) -> Deduction | None:
    if expected.registers[0] and not found.used:
        reason = "this is right, but it keeps nothing in a register, which earns nothing"
        return Deduction(1, SPILLS_EVERYTHING, reason)
    allowed = expected.slots + settings.free_slots
    if found.slots <= allowed or not settings.penalty:
        return None
    reason = (
        f"this is right, but it needs {plural(found.slots, 'slot')}, and full marks allow "
        f"{allowed}; each extra slot costs {_percent(settings.penalty)} of the case's marks"
    )
    return Deduction(min((found.slots - allowed) * settings.penalty, 1), EXTRA_SLOTS, reason)


def _for_counts(expected: Expected, found: Counts) -> Deduction | None:
    slots_match = expected.fewest_slots <= found.slots <= expected.slots
    if slots_match and found.used in expected.registers:
        return None
    wanted, used = plural(expected.slots, "slot"), plural(found.slots, "slot")
    if expected.fewest_slots < expected.slots:
        wanted = f"{expected.fewest_slots} to {wanted}"
    if slots_match:
        wanted, used = plural(expected.registers[0], "register"), plural(found.used, "register")
    return Deduction(1, OTHER_COUNTS, f"this is right, but it uses {used}, and must use {wanted}")


def _percent(share: float) -> str:
    return f"{100 * share:g}%"


def rule_in_words(settings: Settings) -> str:
    """For a student."""
    words = "A case earns marks only if its output is right on every path, not just the one run. "
    if settings.rule == "counts":
        return words + "Its numbers of registers and of slots must also be the expected ones."
    spare = f" plus {settings.free_slots}" if settings.free_slots else ""
    return words + (
        f"Each slot beyond the expected number{spare} costs {_percent(settings.penalty)} of the "
        "case's marks, and spilling everything earns nothing."
    )
