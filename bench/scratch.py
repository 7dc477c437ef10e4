"""The scratch folder, and the ordinary account that owns the trees and runs every program."""

import fcntl
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

USER, AGENT = 61000, 61001  # neither needs an entry in /etc/passwd
CAPABILITY = "S-1-4-1-2"
MARK = "made-by-bench"


class Failure(Exception):
    """A benchmark could not run, or its work was not done."""


def expect(condition: bool, complaint: str) -> None:
    if not condition:
        raise Failure(complaint)


def claim(folder: Path) -> None:
    """Makes the folder, or takes over an earlier run's, and holds it until this process ends."""
    if not os.path.lexists(folder):
        folder.mkdir()
        (folder / MARK).touch()
    expect(folder.lstat().st_uid == 0 and (folder / MARK).exists(),
           f"{folder} exists, and is not the benchmarks' own")
    try:
        fcntl.flock(os.open(folder / MARK, os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Failure(f"another run is using {folder}") from None


def remove(path: Path) -> None:
    subprocess.run(["rm", "-rf", "--one-file-system", path], check=True)


def furnish(folder: Path, programs: dict[str, Path]) -> None:
    """Copies the programs to where the account can run them, and enters the folder."""
    for name in "bin", "home":
        remove(folder / name)
    for name in "bin", "home", "trees", "volumes":
        (folder / name).mkdir(exist_ok=True)
    for name, source in programs.items():
        shutil.copy(source, folder / "bin" / name)
        (folder / "bin" / name).chmod(0o755)
    for name in "home", "trees":
        os.chown(folder / name, USER, USER)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(PATH=f"{folder}/bin:/usr/bin:/bin:/usr/sbin:/sbin", HOME=f"{folder}/home",
                      USER="bench", LC_ALL="C")


@contextmanager
def acting_as(account: int) -> Iterator[None]:
    """Root stays the saved id, which no program that we start inherits."""
    def become(uid: int) -> None:
        os.setresuid(0, 0, 0)
        os.setgroups([])
        os.setresgid(uid, uid, uid)
        os.setresuid(uid, uid, 0)

    before = os.getuid()
    become(account)
    try:
        yield
    finally:
        become(before)


def require_room(folder: Path, objects: int, size: int) -> None:
    space = os.statvfs(folder)
    expect(space.f_bavail * space.f_frsize > size, f"{folder} needs {size >> 20:,} MB free")
    has_no_limit = space.f_files == 0
    expect(has_no_limit or space.f_favail > objects, f"{folder} needs {objects:,} free inodes")
