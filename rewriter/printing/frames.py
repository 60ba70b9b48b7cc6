"""The marks by which a guarded target says when it leaves a frame.

Without them our `Memory` class finds the current frame by counting the JVM's stack, which is slow.
A target has all its marks or none.
"""

from grammar import library, tree
from grammar.course import in_course_scope
from grammar.types import Primitive
from rewriter.allocation.memory_rules import Plan
from rewriter.printing.names import Members
from rewriter.printing.places import Places
from rewriter.printing.statements import StatementPrinter

_FRAME = str(library.FRAME)
_LEAVE = f"{_FRAME}.{library.LEAVE.name}("
_BEGIN = f"{_FRAME}.{library.BEGIN.name}()"


class FrameMarks:
    def __init__(self, program: tree.Program, members: Members, plan: Plan) -> None:
        self.course_grammar = in_course_scope(program)
        parameters = {p.name.value for method in program.methods for p in method.parameters}
        is_hidden = any(_FRAME in names for names in (members.fields, parameters, program.symbols))
        # The course's grammar can only make a call by assigning its result.
        self.are_possible = not is_hidden and (plan.placements[0].k > 0 or not self.course_grammar)
        called = {
            callee
            for placement in plan.placements
            for _, call, _ in placement.analysis.calls.outliving
            for callee in call.callees
        }
        self.leaving = {
            method
            for method, size in zip(program.methods, plan.sizes, strict=True)
            if size and self.are_possible
            if method is not program.main or method.symbol in called
        }

    def beginning(self, places: Places) -> list[str]:
        """What follows the guard."""
        if not self.are_possible:
            return []
        return [places.write(0, _BEGIN) if places.k else f"{_BEGIN};"]

    def mark_exits(self, method: tree.Method, printer: StatementPrinter) -> None:
        for node in tree.statements_in(method.body.statements):
            if type(node) is not tree.Return:
                continue
            if node.value is None:
                printer.beside(node)[0].append(_LEAVE + ");")
            elif self.course_grammar:
                _through_a_register(method, node, node.value, printer)
            else:
                _inside(method, node.value, printer)
        if method.completes:
            printer.edits.close_block(method.body, [_LEAVE + ");"])


def _inside(method: tree.Method, value: tree.Expression, printer: StatementPrinter) -> None:
    """`return ((T) CALL_FRAME.leave(e));`"""
    result = method.symbol.result
    before, after = f"(({printer.places.type_name(result)}) {_LEAVE}", "))"
    if type(result) is Primitive and value.static_type is not result:
        before, after = f"{before}({result}) (", f"){after}"
    printer.edits.replace(value.start, value.start, before)
    printer.edits.replace(value.end, value.end, after)


def _through_a_register(
    method: tree.Method, node: tree.Return, value: tree.Expression, printer: StatementPrinter
) -> None:
    """`r1 = CALL_FRAME.leave(e); return ((T)r1);`"""
    places, result = printer.places, method.symbol.result
    printer.edits.replace_code(node.start, value.start, f"{places.read(0)} = {_LEAVE}")
    printer.edits.replace(value.end, value.end, ")")
    after = printer.beside(node)[1]
    if type(result) is Primitive and value.static_type is not result:
        after.append(places.widen(0))
    after.append(f"return (({places.type_name(result)}){places.read(0)});")
