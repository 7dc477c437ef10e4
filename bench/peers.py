"""What a user could run instead, and the bare system calls."""

import json
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from running import background, read_until, run, since, status_of
from scratch import AGENT, expect, remove
from trees import Tree

GETFACL, SETFACL, WATCHMAN = "getfacl -R -n", "setfacl -R -m", "Watchman"
INOTIFYWAIT = "inotifywait | setfacl -R"
ENTRY = f"u:{AGENT}:rwX"  # on a file, the product writes one for the owner as well


def getfacl(tree: Tree) -> float:
    return run("getfacl", "-R", "-n", "-p", tree.root, discard=True).milliseconds


def setfacl(tree: Tree) -> float:
    return run("setfacl", "-R", "-m", ENTRY, tree.root).milliseconds


def floor_name(cores: int) -> str:
    return "floor, 1 core" if cores == 1 else f"floor, {cores} cores"


def floor(tree: Tree, work: str, cores: int, older_kernel: bool = False) -> float:
    taken, output = run("floor", work, str(cores), tree.root, older_kernel=older_kernel)
    tree.expect_all(int(output), "the floor")
    return taken


def watch_floor(tree: Tree, cores: int) -> float:
    """Until it says that it is done, since taking the watches down is no part of a start."""
    start = time.perf_counter()
    with background("floor", "watch", str(cores), tree.root) as process:
        line = read_until(process, b"\n")[0]
        taken = since(start)
    expect(line.strip().isdigit(), line.decode())
    tree.expect_all(int(line), "the floor")
    return taken


@contextmanager
def inotifywait(tree: Tree) -> Iterator[None]:
    script = ('inotifywait -mr -e moved_to -e create --format %w%f "$0" |'
              'while read -r path; do setfacl -R -m "$1" "$path"; done')
    with background("sh", "-c", script, tree.root, ENTRY) as process:
        read_until(process, b"Watches established")
        yield


class Crawl(NamedTuple):
    milliseconds: float
    resident_kib: int


def ask(server: socket.socket, *request: object) -> Any:
    server.sendall(json.dumps(request).encode() + b"\n")
    answer = json.loads(server.makefile("rb").readline())
    expect("error" not in answer, f"Watchman: {answer.get('error')}")
    return answer


def watchman(tree: Tree) -> Crawl:
    """The first crawl of a server of our own, whose start is not counted."""
    folder = Path("home/watchman").absolute()
    remove(folder)
    folder.mkdir(mode=0o700)
    files = [f"--{key}={folder / key}" for key in ("sockname", "logfile", "pidfile", "statefile")]
    with (background("watchman", "--foreground", "--no-save-state", *files) as process,
          socket.socket(socket.AF_UNIX) as server):
        while server.connect_ex(str(folder / "sockname")) != 0:
            expect(process.poll() is None, f"Watchman did not start; see {folder}/logfile")
            time.sleep(0.01)
        ask(server, "version")
        start = time.perf_counter()
        ask(server, "watch", str(tree.root))
        crawl = Crawl(since(start), status_of(Path(f"/proc/{process.pid}"), "VmRSS"))
        # With no timeout it answers from what it has, and leaves no cookie in the tree.
        known = ask(server, "query", str(tree.root), {"fields": ["exists"], "sync_timeout": 0})
        tree.expect_all(len(known["files"]) + 1, WATCHMAN)
        return crawl
