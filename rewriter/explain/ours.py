"""Our own allocation: rows from the printer's line map, and steps from the allocator's trace."""

from rewriter.allocation import trace
from rewriter.allocation.allocators import DEFAULT
from rewriter.allocation.memory_rules import Plan
from rewriter.explain.listing import TOO_LARGE
from rewriter.explain.model import Method, places_by_variable
from rewriter.explain.printed import Printed
from rewriter.explain.steps import walk
from rewriter.flow.instructions import Label
from rewriter.options import Options
from rewriter.pipeline import Rewrite, Rewriter
from rewriter.printing.printer import line_map
from validator.proof.form import partner
from validator.proof.program import read_target


def our_methods(rewriter: Rewriter, plan: Plan, ours: Rewrite, options: Options) -> list[Method]:
    target = read_target(ours.text, "<target>")
    offsets = line_map(rewriter.program, plan, options.package)
    plain = None
    if options.optimise:
        plain = rewriter.plan(options._replace(allocator=DEFAULT, optimise=False))
    methods = []
    for n, (placement, described) in enumerate(zip(plan.placements, ours.methods, strict=True)):
        printed = Printed(placement, partner(placement.analysis.method, target), offsets[n])
        ranges, listing = printed.ranges, printed.listing
        listing.number_blocks(rewriter.analyses[n].function)
        _remark(printed)
        places = places_by_variable(ranges.values(), printed.holdings(ranges))
        method = Method(described.name, listing.rows, places, described.slots, described.padding)
        if ranges.is_too_large:
            methods.append(method._replace(caveat=TOO_LARGE))
            continue
        _fill_chart(printed)
        unoptimised = plain.placements[n].slots if plain else None
        methods.append(method._replace(walk=walk(printed, options.allocator, unoptimised)))
    return methods


def _fill_chart(printed: Printed) -> None:
    ranges = printed.ranges
    for line, instr in enumerate(printed.code):
        if (instr.node or instr.anchor) and type(instr) is not Label:
            sets = ranges.before(line), ranges.after(line), ranges.written(line)
            before, after, written = map(printed.holdings, sets)
            values = ranges.values_after(line)
            printed.listing.hold(printed.row_of(line), before, after, written, values)
    printed.listing.fill_gaps()


def _remark(printed: Printed) -> None:
    """Says why one side of a row is empty."""
    listing, changes = printed.listing, printed.placement.analysis.changes
    sunk = {change.statement for change in changes if change.kind == trace.SUNK}
    for line, instr in enumerate(printed.code):
        if line not in printed.offsets:
            if instr.is_copy and instr.node:
                listing.remark(listing.row_of(instr.node), "copy dropped")
        elif instr.anchor and instr.node in sunk and instr.node:
            old, new = listing.row_of(instr.node), printed.row_of(line)
            listing.remark(old, f"moved to line {printed.line_number(new)}")
            listing.remark(new, f"from line {printed.line_number(old)}")
        elif instr.node:
            listing.remark_on_part(printed.offsets[line], instr.node)
        else:
            listing.remark(printed.row_of(line), _added(printed, line))
    for change in changes:
        if change.kind == trace.REMOVED:
            listing.remark(listing.row_of(change.statement), "removed by -O")
    listing.remark_on_the_rest("needs no code", "added")


def _added(printed: Printed, line: int) -> str:
    [(live_range, place)] = printed.holdings(printed.ranges.written(line))
    origins = printed.holdings(printed.ranges.read(line))
    if place.is_slot:
        return f"stores {live_range.variable}"
    is_load = any(origin.is_slot for _, origin in origins)
    return f"{'loads' if is_load else 'sets'} {live_range.variable}"
