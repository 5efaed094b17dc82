"""Copies of the database, which appear whole or not at all."""

import itertools
import os
import sqlite3
import tempfile
import time
from pathlib import Path


def folder(database: Path) -> Path:
    return database.with_name("backups")


def fresh_path(database: Path, occasion: str = "", within: Path | None = None) -> Path:
    """A dated name that no file has, in the database's own folder of backups unless another is given."""
    stem = "-".join(filter(None, [database.stem, time.strftime("%Y%m%d-%H%M%S"), occasion]))
    names = itertools.chain([f"{stem}.db"], (f"{stem}-{number}.db" for number in itertools.count(2)))
    return next(path for name in names if not (path := (within or folder(database)) / name).exists())


def write(source: sqlite3.Connection, target: Path) -> None:
    """Copy the database as it is at one instant, without holding up a writer. Only its owner can read the copy."""
    target.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".partial", f"{target.name}.", target.parent)
    os.close(handle)
    partial = Path(name)
    try:
        source.execute("VACUUM INTO ?", (name,))
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
