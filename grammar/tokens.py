"""Cuts text into the grammar's tokens with one regular expression.

It is many times faster than the generated lexer, against which it is tested. Keywords and
operators come from the grammar's own vocabulary.
"""

import re
from itertools import accumulate

from grammar.diagnostics import Source
from grammar.generated.FriendTJParser import FriendTJParser as Vocabulary
from grammar.tree import Leaf, Literal, Name, This
from grammar.unsupported import JAVA_KEYWORDS

EOF = -1
LITERAL_KINDS = {
    name[1:-1]: kind for kind, name in enumerate(Vocabulary.literalNames) if name[0] == "'"
}
COMMENT = r"//[^\r\n]*|/\*(?s:.*?)\*/"

_OPERATORS = "|".join(re.escape(t) for t in LITERAL_KINDS if len(t) == 2 and not t.isalpha())
_JAVA_OPERATOR = r"\+\+|--|[-+*/%&|^]=|<<|>>|->"
# Negated, because a class that lists all of Unicode takes long to compile.
_ID = r"[^\0-#%-@\[-^`{-\x7f][^\0-#%-/:-@\[-^`{-\x7f]*+"
_NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+][0-9])?[0-9a-zA-Z_]*"
_TOKEN = re.compile(
    rf"([ \t\f\r\n]*+(?:(?:{COMMENT})[ \t\f\r\n]*+)*+)"
    rf'({_ID}|[();,]|/\*(?s:.*)|{_OPERATORS}|{_JAVA_OPERATOR}|{_NUMBER}|"[^"\r\n]*"|.|\Z)'
)
_FLOAT = r"(?:[0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=[eEfF]))(?:[eE][-+]?[0-9]+)?[fF]?"

_LEAVES: dict[int, type[Leaf]] = dict.fromkeys(range(EOF, len(Vocabulary.symbolicNames)), Leaf)
_LEAVES |= {Vocabulary.ID: Name, LITERAL_KINDS["this"]: This}
_LEAVES |= dict.fromkeys((Vocabulary.INT, Vocabulary.FLOAT), Literal)
_LEAVES |= {LITERAL_KINDS[word]: Literal for word in ("true", "false", "null")}


def illegal_character(name: str) -> int | None:
    """The index of the first character that Java does not allow in a name."""
    if name.isascii():
        return None
    from unicodedata import category

    for index, character in enumerate(name):
        kind = category(character)
        letter = kind[0] == "L" or kind in ("Nl", "Sc", "Pc")
        if not letter and not (index and kind in ("Nd", "Mn", "Mc")):
            return index
    return None


class _Kinds(dict[str, int]):
    """Token kinds by text, each worked out once."""

    def __missing__(self, text: str) -> int:
        first = text[0]
        if text in JAVA_KEYWORDS:
            kind = Vocabulary.JAVA_KEYWORD
        elif first.isalpha() or first in "_$" or not first.isascii():
            kind = Vocabulary.ID if illegal_character(text) is None else Vocabulary.OTHER
        elif text.isdigit():
            kind = Vocabulary.INT if first != "0" or text == "0" else Vocabulary.JAVA_NUMBER
        elif first.isdigit() or first == ".":
            kind = Vocabulary.FLOAT if re.fullmatch(_FLOAT, text) else Vocabulary.JAVA_NUMBER
        elif len(text) == 1:
            kind = Vocabulary.OTHER
        elif first == '"':
            kind = Vocabulary.JAVA_STRING
        else:
            kind = Vocabulary.OPEN_COMMENT if text[:2] == "/*" else Vocabulary.JAVA_OPERATOR
        self[text] = kind
        return kind


def tokenise(source: Source) -> tuple[list[int], list[Leaf]]:
    """The kind and the leaf of each token. The last one is EOF."""
    pieces = _TOKEN.split(source.text)
    if len(pieces) > 4 and not pieces[-5]:
        del pieces[-3:]  # after trailing white space, the end matches a second time
    values = pieces[2::3]
    starts = list(accumulate(map(len, pieces)))[1::3]
    kinds = list(map(_Kinds(LITERAL_KINDS | {"": EOF}).__getitem__, values))
    leaves = [
        _LEAVES[kind](value, prefix, start)
        for kind, value, prefix, start in zip(kinds, values, pieces[1::3], starts, strict=True)
    ]
    if "\\u" in source.text:
        _refuse_unicode_escapes(source, leaves)
    return kinds, leaves


def _refuse_unicode_escapes(source: Source, leaves: list[Leaf]) -> None:
    """javac reads `\\u` even in a comment, where it can end the comment or break the build."""
    for leaf in leaves:
        for match in re.finditer(r"\\\\|\\u+([0-9a-fA-F]{4})?", leaf.prefix):
            if match[0] != "\\\\" and (not match[1] or chr(int(match[1], 16)) in "\r\n*/\\"):
                raise source.error(
                    leaf.start - len(leaf.prefix) + match.start(),
                    "javac reads `\\u` as a Unicode escape, even in a comment; write `\\\\u`",
                )


def is_name(text: str) -> bool:
    return bool(re.fullmatch(_ID, text)) and _Kinds(LITERAL_KINDS)[text] == Vocabulary.ID
