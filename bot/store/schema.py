"""The database's format: checking it, and creating or migrating the file."""

import filecmp
import logging
import runpy
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from bot import progress
from bot.errors import Fatal
from bot.store import backup_files
from bot.store.files import connect, damage, damaged, explained, make_private, write_lock

log = logging.getLogger(__name__)

ROOT = Path(__file__).parents[2]
# One numbered series. A migration that needs a game's own code is Python, and lives with the cogs.
MIGRATIONS = sorted(
    [*ROOT.glob("bot/store/migrations/*.sql"), *ROOT.glob("cogs/migrations/m*.py")],
    key=lambda path: path.name.removeprefix("m"),
)
APPLICATION_ID = int.from_bytes(b"Prlr")
CHECK_SECONDS = 0.3  # enough to read a small file whole; a large one must not delay every start


def prepare(path: Path) -> None:
    """Create or migrate the file. One that is damaged, newer or not Parlour's is left as it is."""
    with explained(path):
        if not path.exists():
            refuse_if_lost(path)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(0o600, exist_ok=False)
        with write_lock(path), connect(path) as connection:
            if not check(connection, path, CHECK_SECONDS):
                refuse_if_lost(path)
            make_private(path)
            connection.execute("PRAGMA secure_delete = ON")
            with large_cache(connection.execute):
                _migrate(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")


def refuse_if_lost(path: Path) -> None:
    """For a database that is missing or empty. The daily backups of a new one would push out those of the old one."""
    if backup_files.copies(path):
        raise Fatal(
            f"{path} is missing or empty, but it has backups. {backup_files.way_back(path)} "
            f"To start afresh, move {backup_files.folder(path)} away."
        )


def check(connection: sqlite3.Connection, path: Path, seconds: float = float("inf")) -> int:
    """The file's version, if as much of it as can be read in `seconds` is sound."""
    with progress.shown(f"Checking {path.name}"):
        if found := damage(connection, seconds):
            raise damaged(path, found)
    return _version(connection, path)


def is_current(path: Path) -> bool:
    """Whether the file needs no migration."""
    with explained(path), connect(path, "rw") as connection:
        return _version(connection, path) == len(MIGRATIONS)


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version, owner, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise Fatal(f"{path} is another program's database. Check the path, or move the file away.")
    if version > len(MIGRATIONS):
        raise Fatal(f"{path} was saved by a newer Parlour (format {version}). Upgrade Parlour to open it.")
    return int(version)


@contextmanager
def large_cache(execute: Callable[[str], object]) -> Iterator[None]:
    """64 MB in place of SQLite's 2 MB, for work on every row of a table."""
    execute("PRAGMA cache_size = -64000")
    try:
        yield
    finally:
        execute("PRAGMA cache_size = -2000")


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    connection.execute("BEGIN IMMEDIATE")
    version = _version(connection, path)  # again, under the lock: another process may be starting too
    is_upgrade = 0 < version < len(MIGRATIONS)
    if is_upgrade:
        log.info("Upgrading the database from format %d to %d. A copy is saved first.", version, len(MIGRATIONS))
        _copy_before_upgrade(path)
    for step, migration in enumerate(MIGRATIONS[version:], start=1):
        with progress.shown(f"Upgrading, step {step} of {len(MIGRATIONS) - version}"):
            _apply(migration, lambda sql, *values: connection.execute(sql, values).fetchall())
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    with progress.shown("Saving the upgrade"):
        connection.execute("COMMIT")
    if is_upgrade:
        log.info("Upgraded the database")


def _copy_before_upgrade(path: Path) -> None:
    """An upgrade that was cut short has left the same copy, which this one replaces."""
    target = backup_files.fresh_path(path, f"{backup_files.BEFORE_UPGRADE}-{len(MIGRATIONS)}")
    with explained(target), connect(path) as reader:  # a connection cannot copy in mid-transaction
        backup_files.remove_unfinished(path, backup_files.BEFORE_UPGRADE)
        backup_files.write(reader, target)
        for other in backup_files.copies(path, backup_files.BEFORE_UPGRADE):
            if other.path != target and filecmp.cmp(other.path, target, shallow=False):
                other.path.unlink()
    log.info("Saved %s", target)


def _apply(migration: Path, execute: Callable[..., list[Any]]) -> None:
    if migration.suffix == ".py":
        runpy.run_path(str(migration))["migrate"](execute)
        return
    # One statement at a time, because executescript would commit and give up the lock.
    for statement in migration.read_text("utf-8").split(";\n"):
        execute(statement)
