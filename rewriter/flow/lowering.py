"""The visitor that turns a friendTJ method into three-address code."""

from typing import TypeVar

from grammar import tree
from rewriter.flow.blocks import Function
from rewriter.flow.instructions import (
    Assign,
    CallSite,
    Const,
    Effect,
    Goto,
    IfGoto,
    Instruction,
    Label,
    Op,
    Return,
    Value,
    Var,
)

_I = TypeVar("_I", bound=Instruction)
_WORDS: dict[type, str] = {
    tree.This: "this",
    tree.Name: "field",
    tree.FieldAccess: "field",
    tree.ArrayAccess: "element",
    tree.NewObject: "new",
    tree.NewArray: "new",
    tree.Cast: "cast",
    tree.Print: "print",
}


class Lowered(Function):
    """A method's code. `lines` gives each statement the index at which its code begins.

    An `if` or a loop ends at the label that `end_label` names, and a loop's head is a label
    whose `node` is the loop.
    """

    def __init__(self, method: tree.Method) -> None:
        visitor = _Visitor()
        visitor.statement(method.body)
        parameters = [parameter.name.value for parameter in method.parameters]
        super().__init__(method.symbol.full_name, parameters, visitor.code)
        self.method = method
        self.lines = visitor.lines


def end_label(statement: tree.Statement) -> str:
    return f".end{statement.start}"


class _Visitor:
    def __init__(self) -> None:
        self.code: list[Instruction] = []
        self.lines: dict[tree.Statement, int] = {}
        self.depth = 0
        # Of the instruction in the making:
        self.reads: list[tree.Name] = []
        self.calls: list[CallSite] = []

    def statement(self, node: tree.Statement) -> None:
        if type(node) is tree.Block:
            for statement in node.statements:
                self.statement(statement)
            return
        self.lines[node] = len(self.code)
        if type(node) is tree.Assignment or type(node) is tree.Declaration:
            if node.value:
                self._assignment(node, node.value)
        elif type(node) is tree.If:
            self._if(node)
        elif type(node) is tree.While or type(node) is tree.For:
            self._loop(node)
        elif type(node) is tree.Return:
            self._emit(Return(self._value(node.value)), node)
        elif type(node) is tree.CallStatement:
            self._emit(Effect(self._value(node.value)), node)
        elif type(node) is not tree.Query:
            values = tuple([self._value(part) for part in tree.expressions_of(node)])
            self._emit(Effect(Op(_WORDS.get(type(node), "store"), values)), node)

    def _assignment(
        self, node: tree.Assignment | tree.Declaration, source: tree.Expression
    ) -> None:
        value = self._value(source)
        variable = node.name.variable
        if variable is None or variable.number < 0:
            self._emit(Effect(Op("store", (value,))), node)
            return
        instr = self._emit(Assign(variable.name, value), node)
        instr.type = variable.type
        if variable.type == "float" and source.static_type == "int":
            instr.widens = True
        elif type(value) is Var:
            instr.is_copy = True

    def _if(self, node: tree.If) -> None:
        end = end_label(node)
        otherwise = f".else{node.start}" if node.otherwise else end
        self._emit(IfGoto(self._value(node.condition), None, otherwise), node)
        self.statement(node.then)
        if node.otherwise:
            self.code += (Goto(end), Label(otherwise))
            self.statement(node.otherwise)
        self.code.append(Label(end))

    def _loop(self, node: tree.While | tree.For) -> None:
        head, end = f".loop{node.start}", end_label(node)
        if node.initial:
            self.statement(node.initial)
        self._emit(Label(head), node)
        self.depth += 1
        if node.condition:
            self._emit(IfGoto(self._value(node.condition), None, end), node)
        self.statement(node.body)
        if node.update:
            self.statement(node.update)
        self.depth -= 1
        self.code += (Goto(head), Label(end))

    def _emit(self, instr: _I, node: tree.Statement) -> _I:
        instr.node = node
        instr.depth = self.depth
        if self.reads:
            instr.reads = tuple(self.reads)
            instr.uses = tuple([read.value for read in self.reads])
            self.reads.clear()
        if self.calls:
            instr.calls = tuple(self.calls)
            self.calls.clear()
        self.code.append(instr)
        return instr

    def _value(self, node: tree.Expression, certain: bool = True) -> Value:
        if type(node) is tree.Name and node.variable and node.variable.number >= 0:
            self.reads.append(node)
            return Var(node.value)
        if type(node) is tree.Literal:
            return Const(node.constant)
        if type(node) is tree.Binary:
            left = self._value(node.left, certain)
            right = self._value(node.right, certain and node.operator not in ("&&", "||"))
            return Op(node.operator, (left, right))
        if type(node) is tree.Parenthesised:
            return self._value(node.operand, certain)
        values = tuple([self._value(operand, certain) for operand in tree.operands(node)])
        if type(node) is tree.Call:
            self.calls.append(CallSite(node, len(self.reads), certain))
            return Op("call", values)
        return Op(node.operator if type(node) is tree.Unary else _WORDS[type(node)], values)
