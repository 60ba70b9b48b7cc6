"""`javac` and `java`, the judge of meaning, in one JVM for many programs."""

import base64
import shutil
import subprocess
from pathlib import Path

import pytest

from rewriter.runtime import memory_class

HERE = Path(__file__).parent


class Jvm:
    def __init__(self, folder):
        if not shutil.which("javac"):
            pytest.skip("needs a JDK: javac is not on the PATH")
        self.folder = folder
        shared = (HERE / "SharedMemory.java.txt").read_text()
        for memory, text in {"frames": memory_class(), "shared": shared}.items():
            for package in ("a3", "a5"):
                (folder / memory / package).mkdir(parents=True)
                path = folder / memory / package / "Memory.java"
                path.write_text(text.replace("package a5;", f"package {package};"))
            subprocess.run(["javac", *(folder / memory).glob("*/*.java")], check=True)
        subprocess.run(["javac", "-d", folder, HERE / "Batch.java"], check=True)

    def _batch(self, texts, memories):
        distinct = list(dict.fromkeys(texts))
        lines = b"".join(base64.b64encode(t.encode(errors="replace")) + b"\n" for t in distinct)
        command = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", self.folder]
        command += ["Batch", *(self.folder / memory for memory in memories)]
        done = subprocess.run(
            command, input=lines, stdout=subprocess.PIPE, check=True, timeout=1800
        )
        replies = [base64.b64decode(line).decode() for line in done.stdout.splitlines()]
        results = dict(zip(distinct, replies, strict=True))
        return [results[text] for text in texts]

    def run(self, texts, memory="frames"):
        """What each prints, with `!Name` for an exception; or `?` and javac's error."""
        return self._batch(texts, (memory, memory))

    def errors(self, texts, memory="frames"):
        """For each, javac's first error, or an empty string."""
        return self._batch(texts, (memory,))

    def assert_right(self, cases):
        """Each case is a name, a `Rewrite`, and what it must print: on both memories, unguarded."""
        assert cases
        for guarded, memories in ((True, ["frames"]), (False, ["frames", "shared"])):
            chosen = [case for case in cases if case[1].guarded == guarded]
            printed = self._batch([result.text for _, result, _ in chosen], ["frames", *memories])
            for (name, _, wanted), outputs in zip(chosen, printed, strict=True):
                assert outputs.split("\0") == [wanted] * len(memories), name
