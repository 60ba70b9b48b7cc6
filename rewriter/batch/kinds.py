"""Tells from a file's tokens what it is. It need not parse, and a comment counts for nothing."""

from grammar.diagnostics import FriendTJError, Source
from grammar.tokens import tokenise


def _words(text: str) -> list[str]:
    try:
        return [leaf.value for _, leaf in tokenise(Source(text.removeprefix("\ufeff"), ""))]
    except FriendTJError:
        return []


def is_target(text: str) -> bool:
    """It imports a `Memory` class, and calls `alloca`."""
    words = _words(text)
    imports = " ".join(words[: words.index("class")]) if "class" in words else ""
    return imports.startswith("import static ") and " . Memory . " in imports and "alloca" in words


def is_memory_class(text: str) -> bool:
    """For a file named `Memory.java`, as a program may be too."""
    words = _words(text)
    has_package, has_alloca = words[:1] == ["package"], "alloca" in words
    if "main" in words:
        return has_package and has_alloca
    return has_package or has_alloca
