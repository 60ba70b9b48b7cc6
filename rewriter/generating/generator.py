"""Random programs that are valid, end soon, print what they compute and keep the registers busy.

A program is `main` and families of methods. A family is a class, and perhaps a subclass that
overrides one of its methods. A method calls only later ones of its family, or itself with a
smaller depth, so every run ends.
"""

from collections.abc import Iterable
from random import Random

from grammar.limits import check_k
from rewriter.generating.cases import write_case
from rewriter.generating.course_writer import Callee, CourseWriter, Style
from rewriter.generating.features import check_features
from rewriter.generating.full_writer import FIELDS, FullWriter

SCOPES = {"course": CourseWriter, "full": FullWriter}
DEFAULT_SIZE = 100
MAX_PRESSURE = 20
_METHOD_LINES = 45
_FAMILY_SIZE = 4
_MAIN_LINES = 12
_LINES_BESIDE_BODY = 5  # of a method: its heading, its result, and the call that reaches it
_VERBS = ("mix", "fold", "scan", "blend")


def program_name(seed: int, index: int) -> str:
    return f"P{seed}_{index:03}".replace("-", "m")


def generate(
    seed: int = 0,
    index: int = 0,
    *,
    size: int = DEFAULT_SIZE,
    k: int | None = None,
    scope: str = "course",
    dead_code: bool = False,
    methods: int | None = None,
    pressure: int | None = None,
    features: Iterable[str] | None = None,
) -> str:
    """Program number `index` of a seed, about `size` lines long, with a portable allocation.

    Unless they are given, k is from 1 to 5, and the size decides the number of `methods`.
    With `dead_code`, some assignments are never read. `pressure` is about how many values each
    method holds at once; unless it is given, a few more than k.

    With `features`, it is a test case that uses those and what they need. All right allocators
    need the same slots for it, and k is raised where that takes more registers.
    """
    if scope not in SCOPES:
        raise ValueError(f"scope must be one of {', '.join(SCOPES)}")
    if pressure is not None and not 1 <= pressure <= MAX_PRESSURE:
        raise ValueError(f"pressure must be from 1 to {MAX_PRESSURE}")
    check_k(k)
    random = Random(f"{seed}/{index}")
    if features is not None:
        if scope != "course" or methods or pressure:
            raise ValueError("features cannot be combined with scope, methods or pressure")
        features = check_features([*features, *["dead-definitions"] * dead_code])
        return write_case(random, program_name(seed, index), features, size, k or 0)
    style = Style(random.randint(1, 5) if k is None else k, dead_code, pressure)
    left = methods or max(1, round(size / _METHOD_LINES + random.uniform(-0.5, 0.5)))
    lines = max(size - _MAIN_LINES, 0) // left - _LINES_BESIDE_BODY
    classes: list[str] = []
    heads: list[Callee] = []
    while left:
        count = min(left, _FAMILY_SIZE)
        text, head = _family(random, style, SCOPES[scope], len(heads), count, lines)
        classes += text
        heads.append(head)
        left -= count
    main = SCOPES[scope](random, style, None, []).method(0, heads)
    return "\n".join(
        [f"/*{style.k}*/", f"class {program_name(seed, index)} {{", *main, "}", *classes, ""]
    )


def _family(
    random: Random, style: Style, writer: type[CourseWriter], number: int, count: int, lines: int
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
        callee = writer.signature(random, _VERBS[position], classes, callees)
        steps = 0
        for text in (own, overrides)[: 1 + (position == overridden)]:
            method = writer(random, style, callee, callees)
            text[:0] = method.method(lines, callees[-1:])
            steps = max(steps, method.steps)
        callees.append(callee._replace(steps=steps))
    text = [f"class {base} {{", *(FIELDS if writer is FullWriter else ()), *own, "}"]
    if has_override:
        text += [f"class {derived} extends {base} {{", *overrides, "}"]
    return text, callees[-1]
