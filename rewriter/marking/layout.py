"""Unpacks a submission, and finds the folder that its commands were meant to run in."""

import os
import shutil
from pathlib import Path

from rewriter.grading.words import with_files
from rewriter.marking.archives import BadArchiveError, Entry, Unpacker, archive_stem

_NESTING = 3  # of archives within archives
# The file that a build tool looks for.
_IMPLIED = {
    "make": "Makefile",
    "mvn": "pom.xml",
    "gradle": "build.gradle",
    "ant": "build.xml",
    "cargo": "Cargo.toml",
}
_PAPERS = ("", ".txt", ".md", ".pdf", ".html", ".doc", ".docx")  # "" as in README


def lay_out(entries: list[Entry], scratch: Path, commands: list[list[str]]) -> list[Path]:
    """The likeliest folders, in order; none if there is no code. Raises BadArchiveError."""
    unpacker, damage = Unpacker(), None
    unpacker.copy(entries, scratch)
    named = _paths_named(commands)
    for _ in range(_NESTING):
        inner = [path for path in _files(scratch) if archive_stem(path.name) is not None]
        if not inner or _folders_with(named, scratch):
            break
        for archive in inner:
            folder = archive.with_name(f"{archive_stem(archive.name)}.unpacked")
            try:
                unpacker.unpack(archive, folder)
            except BadArchiveError as error:
                damage = damage or error
                shutil.rmtree(folder, ignore_errors=True)
            archive.unlink()
    if found := _folders_with(named, scratch):
        return found
    if damage:
        raise damage
    return _first_with_code(scratch)


def remove_stale_classes(folder: Path) -> None:
    """javac would take them in place of their sources, depending on which we copied last."""
    for compiled in list(folder.rglob("*.class")):
        if compiled.is_file() and compiled.with_suffix(".java").exists():
            compiled.unlink()


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _paths_named(commands: list[list[str]]) -> list[str]:
    """The words that may be paths in a submission, also those inside `sh -c '...'`."""
    words = [word for command in commands for part in command for word in part.split()]
    if "cd" in words[:-1]:
        return [words[words.index("cd") + 1]]  # the other words are relative to that
    programs = {command[0] for command in commands if "/" not in command[0]} | {"java"}
    paths = [word for word in words if word not in programs and word.strip("./")]
    paths += [_IMPLIED[word] for word in words if word in _IMPLIED]
    return [path for path in paths if not Path(path).is_absolute() and ".." not in Path(path).parts]


def _folders_with(named: list[str], scratch: Path) -> list[Path]:
    """Those that hold the most of the named files, and of those the shallowest."""

    def fit(folder: Path) -> tuple[int, int]:
        paths = [folder / with_files([word], str(folder))[0] for word in named]
        return sum(map(os.path.isfile, paths)), sum(map(os.path.isdir, paths))

    best, found, level = (0, 0), [], [scratch]
    while level:
        fits = {folder: fit(folder) for folder in level}
        if max(fits.values()) > best:
            best = max(fits.values())
            found = [folder for folder in level if fits[folder] == best]
        level = sorted(path for folder in level for path in folder.iterdir() if path.is_dir())
    return found


def _first_with_code(folder: Path) -> list[Path]:
    """For commands that name no file: the first folder with more than papers and one folder."""
    children = list(folder.iterdir())
    folders = [path for path in children if path.is_dir()]
    has_code = any(path.is_file() and path.suffix.lower() not in _PAPERS for path in children)
    if has_code or len(folders) > 1:
        return [folder]
    return _first_with_code(folders[0]) if folders else []
