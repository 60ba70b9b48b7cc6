"""Puts each allocator's trace into words, as steps that end at the target."""

from collections import defaultdict

from grammar.diagnostics import plural
from rewriter.explain.model import Place, Range, Step, Walk
from rewriter.explain.printed import Printed
from rewriter.explain.steps import colouring, local, optimiser, passes, scan
from rewriter.explain.steps.words import listed, quoted

_WALKS = {
    "kempe": colouring.by_spill_cost,
    "textbook": colouring.by_degree,
    "linear-scan": scan.walk,
    "local": local.walk,
    "optimal": colouring.by_spill_cost,
}


def walk(printed: Printed, allocator: str, unoptimised: int | None) -> Walk | None:
    """With -O, `unoptimised` is the method's number of slots without it."""
    own = _WALKS[allocator](printed)
    whole = own._replace(steps=[*optimiser.steps(printed), *own.steps, *passes.steps(printed, own)])
    if not whole.steps:
        return None
    return whole._replace(steps=[*whole.steps, _finish(printed, whole, unoptimised)])


def _finish(printed: Printed, whole: Walk, unoptimised: int | None) -> Step:
    """It reports where the steps have led, and moves nothing itself."""
    slots: dict[Place, list[Range]] = defaultdict(list)
    for live_range, place in sorted(whole.end().holdings):
        if place.is_slot:
            slots[place].append(live_range)
    spills = [f"{place.name} holds {quoted(slots[place], 4)}" for place in sorted(slots)]
    text = f"Done: {listed(spills, separator='; ') or 'no slot is needed'}."
    if printed.placement.is_optimal:
        text += " The solver has proved that no allocation of this code takes fewer slots."
    elif printed.placement.is_optimal is False:
        text += " The solver reached its limit, so a better allocation may exist."
    if unoptimised is not None:
        changed = "Without -O" if printed.placement.analysis.changes else "-O changed nothing, and"
        text += f" {changed} the method takes {plural(unoptimised, 'slot')}."
    return Step("finish", text)
