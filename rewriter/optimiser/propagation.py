"""Writes constants, `this`, parameters and originals in place of the locals that copy them."""

from grammar import tree
from grammar.types import CHAR, STRING
from rewriter.allocation.analysis import Analysis
from rewriter.allocation.moves import anchor_before
from rewriter.allocation.trace import CONSTANT, COPY, Change
from rewriter.flow.bits import Bits, lowest
from rewriter.flow.copies import Classes, class_of, equal_by_line
from rewriter.flow.instructions import Assign, Instruction
from rewriter.flow.values import Const, Op, Value, Var, parts_of, substituted

Fixed = Const | Op  # a literal or `this`


def propagate(analysis: Analysis, course_grammar: bool, copies: bool) -> Analysis:
    """Without `copies`, one local never stands in for another."""
    return _Propagation(analysis, course_grammar, copies).result()


class _Propagation:
    """A fixed value takes part as a variable that is never assigned, numbered after the others."""

    def __init__(self, analysis: Analysis, course_grammar: bool, copies: bool) -> None:
        self.analysis = analysis
        self.function = function = analysis.function
        self.course_grammar = course_grammar
        self.copies = copies
        self.fixed: dict[int, Fixed] = {}
        self.copied: dict[Instruction, Bits] = {}
        numbers: dict[str, int] = {}
        for instr in function.code:
            if instr.is_copy:
                self.copied[instr] = function.bit[instr.uses[0]]
            elif type(instr) is Assign and (value := _as_fixed(instr.value)):
                number = numbers.setdefault(_spelling(value), len(function.names) + len(numbers))
                self.fixed[number] = value
                self.copied[instr] = 1 << number
        self.code: list[Instruction] = []
        self.parts: dict[str, str] = {}
        self.changes: list[Change] = []

    def result(self) -> Analysis:
        function, lasting = self.function, 0
        for origin in self.copied.values():
            lasting |= origin & ~function.locals
        equal = equal_by_line(
            function, lambda i: self.copied.get(i, 0), self.analysis.live, lasting
        )
        for instr, classes in zip(function.code, equal.ins, strict=True):
            self.code.append(self._substitute(instr, classes) if classes and instr.uses else instr)
        return self.analysis.with_code(self.code, self.parts, self.changes)

    def _stand_in(self, name: str, classes: Classes) -> int:
        """The best of a variable's equals: a parameter, a fixed value, or the oldest local."""
        function = self.function
        own = function.bit[name]
        equal = class_of(classes, own) if own & function.locals else own
        return lowest(equal & ~function.locals or (equal if self.copies else own))

    def _substitute(self, instr: Instruction, classes: Classes) -> Instruction:
        """Adds the assignments of the fixed values that cannot be written in place, too."""
        stand_ins = {name: self._stand_in(name, classes) for name in instr.uses}
        if all(number == self.function.numbers[name] for name, number in stand_ins.items()):
            return instr
        anchor = anchor_before(instr)
        frozen = _minds_constants(instr, self.fixed.keys() >= {*stand_ins.values()})
        remade: dict[int, str] = {}

        def replacement(read: Var) -> Value:
            number = stand_ins[read.name]
            fixed = self.fixed.get(number)
            if fixed is None:
                name = self.function.names[number]
                if name != read.name:
                    self._record(COPY, instr, read, name)
                return Var(name, read.type, read.node)
            if not frozen and (not self.course_grammar or _course_allows(read, fixed)):
                self._record(CONSTANT, instr, read, _spelling(fixed))
                return _placed(fixed, read.node)
            if anchor is None:
                return read
            if number not in remade:
                self._record(CONSTANT, instr, read, _spelling(fixed))
                remade[number] = name = f"{read.name}#at{len(self.code)}"
                self.parts[name] = read.name
                assign = Assign(name, _placed(fixed, None))
                self.code.append(assign.replace(type=read.type, anchor=anchor, depth=instr.depth))
            return Var(remade[number], read.type, read.node)

        assert instr.value
        return instr.with_value(substituted(instr.value, replacement))

    def _record(self, kind: str, instr: Instruction, read: Var, to: str) -> None:
        if self.analysis.traced and instr.node:
            self.changes.append(Change(kind, instr.node, read.name, to))


def _minds_constants(instr: Instruction, all_fixed: bool) -> bool:
    """Whether javac would read the instruction in another way, with constants written in it.

    It refuses what a constant loop condition makes unreachable, gives `b ? 'a' : 1` the type
    `char`, and makes one object of all constant strings with the same text.
    """
    if all_fixed and isinstance(instr.node, tree.Loop):
        return True
    assert instr.value
    return any(
        part.type is STRING or (part.operator == "?:" and CHAR in [o.type for o in part.operands])
        for part in parts_of(instr.value)
        if type(part) is Op
    )


def _as_fixed(value: Value) -> Fixed | None:
    match value:
        case Const(int() | float()) | Op("this"):
            return value
        case Op("-", (Const(int() | float() as number) as literal,)):
            return Const(-number, value.type, None, f"(-{literal.text})")
    return None


def _spelling(fixed: Fixed) -> str:
    return fixed.text if type(fixed) is Const else "this"


def _placed(fixed: Fixed, node: tree.Expression | None) -> Fixed:
    if type(fixed) is Const:
        return Const(fixed.value, fixed.type, node, fixed.text)
    return Op("this", (), fixed.type, node)


def _course_allows(read: Var, fixed: Fixed) -> bool:
    assert read.node
    return type(fixed) is Const and type(read.node.parent) in (tree.Binary, tree.Assignment)
