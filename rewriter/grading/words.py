"""Turns a command, as someone typed it, into words. No shell ever reads it."""

import glob
import os
import re
import shlex
import sys

_SHELL_OPERATORS = ("&&", "||", "|", "<", ">")
_FILE_PATTERN = re.compile(r"\*.*\.\w+$")  # `src/*.java`, but not Java's class path `lib/*`


def split_words(text: str) -> list[str]:
    """Raises ValueError, with a message that follows the command's name."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""  # there a backslash parts folders
    try:
        words = list(lexer)
    except ValueError as error:
        raise ValueError(f"cannot be split into words: {str(error).lower()}") from None
    if not words:
        raise ValueError("is empty")
    return words


def split_build(text: str) -> list[str]:
    """A build may be empty."""
    return split_plain(text) if text.strip() else []


def split_plain(text: str) -> list[str]:
    """Like `split_words`, but it refuses what was meant for a shell."""
    words = split_words(text)
    for word in words:
        if word in _SHELL_OPERATORS:
            raise ValueError(f"has `{word}`, but no shell reads it; write sh -c '...'")
    return words


def with_files(words: list[str], folder: str | None) -> list[str]:
    """The words, with each pattern such as `*.java` replaced by the files that it matches."""

    def matches(word: str) -> list[str]:
        if not _FILE_PATTERN.search(word):
            return []
        found = sorted(glob.glob(word, root_dir=folder, recursive=True))
        return [os.path.join(os.curdir, path) if path[0] in "-@" else path for path in found]

    return [path for word in words for path in matches(word) or [word]]
