"""Opening and locking a database's file, and saying why it cannot be used."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from filelock import BaseFileLock, FileLock, Timeout

from bot.errors import Fatal
from bot.store import backup_files

OLDEST_SQLITE = (3, 35)  # for RETURNING
BUSY_SECONDS = 5


def connect(path: Path, mode: str = "rwc") -> closing[sqlite3.Connection]:
    check_sqlite()
    address = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"
    return closing(
        sqlite3.connect(address, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
    )


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Fatal(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Parlour needs 3.35 or newer. "
            "Upgrade the system's SQLite, or use another Python, or use Docker."
        )


def parts(path: Path) -> list[Path]:
    """A database's files. Its own comes first."""
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def has_content(path: Path) -> bool:
    with explained(path):
        return path.is_symlink() or (path.exists() and path.stat().st_size > 0)


def make_private(path: Path) -> None:
    """Let only its owner read a database. SQLite gives the same permissions to the files that it adds later."""
    for file in parts(path):
        with suppress(FileNotFoundError, PermissionError):  # another owner's is theirs to decide
            file.chmod(file.stat().st_mode & 0o700)


def write_lock(path: Path) -> BaseFileLock:
    """Held around every commit and checkpoint, in every process.

    SQLite's own lock leaves out the checkpoint. Before 3.51.3, one that meets another process's commit can damage the
    file (the "WAL-reset bug": sqlite.org/wal.html).
    """
    return FileLock(f"{path}.lock", BUSY_SECONDS, mode=0o600, poll_interval=0.002)


def damage(connection: sqlite3.Connection, seconds: float) -> str:
    """The first that is found in that time, if any."""
    deadline = time.monotonic() + seconds
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
    try:
        verdict: str = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
        return "" if verdict == "ok" else verdict
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
        if time.monotonic() <= deadline:  # Ctrl-C was raised in the handler, where SQLite swallowed it
            raise KeyboardInterrupt from None
        return ""
    except sqlite3.DatabaseError as error:
        return str(error)
    finally:
        connection.set_progress_handler(None, 0)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn a failure to use a database file into a `Fatal`."""
    try:
        yield
    except Timeout:
        raise _in_use(path) from None
    except OSError as error:
        cause = "a file is in the way" if isinstance(error, FileExistsError | NotADirectoryError) else error.strerror
        raise Fatal(f"Cannot use {path}: {cause}. Check the folder's name and its permissions.") from None
    except sqlite3.OperationalError as error:
        if is_busy(error):
            raise _in_use(path) from None
        raise Fatal(f"Cannot use {path}: {error}. Check its permissions, its folder's and the disk's space.") from None
    except sqlite3.DatabaseError as error:
        raise damaged(path, str(error)) from None


def is_busy(error: sqlite3.Error) -> bool:
    return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY


def _in_use(path: Path) -> Fatal:
    return Fatal(f"Another program holds {path}. Close that program, and try again.")


def damaged(path: Path, cause: str) -> Fatal:
    return Fatal(f"{path} is damaged ({cause.splitlines()[-1]}). {backup_files.way_back(path)}")
