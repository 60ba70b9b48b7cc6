"""Times each command, hook and library call on fresh programs, beside a bare JVM and javac.

example:
  python -m benchmarks.speed --against 'java -cp assn Main'
"""

import argparse
import compileall
import random
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import rewriter
import validator
from benchmarks import shapes
from benchmarks.timing import FRIENDTJ, Cost, Table, call, process
from grammar.checker import check
from grammar.parser import parse
from rewriter.generating.generator import program_name
from rewriter.runtime import memory_class

ROOT = Path(__file__).parents[1]
SUITE_FILES, SUITE_LINES = 60, 140
ONE_FILE_COMMANDS = [
    *("rewrite", "rewrite -O", "rewrite --allocator local", "rewrite --allocator optimal"),
    *("run", "liveness", "cfg", "dataflow reaching", "interference", "ast", "explain"),
]
SHAPES: list[tuple[Callable[[int], str], int, int]] = [
    (shapes.nested_loops, 24, 240),
    (shapes.conjunction, 490, 4_900),
    (shapes.inheritance, 200, 2_000),
    (shapes.overloads, 100, 1_000),
    (shapes.holding, 10, 500),
]
LOOP_ROUNDS, LOOP_STATEMENTS = 5_000_000, 4
LOOP = f"""/*2*/ class Loop {{ public static void main(String[] args) {{
  int i = 0; int sum = 0; boolean more = true;
  while (more) {{ sum = sum + i; i = i + 1; more = i != {LOOP_ROUNDS}; }}
  System.out.println(sum);
}} }}"""


