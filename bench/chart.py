#!/usr/bin/python3
"""Draws the results of bench/run as one SVG chart."""

import argparse
import json
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from peers import GETFACL, INOTIFYWAIT, SETFACL, WATCHMAN, floor_name
from product import OURS
from results import shown

PANELS = [
    ("verify", "Verify, with no cache", GETFACL),
    ("grant", "First grant", SETFACL),
    ("quick", "--quick, with nothing to do", SETFACL),
    ("start", "Warm --watch, until ready", WATCHMAN),
    ("move-in", "A folder of 10 files, moved in", INOTIFYWAIT),
]
WIDTH, BARS_AT, LONGEST_BAR, ROW, MARGIN = 680, 200, 400, 19, 10

# The page's theme need not be the system's, so these are for both, and there is no background.
TEXT, OUR_BAR, PEERS_BAR, FLOORS_BAR = "#747c85", "#2f81f7", "#d9822b", "#8b949e"


def text(x: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}"{attributes}>{escape(words)}</text>'


def panel(title: str, peer: str, figures: Any) -> Iterator[str]:
    colours = {OURS: OUR_BAR, floor_name(2): FLOORS_BAR, peer: PEERS_BAR}
    times = {name: figures[name]["median"] for name in colours if name in figures}
    yield text(MARGIN, title, ' font-weight="bold"')
    for name, time in times.items():
        length = max(1, LONGEST_BAR * time / max(times.values()))
        yield (text(BARS_AT - 8, name, ' text-anchor="end"') +
               f'<rect x="{BARS_AT}" y="-11" width="{length:.0f}" height="13" rx="2" '
               f'fill="{colours[name]}"/>' + text(BARS_AT + length + 6, f"{shown(time)} ms"))


def draw(saved: Any, tree: str) -> str:
    panels = [list(panel(title, peer, saved[benchmark][tree]["figures"]))
              for benchmark, title, peer in PANELS]
    tree_title = "the Linux source tree" if tree == "linux" else tree
    caption = (f"Median times on {tree_title}, {saved['verify'][tree]['objects']:,} objects. "
               "Each group has its own scale.")
    lines, baseline = [], 0
    for rows in [*panels, [text(MARGIN, caption)]]:
        for row in rows:
            baseline += ROW
            lines.append(f'<g transform="translate(0 {baseline})">{row}</g>\n')
        baseline += MARGIN
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{baseline}" '
            f'viewBox="0 0 {WIDTH} {baseline}" role="img" font-family="sans-serif" font-size="13" '
            f'fill="{TEXT}">\n<title>{escape(caption)}</title>\n{"".join(lines)}</svg>\n')


def main() -> None:
    project = Path(__file__).resolve().parent.parent
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--results", type=Path, default=project / "build/bench.json", help="what bench/run saved")
    add("--output", type=Path, default=project / "docs/performance.svg", help="the chart")
    add("--tree", default="linux", help="the tree to show")
    options = parser.parse_args()
    saved = json.loads(options.results.read_text()) if options.results.exists() else {}
    missing = [name for name, _, _ in PANELS if options.tree not in saved.get(name, {})]
    if missing:
        sys.exit(f"{options.results} lacks: bench/run --tree {options.tree} {' '.join(missing)}")
    options.output.write_text(draw(saved, options.tree))


if __name__ == "__main__":
    main()
