"""Compiles each method of a checked program to a Python function.

A call and each round of a loop pay in advance for the statements of their body, so that counting
steps costs little.
"""

import ast
from collections.abc import Callable
from typing import Any

from grammar import tree
from grammar.symbols import BOXES, NUMBER, OBJECT, ClassSymbol
from validator.execution.expressions import ExpressionCompiler, PythonNames
from validator.execution.heap import CELL_BYTES, HEADER_BYTES, Heap
from validator.execution.runtime import NULL, JavaObject
from validator.memory import memory_statement, number_in

FILE_NAME = "<friendtj>"
_DEEPEST = 15  # Python compiles 20 nested loops at most, so deeper code gets a function of its own
_DEFAULTS = {"int": 0, "float": 0.0, "boolean": False}
_MAY_BE_BOX = (OBJECT, NUMBER, *BOXES)


def compile_program(
    program: tree.Program, shared: bool, names: PythonNames, heap: Heap, namespace: dict[str, Any]
) -> dict[tree.Method, Callable[..., object]]:
    """Defines the program's classes in `namespace`, and returns its methods."""
    real_boxes = _compares_boxes(program)
    functions = [
        _MethodCompiler(program, names, real_boxes).method(method, f"method{number}", shared)
        for number, method in enumerate(program.methods)
    ]
    exec(compile(ast.Module(functions, []), FILE_NAME, "exec"), namespace)
    code = {method: namespace[f"method{number}"] for number, method in enumerate(program.methods)}
    classes: dict[ClassSymbol | None, type] = {None: JavaObject}
    for node in sorted(program.classes, key=lambda node: len(list(node.symbol.lineage()))):
        symbol = node.symbol
        size = HEADER_BYTES + CELL_BYTES * sum(len(owner.fields) for owner in symbol.lineage())
        members: dict[str, object] = {"java_name": symbol.name, "size": size}
        members |= {names.of_field(f): _DEFAULTS.get(f.type, NULL) for f in symbol.fields.values()}
        members |= {names.of_method(method.symbol): code[method] for method in node.methods}
        name = names.of_class(symbol.name)
        classes[symbol] = namespace[name] = type(name, (classes[symbol.parent],), members)
        heap.sizes[classes[symbol]] = lambda made: made.size
    return code


def _compares_boxes(program: tree.Program) -> bool:
    """Whether `==` may meet two boxes, as where a cast was forgotten. It then tells them apart."""
    stack: list[tree.Expression] = []
    if program.is_target:
        for node in tree.statements_in([method.body for method in program.methods]):
            stack += tree.expressions_of(node)
    for part in stack:
        by_identity = type(part) is tree.Binary and part.operand_type == OBJECT
        if by_identity and all(side.static_type in _MAY_BE_BOX for side in tree.operands(part)):
            return True
        if not isinstance(part, tree.Leaf):
            stack += tree.operands(part)
    return False


