"""Cuts text into the grammar's tokens with one regular expression.

It is many times faster than the generated lexer, against which it is tested.
"""

import re
from collections.abc import Iterator

from grammar.diagnostics import Source
from grammar.generated.FriendTJParser import FriendTJParser as Vocabulary
from grammar.tree import Leaf, Literal, Name, This
from grammar.types import PRIMITIVES

Token = tuple[int, Leaf]  # its kind, and its leaf

EOF = -1
COMMENT = r"//[^\r\n]*|/\*(?s:.*?)\*/"

_ARITHMETIC = "+ - * / % & | ^ << >> >>>"
_CLASSES = {
    Vocabulary.ACCESS: "public protected private",
    Vocabulary.PRIMITIVE: " ".join(PRIMITIVES),
    Vocabulary.SELF: "this super",
    Vocabulary.STEP: "++ --",
    Vocabulary.INFIX: f"{_ARITHMETIC} || && < > == != <= >=",
    Vocabulary.SIGN: "+ -",
    Vocabulary.NOT: "! ~",
    Vocabulary.COMPOUND: " ".join(operator + "=" for operator in _ARITHMETIC.split()),
    Vocabulary.LITERAL: "true false null",
    Vocabulary.FOREIGN: """abstract assert byte case catch const default enum finally goto
        implements interface native package short strictfp switch synchronized throw throws
        transient try volatile _ -> :: ...""",
}
# The kinds of the keywords and operators.
LITERAL_KINDS = {text: kind for kind, texts in _CLASSES.items() for text in texts.split()}
LITERAL_KINDS |= {
    name[1:-1]: kind for kind, name in enumerate(Vocabulary.literalNames) if name[0] == "'"
}

# Negated, because a class that lists all of Unicode takes long to compile.
_ID = r"[^\0-#%-@\[-^`{-\x7f][^\0-#%-/:-@\[-^`{-\x7f]*+"
_NUMBER = (
    r"(?:0[xX][0-9a-fA-F_.]*(?:[pP][-+])?"
    r"|(?:[0-9][0-9_]*(?:\.[0-9_]*)?|\.[0-9][0-9_]*)(?:[eE][-+][0-9])?)[0-9a-zA-Z_]*"
)
_OPERATOR = r"\+\+|--|&&|\|\||->|::|\.\.\.|(?:<<|>>>?|[-+*/%&|^<>=!])=?"
_TEXT = r'''"""(?s:.*?)"""|"(?:[^"\\\r\n]|\\[^\r\n])*+"?|'(?:[^'\\\r\n]|\\[^\r\n])*+'?'''
_TOKEN = re.compile(
    rf"([ \t\f\r\n]*+(?:(?:{COMMENT})[ \t\f\r\n]*+)*+)"
    rf"({_ID}|[();,]|/\*(?s:.*)|{_OPERATOR}|{_NUMBER}|{_TEXT}|.|\Z)"
)
_BATCH = 50_000

_LEAVES: dict[int, type[Leaf]] = dict.fromkeys(range(EOF, len(Vocabulary.symbolicNames)), Leaf)
_LEAVES |= {Vocabulary.ID: Name, Vocabulary.SELF: This, Vocabulary.LITERAL: Literal}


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
        if first.isalpha() or first in "_$" or not first.isascii():
            kind = Vocabulary.ID if illegal_character(text) is None else Vocabulary.OTHER
        elif text.startswith('"""'):
            kind = Vocabulary.FOREIGN
        elif first in "0123456789.'\"":
            kind = Vocabulary.LITERAL
        else:
            kind = Vocabulary.OPEN_COMMENT if text.startswith("/*") else Vocabulary.OTHER
        self[text] = kind
        return kind


def batches(source: Source) -> Iterator[tuple[list[int], list[Leaf]]]:
    """The kinds and leaves of all the tokens, some thousands at a time.

    The last is EOF, twice, so that the parser can take it and still look ahead.
    """
    kind_of = _Kinds(LITERAL_KINDS | {"": EOF}).__getitem__
    rest, offset, new = source.text, 0, object.__new__
    while True:
        # Between each two matches there is nothing, and a match is a prefix and a value.
        pieces = _TOKEN.split(rest, maxsplit=_BATCH)
        rest, values, start = pieces[-1], pieces[2::3], offset
        kinds = list(map(kind_of, values))
        leaves = [new(_LEAVES[kind]) for kind in kinds]  # `Leaf.__init__` would double the time
        for leaf, prefix, value in zip(leaves, pieces[1::3], values, strict=True):
            leaf.prefix, leaf.value = prefix, value
            leaf.start = offset = offset + len(prefix)
            offset += len(value)
        if source.text.find("\\u", start, offset) >= 0:
            _refuse_unicode_escapes(source, leaves)
        if kinds[-1] == EOF:
            yield [*kinds, EOF], [*leaves, leaves[-1]]
            return
        yield kinds, leaves


def tokenise(source: Source) -> Iterator[Token]:
    """The tokens before EOF."""
    for kinds, leaves in batches(source):
        yield from (token for token in zip(kinds, leaves, strict=True) if token[0] != EOF)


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
