"""Making the database file fit to use, or saying why it is not."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from bot.errors import Fatal

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
APPLICATION_ID = int.from_bytes(b"Prlr")
BUSY_SECONDS = 5
CHECK_SECONDS = 0.3  # enough to read a small file whole; a large one must not delay every start


def prepare(path: Path) -> None:
    """Create or migrate the file. One that is damaged, newer or not Parlour's is left as it is."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as connection:
            check(connection, path, CHECK_SECONDS)
            _migrate(connection, path)
            _use_wal(connection)
    except OSError as error:
        raise Fatal(f"Cannot use the data folder {path.parent}: {error.strerror}. Check PARLOUR_DATA.") from None
    except sqlite3.OperationalError as error:
        raise Fatal(f"Cannot write to {path}: {error}. Check PARLOUR_DATA, its permissions and the disk.") from None


def check(connection: sqlite3.Connection, path: Path, seconds: float = float("inf")) -> int:
    """The file's version, if as much of it as can be read in `seconds` is sound."""
    deadline = time.monotonic() + seconds
    connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
    try:
        verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
        verdict = "ok"
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    finally:
        connection.set_progress_handler(None, 0)
    if verdict != "ok":
        raise Fatal(f"{path} is damaged ({verdict.splitlines()[-1]}). Restore a backup, or move the file away.")
    return _version(connection, path)


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version, owner, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if tables and owner != APPLICATION_ID:
        raise Fatal(f"{path} is another program's database. Move it away, or change PARLOUR_DATA.")
    if version > len(MIGRATIONS):
        raise Fatal(f"{path} was saved by a newer Parlour (format {version}). Upgrade Parlour to open it.")
    return int(version)


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    connection.execute("BEGIN IMMEDIATE")
    version = _version(connection, path)  # again, under the lock: another process may be starting too
    for migration in MIGRATIONS[version:]:
        # One statement at a time, because executescript would commit and give up the lock.
        for statement in migration.read_text("utf-8").split(";\n"):
            connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    connection.execute("COMMIT")


def _use_wal(connection: sqlite3.Connection) -> None:
    # This pragma can fail at once, without the busy timeout, while another process starts.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)
