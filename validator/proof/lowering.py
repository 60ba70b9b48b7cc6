"""Lowers a method, of a source or of a target, to blocks. No later step walks the tree.

Every exit becomes an edge or a return, and every place where Java may throw becomes a `Check`.
"""

from typing import assert_never

from grammar import tree
from grammar.symbols import Variable
from grammar.types import VOID
from validator.proof.code import Block, Code, Syntax, Unit, Unset
from validator.proof.expressions import ExpressionLowering
from validator.proof.hidden import Hidden
from validator.proof.ssa import link
from validator.proof.throwing import mark_throws


def lower(unit: Unit, hidden: Hidden, jumping: bool = False, pruned: bool = True) -> Code:
    """The code of a checked method or initialiser, with each read linked to what it sees.

    With `jumping`, a condition made of `&&`, `||` or `?:` becomes jumps, and not a value.
    """
    lowering = _Lowering(unit, hidden, jumping)
    if type(unit) is tree.Method:
        lowering.method(unit)
    elif type(unit) is tree.Declarator and unit.value:
        lowering.leave((lowering.value_as(unit.variable.type, unit.value),), unit)
    link(lowering.code, pruned)
    mark_throws(lowering.code)
    return lowering.code


def _plainly_assigned(node: tree.Assignment) -> Variable | None:
    """The local or parameter of `x = e`, which is most of any program."""
    variable = node.target.variable if type(node.target) is tree.Name else None
    return variable if variable and variable.number >= 0 and node.operator is None else None


class _Loop:
    def __init__(self, node: tree.Loop, after: Block, head: Block) -> None:
        self.node = node
        self.after = after
        self.head = head


class _Lowering(ExpressionLowering):
    def __init__(self, unit: Unit, hidden: Hidden, jumping: bool) -> None:
        super().__init__(unit, hidden, jumping)
        self.loops: list[_Loop] = []
        self.result = unit.symbol.result if type(unit) is tree.Method else VOID

    def method(self, node: tree.Method) -> None:
        chained = node.symbol.chained
        if chained and not node.constructor_call:
            self.call(chained, False, [self.this], node.name)
        self._statement(node.body)
        self.leave((), node.body.children[-1])

    def _statement(self, node: tree.Statement) -> None:
        if type(node) is tree.ExpressionStatement:
            expression = node.expression
            if type(expression) is tree.Assignment and (local := _plainly_assigned(expression)):
                self.write(local.number + 1, self.value_as(local.type, expression.value), node)
            elif type(expression) is tree.Assignment or type(expression) is tree.Increment:
                self.assign(expression, node)
            else:
                self.value(expression)
        elif type(node) is tree.Declaration:
            for declarator in node.declarators:
                if declarator.value or self.loops:
                    self._declare(declarator, node if len(node.declarators) == 1 else declarator)
        elif type(node) is tree.Block:
            for statement in node.statements:
                self._statement(statement)
        elif type(node) is tree.If:
            self._if(node)
        elif type(node) is tree.While or type(node) is tree.For or type(node) is tree.Do:
            self._loop(node)
        elif type(node) is tree.Return:
            self.leave((self.value_as(self.result, node.value),) if node.value else (), node)
        elif type(node) is tree.Break:
            self.block.exit = node
            self.jump(self.loops[-1].after)
        elif type(node) is tree.Continue:
            self.block.exit = node
            self._next_round(self.loops[-1])
        elif type(node) is tree.ConstructorCall:
            assert node.method
            arguments = self.arguments(node.method, node.arguments)
            self.call(node.method, False, [self.this, *arguments], node)
        elif type(node) is not tree.Empty and type(node) is not tree.Query:
            assert_never(node)

    def _declare(self, node: tree.Declarator, shown: Syntax) -> None:
        variable = node.variable
        if variable.constant is not None:
            value = self.named_constant(variable, shown)
        elif node.value:
            value = self.value_as(variable.type, node.value)
        else:  # in a loop, it keeps nothing from the round before
            value = Unset((), (), VOID, shown)
        self.write(variable.number + 1, value, shown)

    def _if(self, node: tree.If) -> None:
        join = self.label(node)
        arms = self.fork(node.condition, node)
        for arm, statement in zip(arms, (node.then, node.otherwise), strict=True):
            self.start(arm)
            if statement:
                self._statement(statement)
            self.jump(join)
        self.start(join)

    def _loop(self, node: tree.Loop) -> None:
        for statement in node.initial if type(node) is tree.For else ():
            self._statement(statement)
        loop = _Loop(node, after=self.label(node), head=self.open_loop(node))
        self.loops.append(loop)
        if type(node) is not tree.Do:
            self._test(loop)
        self._statement(node.body)
        self._next_round(loop)
        self.loops.pop()
        self.close_loop(loop.head)
        self.start(loop.after)

    def _test(self, loop: _Loop) -> None:
        """Leaves the loop unless its condition holds."""
        condition = loop.node.condition
        if condition and condition.constant is not True:
            stay, leave = self.fork(condition, loop.node)
            self.start(leave)
            self.jump(loop.after)
            self.start(stay)

    def _next_round(self, loop: _Loop) -> None:
        """Each `continue` gets its own copy of this, as it may in a target."""
        if type(loop.node) is tree.For:
            for statement in loop.node.update:
                self._statement(statement)
        elif type(loop.node) is tree.Do:
            self._test(loop)
        self.jump(loop.head)
