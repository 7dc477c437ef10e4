"""NTFS volumes: images that ntfs-3g mounts."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from running import run
from scratch import USER, acting_as, require_room

ACCOUNTS = f"{USER}::S-1-5-21-1-2-3-1001\n:{USER}:S-1-5-21-1-2-3-513\n::S-1-5-21-1-2-3-10000\n"


@contextmanager
def mounted(name: str, objects: int) -> Iterator[Path]:
    folder = Path("volumes", name).absolute()
    image, accounts, volume = folder / "image", folder / "accounts", folder / "volume"
    with acting_as(0):
        if not accounts.exists():
            size = (128 << 20) + 4096 * objects
            volume.mkdir(parents=True, exist_ok=True)
            require_room(folder, 1, size)
            run("truncate", "-s", str(size), image)
            run("mkntfs", "-FQq", image)
            accounts.write_text(ACCOUNTS)
        run("ntfs-3g", image, volume, "-o", f"inherit,usermapping={accounts}")
    try:
        yield volume
    finally:
        with acting_as(0):
            run("umount", "--lazy", volume)
            with image.open("r+b") as file:
                fcntl.lockf(file, fcntl.LOCK_EX)  # ntfs-3g holds it until all is written
