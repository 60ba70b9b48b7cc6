"""Writes each local's place in its stead."""

from grammar import tree
from grammar.header import find_header
from rewriter.allocation.analysis import Placement
from rewriter.allocation.memory_rules import Plan
from rewriter.allocation.moves import in_for_header
from rewriter.flow.instructions import Assign, Instruction
from rewriter.flow.values import Const, Op, Var, parts_of
from rewriter.printing.edits import Edits, is_bare, mark, offsets_of_marks
from rewriter.printing.names import Names

_GUARD_COMMENT = "// needs the Memory class from `friendtj runtime`"


def print_target(program: tree.Program, plan: Plan, package: str) -> str:
    return _print(program, plan, package, None)


def line_map(program: tree.Program, plan: Plan, package: str) -> list[dict[int, int]]:
    """For each placement: the offset in the target at which each line of its code is printed.

    A line that is not printed, such as a label or a copy within one place, has no entry.
    """
    marked: list[tuple[Placement, int]] = []
    offsets: dict[Placement, dict[int, int]] = {placement: {} for placement in plan.placements}
    for number, offset in sorted(offsets_of_marks(_print(program, plan, package, marked)).items()):
        placement, line = marked[number]
        offsets[placement][line] = offset
    return list(offsets.values())


def _print(
    program: tree.Program, plan: Plan, package: str, marked: list[tuple[Placement, int]] | None
) -> str:
    """With `marked`, each printed line gets a mark, and is listed there by the mark's number."""
    k = plan.placements[0].k
    edits = Edits(program.source.text)
    lines = f"/*{k}*/{edits.newline}import static {package}.Memory.*;"
    if header := find_header(program):
        edits.replace(header.start, header.end, lines)
    else:
        edits.replace(0, 0, lines + edits.newline)
    for placement, size in zip(plan.placements, plan.sizes, strict=True):
        method = placement.analysis.method
        printer = _MethodPrinter(edits, placement, Names(program, method, k, package), marked)
        printer.prologue(size, guarded=method.is_main and plan.obstacle is not None)
        printer.body()
    return edits.result()


