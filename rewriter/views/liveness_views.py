"""The formats of `friendtj liveness`."""

from collections.abc import Iterator

from grammar import library, tree
from rewriter.flow.liveness import Names, live_by_statement
from rewriter.flow.lowering import Lowered
from rewriter.printing.edits import Edits

_COURSE_NAMES: dict[type, str] = {
    tree.Declaration: "VarDeclaration",
    tree.Query: "LivenessQueryStatement",
    tree.Return: "Method Return",
}
_ASSIGNMENT_NAMES: dict[type, str] = {
    tree.Name: "Assignment",
    tree.ArrayAccess: "ArrayAssignment",
    tree.FieldAccess: "FieldAssignment",
}


def _kind(node: tree.Statement) -> str:
    if type(node) is tree.If:
        return "IfthenElseStatement" if node.otherwise else "IfthenStatement"
    if type(node) is tree.ExpressionStatement:
        return f"{_expression_kind(node.expression)}Statement"
    return _COURSE_NAMES.get(type(node)) or f"{node.type}Statement"


def _expression_kind(node: tree.Expression) -> str:
    if type(node) is tree.Assignment or type(node) is tree.Increment:
        return _ASSIGNMENT_NAMES[type(node.target)]
    is_print = type(node) is tree.Call and node.method and node.method.owner is library.OUT
    return "Print" if is_print else "Call"


def _rows(
    functions: list[Lowered], queries_only: bool
) -> Iterator[tuple[tree.Statement, Names, Names]]:
    for function in functions:
        for node, sets in live_by_statement(function).items():
            if type(node) is tree.Query or not queries_only:
                yield node, *sets


def as_text(functions: list[Lowered], queries_only: bool) -> str:
    rows = _rows(functions, queries_only)
    if queries_only:
        return "".join(",".join(sorted(names)) + "\n" for _, names, _ in rows)
    return "".join(f"{_kind(node)} : [{', '.join(sorted(names))}]\n" for node, names, _ in rows)


def annotated(program: tree.Program, functions: list[Lowered], queries_only: bool) -> str:
    edits = Edits(program.source.text)
    for node, names, _ in _rows(functions, queries_only):
        edits.comment(node, f"in: [{', '.join(sorted(names))}]")
    return edits.result()


def as_json(program: tree.Program, functions: list[Lowered], queries_only: bool) -> object:
    def entry(node: tree.Statement, live_in: Names, live_out: Names) -> dict[str, object]:
        line, column = program.source.position(node.start)
        sets = {"in": sorted(live_in), "out": sorted(live_out)}
        return {"kind": _kind(node), "line": line, "column": column, **sets}

    return {
        "functions": [
            {"name": f.name, "statements": [entry(*row) for row in _rows([f], queries_only)]}
            for f in functions
        ]
    }
