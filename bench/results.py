"""Figures and targets, as they are printed and saved."""

import json
import math
import os
import re
import statistics
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypeVar

Sample = TypeVar("Sample")


def in_turns(rounds: int, runners: Mapping[str, Callable[[], Sample]]) -> dict[str, list[Sample]]:
    """Each round starts with another runner, so that a drift in the machine is shared."""
    names = list(runners)
    samples: dict[str, list[Sample]] = {name: [] for name in names}
    for number in range(rounds):
        first = number % len(names)
        for name in names[first:] + names[:first]:
            samples[name].append(runners[name]())
    return samples


def shown(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


@dataclass
class Figure:
    unit: str
    median: float
    least: float
    most: float
    p99: float
    samples: int

    def __str__(self) -> str:
        text = f"{shown(self.median):>7} {self.unit}"
        if self.samples >= 50:
            return f"{text}  (p99 {shown(self.p99)}, worst {shown(self.most)}, of {self.samples})"
        return f"{text}  ({shown(self.least)} to {shown(self.most)})" if self.samples > 1 else text


@dataclass
class Target:
    claim: str
    wanted: str
    measured: float
    met: bool


@dataclass
class Result:
    figures: dict[str, Figure] = field(default_factory=dict)
    targets: list[Target] = field(default_factory=list)

    def add(self, samples: Mapping[str, list[float]], unit: str = "ms") -> "Result":
        for name, values in samples.items():
            ranked = sorted(values)
            self.figures[name] = Figure(unit, statistics.median(ranked), ranked[0], ranked[-1],
                                        ranked[math.ceil(0.99 * len(ranked)) - 1], len(ranked))
        return self

    def ratio(self, first: str, second: str) -> float:
        return self.figures[first].median / self.figures[second].median

    def at_most(self, claim: str, measured: float, limit: float) -> None:
        self.targets.append(Target(claim, f"at most {limit:g}", measured, measured <= limit))

    def faster(self, name: str, peer: str, factor: float) -> None:
        ratio = self.ratio(peer, name)
        self.targets.append(Target(f"{name}: times as fast as {peer}", f"at least {factor:g}",
                                   ratio, ratio >= factor))

    def __str__(self) -> str:
        width = max(map(len, self.figures))
        lines = [f"  {name:{width}} {figure}" for name, figure in self.figures.items()]
        lines += [f"  {'met   ' if target.met else 'MISSED'} {target.claim}: "
                  f"{shown(target.measured)} ({target.wanted})" for target in self.targets]
        return "\n".join(lines)


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else os.uname().machine
    return f"{len(os.sched_getaffinity(0))} cores of {processor}, Linux {os.uname().release}"


def save(file: Path, benchmark: str, tree: str, objects: int, result: Result) -> None:
    """Replaces this one result, and keeps the others."""
    saved = json.loads(file.read_text()) if file.exists() else {}
    saved.setdefault(benchmark, {})[tree] = {
        "machine": machine(), "objects": objects, **asdict(result)}
    file.write_text(json.dumps(saved, indent=1) + "\n")
