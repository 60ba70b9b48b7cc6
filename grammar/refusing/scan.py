"""Finds, by its tokens alone, all the Java in a file that friendTJ lacks.

The parser stops at the first such construct, and an instructor should not need a run for each.
It looks only at a file that is refused already, so a wrong guess costs a message and no more.
"""

import re
from collections.abc import Iterator
from itertools import islice

from grammar import library
from grammar.diagnostics import Diagnostic, Source, shorten
from grammar.generated.FriendTJParser import FriendTJParser as Vocabulary
from grammar.limits import MAX_REFUSALS
from grammar.refusing import constructs
from grammar.tokens import tokenise
from grammar.types import NUMBER, PRIMITIVES, STRING, unboxed

_MAX_TOKENS = 200_000  # a refusal must be quick
_MARGIN = 12  # empty words on either side, so that a pattern can look past the ends
_OPENERS = {")": "(", "}": "{", "]": "["}
_STATEMENT_ENDS = (";", "{", "}")
_BEFORE_A_METHOD = ("static", "public", "protected", "private", "final", *_STATEMENT_ENDS)
_CLASS_WORDS = ("class", "interface", "enum", "record")
_TYPE_ARGUMENTS = re.compile(r"<[\w$ ,.?\[\]<]*>[\w$ ,.?\[\]<>]*? ?[\w$({)]")
_LIBRARY_METHODS = {
    name
    for owner in (library.OUT, library.MATH, library.MEMORY, STRING, NUMBER)
    for name in owner.methods
}


def foreign_constructs(source: Source) -> list[Diagnostic]:
    """None unless one of them would stop the parser: the checker names the others more surely."""
    scan = _Scan(source)
    found = list(islice(scan.diagnostics(), MAX_REFUSALS))
    return found if scan.stops_parser else []


