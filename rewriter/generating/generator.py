"""Random programs that are valid, end soon, print what they compute and keep the registers busy."""

from collections.abc import Iterable
from random import Random

from grammar.limits import check_k
from rewriter.generating import course
from rewriter.generating.composition import write_case
from rewriter.generating.features import check_features
from rewriter.generating.full import classes
from rewriter.generating.variables import Style

SCOPES = {"course": course.write_program, "full": classes.write_program}
DEFAULT_SIZE = 100
MAX_PRESSURE = 20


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
    random, name = Random(f"{seed}/{index}"), program_name(seed, index)
    if features is not None:
        if scope != "course" or methods or pressure:
            raise ValueError("features cannot be combined with scope, methods or pressure")
        features = check_features([*features, *["dead-definitions"] * dead_code])
        return write_case(random, name, features, size, k or 0)
    style = Style(random.randint(1, 5) if k is None else k, dead_code, pressure)
    lines = SCOPES[scope](random, style, name, size, methods)
    return "\n".join([f"/*{style.k}*/", *lines, ""])
