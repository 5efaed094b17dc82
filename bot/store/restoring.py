"""Putting a backup in the database's place. Every failure is a `Fatal`."""

import sqlite3
import tempfile
import time
from pathlib import Path

from bot import progress
from bot.errors import Fatal
from bot.store import backup_files, forgotten
from bot.store.backup import Contents, inspect
from bot.store.files import connect, explained, is_busy, make_private, parts
from bot.store.schema import check


def restore(database: Path, backup: Path) -> tuple[Contents, Path | None]:
    """Make a copy of `backup` the database. Returns what it holds, and where the file that it replaced is kept."""
    contents = inspect(backup)
    with explained(database):
        if database.exists() and database.samefile(backup):
            raise Fatal(f"{backup} is the database itself. Name a backup.")
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=backup_files.RESTORING, dir=database.parent) as scratch:
            staged = Path(scratch, database.name)
            with connect(backup, "rw") as source:
                backup_files.write(source, staged)
            kept = _set_aside_if_unusable(database)
            with connect(database) as live, connect(staged) as source:
                make_private(database)
                _hold(live, database)
                last_id = 0
                if check(live, database):
                    backup_files.write(live, kept := backup_files.fresh_path(database, backup_files.BEFORE_RESTORE))
                    last_id = _last_id(live)
                _advance_ids(source, last_id)
                forgotten.copy(backup.parent, backup_files.folder(database))
                with progress.shown("Restoring"):
                    source.backup(live)  # one transaction
    return contents, kept


def _hold(connection: sqlite3.Connection, path: Path) -> None:
    """Lock the file until the connection closes. SQLite refuses while anyone has it open, even an idle bot."""
    try:
        connection.executescript("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.OperationalError as error:
        if is_busy(error):
            raise Fatal(f"{path} is in use. Stop the bot, every process of it, and try again.") from None
        raise


def _set_aside_if_unusable(database: Path) -> Path | None:
    """A file that is damaged, newer or another program's cannot be trusted to copy, so it is moved as it is."""
    with connect(database) as connection:
        try:
            _hold(connection, database)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            pass  # too damaged to lock, and so for a bot to use
        try:
            check(connection, database)
            return None
        except Fatal:
            pass
    return set_aside(database, backup_files.BEFORE_RESTORE)


def set_aside(database: Path, occasion: str) -> Path:
    """Move a database's files, as they are, among its backups."""
    kept = backup_files.fresh_path(database, occasion)
    kept.parent.mkdir(mode=0o700, exist_ok=True)
    make_private(database)
    for part, target in reversed(list(zip(parts(database), parts(kept), strict=True))):
        if part.exists():
            part.rename(target)
    return kept


def _last_id(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT total(seq) FROM sqlite_sequence WHERE name = 'sessions'").fetchone()[0])


def _advance_ids(connection: sqlite3.Connection, last_id: int) -> None:
    """Discord still shows boards of games and moves that the backup never saw, and their buttons must not come true.

    The file that knew their numbers may be lost, so ids and revisions jump to the clock, which counts faster than both.
    """
    now = time.time()
    next_id = max(last_id, _last_id(connection), int(now * 1000))
    connection.execute("DELETE FROM sqlite_sequence WHERE name = 'sessions'")
    connection.execute("INSERT INTO sqlite_sequence VALUES ('sessions', ?)", (next_id,))
    connection.execute("UPDATE sessions SET revision = max(revision + 1, ?)", (int(now),))
