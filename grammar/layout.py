"""Prints tokens in one standard layout: a statement on each line, and no comments."""

from collections.abc import Iterable

from grammar.tokens import LITERAL_KINDS

_NO_SPACE_BEFORE = (";", ",", ".", ")", "[", "]")
_NO_SPACE_AFTER = ("", "(", "[", ".", "!")


def lay_out(tokens: Iterable[str]) -> list[str]:
    lines: list[str] = []
    line, last, depth, brackets = "", "", 0, 0
    for token in filter(None, tokens):
        if (last, token) in (("{", "}"), ("}", "else")):
            line = lines.pop() + " " * (token == "else")
        elif not line:
            line = "  " * (depth - (token == "}"))
        elif not (
            token in _NO_SPACE_BEFORE
            or last in _NO_SPACE_AFTER
            or (token == "(" and last not in LITERAL_KINDS)
        ):
            line += " "
        line += token
        depth += (token == "{") - (token == "}")
        brackets += (token == "(") - (token == ")")
        last = token
        if token in ("{", "}", ";") and not brackets:
            lines.append(line)
            line = ""
    return lines
