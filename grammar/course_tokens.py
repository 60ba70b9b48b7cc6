"""The tokens of the course's own lexer, which are not Java's.

It takes the longest match, so `*/` is a token even in `a *// comment`. A comment that it does
not know, such as `/* this */`, falls apart into tokens that its parser then refuses.
"""

import re
from itertools import islice

from grammar.queries import MARK

RESERVED = frozenset(
    {"boolean", "class", "else", "extends", "false", "float", "for", "if", "int", "interface"}
    | {"length", "main", "new", "public", "return", "static", "String", "this", "true", "void"}
    | {"while", MARK}
)
RESERVED_IN_TARGETS = frozenset({"Object", "load", "store"})

# The tokens that hold a value go by these names, which no text can be taken for.
NAME, INT, FLOAT, HEADER = "a name", "a number", "a decimal", "the header `/*k*/`"
IMPORT, ALLOCA, END = "`import static a5.Memory.*;`", "`alloca(N);`", "the end of the file"

_LETTERS = (
    *((0xC0, 0xD6), (0xD8, 0xF6), (0xF8, 0x1FFF), (0x3040, 0x318F)),
    *((0x3300, 0x337F), (0x3400, 0x3D2D), (0x4E00, 0x9FFF), (0xF900, 0xFAFF)),
)
# Negated, because a class that lists the letters takes long to compile.
_WORD = r"[^\0-#%-@\[-^`{-\x7f][^\0-#%-/:-@\[-^`{-\x7f]*+"
_INT = "(?:[1-9][0-9]*+|0)"
_TOKEN = re.compile(
    r"(?:[ \t\f\r\n]++|//[^\r\n]*+[\r\n]|/\*\*(?s:.*?)\*/)*+"
    r"([();{},=]|System\.out\.println|import static [^\s.]++\.Memory\.\*;"
    rf"|alloca\({_INT}\);|{_WORD}|/\*{_INT}\*/|{_INT}?\.[0-9]*[1-9]|{_INT}"
    r"|/\*\*(?s:.*)|/\*|\*/|//|&&|\|\||[<!]=|.|\Z)"
)


def kinds_and_texts(text: str, is_target: bool) -> tuple[list[str], list[str]]:
    """The kind of a keyword or an operator is its text. The last token is END."""
    texts = _TOKEN.findall(text)
    kinds = {token: _kind(token, is_target) for token in set(texts)}
    return [kinds[token] for token in texts], texts


def offset_of(text: str, index: int) -> int:
    """Where a token starts. Only an error needs it, so it is found again."""
    return next(islice(_TOKEN.finditer(text), index, None)).start(1)


def _kind(token: str, is_target: bool) -> str:
    if not token:
        return END
    if token in RESERVED or (is_target and token in RESERVED_IN_TARGETS):
        return token
    if token.isascii() and token[-1].isdigit() and token[0] in ".0123456789":
        return FLOAT if "." in token else INT
    if all(map(is_letter_or_digit, token)):
        return NAME
    if token.startswith("/*") and token[2:-2].isdigit():
        return HEADER
    if token.startswith("import static "):
        return IMPORT
    return ALLOCA if token.startswith("alloca(") else token


def is_letter_or_digit(character: str) -> bool:
    if character.isascii():
        return character.isalnum() or character in "_$"
    return any(first <= ord(character) <= last for first, last in _LETTERS)