class _MethodCompiler(ExpressionCompiler):
    def method(self, method: tree.Method, name: str, shared: bool) -> ast.stmt:
        self.result = method.symbol.result
        self.variables = [f"v{variable.number}" for variable in method.variables]
        (self.globals if shared else self.variables).append("memory")
        self.nesting = self.steps = 0
        body = self._paid_for(method.name, [method.body])
        count = len(method.parameters)
        # A helper can share only the variables that the method itself assigns.
        unset = self.variables[count:] if self.helpers else []
        start = [self.assign(variable, self.name("NULL")) for variable in unset]
        if not shared:
            start.append(self.assign("memory", ast.List([], ast.Load(), **self.at)))
        body = [ast.Global(self.globals, **self.at), *start, *self.helpers, *body]
        return self.function(name, ["this", *self.variables[:count]], body)

    def _locate(self, node: tree.Node | tree.Leaf) -> None:
        self.at_line(self.source.line(node.start))

    def _paid_for(
        self, owner: tree.Node | tree.Leaf, statements: list[tree.Statement | None]
    ) -> list[ast.stmt]:
        """The body of a method or a loop, after the code that counts its steps."""
        outer, self.steps = self.steps, 1
        body = self._block(statements)
        self._locate(owner)
        spent = self.compare(self.name("steps"), ast.Lt(), self.constant(0))
        stop = ast.If(spent, [self.do(self.call("out_of_steps"))], [], **self.at)
        body = [self.add_to("steps", -self.steps), stop, *body]
        self.steps = outer
        return body

    def _block(self, statements: list[tree.Statement | None]) -> list[ast.stmt]:
        code: list[ast.stmt] = []
        for node in tree.unbraced(statements):
            if type(node) is tree.If or type(node) is tree.While or type(node) is tree.For:
                code += self._control(node)
            elif tree.expressions_of(node):
                self.steps += 1
                self._locate(node)
                code += self._simple(node)
        return code

    def _control(self, node: tree.If | tree.While | tree.For) -> list[ast.stmt]:
        nesting, in_loop = self.nesting, self.in_loop
        self.nesting = (nesting + 1) % _DEEPEST
        self.steps += 1
        code = [] if isinstance(node, tree.If) else self._block([node.initial])
        self.in_loop |= isinstance(node, tree.Loop)
        self._locate(node)
        at = self.at
        test = self.value_as(node.condition, "boolean") if node.condition else self.constant(True)
        if isinstance(node, tree.If):
            then = self._block([node.then]) or [ast.Pass(**at)]
            code.append(ast.If(test, then, self._block([node.otherwise]), **at))
        else:
            # Python 3.11 speeds up only a loop that ends in a plain jump.
            leave = ast.If(test, [ast.Pass(**at)], [ast.Break(**at)], **at)
            body = [leave, *self._paid_for(node, [node.body, node.update])]
            code.append(ast.While(self.constant(True), body, [], **at))
        if self.nesting == 0:
            shares = [ast.Nonlocal(self.variables, **at)] if self.variables else []
            code = [self.do(self.helper([*shares, *code]))]
        self.nesting, self.in_loop = nesting, in_loop
        return code

    def _simple(self, node: tree.Statement) -> list[ast.stmt]:
        if type(node) is tree.Assignment or type(node) is tree.Declaration:
            variable = node.name.variable
            assert variable and node.value
            value = self.value_as(node.value, variable.type)
            if variable.number >= 0:
                return [self.assign(f"v{variable.number}", value)]
            field = self.attribute(self.name("this"), self.names.of_field(variable), store=True)
            return [self.assign(field, value)]
        if store := memory_statement(node, "store"):
            slot = self.item(self.name("memory"), self.constant(number_in(store)), store=True)
            value = self.value_as(store.arguments[1], OBJECT)
            return [self.assign(slot, value), self.add_to("stores", 1)]
        if alloca := memory_statement(node, "alloca"):
            slots = self.call("new_slots", self.constant(number_in(alloca)))
            return [self.assign("memory", slots)]
        if type(node) is tree.Print:
            return [self.do(self.call("println", self.value(node.value)))]
        if type(node) is tree.Return:
            return [ast.Return(self.value_as(node.value, self.result), **self.at)]
        if type(node) is tree.ArrayAssignment or type(node) is tree.FieldAssignment:
            return self._heap_write(node)
        assert type(node) is tree.CallStatement
        return [self.do(self.value(node.value))]

    def _heap_write(self, node: tree.ArrayAssignment | tree.FieldAssignment) -> list[ast.stmt]:
        """Java evaluates from left to right; Python would take the value first."""
        code = [self.assign("owner", self.value(tree.expressions_of(node)[0]))]
        if isinstance(node, tree.ArrayAssignment):
            code.append(self.assign("index", self.value_as(node.element.index, "int")))
            place = self.item(self.name("owner"), self.index(self.name("index")), store=True)
            return [*code, self.assign(place, self.value_as(node.value, "int"))]
        field = node.field.variable
        assert field
        place = self.attribute(self.name("owner"), self.names.of_field(field), store=True)
        return [*code, self.assign(place, self.value_as(node.value, field.type))]
