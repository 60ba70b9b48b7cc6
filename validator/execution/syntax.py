"""Short ways to build Python's syntax tree. Each node carries the Java line that it stands for."""

import ast
from typing import Any

_LOAD, _STORE = ast.Load(), ast.Store()


class Syntax:
    def __init__(self) -> None:
        self.at_line(1)

    def at_line(self, line: int) -> None:
        self.at: dict[str, Any] = {"lineno": line, "col_offset": 0}

    def name(self, name: str) -> ast.expr:
        return ast.Name(name, _LOAD, **self.at)

    def constant(self, value: float | None) -> ast.expr:
        return ast.Constant(value, **self.at)

    def call(self, function: str, *arguments: ast.expr) -> ast.expr:
        return ast.Call(ast.Name(function, _LOAD, **self.at), list(arguments), [], **self.at)

    def attribute(self, owner: ast.expr, name: str, store: bool = False) -> ast.expr:
        return ast.Attribute(owner, name, _STORE if store else _LOAD, **self.at)

    def item(self, owner: ast.expr, index: ast.expr, store: bool = False) -> ast.expr:
        return ast.Subscript(owner, index, _STORE if store else _LOAD, **self.at)

    def compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
        return ast.Compare(left, [operator], [right], **self.at)

    def choose(self, test: ast.expr, then: ast.expr, otherwise: ast.expr) -> ast.expr:
        return ast.IfExp(test, then, otherwise, **self.at)

    def keep(self, name: str, value: ast.expr) -> ast.expr:
        return ast.NamedExpr(ast.Name(name, _STORE, **self.at), value, **self.at)

    def assign(self, target: str | ast.expr, value: ast.expr) -> ast.stmt:
        if isinstance(target, str):
            target = ast.Name(target, _STORE, **self.at)
        return ast.Assign([target], value, **self.at)

    def add_to(self, name: str, amount: int) -> ast.stmt:
        target = ast.Name(name, _STORE, **self.at)
        return ast.AugAssign(target, ast.Add(), self.constant(amount), **self.at)

    def do(self, value: ast.expr) -> ast.stmt:
        return ast.Expr(value, **self.at)

    def function(self, name: str, parameters: list[str], body: list[ast.stmt]) -> ast.stmt:
        names = [ast.arg(parameter, **self.at) for parameter in parameters]
        arguments = ast.arguments([], names, None, [], [], None, [])
        return ast.FunctionDef(name, arguments, body, [], **self.at)  # type: ignore[call-overload,no-any-return,unused-ignore]
