"""Packs our code, with the pure Python that it needs, to run where nothing can be installed.

Unpack the files into a folder on `sys.path`. The same installation always gives the same bytes.
"""

import io
import re
import stat
import zipfile
from collections.abc import Collection, Iterator, Mapping
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

_OURS = ("grammar", "validator", "rewriter")
_DEPENDENCIES = ("antlr4", "parso", "jinja2", "markupsafe")
_DISTRIBUTIONS = {"antlr4": "antlr4-python3-runtime"}  # where pip knows it by another name
# MarkupSafe falls back on Python without its compiled part.
_LEFT_OUT = re.compile(r"(^|/)(__pycache__/|tests/|\.)|\.(pyc|pyi|so|pyd|c)$")
_LICENCE = re.compile(r"LICEN[CS]E|COPYING", re.IGNORECASE)


def library_files(*more_packages: str) -> dict[str, bytes]:
    """By relative path. networkx is large, so it is packed only if it is asked for."""
    others = (*_DEPENDENCIES, *more_packages)
    files = dict(file for package in (*_OURS, *others) for file in _files_of(package))
    return files | dict(file for package in others for file in _licences_of(package))


def _files_of(package: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    folder = Path(spec.origin).parent
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder.parent).as_posix()
        if path.is_file() and not _LEFT_OUT.search(name):
            yield name, path.read_bytes()


def _licences_of(package: str) -> Iterator[tuple[str, bytes]]:
    """A course hands these copies on, so each one's terms go with it."""
    distribution = metadata.distribution(_DISTRIBUTIONS.get(package, package))
    for file in distribution.files or ():
        if _LICENCE.match(file.name):
            yield f"licences/{package}/{file.name}", file.read_binary()
    if description := distribution.read_text("METADATA"):
        yield f"licences/{package}/METADATA", description.encode()


def zip_bytes(files: Mapping[str, bytes], executable: Collection[str] = ()) -> bytes:
    """An archive that holds no date, and nothing about the machine that made it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts
            entry.external_attr = (stat.S_IFREG | (0o755 if name in executable else 0o644)) << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
