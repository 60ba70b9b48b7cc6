"""Writes where the user says, but replaces only an empty file, or one of the kind being written."""

import os
from collections.abc import Callable
from typing import NamedTuple

from grammar.diagnostics import file_error
from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.files import decode, is_stream, read_bytes, write_file
from rewriter.batch.finding import has_java_name
from rewriter.batch.kinds import is_target


class Kind(NamedTuple):
    """`noun` comes with its article. `recognises` is given the bytes of the file that is there."""

    noun: str
    recognises: Callable[[bytes], bool]


TARGET = Kind("a target", lambda old: is_target(decode(old)))
PAGE = Kind("a web page", lambda old: old.lstrip().lower().startswith(b"<!doctype html"))


def write_over(path: str, content: str | bytes, kind: Kind) -> None:
    check_replaceable(path, kind)
    write_file(path, content)


def check_replaceable(path: str, kind: Kind) -> None:
    if kind is not TARGET and has_java_name(path):
        raise file_error(path, f"this is a name for a program, not for {kind.noun}; choose another")
    if os.path.isfile(path) and not is_stream(path):
        old = read_bytes(path, MAX_TARGET_BYTES)
        if old.strip() and not kind.recognises(old):
            message = f"this file is not {kind.noun}, so it is not replaced; "
            raise file_error(path, message + "move it, or write somewhere else")
