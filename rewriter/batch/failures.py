"""Whatever goes wrong in the work on one file becomes an error that names that file."""

import gc
import os
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from grammar.diagnostics import FriendTJError, file_error, shorten
from rewriter.batch.files import shown_name

_Value = TypeVar("_Value")
_Arguments = TypeVarTuple("_Arguments")


def attempt(
    path: str, function: Callable[[*_Arguments], _Value], *arguments: *_Arguments
) -> _Value | FriendTJError:
    try:
        return function(*arguments)
    except FriendTJError as error:
        return FriendTJError(*error.diagnostics)  # without the traceback, which holds the tree
    except MemoryError:
        message = "there is not enough memory to work on this file"
    except Exception as error:
        message = internal_error(error)
    gc.collect()  # the next file needs the memory, and a tree has cycles
    return file_error(shown_name(path), message)


def internal_error(error: Exception) -> str:
    """Words a bug of ours, or raises it again for a developer who wants the traceback."""
    if os.environ.get("FRIENDTJ_TRACEBACK"):
        raise error
    from traceback import walk_tb

    *_, (frame, line) = walk_tb(error.__traceback__)
    place = f"{os.path.basename(frame.f_code.co_filename)}, line {line}"
    cause = shorten(f"{type(error).__name__}: {error}", 200)
    return f"internal error: please report this bug with the input ({cause}; in {place})"
