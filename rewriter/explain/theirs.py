"""Someone's output, as the prover recovers it: its rows, its places, its graph and its faults."""

from collections.abc import Sequence

from grammar import tree
from grammar.checker import resolve
from grammar.diagnostics import UNASSIGNED, Diagnostic, FriendTJError, Source
from grammar.parser import parse
from rewriter.allocation.analysis import Analysis
from rewriter.explain import syntax
from rewriter.explain.blame import Blame
from rewriter.explain.listing import TOO_LARGE, Listing, Places
from rewriter.explain.model import Graph, Holding, Method, Walk, places_by_variable
from rewriter.explain.ranges import Ranges
from rewriter.explain.recovered import Recovered
from rewriter.pipeline import Rewriter
from validator.memory import alloca_size
from validator.proof.form import class_faults, partner
from validator.proof.program import read_target
from validator.proof.recovery import Recovery, recover

_UNPAIRED = (
    "No statement of this method could be paired with the source's, so its places are unknown."
)


def their_methods(
    rewriter: Rewriter, output: Source, diagnostics: Sequence[Diagnostic]
) -> list[Method]:
    """None at all, if the output cannot be read or lacks the source's classes and methods."""
    source = rewriter.program
    target = _read(output)
    if target is None or any(class_faults(source, target)):
        return []
    own = [item for item in diagnostics if item.file == output.name]
    return [
        _method(analysis, target, recover(source, target, analysis.method), own)
        for analysis in rewriter.analyses
    ]


def _read(output: Source) -> tree.Program | None:
    """A register that is read too soon stops javac, but is a fault of allocation like any other."""
    try:
        return read_target(output.text, output.name)
    except FriendTJError as error:
        if any(item.kind != UNASSIGNED for item in error.diagnostics):
            return None
    target = parse(output.text, output.name, target=True)
    resolve(target)
    return target


def _method(
    analysis: Analysis,
    program: tree.Program,
    recovery: Recovery,
    diagnostics: Sequence[Diagnostic],
) -> Method:
    source = analysis.method
    target = partner(source, program)
    ranges = Ranges(analysis.ranges.graph, temporaries=False)
    theirs = Recovered(ranges, recovery, Places(target))
    links = list(syntax.links(theirs.parts, target))
    is_paired = bool(links or not ranges)
    listing = Listing(source, target, links if is_paired else None, theirs.meaning)
    listing.number_blocks(analysis.function)
    blame = Blame(listing, target, theirs.meanings)
    findings = [blame.find(item) for item in diagnostics if blame.concerns(item)]
    method = Method(
        analysis.function.name, listing.rows, {}, alloca_size(target), findings=findings
    )
    if not is_paired:
        return method._replace(caveat=_UNPAIRED)

    for move in recovery.moves:
        listing.remark(listing.target_row(move.start), "added move")
    for original, offsets in theirs.parts.items():
        for offset in offsets:
            listing.remark_on_part(offset, original)
    listing.remark_on_the_rest("no code of its own", "not in the source")
    start = [(r, place) for r in ranges.values() for place in theirs.places_of(r)]
    method = method._replace(places=places_by_variable(ranges.values(), start))
    if ranges.is_too_large:
        return method._replace(caveat=TOO_LARGE)

    rows = {
        line: listing.row_of(instr.node) for line, instr in enumerate(ranges.code) if instr.node
    }
    _fill_chart(listing, theirs, blame.lost)
    graph = Graph([*blame.conflicts, *ranges.conflicts(rows.__getitem__)], blame.violated)
    nodes = [(live_range,) for live_range in ranges.values()]
    return method._replace(walk=Walk(graph, nodes, start=start) if nodes else None)


def _fill_chart(listing: Listing, theirs: Recovered, overwritten: Sequence[Holding]) -> None:
    ranges, victims = theirs.ranges, dict(overwritten)
    for statement, lines in theirs.lines.items():
        if not theirs.knows(statement):
            continue
        before, after = (
            # That some other place happens to have its value is no help to an overwritten range.
            [(r, place) for r, place in held if r not in victims or place in theirs.places_of(r)]
            for held in (theirs.before(statement), theirs.after(statement))
        )
        assigned = ranges.among(name for line in lines for name in ranges.written(line))
        written = [pair for pair in after if pair[0] in assigned]
        homeless = {*ranges.among(ranges.after(lines[-1]))} - {r for r, _ in after}
        lost = [pair for pair in overwritten if pair[0] in homeless]
        values = ranges.values_after(lines[-1])
        listing.hold(listing.row_of(statement), before, after, written, values, lost)
    listing.fill_gaps()
