"""From text in any of our input languages to functions of linear code."""

from grammar import tree
from grammar.checker import resolve
from grammar.limits import deep_recursion
from grammar.parser import parse
from rewriter.flow.blocks import Function
from rewriter.flow.hidden_calls import HiddenCalls
from rewriter.flow.liveness import Names, live_by_statement
from rewriter.flow.lowering import Lowered

FRIENDTJ, BRIL, WHILE3ADDR = LANGUAGES = ("friendtj", "bril", "while3addr")
_BY_EXTENSION = {"json": BRIL, "bril": BRIL, "ir": WHILE3ADDR}


def language_of(path: str) -> str:
    return _BY_EXTENSION.get(path.rpartition(".")[2].lower(), FRIENDTJ)


def read_loosely(text: str, name: str) -> tree.Program:
    """Parses friendTJ and resolves what names it can."""
    program = parse(text, name)
    resolve(program)
    return program


def functions(text: str, *, language: str = FRIENDTJ, name: str = "<input>") -> list[Function]:
    """The code and basic blocks of each method or function. Raises `FriendTJError`."""
    if language == BRIL:
        from rewriter.readers.bril import read_bril

        return read_bril(text, name)
    if language == WHILE3ADDR:
        from rewriter.readers.while3addr import read_while3addr

        return [read_while3addr(text, name)]
    if language != FRIENDTJ:
        raise ValueError(f"language must be one of {', '.join(LANGUAGES)}")
    return list(lowered(read_loosely(text, name)))


def lowered(program: tree.Program) -> list[Lowered]:
    with deep_recursion():
        hidden = HiddenCalls(program)
        return [Lowered(method, hidden) for method in program.methods]


def liveness(text: str, *, name: str = "<input>") -> dict[tree.Statement | tree.Method, Names]:
    """Each statement's IN set, in source order. A method has the set at its last `return`."""
    sets: dict[tree.Statement | tree.Method, Names] = {}
    for function in lowered(read_loosely(text, name)):
        sets[function.method] = Names()
        for node, (live_in, _) in live_by_statement(function).items():
            sets[node] = live_in
            if type(node) is tree.Return:
                sets[function.method] = live_in
    return sets
