"""Prints tokens in one standard layout: a statement on each line, and no comments."""

from collections.abc import Iterable

from grammar.tokens import LITERAL_KINDS

_NO_SPACE_BEFORE = (";", ",", ".", ")", "[", "]", "}")
_NO_SPACE_AFTER = ("(", "[", ".", "!", "~", "@", "{")
_SIGNS, _STEPS = ("+", "-"), ("++", "--")


def lay_out(tokens: Iterable[str]) -> list[str]:
    lines: list[str] = []
    line, last, depth = "", "", 0
    brackets = 0  # that are open in this line, the braces of array initialisers among them
    after_operand = after_prefix = False
    for token in filter(None, tokens):
        if not line and (last, token) in (("{", "}"), ("}", "else")):
            line = lines.pop() + " " * (token == "else")
        elif not line:
            line = "  " * (depth - (token == "}"))
        elif not (
            token in _NO_SPACE_BEFORE
            or last in _NO_SPACE_AFTER
            or (token in ("(", *_STEPS) and after_operand and last != ")")
            or (after_prefix and token[0] not in _SIGNS)
        ):
            line += " "
        line += token
        if token == "(" or (token == "{" and (brackets or last in ("=", "]"))):
            brackets += 1
        elif brackets:
            brackets -= token in (")", "}")
        elif token in ("{", "}", ";"):
            depth += (token == "{") - (token == "}")
            lines.append(line)
            line = ""
        after_prefix = token in (*_SIGNS, *_STEPS) and not after_operand
        is_operand = token not in LITERAL_KINDS or token in (")", "]", "this", "super")
        after_operand = is_operand or (token in _STEPS and after_operand)
        last = token
    return lines
