"""Prints the target: its header, and for each method a prologue and its statements."""

from collections.abc import Callable
from functools import partial

from grammar import tree
from grammar.header import find_header
from grammar.limits import deep_recursion
from rewriter.allocation.analysis import Placement
from rewriter.allocation.memory_rules import Plan
from rewriter.printing.edits import Edits, mark, offsets_of_marks
from rewriter.printing.names import Members, Names, refuse_hidden_classes
from rewriter.printing.places import Places
from rewriter.printing.statements import StatementPrinter

_GUARD_COMMENT = "// needs the Memory class from `friendtj runtime`"


def print_target(program: tree.Program, plan: Plan, package: str) -> str:
    return _print(program, plan, package, None)


def line_map(program: tree.Program, plan: Plan, package: str) -> list[dict[int, int]]:
    """For each placement: the offset in the target at which each line of its code is printed.

    A line that is not printed, such as a label or a copy within one place, has no entry.
    """
    marked: list[tuple[Placement, int]] = []

    def mark_line(placement: Placement, line: int) -> str:
        marked.append((placement, line))
        return mark(len(marked) - 1)

    found = offsets_of_marks(_print(program, plan, package, mark_line))
    offsets: dict[Placement, dict[int, int]] = {placement: {} for placement in plan.placements}
    for number, (placement, line) in enumerate(marked):
        offsets[placement][line] = found[number]
    return list(offsets.values())


def _print(
    program: tree.Program,
    plan: Plan,
    package: str,
    mark_line: Callable[[Placement, int], str] | None,
) -> str:
    refuse_hidden_classes(program)
    k = plan.placements[0].k
    edits = Edits(program.source.text)
    lines = f"/*{k}*/{edits.newline}import static {package}.Memory.*;"
    if header := find_header(program):
        edits.replace(header.start, header.end, lines)
    else:
        edits.replace(0, 0, lines + edits.newline)
    _suffix_floats_of_fields(program, edits)
    members = Members(program)
    marks = None
    if plan.obstacle:
        from rewriter.printing.frames import FrameMarks

        marks = FrameMarks(program, members, plan)
    with deep_recursion():
        for placement, size in zip(plan.placements, plan.sizes, strict=True):
            method = placement.analysis.method
            places = Places(placement, Names(program, members, method, k, package))
            is_guarded = marks is not None and method is program.main
            leaves = marks is not None and method in marks.leaving
            prologue = _prologue(placement, places, size, needs_r1=is_guarded or leaves)
            if marks and is_guarded:
                prologue.append(f"{places.write(0, places.names.guard)} {_GUARD_COMMENT}")
                prologue += marks.beginning(places)
            if call := method.constructor_call:  # which Java wants first
                edits.surround(call, [], prologue)
            else:
                edits.open_block(method.body, prologue)
            marker = partial(mark_line, placement) if mark_line else None
            printer = StatementPrinter(edits, placement, places, marker)
            printer.print()
            if marks and leaves:
                marks.mark_exits(method, printer)
            printer.finish()
    return edits.result()


def _prologue(placement: Placement, places: Places, size: int, needs_r1: bool) -> list[str]:
    names = places.names
    registers = names.registers
    if not placement.declares_all:
        used = [colour + 1 for colour in placement.colours.values() if colour < placement.k]
        registers = registers[: max([*used, needs_r1])]
    return [*(f"{names.object} {register};" for register in registers), f"{names.alloca}({size});"]


def _suffix_floats_of_fields(program: tree.Program, edits: Edits) -> None:
    for owner in program.classes:
        for declaration in owner.declarations:
            for node in tree.walk(declaration):
                if type(node) is tree.Literal and node.needs_suffix:
                    edits.replace(node.end, node.end, "f")
