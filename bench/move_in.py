"""Times moves into a watched workspace. Usage, as root: move_in.py PRODUCT SOURCE_ARCHIVE"""

import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

USER, AGENT = "61000", "61001"
POSIX_GRANT = ["--user", AGENT]
NT_GRANT = ["--sid", "S-1-4-1-2"]
NTFS_ACCOUNTS = "0::S-1-5-21-1-2-3-1001\n:0:S-1-5-21-1-2-3-513\n::S-1-5-21-1-2-3-10000\n"
ROUNDS = 7
MOVES = 500
REST = 0.02  # seconds in which the last move's echoes die down and new files grow old


def run(*command: str | Path) -> float:
    """Returns the milliseconds that the command took."""
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - start) * 1000


@contextmanager
def watching(product: str, grant: list[str], root: Path) -> Iterator[IO[bytes]]:
    """Yields the product's output from just after its first walk."""
    command = [product, "--watch", "--json", *grant, str(root)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        next(line for line in process.stdout if b'"verified"' in line)
        try:
            yield process.stdout
        finally:
            process.send_signal(signal.SIGINT)
            process.stdout.read()


def move_in(source: Path, root: Path, objects: int, events: IO[bytes]) -> float:
    """Returns the milliseconds from the move until the last repair is reported."""
    start = time.perf_counter()
    source.rename(root / source.name)
    while objects > 0:
        objects -= os.read(events.fileno(), 1 << 16).count(b"\n")  # each line is a repair
    return (time.perf_counter() - start) * 1000


def time_small_moves(product: str, grant: list[str], base: Path) -> str:
    root = base / "small"
    root.mkdir()
    times = []
    with watching(product, grant, root) as events:
        for number in range(MOVES):
            folder = base / f"folder{number}"
            folder.mkdir()
            for name in range(10):
                (folder / str(name)).touch()
            time.sleep(REST)
            times.append(move_in(folder, root, 11, events))
    percentiles = statistics.quantiles(times, n=100)
    return f"p50 {percentiles[49]:.1f} ms, p99 {percentiles[98]:.1f} ms"


def strip_acls(tree: Path) -> None:
    run("setfacl", "-R", "-b", tree)
    os.sync()


def time_large_tree(product: str, tree: Path, root: Path) -> Iterator[tuple[str, float]]:
    """One round, in which the product and its peers take turns."""
    objects = 1 + sum(not path.is_symlink() for path in tree.rglob("*"))
    strip_acls(tree)
    yield "setfacl -R -m", run("setfacl", "-R", "-m", f"u:{AGENT}:rwX", tree)
    strip_acls(tree)
    yield "first grant, single run", run(product, *POSIX_GRANT, tree)
    strip_acls(tree)
    with watching(product, POSIX_GRANT, root) as events:
        yield "moved in, until covered", move_in(tree, root, objects, events)
    (root / tree.name).rename(tree)
    yield "getfacl -R -n", run("getfacl", "-R", "-n", "-p", tree)
    yield "second run, nothing to do", run(product, *POSIX_GRANT, tree)


def report_large_tree(product: str, archive: str, base: Path) -> None:
    source, root = base / "source", base / "large"
    source.mkdir()
    root.mkdir()
    run("tar", "-C", source, "--strip-components=1", "-xf", archive)
    run("chown", "-hR", f"{USER}:{USER}", source, root)
    times: dict[str, list[float]] = {}
    for _ in range(ROUNDS):
        for name, milliseconds in time_large_tree(product, source, root):
            times.setdefault(name, []).append(milliseconds)
    print(f"{Path(archive).name}, {1 + sum(1 for _ in source.rglob('*')):,} objects:")
    for name, series in times.items():
        print(f"  {name}: {statistics.median(series):.0f} ms"
              f" ({min(series):.0f} to {max(series):.0f})")


@contextmanager
def ntfs_volume(base: Path) -> Iterator[Path]:
    image, accounts, mount = base / "image", base / "accounts", base / "ntfs"
    accounts.write_text(NTFS_ACCOUNTS)
    mount.mkdir()
    run("truncate", "-s", "256M", image)
    subprocess.run(["mkntfs", "-FQq", image], check=True, capture_output=True)
    run("ntfs-3g", image, mount, "-o", f"inherit,usermapping={accounts}")
    try:
        yield mount
    finally:
        run("umount", mount)


def main(product: str, archive: str) -> None:
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir="/var/tmp") as scratch:
        base = Path(scratch)
        base.chmod(0o755)
        print("Folder of 10 files, POSIX:", time_small_moves(product, POSIX_GRANT, base))
        with ntfs_volume(base) as mount:
            print("Folder of 10 files, NTFS:", time_small_moves(product, NT_GRANT, mount))
        report_large_tree(product, archive, base)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
