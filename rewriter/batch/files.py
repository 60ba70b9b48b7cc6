"""Reads and writes files as UTF-8. Line ends, and bytes that are not UTF-8, pass through."""

import os
import re
import sys
from contextlib import suppress

from grammar.diagnostics import FriendTJError, file_error
from grammar.limits import MAX_BYTES, too_large
from rewriter.batch.garbage import collect_rarely

STDIN = "-"
_MEMORY_IMPORT = r"import\s+static\s+\S+?\s*\.\s*Memory"


def decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def shown_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def os_error(path: str, action: str, error: OSError) -> FriendTJError:
    return file_error(shown_name(path), f"cannot {action}: {error.strerror or error}")


def read_text(path: str, limit: int = MAX_BYTES) -> str:
    try:
        if path == STDIN:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise os_error(path, "read this file", error) from None
    if len(data) > limit:
        raise too_large(shown_name(path), limit)
    collect_rarely(len(data))
    return decode(data)


def write_text(path: str, text: str) -> None:
    """Either the whole text arrives, or the file stays as it was."""
    folder = os.path.dirname(path) or os.curdir
    temporary = os.path.join(folder, f".friendtj-{os.urandom(6).hex()}.tmp")
    try:
        os.makedirs(folder, exist_ok=True)
        with open(temporary, "xb") as file:
            file.write(encode(text))
        os.replace(temporary, path)
    except OSError as error:
        raise os_error(path, "write this file", error) from None
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def looks_like_source(text: str) -> bool:
    """True also of a source that does not parse, since that too is someone's work."""
    return bool(re.search(r"\bvoid\s+main\b", text)) and not re.search(_MEMORY_IMPORT, text)


def write_new(path: str, text: str) -> None:
    """Writes a file, unless that would replace a different one."""
    if not os.path.lexists(path):
        write_text(path, text)
    elif read_text(path) != text:
        raise file_error(
            path, "a different file is here already; move it, or choose another folder"
        )
