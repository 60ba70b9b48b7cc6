"""The visitor that turns a friendTJ method into linear code."""

from typing import TypeVar

from grammar import tree
from rewriter.flow.blocks import Function
from rewriter.flow.instructions import Assign, Effect, Goto, IfGoto, Instruction, Label, Return
from rewriter.flow.values import Callees, Const, Op, Value, Var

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
    """A method's code. `lines` gives each statement the index at which its code begins."""

    def __init__(self, method: tree.Method) -> None:
        visitor = _Visitor()
        visitor.statement(method.body)
        parameters = [parameter.name.value for parameter in method.parameters]
        super().__init__(method.symbol.full_name, parameters, visitor.code)
        self.method = method
        self.lines = visitor.lines


class _Visitor:
    def __init__(self) -> None:
        self.code: list[Instruction] = []
        self.lines: dict[tree.Statement, int] = {}
        self.depth = 0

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
        widens = variable.type == "float" and source.static_type == "int"
        if widens:
            value = Op("cast", (value,), "float")
        instr = self._emit(Assign(variable.name, value), node)
        instr.type, instr.widens = variable.type, widens

    def _if(self, node: tree.If) -> None:
        end = f".end{node.start}"
        otherwise = f".else{node.start}" if node.otherwise else end
        self._emit(IfGoto(self._value(node.condition), None, otherwise), node).end = end
        self.statement(node.then)
        if node.otherwise:
            self.code += (Goto(end), Label(otherwise))
            self.statement(node.otherwise)
        self.code.append(Label(end))

    def _loop(self, node: tree.While | tree.For) -> None:
        head, end = f".loop{node.start}", f".end{node.start}"
        if node.initial:
            self.statement(node.initial)
        self._emit(Label(head), node).end = end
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
        self.code.append(instr)
        return instr

    def _value(self, node: tree.Expression) -> Value:
        if type(node) is tree.Name and node.variable and node.variable.number >= 0:
            return Var(node.value, node.static_type, node)
        if type(node) is tree.Literal:
            needs_suffix = node.static_type == "float" and node.value[-1] not in "fF"
            return Const(node.constant, node.static_type, node, node.value + "f" * needs_suffix)
        if type(node) is tree.Parenthesised:
            return self._value(node.operand)
        values = tuple([self._value(operand) for operand in tree.operands(node)])
        if type(node) is tree.Call:
            return Op("call", values, node.static_type, node, Callees((node.method,)))
        if type(node) is tree.Binary or type(node) is tree.Unary:
            return Op(node.operator, values, node.static_type, node)
        return Op(_WORDS[type(node)], values, node.static_type, node)
