"""Looking over the database, and backing it up. Every failure is a `Fatal`."""

import shutil
import sqlite3
from pathlib import Path
from typing import NamedTuple

from bot.errors import Fatal
from bot.store import backup_files, forgotten
from bot.store.files import connect, explained, has_content
from bot.store.schema import check

MEGABYTE = 1_000_000
LEAST_SPACE = 50 * MEGABYTE  # for the games to go on
OPEN_GAMES = "SELECT count(*) FROM sessions WHERE status = 'open'"


class NoRoom(Fatal):
    """A backup would fill the disk."""


class Contents(NamedTuple):
    open_games: int
    results: int

    def __str__(self) -> str:
        return f"open games: {self.open_games:,}, results: {self.results:,}"


def inspect(path: Path) -> Contents:
    """Read the whole file, to see that it is a sound database of Parlour's."""
    with explained(path):
        if not path.is_file():
            raise Fatal(f"There is no database at {path}. Check the path, and the folder that you are in.")
        with connect(path, "rw") as connection:  # opened to read only, it would leave -wal and -shm files behind
            if not check(connection, path):
                raise Fatal(f"{path} is empty. {backup_files.way_back(path)}")
            return _contents(connection)


def _contents(connection: sqlite3.Connection) -> Contents:
    return Contents(*connection.execute(f"SELECT ({OPEN_GAMES}), (SELECT count(*) FROM results)").fetchone())


def count_open_games(path: Path) -> int:
    if not has_content(path):
        raise Fatal(f"{path} is missing or empty. {backup_files.way_back(path)}")
    with explained(path), connect(path, "rw") as connection:
        return int(connection.execute(OPEN_GAMES).fetchone()[0])


def back_up(database: Path, target: Path) -> Contents:
    inspect(database)
    with explained(target):
        if target.exists():
            raise Fatal(f"{target} already exists. Give another name, or a folder.")
        backup_files.remove_abandoned(database, target.parent)
        with connect(database, "rw") as source:
            _require_room(backup_files.size_of_copy(source), target)
            backup_files.write(source, target, check=inspect)
        forgotten.copy(backup_files.folder(database), target.parent)
        with connect(target, "rw") as copy:
            return _contents(copy)


def _require_room(size: int, target: Path) -> None:
    nearest = next(filter(Path.exists, target.absolute().parents), target)
    needed, free = size + LEAST_SPACE, shutil.disk_usage(nearest).free
    if free < needed:
        raise NoRoom(
            f"A backup needs {needed // MEGABYTE:,} MB free in {target.parent}, which has {free // MEGABYTE:,}. "
            "Make room."
        )