class _Scan:
    def __init__(self, source: Source) -> None:
        self.source = source
        tokens = list(islice(tokenise(source), _MAX_TOKENS))
        self.starts = [leaf.start for _, leaf in tokens]
        self.words = [leaf.value for _, leaf in tokens] + [""] * _MARGIN
        self.names = {leaf.value for kind, leaf in tokens if kind == Vocabulary.ID}
        self.closers: dict[int, int] = {}
        self.depths: list[int] = []  # how many brackets of any kind are open
        self.balanced = self._match_brackets()
        words = self.words
        self.classes = {words[i + 1] for i, word in enumerate(words) if word in _CLASS_WORDS}
        self.methods = {
            words[i - 1]
            for i, end in self.closers.items()
            if words[i] == "(" and self._ends_type(words[i - 2]) and words[end + 1] != "."
        }
        self.stops_parser = False
        self.known_types = {"String", "Object", *self.classes}

    def _match_brackets(self) -> bool:
        opened: list[int] = []
        for index, word in enumerate(self.words):
            if opened and self.words[opened[-1]] == _OPENERS.get(word):
                self.closers[opened.pop()] = index
            self.depths.append(len(opened))
            if word in ("(", "{", "["):
                opened.append(index)
        return not opened

    def _ends_type(self, word: str) -> bool:
        return word in self.names or word in PRIMITIVES or word in ("void", "]", "byte", "short")

    def diagnostics(self) -> Iterator[Diagnostic]:
        resume = 0
        for index, start in enumerate(self.starts):
            if index < resume:
                continue
            message = self._construct(index)
            self.stops_parser |= bool(message)
            if message := message or self._misuse(index):
                yield self.source.diagnostic(start, message)
            resume = self._skip(index, bool(message))

    def _skip(self, index: int, refused: bool) -> int:
        """Where to go on, so that the parts of one construct are not named again."""
        word = self.words[index]
        if word in ("import", "package", "throw", "throws"):
            return self._next(index, ";", "{")
        if word in ("case", "default"):
            return self._next(index, ":", "->", "{") + 1
        if word == "catch":
            return self.closers.get(index + 1, index)
        if refused and word == "<":
            return self._next(index, ">", ">>", ">>>")
        if refused and word == "new" and self.words[index + 2] == ".":
            return self._next(index, "(", "[")
        if refused and self.words[index + 1] == ".":
            return index + 3
        return index + 2 if word == "@" else index

    def _next(self, index: int, *wanted: str) -> int:
        """The index of the next such word nearby."""
        nearby = range(index + 1, min(index + 200, len(self.starts)))
        return next((i for i in nearby if self.words[i] in wanted), index)

    def _construct(self, index: int) -> str | None:
        words, names = self.words, self.names
        last, word, following = words[index - 1], words[index], words[index + 1]
        if message := constructs.TOKENS.get('"""' if word.startswith('"""') else word):
            return message
        if word == "import":
            ours = [following, *words[index + 3 : index + 7]] == ["static", ".", "Memory", ".", "*"]
            return None if ours else constructs.IMPORT
        if word == "@" and following != "Override":
            return constructs.ANNOTATION
        if word == "for" and words[self._next(index, ":", ";", "?")] == ":":
            return constructs.FOR_EACH
        if word in names and following == ":" and last in _STATEMENT_ENDS:
            return constructs.LABEL
        if word == "<" and (last[:1].isupper() or last in _BEFORE_A_METHOD):
            is_generic = _TYPE_ARGUMENTS.match(" ".join(words[index : index + _MARGIN]))
            return constructs.GENERICS if is_generic else None
        if word == "class" and last == ".":
            return constructs.CLASS_LITERAL
        if word == "class" and self.depths[index] and self.balanced:
            return constructs.NESTED_CLASS
        if word in ("this", "super") and last == "." and words[index - 2] in self.classes:
            return constructs.QUALIFIED_SELF
        if word == "new" and following in names and words[index + 2] == ".":
            return constructs.QUALIFIED_NEW
        if word == "new" and words[index + 2] == "(":
            has_body = words[self.closers.get(index + 2, index) + 1] == "{"
            return constructs.ANONYMOUS_CLASS if has_body else None
        if word == "{" and self.depths[index] == 1 and last in ("static", *_STATEMENT_ENDS):
            return constructs.INITIALISER_BLOCK if self.balanced else None
        if following in names:
            if word == "record" and words[index + 2] == "(" and not self.depths[index]:
                return constructs.RECORD
            if word == "instanceof" and words[index + 2] in names:
                return constructs.PATTERN
        return None

    def _initialiser_calls(self, index: int) -> bool:
        words = self.words
        equals = self._next(index, "=", "(", ";", "{")
        return words[equals] == "=" and any(
            words[i + 1] == "(" and (words[i] in self.methods or words[i] in self.classes)
            for i in range(equals, self._next(equals, ";"))
        )

    def _misuse(self, index: int) -> str | None:
        """What parses, and is refused by the checker."""
        words = self.words
        last, word, following = words[index - 1], words[index], words[index + 1]
        if word == "static" and self._initialiser_calls(index):
            return constructs.STATIC_CALL
        if word not in self.names:
            return None
        if word == "var" and following in self.names:
            return constructs.VAR
        known = None if word in self.classes else library.CLASSES.get(word)
        if known and following == "." and words[index + 2] in self.names:
            name = f"{word}.{words[index + 2]}"
            is_ours = name == "System.out" or words[index + 2] in (*known.fields, *known.methods)
            return None if is_ours else constructs.not_in_library(shorten(name))
        if last == "." and following == "(":
            if word in self.methods or word in _LIBRARY_METHODS:
                return None
            owner = words[index - 2]
            is_class = owner in self.names and owner[0].isupper()
            return constructs.not_in_library(shorten(f"{owner}.{word}" if is_class else word))
        is_type = last == "new" or (following in self.names and last in (*_STATEMENT_ENDS, "("))
        if is_type and word[0].isupper() and len(word) > 1 and word not in self.known_types:
            self.known_types.add(word)
            if known and unboxed(known) is not known:
                return constructs.boxing(unboxed(known))
            return constructs.no_class(shorten(word))
        return None
