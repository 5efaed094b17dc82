"""Copies of the database, which appear whole or not at all. A copy's name tells when it was made, and why."""

import itertools
import os
import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from bot import progress

# The occasions. A copy that the operator asked for has none.
OCCASIONS = ("automatic", "before-format", "before-restore", "rescued", "damaged")
AUTOMATIC, BEFORE_UPGRADE, BEFORE_RESTORE, RESCUED, DAMAGED = OCCASIONS
STAMP = "%Y%m%d-%H%M%S"
UNFINISHED = ".partial"
RESTORING = "restoring-"  # a folder beside the database
ABANDONED_SECONDS = 3600
SIZE_IN_USE = """SELECT (page_count - freelist_count) * page_size
                 FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""


class Copy(NamedTuple):
    made_at: datetime
    occasion: str
    path: Path


def folder(database: Path) -> Path:
    return database.with_name("backups")


def fresh_path(database: Path, occasion: str = "", within: Path | None = None) -> Path:
    """A dated name that no file has, in the database's own folder of backups unless another is given."""
    stem = "-".join(filter(None, [database.stem, datetime.now().strftime(STAMP), occasion]))
    names = itertools.chain([f"{stem}.db"], (f"{stem}-{number}.db" for number in itertools.count(2)))
    return next(path for name in names if not (path := (within or folder(database)) / name).exists())


def copies(database: Path, occasion: str | None = None) -> list[Copy]:
    """Those in the folder of backups that still have the name that `fresh_path` gave them, oldest first."""
    occasions = "|".join(OCCASIONS)
    name = re.compile(rf"{re.escape(database.stem)}-(\d{{8}}-\d{{6}})(?:-({occasions}))?(?:-\d{{1,3}}){{0,2}}\.db")
    found = []
    for path in folder(database).glob("*.db"):
        if parts := name.fullmatch(path.name):
            with suppress(ValueError):
                found.append(Copy(datetime.strptime(parts[1], STAMP), parts[2] or "", path))
    return sorted(copy for copy in found if occasion in (None, copy.occasion))


def newest(database: Path) -> Path | None:
    """The one to offer for a restore. What a restore has replaced was unwanted, and may be damaged."""
    sound = [copy.path for copy in copies(database) if copy.occasion not in (BEFORE_RESTORE, DAMAGED)]
    return sound[-1] if sound else None


def way_back(database: Path) -> str:
    if copy := newest(database):
        return f"The newest backup is {copy.name}. {how_to_restore(copy)}"
    return "Give `parlour restore` a sound backup."


def how_to_restore(copy: Path) -> str:
    return f'To bring it back, run `parlour restore "{copy}"`.'


def size_of_copy(source: sqlite3.Connection) -> int:
    return int(source.execute(SIZE_IN_USE).fetchone()[0])


def write(source: sqlite3.Connection, target: Path, check: Callable[[Path], object] | None = None) -> None:
    """Copy the database as it is at one instant, without holding up a writer. Only its owner can read the copy.

    It gets its name only after `check` has passed it.
    """
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    size = size_of_copy(source)
    handle, name = tempfile.mkstemp(UNFINISHED, f"{target.name}.", target.parent)
    os.close(handle)
    partial = Path(name)
    try:
        with progress.shown("Copying the database", lambda: partial.stat().st_size / size):
            source.execute("VACUUM INTO ?", (name,))
            with partial.open("rb+") as file:
                os.fsync(file.fileno())
        if check:
            check(partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def remove_unfinished(database: Path, occasion: str) -> None:
    """Delete what a kill in mid-copy has left. The caller must be the only one who makes copies for that occasion."""
    for path in folder(database).glob(f"{database.stem}-*-{occasion}*.db.*{UNFINISHED}*"):
        path.unlink()


def remove_abandoned(database: Path, within: Path) -> None:
    """Delete what a killed `backup` or `restore` has left, once it is too old to be one that is still at work."""
    random = "?" * 8  # as `tempfile` names them
    for path in [*within.glob(f"*.db.{random}{UNFINISHED}*"), *database.parent.glob(RESTORING + random)]:
        with suppress(FileNotFoundError, PermissionError):
            if time.time() - path.stat().st_mtime < ABANDONED_SECONDS:
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