class _MethodPrinter:
    def __init__(
        self,
        edits: Edits,
        placement: Placement,
        names: Names,
        marked: list[tuple[Placement, int]] | None,
    ) -> None:
        self.edits = edits
        self.placement = placement
        self.colours = placement.colours
        self.k = placement.k
        self.names = names
        self.method = placement.analysis.method
        self.marked = marked

    def prologue(self, size: int, guarded: bool) -> None:
        registers = self.names.registers
        if not self.placement.declares_all:
            used = [colour + 1 for colour in self.colours.values() if colour < self.k]
            registers = registers[: max([*used, guarded])]
        lines = [f"{self.names.object} {register};" for register in registers]
        lines.append(f"{self.names.alloca}({size});")
        if guarded:
            lines.append(f"{self._write(0, self.names.guard)} {_GUARD_COMMENT}")
        self.edits.open_block(self.method.body, lines)

    def body(self) -> None:
        kept: set[tree.Statement] = set()
        added: dict[tree.Statement, tuple[list[str], list[str]]] = {}  # before and after each
        for line, instr in enumerate(self.placement.analysis.function.code):
            if instr.is_copy and self.placement.drops(instr):
                continue
            if instr.anchor:
                assert type(instr) is Assign, "allocators add and move only assignments"
                lines = added.setdefault(instr.anchor.statement, ([], []))[instr.anchor.after]
                lines += (self._mark(line) + self._whole_assignment(instr), *self._widening(instr))
            elif instr.node:
                kept.add(instr.node)
                self._rewrite(instr, instr.node)
                if self.marked is not None and instr.value:
                    self.edits.mark(instr.node.start, self._mark(line))
                if type(instr) is Assign and instr.widens and not in_for_header(instr.node):
                    added.setdefault(instr.node, ([], []))[1].extend(self._widening(instr))
        for node in tree.statements_in(self.method.body.statements):
            if type(node) in (tree.Declaration, tree.Assignment) and node not in kept:
                if is_bare(node) and not in_for_header(node) and node not in added:
                    self.edits.replace_code(node.start, node.end, "{}")
                else:
                    self.edits.drop(node)
        for node, (before, after) in added.items():
            if before or after:
                self.edits.surround(node, before, after)

    def _mark(self, line: int) -> str:
        if self.marked is None:
            return ""
        self.marked.append((self.placement, line))
        return mark(len(self.marked) - 1)

    def _rewrite(self, instr: Instruction, node: tree.Statement) -> None:
        edits = self.edits
        for leaf, text in self._new_leaves(instr):
            edits.replace(leaf.start, leaf.start + len(leaf.value), text)
        if instr.dest not in self.colours:
            return
        assert type(instr) is Assign and isinstance(node, tree.Assignment | tree.Declaration)
        assert node.value
        colour = self.colours[instr.dest]
        # A `for` header has no room for a second statement, and is outside the course's grammar.
        opening, closing = ("(float) (", ")") if instr.widens and in_for_header(node) else ("", "")
        if colour < self.k:
            edits.replace_code(node.start, node.name.end, self.names.registers[colour])
            if opening:
                edits.replace(node.value.start, node.value.start, opening)
        else:
            opening, closing = f"{self.names.store}({colour - self.k},{opening}", closing + ")"
            edits.replace_code(node.start, node.value.start, opening)
        if closing:
            edits.replace(node.value.end, node.value.end, closing)

    def _new_leaves(self, instr: Instruction) -> list[tuple[tree.Leaf, str]]:
        """The reads and literals of a statement that change, with their new text."""
        changes: list[tuple[tree.Leaf, str]] = []
        for part in parts_of(instr.value) if instr.value else ():
            leaf = part.node
            if type(leaf) is tree.Literal and type(part) is Const and part.text != leaf.value:
                changes.append((leaf, part.text))
            elif type(leaf) is not tree.Name:
                continue
            elif type(part) is Var and part.name in self.colours:
                changes.append((leaf, self._cast(leaf, self._read(self.colours[part.name]))))
            elif type(part) is Var:
                changes.append((leaf, self._in_place_of(leaf, part.name)))
            elif type(part) is Const:
                changes.append((leaf, part.text))
            elif type(part) is Op and part.operator == "this":
                changes.append((leaf, self._in_place_of(leaf, "this")))
        return changes

    def _in_place_of(self, read: tree.Name, text: str) -> str:
        """`this` or a parameter, cast if overloads or fields could tell it apart."""
        symbol = self.method.symbol
        names = [parameter.name.value for parameter in self.method.parameters]
        types = dict(zip(names, symbol.parameters, strict=True), this=symbol.owner.name)
        same = types.get(text, read.static_type) == read.static_type
        return text if same else self._cast(read, text)

    def _cast(self, read: tree.Name, text: str) -> str:
        parent = read.parent
        if type(parent) is tree.Call or type(parent) is tree.FieldAccess:
            tight = parent.receiver is read
        else:
            tight = type(parent) is tree.Print or type(parent) is tree.Return
        return f"(({self.names.type(read.static_type)}){'' if tight else ' '}{text})"

    def _read(self, colour: int) -> str:
        if colour < self.k:
            return self.names.registers[colour]
        return f"{self.names.load}({colour - self.k})"

    def _write(self, colour: int, value: str) -> str:
        if colour < self.k:
            return f"{self.names.registers[colour]} = {value};"
        return f"{self.names.store}({colour - self.k},{value});"

    def _whole_assignment(self, instr: Assign) -> str:
        node = instr.node
        if isinstance(node, tree.Assignment | tree.Declaration) and node.value:
            new = dict(self._new_leaves(instr))
            leaves = [leaf for leaf in tree.walk(node.value) if isinstance(leaf, tree.Leaf)]
            value = "".join(" " * bool(x.prefix) + new.get(x, x.value) for x in leaves).lstrip()
        elif instr.uses and instr.type:
            value = f"(({self.names.type(instr.type)}) {self._read(self.colours[instr.uses[0]])})"
        else:
            value = instr.value.text if type(instr.value) is Const else "this"
        return self._write(self.colours[instr.dest], value)

    def _widening(self, instr: Assign) -> list[str]:
        """An int is boxed as an Integer, which a later `(float)` cast would refuse."""
        if not instr.widens or instr.dest not in self.colours:
            return []
        colour = self.colours[instr.dest]
        return [self._write(colour, f"(({self.names.integer}) {self._read(colour)}).floatValue()")]
