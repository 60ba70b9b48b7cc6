"""The `/*k*/` comment that heads a program."""

import re
from typing import NamedTuple

from grammar import tree
from grammar.diagnostics import shorten
from grammar.limits import MAX_K, check_k
from grammar.tokens import COMMENT

_HEADER = re.compile(rf"/\*(\s*)(-?[0-9]+)(\s*)\*/|{COMMENT}")


class Header(NamedTuple):
    digits: str
    start: int
    end: int


def find_header(program: tree.Program) -> Header | None:
    """Among the comments before the code, `/*2*/` wins over `/* 2024 */`, then the first."""
    found = [m for m in _HEADER.finditer(program.source.text, 0, program.start) if m[2]]
    if not found:
        return None
    match = min(found, key=lambda m: bool(m[1] or m[3]))
    return Header(match[2], *match.span())


def register_limit(program: tree.Program, k: int | None = None) -> int:
    """`k` if it is given, or else the header's."""
    if k is not None:
        check_k(k)
        return k
    header = find_header(program)
    if header is None:
        message = "the number of registers is missing: start the file with `/*2*/`, or pass `-k 2`"
        raise program.source.error(program.start, message)
    if len(header.digits) > 20 or not 0 <= int(header.digits) <= MAX_K:
        message = f"k is {shorten(header.digits, 24)}, past the limit: it must be from 0 to {MAX_K}"
        raise program.source.error(header.start, message)
    return int(header.digits)
