"""Compiles the statements of one function.

A call, each round of a loop and a long branch pay in advance for their statements, so that counting
steps costs little.
"""

from collections.abc import Sequence
from typing import assert_never

from grammar import tree
from grammar.symbols import MethodSymbol
from grammar.types import BOOLEAN, ClassType
from validator.execution.expressions import ExpressionCompiler
from validator.execution.functions import Function, Line, Origin
from validator.execution.plan import Plan, initialised_fields

_DEEPEST = 15  # levels of indentation, before a helper takes over
_LONG_BRANCH = 10  # statements
_JUMPS = ("break", "continue", "return")


class FunctionCompiler(ExpressionCompiler):
    def __init__(self, plan: Plan, owner: ClassType) -> None:
        super().__init__(plan, owner)
        self.indent = 1
        self.steps = 1
        self.continued: set[tree.Loop | None] = set()
        self.outermost = self.function

    def method(self, symbol: MethodSymbol) -> list[Line]:
        self.symbol = symbol
        node = symbol.node
        assert self.owner.node
        self._locate(node.name if node else self.owner.node.name)
        at = self.origin
        body = []
        if symbol.is_static and (start := self.plan.start_of(self.owner)):
            body.append(self._line(start))
        if self.plan.program.is_target and not self.plan.shared:
            body.append(self._line("memory=[]"))
        if symbol.is_constructor and not (node and node.constructor_call):
            body += self._chain([])
        body += self._block([node and node.body])
        if symbol.is_constructor:
            body.append(self._line("return this"))
        parameters = [f"v{number}" for number in range(len(symbol.parameters))]
        listed = ",".join(parameters if symbol.is_static else ["this", *parameters])
        heading = f"{self.names.of_function(symbol)}({listed})"
        return self._finish(heading, [self._payment(at), *body], parameters)

    def class_initialiser(self) -> list[Line]:
        flag, name = self.names.of_initialiser(self.owner)
        self.function.globals.add(flag)
        body = self._initialisers(static=True)
        start = self._line(f"{flag}=True;{self.plan.start_of(self.owner.parent) or 'pass'}")
        return self._finish(f"{name}()", [start, *body, self._line("return True")], [])

    def _finish(self, heading: str, body: list[Line], parameters: list[str]) -> list[Line]:
        # A helper can share only the variables that the method itself assigns.
        unset = sorted(self.shared_with_helpers.difference(parameters))
        start = [self._line("=".join([*unset, "NULL"]))] if unset else []
        helpers = [line for helper in self.helpers for line in helper]
        return self.function.lines(heading, [*start, *helpers, *body], is_helper=False)

    def _locate(self, node: Origin) -> None:
        self.origin = node
        self.temporaries = 0

    def _line(self, text: str) -> Line:
        return Line(self.indent, text, self.origin)

    def _payment(self, at: Origin) -> Line:
        return Line(self.indent, f"if (steps:=steps-{self.steps})<0:out_of_steps()", at)

    def _block(self, statements: Sequence[tree.Statement | None]) -> list[Line]:
        lines = []
        for node in tree.unbraced(statements):
            lines += self._statement(node)
        return lines

    def _branch(self, node: tree.Statement | None) -> list[Line]:
        at, before, self.steps = self.origin, self.steps, 0
        self.indent += 1
        lines = self._block([node])
        if self.steps > _LONG_BRANCH:
            lines, self.steps = [self._payment(at), *lines], 0
        self.indent -= 1
        self.steps += before
        return lines

    def _statement(self, node: tree.Statement) -> list[Line]:
        if type(node) is tree.Declaration:
            return self._declarators(node.declarators)
        if type(node) is tree.Block:
            return self._block(node.statements)
        if type(node) is tree.Empty or type(node) is tree.Query:
            return []
        if self.indent > _DEEPEST and tree.substatements(node):
            return self._in_helper(node)
        self.steps += 1
        self._locate(node)
        if type(node) is tree.ExpressionStatement:
            return [self._line(self.effect(node.expression))]
        if type(node) is tree.If:
            return self._if(node)
        if type(node) is tree.While or type(node) is tree.For or type(node) is tree.Do:
            return self._loop(node)
        if type(node) is tree.Return:
            value = self.value_as(node.value, self.symbol.result) if node.value else "None"
            return [
                self._line(self._jump("return", "this" if self.symbol.is_constructor else value))
            ]
        if type(node) is tree.Break:
            return [self._line(self._jump("break"))]
        if type(node) is tree.Continue:
            self.continued.add(node.loop)
            return [self._line(self._jump("continue"))]
        if type(node) is tree.ConstructorCall:
            return self._chain(node.arguments)
        assert_never(node)

    def _declarators(self, declarators: list[tree.Declarator]) -> list[Line]:
        lines = []
        for declarator in declarators:
            if declarator.value:
                self.steps += 1
                self._locate(declarator)
                lines.append(self._line(self.initialise(declarator.variable, declarator.value)))
        return lines

    def _initialisers(self, static: bool) -> list[Line]:
        return self._declarators(initialised_fields(self.owner, static))

    def _chain(self, arguments: list[tree.Expression]) -> list[Line]:
        """The start of a constructor: another one, and after a superclass's, the initialisers."""
        other, lines = self.symbol.chained, []
        assert other
        if other in self.plan.constructors:
            operands = ",".join(["this", *self.arguments(arguments, other)])
            lines.append(self._line(f"{self.names.of_function(other)}({operands})"))
        return lines if other.owner is self.owner else lines + self._initialisers(static=False)

    def _if(self, node: tree.If) -> list[Line]:
        head = self._line(f"if {self.value_as(node.condition, BOOLEAN)}:")
        lines = [head, *(self._branch(node.then) or [Line(self.indent + 1, "pass", node)])]
        if otherwise := self._branch(node.otherwise):
            lines += [Line(self.indent, "else:", node), *otherwise]
        return lines

    def _loop(self, node: tree.Loop) -> list[Line]:
        """Always as `while True`: Python 3.11 speeds up only a loop that ends in a plain jump."""
        at = self.origin
        lines = self._block(node.initial) if type(node) is tree.For else []
        outer_steps, self.steps = self.steps, 1
        self.indent += 1
        self.function.loops += 1
        test, body = self._test(node.condition), self._block([node.body])
        advance = self._block(node.update) if type(node) is tree.For else []
        if type(node) is tree.Do:
            test, advance = [], test
        body.insert(0, self._payment(at))
        indent, flag = self.indent, f"again{self.indent}"
        if advance and node in self.continued:
            # Python's `continue` goes to the top, so what follows a round must stand there.
            lines.append(Line(indent - 1, f"{flag}=False", at))
            top = [Line(indent, f"if {flag}:", at)]
            top += [line._replace(indent=indent + 1) for line in advance]
            body = [*top, Line(indent, f"{flag}=True", at), *test, *body]
        else:
            body = [*test, *body, *advance]
        self.function.loops -= 1
        self.indent, self.steps = indent - 1, outer_steps
        return [*lines, Line(self.indent, "while True:", at), *body]

    def _test(self, condition: tree.Expression | None) -> list[Line]:
        if condition is None:
            return []
        self._locate(condition)
        return [self._line(f"if not {self.value_as(condition, BOOLEAN)}:break")]

    def _jump(self, jump: str, value: str = "result") -> str:
        """A helper cannot make a jump that leaves it, so it returns the name for its caller to."""
        function = self.function
        if jump != "return" and function.loops:
            return jump
        if function is self.outermost:
            return f"return {value}"
        function.escapes.add(jump)
        if jump != "return":
            return f"return '{jump}'"
        function.assigned.add("result")
        return f"result={value};return 'return'"

    def _in_helper(self, node: tree.Statement) -> list[Line]:
        outer, indent = self.function, self.indent
        inner = self.function = Function()
        self.indent = 2
        call = self.helper(outer, self._statement(node))
        self.indent = indent
        jumps = [f"if t=='{jump}':{self._jump(jump)}" for jump in _JUMPS if jump in inner.escapes]
        return [self._line(text) for text in (f"t={call}", *jumps)]
