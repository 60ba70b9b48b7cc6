"""Shrinks a program while it fails the same way, by delta debugging.

Each try costs a run of someone's allocator. So a candidate is first mended and vetted here: it must
be valid, end soon, and keep what the original promised (course scope, a portable allocation, no
dead code).
"""

from collections.abc import Callable, Iterator

from grammar import tree
from grammar.checker import check_source, resolve
from grammar.course import in_course_scope
from grammar.diagnostics import Diagnostic, FriendTJError
from grammar.header import register_limit
from grammar.parser import parse
from grammar.symbols import LOCAL
from rewriter.flow.liveness import dead_assignments
from rewriter.fuzzing.reductions import (
    REDUCTIONS,
    Edit,
    deleted,
    edited,
    simplest_value,
    variable_uses,
)
from rewriter.options import Options
from rewriter.pipeline import Rewriter
from validator.execution.runner import execute

_MOST_TRIES = 400
_MOST_STEPS = 200_000
_MOST_MENDINGS = 30


def shrink(text: str, fails: Callable[[str], bool]) -> str:
    """The smallest program found for which `fails` holds, as it must for `text`."""
    return _Shrinker(text, fails).run()


class _Shrinker:
    def __init__(self, text: str, fails: Callable[[str], bool]) -> None:
        self.fails = fails
        self.program = check_source(parse(text))
        self.k = register_limit(self.program)
        self.needs_course_scope = in_course_scope(self.program)
        self.needs_portable = _is_portable(self.program, self.k)
        self.allows_dead_code = bool(_dead_assignments(self.program))
        self.tried = {text}

    def run(self) -> str:
        before = None
        while before is not self.program:
            before = self.program
            for reduction, in_chunks in REDUCTIONS:
                self._reduce(reduction, in_chunks)
                # With fewer registers, fewer values are needed to cause a spill.
                if self.k > 1 and not self._attempt({}, 1):
                    self._attempt({}, self.k - 1)
        return self.program.source.text

    def _reduce(self, reduction: Callable[[tree.Program], Iterator[Edit]], in_chunks: bool) -> None:
        edits = list(reduction(self.program))
        chunk = max(len(edits) // 2, 1) if in_chunks else 1
        while chunk:
            start = 0
            while start < len(edits) and len(self.tried) < _MOST_TRIES:
                together = {
                    p: new for edit in edits[start : start + chunk] for p, new in edit.items()
                }
                if self._attempt(together, self.k):
                    edits = list(reduction(self.program))
                else:
                    start += chunk
            chunk //= 2

    def _attempt(self, edit: Edit, k: int) -> bool:
        program = self._mended(edited(self.program, k, edit), k)
        if program is None:
            return False
        text = program.source.text
        if text in self.tried or _size(program, k) >= _size(self.program, self.k):
            return False
        if not self._keeps_promises(program, k):
            return False
        self.tried.add(text)
        if not self.fails(text):
            return False
        self.program, self.k = program, k
        return True

    def _mended(self, text: str, k: int) -> tree.Program | None:
        """With a first value for each local that lost it, and without what is no longer used."""
        for _ in range(_MOST_MENDINGS):
            try:
                program = parse(text)
            except FriendTJError:
                return None
            if errors := resolve(program):
                edit = _initialisers(program, errors)
                if not edit:
                    return None
            else:
                edit = _unused_declarations(program)
                edit |= {} if self.allows_dead_code else _dead_assignments(program)
                if not edit:
                    return program
            text = edited(program, k, edit)
        return None

    def _keeps_promises(self, program: tree.Program, k: int) -> bool:
        return (
            (in_course_scope(program) or not self.needs_course_scope)
            and execute(program, False, _MOST_STEPS).error is None
            and (not self.needs_portable or _is_portable(program, k))
        )


def _size(program: tree.Program, k: int) -> tuple[int, ...]:
    leaves = [leaf for leaf in tree.walk(program) if isinstance(leaf, tree.Leaf)]
    names = sum(type(leaf) is tree.Name for leaf in leaves)
    return program.source.text.count("\n"), len(leaves), names, k


def _is_portable(program: tree.Program, k: int) -> bool:
    return Rewriter(program).plan(Options(k)).obstacle is None


def _initialisers(program: tree.Program, errors: list[Diagnostic]) -> Edit:
    """Nothing, unless each error is at a local that may just lack a value."""
    places = {(error.line, error.column) for error in errors}
    edit: Edit = {}
    for method in program.methods:
        first = next((n for n in method.body.statements if type(n) is not tree.Declaration), None)
        for name in variable_uses(method):
            place, variable = program.source.position(name.start), name.variable
            if first and place in places and variable and variable.kind == LOCAL:
                places.remove(place)
                line = f"{variable.name} = {simplest_value(variable.type)} ;"
                edit.setdefault(first, [first]).insert(-1, line)
    return {} if places else edit


def _unused_declarations(program: tree.Program) -> Edit:
    used = {name.variable for name in variable_uses(program)}
    fields = (node for node in tree.walk(program) if type(node) is tree.FieldAccess)
    used |= {getattr(node, "variable", None) for node in fields}  # `System.out` has none
    return {
        node: []
        for node in tree.walk(program)
        if type(node) is tree.Declaration and isinstance(node.parent, tree.Block | tree.Class)
        if node.name.variable not in used
    }


def _dead_assignments(program: tree.Program) -> Edit:
    edit: Edit = {}
    for analysis in Rewriter(program).analyses:
        for instr in dead_assignments(analysis.function):
            if instr.node:
                edit |= deleted(instr.node)
    return edit
