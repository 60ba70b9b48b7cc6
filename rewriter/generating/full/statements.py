"""Runs of random statements, with branches, loops and jumps."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from rewriter.generating.full import simple
from rewriter.generating.full.expressions import expression, value
from rewriter.generating.full.idioms import IDIOMS
from rewriter.generating.full.method import Method
from rewriter.generating.full.syntax import Code

_DEEPEST_NESTING = 3


class _Loop(NamedTuple):
    """`{i}` and `{j}` are its counters, of type `counts`, and `{n}` is the number of rounds.

    They step before anything in the body, which may `continue`.
    """

    opening: str
    before: str = ""
    first: tuple[str, ...] = ()
    closing: str = "}}"
    counts: str = "int"


_LOOPS = (
    *[_Loop("for (int {i} = 0; {i} < {n}; {i}++)")] * 4,
    _Loop("for (long {i} = {n}; {i} > 0; {i} -= 1)", counts="long"),
    _Loop("for (char {i} = 'a'; {i} < 'a' + {n}; ++{i})", counts="char"),
    _Loop("for (int {i} = 0, {j} = 2 * {n}; {i} < {j}; {i}++, {j}--)"),
    _Loop("for ({i} = 1, {j} = {n}; {i} <= {j}; {i} = {i} + 1)", "int {i}, {j};"),
    *[_Loop("while ({i} > 0)", "int {i} = {n};", ("{i}--;",))] * 2,
    _Loop("while ({i}-- > 0)", "int {i} = {n};"),
    _Loop("do", "int {i} = 0;", ("{i} += 1;",), "}} while ({i} < {n});"),
    _Loop("do", "int {i} = 0;", (), "}} while (++{i} < {n});"),
    _Loop("for (int {i} = 0, {j} = {i}++; {i} <= {n}; {j} += {i}++)"),
    _Loop("while (({j} = {i}++) < {n} && {j} >= 0)", "int {i} = 0, {j};"),
    _Loop("do", "int {i} = 1;", (), "}} while ({i} < {n} && {i}++ > 0);"),
    _Loop("while (true)", "int {i} = 0;", ("if ({i} == {n}) break;", "{i}++;")),
    _Loop("for (;;)", "int {i} = {n};", ("{i}--;", "if ({i} < 0) break;")),
)


def statements(method: Method, size: int) -> None:
    """About `size` lines."""
    end = len(method.lines) + size
    while (room := end - len(method.lines)) > 0:
        nests = method.nesting < _DEEPEST_NESTING
        is_full = len(method.names.free) >= method.pressure
        kinds: dict[Callable[[Method], object], float] = {
            partial(_maybe_calling, simple.declaration): 1.5 if is_full else 9,
            partial(_maybe_calling, simple.assignment): 5,
            partial(_maybe_calling, simple.update): 5,
            partial(_maybe_calling, simple.store): 2,
            partial(_maybe_calling, simple.output): 1.5,
            simple.some_call: 1,
            method.random.choice(IDIOMS): 3,
            partial(_branch, size=min(room, 12)): 3.5 * (nests and room > 1),
            partial(_loop, size=min(room, 12)): 4 * (nests and room > 3),
            partial(_block, size=min(room, 5)): 0.4 * (nests and room > 3),
            _jump: 3 * bool(method.loops),
            _early_return: 0.7 * (method.result is not None),
        }
        method.random.choices(list(kinds), list(kinds.values()))[0](method)
        free = method.names.free
        if not method.nesting and len(free) > method.pressure:
            _retire(method, method.random.sample(free, len(free) - method.pressure))


def _retire(method: Method, leaving: list[str]) -> None:
    simple.settle(method, leaving)
    for name in leaving:
        method.names.retire(name)


def _maybe_calling(write: Callable[[Method], None], method: Method) -> None:
    can_call = bool(method.members.methods or method.members.constructors)
    with simple.calling(method, can_call and method.chance(0.12)):
        write(method)


def return_statement(method: Method) -> str:
    assert method.result
    with method.setting(may_write=method.style.dead_code):
        return "return;" if method.result == "void" else f"return {value(method, method.result)};"


def needs_a_call(method: Method) -> bool:
    """Whether the result is of objects, which may have to be made."""
    return (method.result or "").rstrip("[]") in method.members.constructors


def _early_return(method: Method) -> None:
    if not needs_a_call(method):
        condition = expression(method, "boolean")
        method.emit(f"if ({condition}) {return_statement(method)}")


def _jump(method: Method) -> None:
    keyword = method.random.choice(("break", "continue"))
    method.emit(f"if ({expression(method, 'boolean')}) {keyword};")


@contextmanager
def _scope(method: Method) -> Iterator[None]:
    """What is declared inside ends with it, and what gets its first value there loses it."""
    names = method.names
    declared, ready = set(names.types), set(names.ready)
    method.nesting += 1
    yield
    _retire(method, [name for name in names.ready if name not in ready])
    _forget(method, [name for name in names.types if name not in declared])
    method.nesting -= 1


def _forget(method: Method, ended: list[str]) -> None:
    names = method.names
    names.locked = [name for name in names.locked if name not in ended]
    for name in ended:
        del names.types[name]


@contextmanager
def _region(method: Method, may_call: bool) -> Iterator[None]:
    """A statement with several paths. If one may call, all start as if a call had been made."""
    if may_call:
        simple.before_calls(method)
        method.after_call(0)
    with method.setting(may_call=may_call):
        yield


def _block(method: Method, size: int) -> None:
    method.emit("{")
    with _scope(method):
        statements(method, size - 2)
    method.emit("}")


def _condition(method: Method) -> Code:
    with method.setting(is_calling=method.may_call and method.chance(0.5)):
        return expression(method, "boolean")


def _branch(method: Method, size: int) -> None:
    names = method.names
    tests = method.random.choices((1, 2), (5, 1))[0]
    arms = tests + (size > 4 and method.chance(0.5))
    with _region(method, method.may_call and method.chance(0.25)):
        start = len(method.lines)
        unread: list[str] = []
        for arm in range(arms):
            test = f"if ({_condition(method)}) " if arm < tests else ""
            method.emit(f"{'} else ' * bool(arm)}{test}{{")
            before = names.unread.copy()
            with _scope(method):
                statements(method, method.random.randint(1, max(size // arms - 2, 1)))
            unread += names.unread
            names.unread = before
        names.unread = list(dict.fromkeys(names.unread + unread))
    _close(method, start, "}")


def _loop(method: Method, size: int) -> None:
    names, form = method.names, method.random.choice(_LOOPS)
    i = method.declare(form.counts, "ijk"[method.loops])
    counters = [i, method.declare(form.counts, "last")] if "{j}" in form.opening else [i]
    rounds = method.random.randint(2, 4)
    parts = {"i": i, "j": counters[-1], "n": rounds}
    may_call = method.may_call and method.chance(0.3) and all(map(names.save, counters))
    with _region(method, may_call):
        if form.before:
            method.emit(form.before.format_map(parts))
        start, before = len(method.lines), names.unread.copy()
        method.emit(f"{form.opening.format_map(parts)} {{")
        names.ready += counters
        names.locked += counters
        inner = method.setting(rounds=method.rounds * rounds, loops=method.loops + 1)
        with inner, _scope(method):
            for line in form.first:
                method.emit(line.format_map(parts))
            statements(method, method.random.randint(1, size - 3))
    for name in counters:
        names.retire(name)
    names.unread = list(dict.fromkeys(before + names.unread))
    _forget(method, [] if form.before else counters)
    _close(method, start, form.closing.format_map(parts))


def _close(method: Method, start: int, closing: str) -> None:
    """Ends the body that opened at line `start`. One plain statement may lose its braces."""
    opening, *body = method.lines[start:]
    is_plain = len(body) == 1 and re.match(r" *(System\.|[\w.\[\]]+( \S*=|\+\+|--))", body[0])
    if closing == "}" and is_plain and method.chance(0.7):
        method.lines[start] = opening.removesuffix(" {")
    else:
        method.emit(closing)
