"""Our `Memory` class, which gives each call its own slots."""

import os

from rewriter.batch.files import check_writable, read_text, write_file


def memory_class(package: str = "a5") -> str:
    with open(os.path.join(os.path.dirname(__file__), "Memory.java"), encoding="utf-8") as file:
        return file.read().replace("package a5;", f"package {package};", 1)


def memory_path(folder: str, package: str) -> str:
    return os.path.join(folder, package, "Memory.java")


def install(folder: str, package: str) -> tuple[str, str | None]:
    """Writes the class. Returns its path, and that of the copy of any other that was there."""
    path, text, kept = memory_path(folder, package), memory_class(package), None
    if os.path.isfile(path):
        if (old := read_text(path)) == text:
            return path, None
        check_writable(path)
        kept = path + ".old"
        while os.path.lexists(kept):
            kept += ".old"
        write_file(kept, old)
    write_file(path, text)
    return path, kept
