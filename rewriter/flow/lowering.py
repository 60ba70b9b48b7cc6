"""Turns a friendTJ method into linear code."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import assert_never

from grammar import tree
from grammar.arithmetic import convert
from grammar.symbols import Variable
from grammar.types import BOOLEAN, FLOAT, INT, Primitive
from rewriter.flow.blocks import Function
from rewriter.flow.expressions import Expressions, Write, assign, written_variable
from rewriter.flow.hidden_calls import HiddenCalls
from rewriter.flow.instructions import Anchor, Assign, Effect, Goto, Instruction, Label, Return
from rewriter.flow.pieces import Build, Pieces
from rewriter.flow.spelling import literal
from rewriter.flow.values import Const, Op


class Lowered(Function):
    """A method's code. `lines` gives each statement the index at which its code begins.

    Code `for_target` can be printed as a target. It has no constant `final` locals and no edge that
    a constant `if` never takes, leaves a parameter's `++` where it is, and gives the `defaulted`
    locals a value where they are declared.
    """

    def __init__(
        self,
        method: tree.Method,
        hidden: HiddenCalls | None = None,
        for_target: bool = False,
        defaulted: Collection[str] = (),
    ) -> None:
        hidden = hidden or HiddenCalls(method.get_root_node())
        parameters = [parameter.name.value for parameter in method.parameters]
        lowering = _Lowering(Pieces(hidden, for_target), parameters, defaulted)
        lowering.statement(method.body)
        origins = dict.fromkeys(lowering.pieces.temporaries.values(), "")
        super().__init__(method.symbol.full_name, parameters, lowering.code, origins=origins)
        self.method = method
        self.lines = lowering.lines


class _Loop:
    """`again` is where `continue` goes. The `moved` tail is printed at each way there."""

    def __init__(self, node: tree.Loop, again: str, end: str, moved: bool) -> None:
        self.node = node
        self.again = again
        self.end = end
        self.moved = moved
        self.is_continued = self.is_left = False


class _Lowering:
    def __init__(self, pieces: Pieces, parameters: list[str], defaulted: Collection[str]) -> None:
        self.pieces = pieces
        self.for_target = pieces.for_target
        self.parameters = parameters
        self.defaulted = defaulted
        self.code: list[Instruction] = []
        self.lines: dict[tree.Statement, int] = {}
        self.loops: list[_Loop] = []
        self.is_reachable = True  # as javac judges it

    def statement(self, node: tree.Statement, anchor: Anchor | None = None) -> None:
        """A part of a `for` header is printed at `anchor`, if there is one."""
        if type(node) is tree.Block:
            for statement in node.statements:
                self.statement(statement)
            return
        self.lines[node] = len(self.code)
        if type(node) is tree.ExpressionStatement:
            self._simple(node, node.expression, _expression_statement, anchor)
        elif type(node) is tree.Declaration:
            for declarator in node.declarators:
                self._declarator(node, declarator, anchor)
        elif type(node) is tree.If:
            self._if(node)
        elif type(node) is tree.While or type(node) is tree.For or type(node) is tree.Do:
            self._loop(node)
        elif type(node) is tree.Return:
            self._return(node)
        elif type(node) is tree.Break or type(node) is tree.Continue:
            self._jump(node)
        elif type(node) is tree.ConstructorCall:
            instr = Effect(Op("construct", self.pieces.expressions.operands(node.arguments)))
            self._emit([*self.pieces.clobbers(), instr], node)
        elif type(node) is not tree.Query and type(node) is not tree.Empty:
            assert_never(node)

    def _declarator(
        self, node: tree.Declaration, declarator: tree.Declarator, anchor: Anchor | None
    ) -> None:
        variable = declarator.variable
        part = declarator if len(node.declarators) > 1 else None
        if declarator.value is None:
            if variable.name in self.defaulted:
                self._emit([_default(variable)], node, anchor, part)
        elif variable.constant is None or not self.for_target:
            self._simple(node, declarator.value, partial(_initialiser, variable), anchor, part)

    def _simple(
        self,
        node: tree.Statement,
        root: tree.Expression,
        build: Build,
        anchor: Anchor | None,
        part: tree.Declarator | None = None,
    ) -> None:
        before, instr, after = self.pieces.lower(root, build, has_after=True)
        if before:
            self._emit(before, node, anchor or Anchor(node, False, part), part)
        if type(instr) is Assign and instr.type is FLOAT and instr.dest not in self.parameters:
            instr.widens = _widens(instr) and not in_for_header(node)
        self._emit([instr], node, anchor, part)
        if after:
            self._emit(after, node, anchor or Anchor(node, True, part), part)

    def _return(self, node: tree.Return) -> None:
        instr: Instruction = Return(None)
        if node.value:
            before, instr, _ = self.pieces.lower(node.value, lambda e, root: Return(e.value(root)))
            self._emit(before, node, Anchor(node))
        self._emit([instr], node)
        self.is_reachable = False

    def _if(self, node: tree.If) -> None:
        end = self.pieces.label()
        otherwise = self.pieces.label() if node.otherwise else end
        constant = node.condition.constant if self.for_target else None
        if_true = otherwise if constant is False else None
        if_false = None if constant is True else otherwise
        before, test = self.pieces.test(node.condition, if_true, if_false)
        test.end = end
        self._emit(before, node, Anchor(node))
        self._emit([test], node)
        self.statement(node.then)
        completes = True
        if node.otherwise:
            completes = self.is_reachable
            self.code += [Goto(end), Label(otherwise)] if completes else [Label(otherwise)]
            self.is_reachable = True
            self.statement(node.otherwise)
        self.code.append(Label(end))
        self.is_reachable |= completes

    def _loop(self, node: tree.Loop) -> None:
        head, end = Label(self.pieces.label()), self.pieces.label()
        head.end = end
        tail: list[tree.Statement] = [node] if type(node) is tree.Do else []
        if type(node) is tree.For:
            anchor = Anchor(node) if self.pieces.must_move(node.initial) else None
            for statement in node.initial:
                self.statement(statement, anchor)
            tail = node.update
        self._emit([head], node)
        again = self.pieces.label() if tail else head.name
        loop = _Loop(node, again, end, self.pieces.must_move(tail))
        self.loops.append(loop)
        is_endless = node.condition is None or node.condition.constant is True
        if node.condition and type(node) is not tree.Do:
            before, test = self.pieces.test(node.condition, None, None if is_endless else end)
            test.leaves_loop = any(not piece.is_silent for piece in before)
            self._emit([*before, test], node, Anchor(node.body) if test.leaves_loop else None)
        self.statement(node.body)
        self._loop_end(loop, head.name, head.name if is_endless else None)
        self.loops.pop()
        self.code.append(Label(end))
        is_tested = self.is_reachable or type(node) is not tree.Do
        self.is_reachable = loop.is_left or (is_tested and not is_endless)

    def _loop_end(self, loop: _Loop, head: str, if_false: str | None) -> None:
        node = loop.node
        if loop.moved and self.is_reachable:
            self._tail(node, Anchor(node.body, after=True))
        if loop.is_continued and loop.again != head:
            self.code.append(Label(loop.again))
            self.is_reachable = True
        if not loop.moved:
            self._tail(node, None)
        if type(node) is tree.Do:
            self._emit([self.pieces.test(node.condition, head, if_false)[1]], node)
        elif self.is_reachable or loop.again != head:  # an update leads there even if it never runs
            self.code.append(Goto(head))

    def _tail(self, node: tree.Loop, anchor: Anchor | None) -> None:
        """What runs between the body and the test: an update, or the pieces of a `do`'s test."""
        if type(node) is tree.For:
            for statement in node.update:
                self.statement(statement, anchor)
        elif type(node) is tree.Do:
            self._emit(self.pieces.test(node.condition, None, None)[0], node, anchor)

    def _jump(self, node: tree.Break | tree.Continue) -> None:
        if not self.loops:  # only in a program that the checker refuses
            return
        loop = self.loops[-1]
        if type(node) is tree.Break:
            loop.is_left = True
        else:
            loop.is_continued = True
            if loop.moved:
                self._tail(loop.node, Anchor(node))
        self._emit([Goto(loop.end if type(node) is tree.Break else loop.again)], node)
        self.is_reachable = False

    def _emit(
        self,
        instrs: Iterable[Instruction],
        node: tree.Statement,
        anchor: Anchor | None = None,
        part: tree.Declarator | None = None,
    ) -> None:
        for instr in instrs:
            instr.node, instr.depth = node, len(self.loops)
            if part:
                instr.part = part
            if anchor and not instr.is_silent:
                instr.anchor = anchor
            self.code.append(instr)


def in_for_header(node: tree.Statement) -> bool:
    return type(node.parent) is tree.For and node is not node.parent.body


def _expression_statement(expressions: Expressions, root: tree.Expression) -> Instruction:
    if (variable := written_variable(root)) and isinstance(root, Write):
        return expressions.assignment(root, variable)
    return Effect(expressions.value(root))


def _initialiser(variable: Variable, expressions: Expressions, root: tree.Expression) -> Assign:
    return assign(variable.name, variable.type, expressions.value(root))


def _widens(instr: Assign) -> bool:
    match instr.value:
        case Op("cast", (operand,), node=None):
            return operand.type is INT
    return False


def _default(variable: Variable) -> Assign:
    kind = variable.type
    zero = convert(False if kind is BOOLEAN else 0, kind) if type(kind) is Primitive else None
    return assign(variable.name, kind, Const(zero, kind, None, literal(zero, kind)))
