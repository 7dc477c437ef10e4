"""The command under test."""

import json
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from running import Word, background, read_until, run, since
from scratch import expect
from trees import Tree

OURS = "dsh-reconcile"
OLDER_KERNEL = ", older kernel"


@dataclass
class Watch:
    process: subprocess.Popen[bytes]
    ready_ms: float

    def await_verified(self) -> int:
        """Returns the number of repairs before then."""
        lines = read_until(self.process, b'"event":"verified"')
        return sum(b'"event":"repaired"' in line for line in lines)

    def await_repairs(self, count: int) -> None:
        for _ in range(count):
            read_until(self.process, b'"event":"repaired"')

    def stop(self) -> dict[str, int]:
        """Returns the summary."""
        self.process.send_signal(signal.SIGINT)
        summary: dict[str, int] = json.loads(read_until(self.process, b'"event":"summary"')[-1])
        expect(self.process.wait() == 0 and summary["gaps"] == 0, f"a watch failed: {summary}")
        return summary


@dataclass(frozen=True)
class Product:
    name: str
    program: str
    older_kernel: bool = False

    def state(self, tree: Tree) -> Path:
        return Path("home", f"{self.name} on {tree.name}").absolute()

    def command(self, tree: Tree, cached: bool) -> list[Word]:
        cache: list[Word] = ["--state-dir", self.state(tree)] if cached else ["--no-cache"]
        return [self.program, *cache, *tree.grant, tree.root]

    def reread(self, tree: Tree, cached: bool, *options: str) -> float:
        """A single run on a covered tree."""
        taken, output = run(*self.command(tree, cached), "--json", *options,
                            older_kernel=self.older_kernel)
        summary = json.loads(output.splitlines()[-1])
        tree.expect_all(summary["objects"], self.name)
        expect(summary["repaired"] == 0, f"{self.name} wrote to a covered tree")
        expect(summary.get("verified", True) == ("--quick" not in options),
               f"{self.name} did other work than was asked for:\n{output}")
        return taken

    def verify(self, tree: Tree) -> float:
        return self.reread(tree, False)

    def quick(self, tree: Tree) -> float:
        return self.reread(tree, True, "--quick")

    def grant(self, tree: Tree) -> float:
        """Without --json, which would print a line for each object."""
        return run(*self.command(tree, False), older_kernel=self.older_kernel).milliseconds

    @contextmanager
    def watching(self, tree: Tree, cached: bool) -> Iterator[Watch]:
        """Yields once it is ready."""
        command = [*self.command(tree, cached), "--json", "--watch"]
        start = time.perf_counter()
        with background(*command, older_kernel=self.older_kernel) as process:
            lines = read_until(process, b'"event":"ready"')
            watch = Watch(process, since(start))
            expect(len(lines) == 1, f"{self.name} did not start cleanly: {lines[0]!r}")
            yield watch


def warm_caches(products: list[Product], *trees: Tree) -> None:
    for tree in trees:
        tree.cover()
        for product in products:
            product.reread(tree, cached=True)
            product.quick(tree)
