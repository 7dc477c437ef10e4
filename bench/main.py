"""The command line behind bench/run, which passes the build's folder first."""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import footprint
import latency
import links
import node_api
import results
import scans
import scratch
import single
import storms
import trees
import workspaces
from plan import Plan
from product import OLDER_KERNEL, OURS, Product
from shapes import SHAPES


class Benchmark(NamedTuple):
    measure: Callable[[Plan, trees.Tree], results.Result]
    trees: list[str]


SMALL = [f"{shape}-100k" for shape in SHAPES]
LARGE = [f"{shape}-1m" for shape in SHAPES]
USUAL = ["linux", *SMALL, "mixed-1m", "ntfs-10k"]
BENCHMARKS = {
    "verify": Benchmark(scans.verify, USUAL),
    "grant": Benchmark(scans.grant, ["linux", *SMALL, "ntfs-10k"]),
    "quick": Benchmark(scans.quick, USUAL),
    "check": Benchmark(single.check, ["linux"]),
    "grant-cached": Benchmark(single.grant_cached, ["linux"]),
    "grant-json": Benchmark(single.grant_json, ["linux"]),
    "revoke": Benchmark(single.revoke, ["linux"]),
    "rules": Benchmark(single.rules, ["linux"]),
    "stalled": Benchmark(single.stalled, ["linux"]),
    "small": Benchmark(single.small, ["mixed-1k"]),
    "depth": Benchmark(single.depth, ["mixed-1k"]),
    "start": Benchmark(scans.start, USUAL),
    "move-in": Benchmark(latency.move_in, ["linux", "mixed-1m", "ntfs-10k"]),
    "move-fresh": Benchmark(latency.move_fresh, ["linux"]),
    "move-in-busy": Benchmark(latency.move_in_busy, ["mixed-1m"]),
    "move-tree": Benchmark(storms.move_tree, ["linux"]),
    "rename": Benchmark(storms.rename, ["mixed-100k"]),
    "ensure": Benchmark(storms.ensure, ["linux"]),
    "storms": Benchmark(storms.storms, ["mixed-1k"]),
    "create": Benchmark(latency.create, ["linux"]),
    "sync": Benchmark(latency.sync, ["linux"]),
    "plugin": Benchmark(latency.plugin, ["linux"]),
    "node": Benchmark(node_api.node, ["mixed-100k"]),
    "ask": Benchmark(latency.ask, ["mixed-1m"]),
    "memory": Benchmark(footprint.memory, ["mixed-1m"]),
    "scale": Benchmark(scans.scale, LARGE),
    "links-grant": Benchmark(links.grant, ["paired-100k", "hashed-100k"]),
    "links-revoke": Benchmark(links.revoke, ["paired-100k"]),
    "links-check": Benchmark(links.check, ["mixed-100k"]),
    "links-chmod": Benchmark(links.chmod, ["paired-100k", "hashed-100k"]),
    "links-memory": Benchmark(links.memory, ["mixed-100k"]),
    "idle": Benchmark(footprint.idle, ["linux"]),
    "many": Benchmark(workspaces.many, ["mixed-1k"]),
    "many-idle": Benchmark(workspaces.idle, ["mixed-1k"]),
}
PROGRAMS = ["arrivals", "census", "ensures", "floor", "syncs", "libolder_kernel.so"]


def parse(build: Path, arguments: list[str]) -> argparse.Namespace:
    listing = "".join(f"\n  {name:14}{each.measure.__doc__}\n{'':18}on {' '.join(each.trees)}"
                      for name, each in BENCHMARKS.items())
    parser = argparse.ArgumentParser("bench/run", epilog=f"benchmarks:{listing}",
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="the benchmarks to run (default: all)")
    add("-t", "--tree", action="append", help=f"instead of the usual (repeatable): {trees.NAMES}")
    add("-r", "--rounds", type=int, default=5, metavar="N", help="default: %(default)s")
    add("-c", "--command", type=Path, metavar="FILE", help="another build, to take turns with")
    add("-k", "--this-kernel", action="store_true", help="skip the runs without getxattrat")
    add("--results", type=Path, default=build / "bench.json", metavar="FILE",
        help="the JSON file to update (default: bench.json in the build's folder)")
    add("--scratch", type=Path, default=Path("/var/tmp/dsh-reconcile-bench"), metavar="DIR",
        help="where the trees are kept (default: %(default)s)")
    add("--clean", action="store_true", help="remove that folder, and run nothing")
    options = parser.parse_intermixed_args(arguments)
    for name in set(options.names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {name}; there are {', '.join(BENCHMARKS)}")
    if options.rounds < 1:
        parser.error("--rounds takes a positive number")
    return options


def prepare(build: Path, options: argparse.Namespace) -> Plan:
    programs = {OURS: build / OURS} | {name: build / "bench" / name for name in PROGRAMS}
    products = [Product(OURS, OURS)]
    if not options.this_kernel:
        products.append(Product(OURS + OLDER_KERNEL, OURS, older_kernel=True))
    if options.command:
        programs["other-build"] = options.command
        products.append(Product("other build", "other-build"))
    scratch.furnish(options.scratch.resolve(), programs)
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])  # the targets are for two cores
    return Plan(products, options.rounds)


def measure(plan: Plan, name: str, tree_name: str, file: Path) -> results.Result:
    benchmark = BENCHMARKS[name]
    with scratch.acting_as(scratch.USER), trees.opened(tree_name) as tree:
        print(f"\n{name}: {benchmark.measure.__doc__}\n{tree.name}: {tree.objects:,} objects in "
              f"{tree.directories:,} directories", flush=True)
        result = benchmark.measure(plan, tree)
    print(result, flush=True)
    results.save(file, name, tree.name, tree.objects, result)
    return result


def main(build: Path, arguments: list[str]) -> None:
    options = parse(build, arguments)
    for name in options.tree or []:
        trees.shape_and_size(name)
    os.umask(0o022)
    scratch.claim(options.scratch)
    if options.clean:
        return scratch.remove(options.scratch)
    file = options.results.absolute()
    plan = prepare(build, options)
    print(f"{results.machine()}; medians of {plan.rounds} rounds, taken in turns")
    met = [target.met for name in options.names or BENCHMARKS
           for tree in options.tree or BENCHMARKS[name].trees
           for target in measure(plan, name, tree, file).targets]
    print(f"\n{sum(met)} of {len(met)} targets met. The figures are in {file}")


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), sys.argv[2:])
    except (scratch.Failure, OSError) as failure:
        sys.exit(f"bench/run: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
