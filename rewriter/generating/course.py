"""Writes a random program in course scope.

It is `main` and families of methods. A family is a class, and perhaps a subclass that overrides
one of its methods. A method calls only later ones of its family, or itself with a smaller depth,
so every run ends.
"""

from random import Random

from rewriter.generating.course_writer import Callee, CourseWriter, signature
from rewriter.generating.variables import Style

_METHOD_LINES = 45
_FAMILY_SIZE = 4
_MAIN_LINES = 12
_LINES_BESIDE_BODY = 5  # of a method: its heading, its result, and the call that reaches it
_VERBS = ("mix", "fold", "scan", "blend")


def write_program(
    random: Random, style: Style, name: str, size: int, methods: int | None
) -> list[str]:
    left = methods or max(1, round(size / _METHOD_LINES + random.uniform(-0.5, 0.5)))
    lines = max(size - _MAIN_LINES, 0) // left - _LINES_BESIDE_BODY
    classes: list[str] = []
    heads: list[Callee] = []
    while left:
        count = min(left, _FAMILY_SIZE)
        text, head = _family(random, style, len(heads), count, lines)
        classes += text
        heads.append(head)
        left -= count
    main = CourseWriter(random, style, None, []).method(0, heads)
    return [f"class {name} {{", *main, "}", *classes]


def _family(
    random: Random, style: Style, number: int, count: int, lines: int
) -> tuple[list[str], Callee]:
    """The lines of a class and its subclass, with `count` methods in all, and the first method."""
    suffix = str(number + 1) if number else ""
    base, derived = f"Worker{suffix}", f"Helper{suffix}"
    has_override = count > 1 and random.random() < 0.5
    count -= has_override
    overridden = random.randrange(count) if has_override else None
    classes = (base, derived) if has_override else (base,)
    callees: list[Callee] = []
    own: list[str] = []
    overrides: list[str] = []
    for position in reversed(range(count)):
        callee = signature(random, _VERBS[position], classes)
        steps = 0
        for text in (own, overrides)[: 1 + (position == overridden)]:
            method = CourseWriter(random, style, callee, callees)
            text[:0] = method.method(lines, callees[-1:])
            steps = max(steps, method.steps)
        callees.append(callee._replace(steps=steps))
    text = [f"class {base} {{", *own, "}"]
    if has_override:
        text += [f"class {derived} extends {base} {{", *overrides, "}"]
    return text, callees[-1]
