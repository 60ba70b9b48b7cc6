"""Puts the site's files together, and writes them."""

import os
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import jinja2

from grammar.checker import check_source
from grammar.diagnostics import FriendTJError, file_error
from grammar.limits import MAX_K, MAX_TARGET_BYTES
from grammar.parser import parse
from rewriter.allocation.allocators import ALLOCATORS, DEFAULT
from rewriter.batch.failures import attempt
from rewriter.batch.files import check_writable, read_bytes, read_text, write_file
from rewriter.batch.finding import Found, find_programs
from rewriter.packing import library_files, zip_bytes
from validator.memory import MEMORIES

PYODIDE_VERSION = "314.0.8"
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
_PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
_PYODIDE_BYTES = 13_500_000  # of those files, for the progress bar

_HERE = Path(__file__).parent
_INDEX, _LIBRARY = "index.html", "friendtj.zip"
_OUR_MARK = b'<meta name="generator" content="friendtj playground">'
_OUTPUT_SUFFIX = ".output"


class Example(NamedTuple):
    name: str
    source: str
    output: str


def read_examples(folder: str | None) -> tuple[list[Example], list[FriendTJError]]:
    """The valid programs in a folder, or our own. `A.java` may have an output, `A.output`."""
    found, errors = find_programs([folder or str(_HERE / "examples")])
    if folder is None:
        found.sort(key=lambda item: item.name != "TC02.java")  # the specification's comes first
    read = [attempt(item.path, _example, item) for item in found]
    errors += [item for item in read if isinstance(item, FriendTJError)]
    return [item for item in read if isinstance(item, Example)], errors


def _example(found: Found) -> Example:
    def as_typed(path: str) -> str:
        return read_text(path).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    source = as_typed(found.path)
    check_source(parse(source, found.path))
    output = os.path.splitext(found.path)[0] + _OUTPUT_SUFFIX
    name = os.path.splitext(found.name)[0]
    return Example(name, source, as_typed(output) if os.path.exists(output) else "")


def site_files(examples: list[Example], pyodide: str | None) -> dict[str, bytes]:
    """By relative path. `pyodide` is the folder of npm's package; without it, the CDN serves."""
    assets = _HERE / "assets"
    files = {
        p.name: p.read_bytes() for p in sorted(assets.iterdir()) if p.suffix in (".js", ".css")
    }
    files[_LIBRARY] = library = zip_bytes(library_files())
    files |= _pyodide_files(pyodide) if pyodide else {}
    settings = {
        "pyodide": "pyodide/" if pyodide else PYODIDE_CDN,
        # A browser that has cached an earlier library must not take it for this one.
        "library": f"{_LIBRARY}?{sha256(library).hexdigest()[:12]}",
        "bytes": _PYODIDE_BYTES + len(library),
        "examples": [example._asdict() for example in examples],
    }
    template = jinja2.Template(
        (assets / _INDEX).read_text("utf-8"), autoescape=True, undefined=jinja2.StrictUndefined
    )
    page = template.render(
        settings=settings,
        # The solver that improves on an allocation is compiled code.
        allocators={name: entry for name, entry in ALLOCATORS.items() if not entry.improver},
        default=DEFAULT,
        memories=MEMORIES,
        max_k=MAX_K,
    )
    return files | {_INDEX: page.encode()}


def _pyodide_files(folder: str) -> dict[str, bytes]:
    for name in _PYODIDE_FILES:
        if not os.path.isfile(os.path.join(folder, name)):
            remedy = f"run `npm install pyodide@{PYODIDE_VERSION}`, and give node_modules/pyodide"
            raise file_error(folder, f"there is no {name} in this folder; {remedy}")
    return {
        f"pyodide/{name}": read_bytes(os.path.join(folder, name), MAX_TARGET_BYTES)
        for name in _PYODIDE_FILES
    }


def write_site(folder: str, files: dict[str, bytes]) -> None:
    """Replaces an earlier playground. If any other file is in the way, it writes nothing."""

    def old(path: str) -> bytes:
        return read_bytes(path, MAX_TARGET_BYTES) if os.path.isfile(path) else b""

    is_ours = _OUR_MARK in old(os.path.join(folder, _INDEX))
    paths = {os.path.join(folder, name): data for name, data in files.items()}
    changed = {path: data for path, data in paths.items() if old(path) != data}
    for path in changed:
        if old(path) and not is_ours:
            message = "this file is not a playground's, so it is not replaced; "
            raise file_error(path, message + "give the playground a folder of its own")
        check_writable(path)
    for path, data in changed.items():
        write_file(path, data)
