"""Our `Memory` class, which gives each call its own slots."""

import os

from rewriter.batch.files import check_writable, read_text, write_file

# The SHA-256 of the words after the `package` line, in the class that has no `CALL_FRAME`.
_VERSION_1 = "942e42b26447cf618b65e869cd1945f010a64c7626147ceec84794b54486e2da"


def memory_class(package: str = "a5") -> str:
    with open(os.path.join(os.path.dirname(__file__), "Memory.java"), encoding="utf-8") as file:
        return file.read().replace("package a5;", f"package {package};", 1)


def memory_path(folder: str, package: str) -> str:
    return os.path.join(folder, package, "Memory.java")


def is_superseded(path: str) -> bool:
    """Whether the file is an earlier class of ours, unedited, which the present one can replace."""
    if not os.path.isfile(path) or "CALL_FRAME" in (text := read_text(path)):
        return False
    from hashlib import sha256

    return sha256(" ".join(text.split()[2:]).encode(errors="replace")).hexdigest() == _VERSION_1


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
