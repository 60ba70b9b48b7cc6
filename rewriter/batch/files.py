"""Reads and writes files as UTF-8. Line ends, and bytes that are not UTF-8, pass through."""

import os
import stat
import sys
from contextlib import suppress

from grammar.diagnostics import FriendTJError, file_error
from grammar.limits import MAX_BYTES, too_large
from rewriter.batch.garbage import collect_rarely

STDIN = "-"
_WRITE_BITS = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


def decode(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def shown_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def os_error(path: str, action: str, error: OSError) -> FriendTJError:
    return file_error(shown_name(path), f"cannot {action}: {error.strerror or error}")


def read_text(path: str, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit))


def read_bytes(path: str, limit: int = MAX_BYTES) -> bytes:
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
    return data


def is_special(path: str) -> bool:
    """A FIFO, a device or a socket."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def is_stream(path: str) -> bool:
    """A FIFO, a device, or wherever our own output goes: it is written into, never replaced."""
    return is_special(path) or _own_descriptor(path) is not None


def _own_descriptor(path: str) -> int | None:
    """After `>> log`, /dev/stdout is a regular file."""
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return descriptor
    return None


def check_writable(path: str) -> None:
    """Replacing a file takes only its folder's permission, and root needs none, so we ask."""
    if os.path.isfile(path) and not (
        os.stat(path).st_mode & _WRITE_BITS and os.access(path, os.W_OK)
    ):
        raise file_error(path, "this file is read-only, so it is not replaced")


def write_file(path: str, content: str | bytes) -> None:
    """Either all of it arrives, or the file stays as it was. Links and modes are kept."""
    data = encode(content) if isinstance(content, str) else content
    try:
        if is_stream(path):
            descriptor = _own_descriptor(path)
            with open(os.dup(descriptor) if descriptor else path, "wb") as stream:
                stream.write(data)
        else:
            check_writable(path)
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise os_error(path, "write this file", error) from None


def _replace(path: str, data: bytes) -> None:
    folder = os.path.dirname(path)
    os.makedirs(folder, exist_ok=True)
    mode = stat.S_IMODE(os.stat(path).st_mode) if os.path.lexists(path) else None
    temporary = os.path.join(folder, f".friendtj-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if mode is not None:
                os.chmod(temporary, mode)
            file.write(data)
        os.replace(temporary, path)
    finally:
        with suppress(OSError):
            os.unlink(temporary)


def write_new(path: str, text: str) -> None:
    """Writes a file, unless that would replace a different one."""
    if not os.path.isfile(path):
        write_file(path, text)
    elif read_text(path) != text:
        raise file_error(
            path, "a different file is here already; move it, or choose another folder"
        )
