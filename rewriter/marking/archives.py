"""Copies a submission's files into a folder: never outside it, and never too many.

Only plain files are copied, so no link can lead a later file, or the build, somewhere else.
"""

import errno
import hashlib
import lzma
import os
import shutil
import stat
import struct
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import gettempdir
from typing import IO, NamedTuple, NoReturn

from rewriter.batch.files import os_error

MAX_BYTES, MAX_FILES = 200 * 2**20, 10_000
SUFFIXES = (".zip", ".tar.gz", ".tgz", ".tar", ".tar.bz2", ".tar.xz")
OTHER_SUFFIXES = (".rar", ".7z", ".gz")
_JUNK = {"__MACOSX", ".DS_Store", "Thumbs.db", ".git", ".github", ".venv", "__pycache__"}
# What the libraries raise for an archive that is cut short, garbled, locked or too exotic.
DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error),
    *(EOFError, OSError, RuntimeError, ValueError),
)
_OUR_TROUBLE = (errno.ENOSPC, errno.EMFILE, errno.ENFILE, errno.EACCES, errno.ENOMEM)


class BadArchiveError(Exception):
    """Its message is for the student."""


class Entry(NamedTuple):
    """A file in a folder or an archive."""

    parts: tuple[str, ...]
    size: int
    open: Callable[[], IO[bytes]]


def is_junk(name: str) -> bool:
    return name in _JUNK or name.startswith("._")


def _is_wanted(parts: tuple[str, ...]) -> bool:
    return bool(parts) and not any(map(is_junk, parts))


def archive_stem(name: str) -> str | None:
    """The name without its suffix, if that is an archive's."""
    suffixes = (suffix for suffix in SUFFIXES + OTHER_SUFFIXES if name.lower().endswith(suffix))
    return next((name[: -len(suffix)] for suffix in suffixes), None)


def _safe_parts(name: str) -> tuple[str, ...]:
    """As `unzip` does, this drops a root and each `..`. Windows may have written backslashes."""
    parts = name.replace("\\", "/").replace(":", "_").split("/")
    return tuple(part for part in parts if part.strip(". "))


def file_entry(path: str, parts: tuple[str, ...]) -> Entry:
    return Entry(parts, os.path.getsize(path), lambda: open(path, "rb"))


def _unreadable_entry(error: OSError) -> Entry:
    """The failure waits until the submission is copied, so that it concerns only that one."""

    def fail() -> NoReturn:
        raise error

    return Entry(("unreadable",), 0, fail)


def folder_entries(folder: str, passed_over: Collection[str] = ()) -> Iterator[Entry]:
    """`passed_over` holds real paths."""
    errors: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(
            name
            for name in folders
            if not is_junk(name) and os.path.realpath(os.path.join(parent, name)) not in passed_over
        )
        for name in sorted(files):
            path = os.path.join(parent, name)
            try:
                if stat.S_ISREG(os.lstat(path).st_mode):
                    yield file_entry(path, Path(path).relative_to(folder).parts)
            except OSError as error:
                errors.append(error)
    yield from map(_unreadable_entry, errors)


def zip_entries(archive: zipfile.ZipFile) -> Iterator[Entry]:
    for member in archive.infolist():
        parts = _safe_parts(member.filename)
        is_folder = member.filename.endswith(("/", "\\"))
        if not is_folder and not stat.S_ISLNK(member.external_attr >> 16) and _is_wanted(parts):
            yield Entry(parts, member.file_size, partial(archive.open, member))


def _tar_entries(archive: tarfile.TarFile) -> Iterator[Entry]:
    def content(member: tarfile.TarInfo) -> IO[bytes]:
        file = archive.extractfile(member)
        assert file, "only plain files are opened"
        return file

    for member in archive:
        # Getting past a member means unpacking it, so even one that we drop counts as an entry.
        parts = _safe_parts(member.name) if member.isfile() else ()
        yield Entry(parts, member.size, partial(content, member))


def digest_of(entries: list[Entry]) -> str:
    """By content, since dates mislead. What is too large to be marked is not read."""
    digest = hashlib.sha256(ascii([(entry.parts, entry.size) for entry in entries]).encode())
    if sum(entry.size for entry in entries) <= MAX_BYTES:
        for entry in entries:
            with suppress(*DAMAGE), entry.open() as content:  # copying it will say what is wrong
                digest.update(content.read())
    return digest.hexdigest()


class Unpacker:
    """Its limits hold for all that it copies and unpacks together. Raises BadArchiveError."""

    def __init__(self) -> None:
        self.bytes = self.files = 0

    def copy(self, entries: Iterable[Entry], folder: Path) -> None:
        try:
            for entry in entries:
                self._copy(entry, folder)
        except DAMAGE as error:
            raise _explained(error, "the submission") from None

    def unpack(self, archive: Path, folder: Path) -> None:
        """By its content, since students rename archives freely."""
        try:
            if tarfile.is_tarfile(archive):
                with tarfile.open(archive) as tar:
                    for entry in _tar_entries(tar):
                        self._copy(entry, folder)
            elif zipfile.is_zipfile(archive):
                with zipfile.ZipFile(archive) as zipped:
                    for entry in zip_entries(zipped):
                        self._copy(entry, folder)
            else:
                raise BadArchiveError(f"`{archive.name}` is not a whole .zip or .tar.gz archive")
        except DAMAGE as error:
            raise _explained(error, f"`{archive.name}`") from None

    def _copy(self, entry: Entry, folder: Path) -> None:
        # Neither library reads past the size that an archive states.
        self.bytes, self.files = self.bytes + entry.size, self.files + 1
        if self.bytes > MAX_BYTES or self.files > MAX_FILES:
            limits = f"{MAX_BYTES // 2**20} MB or {MAX_FILES} files"
            raise BadArchiveError(f"the submission is too large: it unpacks to over {limits}")
        if not _is_wanted(entry.parts):
            return
        path = folder.joinpath(*entry.parts)
        path.parent.mkdir(parents=True, exist_ok=True)
        with entry.open() as content, path.open("wb") as copy:
            shutil.copyfileobj(content, copy)
        path.chmod(0o755)  # an archive from Windows cannot say which files are programs


def _explained(error: Exception, what: str) -> Exception:
    """A full disk, or a file that we may not read, must cost no student a mark."""
    if isinstance(error, OSError) and error.errno in _OUR_TROUBLE:
        path = os.fsdecode(error.filename or gettempdir())
        return os_error(path, f"copy `{path}`" if error.filename else "make a copy", error)
    cause = "it has a password" if "encrypted" in str(error) else getattr(error, "strerror", None)
    return BadArchiveError(f"{what} cannot be unpacked: {cause or error}")
