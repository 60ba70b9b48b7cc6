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
from rewriter.fuzzing.edits import (
    Edit,
    deleted,
    edited,
    simplest_value,
    undeclared,
    uninitialised,
    variable_uses,
)
from rewriter.fuzzing.reductions import REDUCTIONS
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
        # What the original does not have is taken out as soon as an edit leaves it behind.
        litter = (_unused_declarations, _dead_assignments)
        self.tidiers = [find for find in litter if not find(self.program)]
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
                edit = next(filter(None, (find(program) for find in self.tidiers)), {})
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
    lines = sum(leaf.value in (";", "{") for leaf in leaves)  # whatever the original's layout
    return lines, len(leaves), names, sum(len(leaf.value) for leaf in leaves), k


def _is_portable(program: tree.Program, k: int) -> bool:
    return Rewriter(program).plan(Options(k)).obstacle is None


def _initialisers(program: tree.Program, errors: list[Diagnostic]) -> Edit:
    """Nothing, unless each error is at a local that may just lack a value."""
    places = {(error.line, error.column) for error in errors}
    lacking = set()
    for name in variable_uses(program):
        place = program.source.position(name.start)
        if place in places and name.variable and name.variable.kind == LOCAL:
            places.remove(place)
            lacking.add(name.variable)
    edit: Edit = {}
    for node in _local_declarators(program):
        if node.variable in lacking and node.parent and not node.value:
            # The course's grammar has all the declarations first.
            after = node.parent.get_next_sibling()
            while type(after) is tree.Declaration and not tree.expressions_of(after):
                after = after.get_next_sibling()
            line = f"{node.name.value} = {simplest_value(node.variable.type)} ;"
            edit.setdefault(after, [after]).insert(-1, line)
    return {} if places else edit


def _local_declarators(program: tree.Program) -> Iterator[tree.Declarator]:
    for method in program.methods:
        for node in tree.statements_in(method.body.statements):
            if type(node) is tree.Declaration:
                yield from node.declarators


def _unused_declarations(program: tree.Program) -> Edit:
    used = {name.variable for name in variable_uses(program)}
    # One of each declaration at a time, since two might both take the comma between them.
    unused = {n.parent: n for n in _local_declarators(program) if n.variable not in used}
    return {part: [] for node in unused.values() for part in undeclared(node)}


def _dead_assignments(program: tree.Program) -> Edit:
    edit: Edit = {}
    for analysis in Rewriter(program).analyses:
        for instr in dead_assignments(analysis.function):
            if type(instr.node) is tree.Declaration:
                edit |= uninitialised(instr.part or instr.node.declarators[0])
            elif instr.node:
                edit |= deleted(instr.node)
    return edit
