"""What a commit hook must judge: the files that git tracks, not all that lie in the folder.

pre-commit sets unstaged changes aside before it runs a hook, so these files are then the commit.
"""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from grammar.diagnostics import file_error, shorten


class Commit:
    def __init__(self) -> None:
        self.root = Path(_git("rev-parse", "--show-toplevel").removesuffix("\n")).resolve()
        names = _git("ls-files", "-z", "--recurse-submodules", "--", ":/").split("\0")[:-1]
        self.files = set(map(os.path.abspath, names))

    def has(self, path: str) -> bool:
        """What lies outside the repository is the same for every commit, so it counts too."""
        folder, name = os.path.split(path)
        file = Path(folder).resolve() / name
        return str(file) in self.files or not file.is_relative_to(self.root)

    def reachable(self, path: str) -> str:
        """A path that means the same from within `copy`."""
        real = Path(path).resolve()
        return os.path.relpath(real) if real.is_relative_to(self.root) else str(real)

    @contextmanager
    def copy(self) -> Iterator[None]:
        """Works in a fresh copy, where a build finds no stale class and no forgotten source."""
        with TemporaryDirectory(prefix="friendtj-") as folder:

            def copy_of(path: str) -> Path:
                copy = Path(folder, Path(path).relative_to(self.root))
                copy.parent.mkdir(parents=True, exist_ok=True)
                return copy

            for file in self.files:
                if os.path.islink(file):
                    copy_of(file).symlink_to(self._link_text(file))
                elif os.path.isfile(file):
                    shutil.copy(file, copy_of(file))
            here = copy_of(os.getcwd())
            here.mkdir(exist_ok=True)
            with chdir(here):
                yield

    def _link_text(self, link: str) -> str:
        end = Path(link).resolve()
        inside = end.is_relative_to(self.root)
        return os.path.relpath(end, os.path.dirname(link)) if inside else str(end)


def _git(*words: str) -> str:
    try:
        done = subprocess.run(["git", *words], capture_output=True)
    except OSError as error:
        raise file_error(os.curdir, f"--tracked needs git: {error.strerror}") from None
    if done.returncode:
        cause = shorten(os.fsdecode(done.stderr), 200)
        raise file_error(os.curdir, f"--tracked needs a git repository: {cause}")
    return os.fsdecode(done.stdout)
