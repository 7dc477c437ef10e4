"""Benchmarks of hard-linked files, on POSIX ACLs."""

import json
import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import peers
from footprint import megabytes
from plan import Plan
from product import Product, Watch
from results import Result
from running import read_until, run, since, status_of
from scans import against, against_setfacl, ours
from scratch import AGENT, expect, remove
from trees import Tree, census

CHMODS = 10  # in each round
REST_SECONDS = 0.03


def grant(plan: Plan, tree: Tree) -> Result:
    """First grant, where every file has two names inside"""
    return against_setfacl(1.5, plan, tree, Product.grant)


def revoke(plan: Plan, tree: Tree) -> Result:
    """Revoke, where every file has two names inside"""
    def from_covered(*command: str | Path, older_kernel: bool = False) -> float:
        tree.cover()
        tree.covered_mark.unlink()
        taken = run(*command, older_kernel=older_kernel).milliseconds
        expect(census(tree.root).covered == 0, f"{tree.name} kept some of its grant")
        return taken

    peer = "setfacl -R -x"
    runners = ours(plan, lambda product, _: from_covered(
        *product.command(tree, False), "--revoke", older_kernel=product.older_kernel), tree)
    runners[peer] = partial(from_covered, "setfacl", "-R", "-x", f"u:{AGENT}", tree.root)
    return against(peer, 1.5, plan, runners)


@contextmanager
def linked_from_outside(tree: Tree) -> Iterator[int]:
    """Grants the folders, and gives each file a name outside. Yields the number of files."""
    tree.strip()
    try:
        run("cp", "-al", tree.root, tree.stage / "store")
        run("dsh-reconcile", "--no-cache", *tree.grant, tree.root)
        tree.settle()
        yield tree.objects - tree.directories
    finally:
        tree.tidy()


def check(plan: Plan, tree: Tree) -> Result:
    """--check, where every file is linked from outside"""
    def checking(product: Product, _: Tree) -> float:
        taken, output = run(*product.command(tree, False), "--check",
                            older_kernel=product.older_kernel)
        expect(f"{files:,}" in output, f"{product.name} did not report every file:\n{output}")
        return taken

    with linked_from_outside(tree) as files:
        return against(peers.GETFACL, 2, plan,
                       ours(plan, checking, tree) | {peers.GETFACL: partial(peers.getfacl, tree)})


def watch_into_file(product: Product, tree: Tree) -> tuple[float, int, int]:
    """Returns the milliseconds until it is verified, its peak KiB, and the findings written."""
    log = Path("home/watch.log")
    start = time.perf_counter()
    with (log.open("wb") as output,
          subprocess.Popen([*product.command(tree, True), "--json", "--watch"],
                           stdout=output) as process):
        try:
            while b'"event":"verified"' not in tail_of(log):
                expect(process.poll() is None, f"{product.name} ended early")
                time.sleep(0.01)
            taken = since(start)
            peak = status_of(Path(f"/proc/{process.pid}"), "VmHWM")
        finally:
            process.send_signal(signal.SIGINT)
    with log.open() as lines:
        findings = sum(json.loads(line)["event"] == "finding" for line in lines)
    log.unlink()
    return taken, peak, findings


def tail_of(file: Path) -> bytes:
    with file.open("rb") as stream:
        stream.seek(max(0, file.stat().st_size - 4096))
        return stream.read()


def memory(plan: Plan, tree: Tree) -> Result:
    """A watch that writes to a file, where every file is linked from outside"""
    result = Result()
    with linked_from_outside(tree) as files:
        for product in (each for each in plan.products if not each.older_kernel):
            remove(product.state(tree))
            for start in "first start", "warm start":
                name = f"{product.name}, {start}"
                taken, peak, findings = watch_into_file(product, tree)
                result.add({f"{name}, until verified": [taken]})
                result.add({f"{name}, peak": megabytes(peak)}, "MB")
                result.at_most(f"{name}: peak MB", megabytes(peak)[0], 32)
                result.at_most(f"{name}: findings dropped", files - findings, 0)
    return result


def processor_ms(watch: Watch) -> float:
    tasks = Path(f"/proc/{watch.process.pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e6


def chmod_and_await(watch: Watch, file: Path, mode: int, *events: str) -> tuple[float, float]:
    """Returns the milliseconds until the last of the events, and those on a processor in all."""
    busy, start = processor_ms(watch), time.perf_counter()
    os.chmod(file, mode)
    for event in events:
        read_until(watch.process, f'"event":"{event}"'.encode())
    taken = since(start)
    time.sleep(REST_SECONDS)
    return taken, processor_ms(watch) - busy


def chmod(plan: Plan, tree: Tree) -> Result:
    """One chmod of a file with two names, under a watch. The wait includes 20 ms of quiet."""
    tree.cover()
    tree.covered_mark.unlink()
    found = run("find", tree.root, "-type", "f", "-links", "2").output.splitlines()
    files = [Path(name) for name in found[::len(found) // (CHMODS * plan.rounds)]]
    result = Result()
    for product in (each for each in plan.products if not each.older_kernel):
        with product.watching(tree, cached=False) as watch:
            closing, opening = zip(*((chmod_and_await(watch, file, 0o600, "finding", "finding"),
                                      chmod_and_await(watch, file, 0o644, "repaired"))
                                     for file in files))
            watch.stop()
        for mode, samples in ("600", closing), ("644", opening):
            name = f"{product.name}, chmod {mode}"
            result.add({f"{name}, wait": [taken for taken, _ in samples],
                        f"{name}, processor": [busy for _, busy in samples]})
            result.at_most(f"{name}: processor time in ms",
                           result.figures[f"{name}, processor"].median, 5)
    tree.expect_covered()
    return result