class Bench:
    def __init__(self, folder: Path, arguments: argparse.Namespace) -> None:
        self.folder = folder
        self.seed: int = arguments.seed
        self.against: list[list[str]] = list(map(shlex.split, arguments.against))
        self.given_suite: Path | None = arguments.suite
        self.guarded: list[Path] = arguments.guarded
        process(["javac", "-d", folder, ROOT / "benchmarks/Copy.java"])
        self.small = self.write("small/Small.java", rewriter.generate(self.seed, size=30))
        self.table = Table(partial(process, ["java", "-cp", folder, "Copy"], self.small))

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        return path

    def command(self, words: str, *paths: str | Path) -> Callable[[], Cost]:
        return partial(process, [FRIENDTJ, *words.split(), *paths], cwd=self.folder)

    def rewriting(self, options: str, sources: Path) -> Callable[[], Cost]:
        """Into an empty folder each time, so that every output is written."""

        def measure() -> Cost:
            shutil.rmtree(self.folder / "testcase-output", ignore_errors=True)
            return self.command(f"rewrite {options} -o testcase-output", sources)()

        return measure

    def suite(self) -> None:
        sources = self.folder / "testcase"
        if self.given_suite:
            shutil.copytree(self.given_suite, sources)
        for index in range(0 if self.given_suite else SUITE_FILES):
            text = rewriter.generate(self.seed, index, size=SUITE_LINES)
            self.write(f"testcase/{program_name(self.seed, index)}.java", text)
        paths = sorted(sources.glob("*.java"))
        self.table.heading(f"A suite of {len(paths)} programs")
        row = partial(self.table.row, files=len(paths))
        for options in ("-O", "--allocator optimal", "-j 1", ""):
            row(f"rewrite {options}", self.rewriting(options, sources), 3 if options else 9)
        row("check", self.command("check"), 9)
        row("compare -k 2", self.command("compare -k 2", sources), 1)
        row("generate", self.command(f"generate -o random --count {len(paths)}"), 3)
        ours = shlex.join([FRIENDTJ, "rewrite"])
        row("grade, of our own command", self.command("grade --command", ours), 1)
        row(
            "fuzz, of our own command",
            self.command(f"fuzz --count {len(paths)} --command", ours),
            1,
        )
        texts = [path.read_text() for path in paths]
        targets = [rewriter.rewrite(text).text for text in texts]
        row("rewriter.rewrite", partial(call, lambda: list(map(rewriter.rewrite, texts))), 5)
        row("validator.check", partial(call, lambda: list(map(validator.check, texts, targets))), 5)
        for words in self.against:
            row(shlex.join(words)[:33], partial(_each, words, paths), 1)
        self.table.row("javac and java, source and target", partial(self.on_jvm, paths[0]), 3)
        self.hooks(row)

    def on_jvm(self, source: Path) -> Cost:
        outputs, seconds = self.folder / "testcase-output", 0.0
        for files in ([source], [outputs / source.name, outputs / "a5/Memory.java"]):
            seconds += process(["javac", "-d", self.folder / "classes", *files]).seconds
            seconds += process(["java", "-cp", self.folder / "classes", source.stem]).seconds
        return Cost(seconds)

    def hooks(self, row: Callable[[str, Callable[[], Cost], int], Cost]) -> None:
        """As `.pre-commit-hooks.yaml` has them, but with this installation of the command."""
        process(["git", "init"], cwd=self.folder)
        for name, words in (
            ("check", ""),
            ("rewrite", "--fail-on-change testcase -o testcase-output"),
        ):
            hook = f"id: h, name: h, entry: {FRIENDTJ} {name} {words}, language: system"
            hook += ", pass_filenames: false, always_run: true"
            config = self.write("hooks.yaml", f"repos: [{{repo: local, hooks: [{{{hook}}}]}}]")
            run = [sys.executable, "-m", "pre_commit", "run", "--all-files", "-c", str(config)]
            row(f"pre-commit, {name}", partial(process, run, cwd=self.folder), 3)

    def one_file(self) -> None:
        self.table.heading("One small file, whole process")
        for words in ONE_FILE_COMMANDS:
            self.table.row(words, self.command(words, self.small), 15)
        self.rewriting("", self.small)()
        self.table.row("check", self.command("check", self.small, "testcase-output"), 15)
        for other in self.against:
            self.table.row(shlex.join(other)[:33], partial(process, other, self.small), 15)

    def scaling(self) -> None:
        for lines, methods in ((5_000, None), (2_000, 1)):
            self.table.heading(
                f"Ten times the lines, in {'one method' if methods else 'many methods'}"
            )
            small, large = (self.large_file(size, methods, 3) for size in (lines, 10 * lines))
            for name in small:
                time, memory = (b / a for a, b in zip(small[name], large[name], strict=True))
                print(f"  {name}: {time:.1f} times the time, {memory:.1f} times the memory")

    def large_file(self, lines: int, methods: int | None, runs: int) -> dict[str, Cost]:
        text = rewriter.generate(self.seed, size=lines, k=3, methods=methods)
        path = self.write("large/Large.java", text)
        measures = {
            "rewrite": self.rewriting("", path),
            "check": self.command("check", path, "testcase-output"),
            "liveness": self.command("liveness", path),
        }
        count = text.count("\n")
        return {n: self.table.row(f"{n}, {count:,} lines", m, runs) for n, m in measures.items()}

    def shapes(self) -> None:
        self.table.heading("One shape of program, small and large")
        for shape, *sizes in SHAPES:
            for words, more in (("rewrite -o out", []), ("check", ["out"])):
                costs = []
                for size in sizes:
                    path = self.write(f"shapes/S{size}.java", shape(size))
                    name = f"{words.split()[0]}, {shape.__name__} {size}"
                    costs.append(self.table.row(name, self.command(words, path, *more), 3))
                print(f"  {costs[1].seconds / costs[0].seconds:.1f} times the time")
        path = self.write("shapes/Calls.java", shapes.holding(200, lines=1_000, call_every=10))
        plain, optimised = (
            self.table.row(f"{words}, 200 across calls", self.command(words, path), 3)
            for words in ("rewrite", "rewrite -O")
        )
        print(f"  {optimised.seconds / plain.seconds:.1f} times the time")

    def frames(self) -> None:
        self.table.heading("A guarded target on a JVM, at k = 1")
        for path in (ROOT / "tests/corpus/hard/Deep.java", *self.guarded):
            text = path.read_text()
            result = rewriter.rewrite(text, k=1)
            assert result.guarded, f"{path} needs no guard"
            source = self.table.row(f"{path.stem}, source", self.compiled(text), 5)
            target = self.table.row(f"{path.stem}, target", self.compiled(result.text), 5)
            print(f"  {target.seconds / source.seconds:.1f} times the time")

    def compiled(self, text: str) -> Callable[[], Cost]:
        main = check(parse(text)).main
        assert main
        name, classes = main.symbol.owner.name, self.folder / "classes"
        files = [
            self.write(f"jvm/{name}.java", text),
            self.write("jvm/Memory.java", memory_class()),
        ]
        process(["javac", "-d", classes, *files])
        return partial(process, ["java", "-cp", classes, name])

    def large(self) -> None:
        self.table.heading("Large files")
        self.large_file(120_000, None, 1)
        path = self.write("large/Large.java", rewriter.generate(self.seed, size=5_000, k=3))
        for words in ONE_FILE_COMMANDS:
            self.table.row(
                f"{words}, 5,000 lines".replace("--allocator ", ""), self.command(words, path), 1
            )
        for name in ("liveness", "cfg", "interference"):
            measure = partial(call, partial(getattr(rewriter, name), path.read_text()))
            self.table.row(f"rewriter.{name}, 5,000 lines", measure, 3)

    def interpreter(self) -> None:
        self.table.heading("The interpreter on a loop")
        for name, text in (("source", LOOP), ("target", rewriter.rewrite(LOOP).text)):
            cost = self.table.row(
                f"validator.run, {name}", partial(call, partial(validator.run, text)), 3
            )
            rate = LOOP_ROUNDS * LOOP_STATEMENTS / cost.seconds
            print(f"  {rate / 1e6:.1f} million statements a second")


def _each(words: list[str], paths: list[Path]) -> Cost:
    return Cost(sum(process(words, path).seconds for path in paths))


def main() -> None:
    parts = ("suite", "one_file", "scaling", "shapes", "large", "frames", "interpreter")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("--only", choices=parts, action="append", help="one part; may be repeated")
    add("--seed", type=int, default=random.randrange(10**6), help="default: a fresh one")
    add("--suite", type=Path, metavar="DIR", help="these programs in place of the generated suite")
    add("--guarded", type=Path, nargs="+", default=[], metavar="FILE", help="more for `frames`")
    add("--against", action="append", default=[], metavar="CMD", help="another allocator's command")
    arguments = parser.parse_args()
    print(f"seed {arguments.seed}, Python {sys.version.split()[0]}")
    for package in ("grammar", "validator", "rewriter"):  # as pip does when it installs them
        compileall.compile_dir(ROOT / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), arguments)
        for part in arguments.only or parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
