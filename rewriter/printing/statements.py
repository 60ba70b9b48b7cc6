"""Prints a method's code over its statements.

An instruction in its statement's place changes only the tokens that differ. One with an anchor is
written out whole, beside the anchor's statement. A statement with neither is dropped.
"""

from collections.abc import Callable, Sequence

from grammar import tree
from rewriter.allocation.analysis import Placement
from rewriter.flow.instructions import Assign, Goto, IfGoto, Instruction, Label
from rewriter.flow.lowering import in_for_header
from rewriter.flow.values import Op, Value
from rewriter.printing.edits import Edits, Unit, comma_after, is_bare, span, start_of
from rewriter.printing.places import Places

_DROPPABLE = (tree.Declaration, tree.ExpressionStatement)


class StatementPrinter:
    """`mark_line` gives the text to put in front of each line of the code."""

    def __init__(
        self,
        edits: Edits,
        placement: Placement,
        places: Places,
        mark_line: Callable[[int], str] | None,
    ) -> None:
        self.edits = edits
        self.placement = placement
        self.colours = placement.colours
        self.places = places
        self.mark_line = mark_line
        self.kept: set[Unit] = set()
        self.added: dict[Unit, tuple[list[str], list[str]]] = {}
        self.open_braces = 0  # among the added statements

    def print(self) -> None:
        for line, instr in enumerate(self.placement.analysis.function.code):
            if instr.is_silent or (instr.is_copy and self.placement.drops(instr)):
                continue
            if instr.anchor:
                self._add(instr, line)
            elif instr.node and type(instr) is not Label:
                self._rewrite(instr, instr.part or instr.node, line)

    def beside(self, unit: Unit) -> tuple[list[str], list[str]]:
        """The statements that are added before and after one."""
        return self.added.setdefault(unit, ([], []))

    def finish(self) -> None:
        self._drop_the_rest()
        for unit, (before, after) in self.added.items():
            self.edits.surround(unit, before, after)

    def _add(self, instr: Instruction, line: int) -> None:
        """The branches that stand for one `&&`, `||` or `?:` go on one line."""
        assert instr.anchor
        statement, after, part = instr.anchor
        lines = self.beside(part or statement)[after]
        is_inside = self.open_braces > 0
        text = self._spelled(instr)
        if self.mark_line and instr.value:
            text = self.mark_line(line) + text
        if is_inside:
            lines[-1] += text and f" {text}"
        else:
            lines.append(text)
        if type(instr) is Assign and instr.widens:
            lines.append(self.places.widen(self.colours[instr.dest]))

    def _spelled(self, instr: Instruction) -> str:
        if type(instr) is Goto:
            return "} else {"
        if type(instr) is Label:
            self.open_braces -= instr.closes
            return "}" if instr.closes else ""
        assert instr.value
        value = self.places.text(_without_widening(instr) if type(instr) is Assign else instr.value)
        if type(instr) is IfGoto and instr.leaves_loop:
            assert isinstance(instr.node, tree.Loop) and instr.node.condition
            self.edits.replace_code(instr.node.condition.start, instr.node.condition.end, "true")
            return f"if (!({value})) break;"
        if type(instr) is IfGoto:
            self.open_braces += 1
            return f"if ({value}) {{"
        return value.join(self._around(instr.dest)) + ";"

    def _rewrite(self, instr: Instruction, unit: Unit, line: int) -> None:
        self.kept.add(unit)
        if self.mark_line:
            self.edits.mark(start_of(unit), self.mark_line(line))
        value = instr.value
        if type(instr) is Assign and (
            instr.dest in self.colours or _reads_a_temporary(instr, unit)
        ):
            value = self._rewrite_assignment(instr, unit)
        if value:
            self.edits.replace_nodes(self.places.replacements(value))

    def _rewrite_assignment(self, instr: Assign, unit: Unit) -> Value | None:
        """Prints all but the part that the source writes on the right, which it returns."""
        edits, start, write = self.edits, start_of(unit), _write_in(unit)
        opening, closing = self._around(instr.dest)
        before, inner, after = self.places.wrapping(_without_widening(instr))
        if type(write) is tree.Increment or write.value is None:
            edits.replace_code(start, write.end, opening + before + after + closing)
            return None
        left = write.children[0]
        if not closing and write.children[1].value == "=":  # the spaces round it stay
            edits.replace_code(start, left.end, opening.removesuffix(" = "))
            opening, start = "", write.value.start
        if opening or before:
            edits.replace_code(start, write.value.start, opening + before)
        if after or closing:
            edits.replace(write.end, write.end, after + closing)
        if instr.widens:
            self.beside(unit)[1].append(self.places.widen(self.colours[instr.dest]))
        return inner

    def _around(self, dest: str | None) -> tuple[str, str]:
        if dest in self.colours:
            return self.places.around_write(self.colours[dest])
        return f"{dest} = " if dest else "", ""

    def _drop_the_rest(self) -> None:
        for node in tree.statements_in(self.placement.analysis.method.body.statements):
            if type(node) is tree.For:
                self._drop_from_list(_units(node.initial))
                self._drop_from_list(_units(node.update))
            elif type(node) in _DROPPABLE and node not in self.kept:
                self._drop(node)

    def _drop(self, node: tree.Statement) -> None:
        if in_for_header(node):
            return
        if type(node) is tree.Declaration and len(node.declarators) > 1:
            for declarator in node.declarators:
                if declarator not in self.kept:
                    self.edits.drop(*span(declarator))
                elif comma := comma_after(declarator):
                    self.edits.replace(comma.start, comma.end, ";")
        elif is_bare(node) and node not in self.added:
            self.edits.replace_code(node.start, node.end, "{}")
        else:
            self.edits.drop(node.start, node.end)

    def _drop_from_list(self, units: list[Unit]) -> None:
        """In a `for` header, a comma stays only between two parts that do."""
        is_followed = False
        for unit in reversed(units):
            is_kept = unit in self.kept
            if not is_kept:
                self.edits.drop(start_of(unit), unit.end)
            if not (is_kept and is_followed) and (comma := comma_after(unit)):
                self.edits.drop(comma.start, comma.end)
            is_followed |= is_kept


def _without_widening(instr: Assign) -> Value:
    """Its value, less the conversion that a second statement makes."""
    return instr.value.operands[0] if instr.widens and type(instr.value) is Op else instr.value


def _units(statements: Sequence[tree.Statement]) -> list[Unit]:
    units: list[Unit] = []
    for node in statements:
        several = type(node) is tree.Declaration and len(node.declarators) > 1
        units += node.declarators if several and type(node) is tree.Declaration else [node]
    return units


def _write_in(unit: Unit) -> tree.Declarator | tree.Assignment | tree.Increment:
    if type(unit) is tree.Declaration:
        return unit.declarators[0]
    write = unit.expression if type(unit) is tree.ExpressionStatement else unit
    assert isinstance(write, tree.Declarator | tree.Assignment | tree.Increment)
    return write


def _reads_a_temporary(instr: Assign, unit: Unit) -> bool:
    """Whether this is `p += e`, for a parameter whose old value was saved since e changes it."""
    write = _write_in(unit)
    is_compound = type(write) is tree.Assignment and write.operator is not None
    return is_compound and instr.uses[:1] != (instr.dest,)
