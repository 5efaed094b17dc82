"""Noticing that the database has been deleted or overwritten under a running bot, and saving what can be saved.

SQLite does not notice. A deleted file still takes moves, and all are lost when it is closed.
"""

import asyncio
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from bot.errors import Fatal
from bot.store import backup, backup_files, files, restoring

LOOK_SECONDS = 1
CHECK_SECONDS = 0.05


class Header(NamedTuple):
    """See sqlite.org/fileformat.html."""

    kind: bytes  # the format, the kind of journal (a backup has another), and the application's id
    changes: int  # each start raises it, so a file from an earlier run has fewer


class Lifeline:
    """A file that has lost its name is copied through an idle connection. One that is overwritten needs a backup."""

    def __init__(self, path: Path, file: BinaryIO, connection: sqlite3.Connection) -> None:
        self._path, self._file, self._connection = path, file, connection
        connection.execute("PRAGMA data_version").fetchall()  # the first read opens the write-ahead log
        self._parts = {part: part.stat() for part in files.parts(path) if part.exists()}
        self._header, self._checked_at = self._read_header(), self._written_at()
        self._is_overwritten = False
        self._looking = threading.Lock()

    async def until_cut(self) -> None:
        while not await asyncio.to_thread(self.is_cut):  # noqa: ASYNC110 (no event tells of it)
            await asyncio.sleep(LOOK_SECONDS)

    def is_cut(self) -> bool:
        with self._looking:
            return self._check_content() or not all(map(self._is_in_place, self._parts))

    def _check_content(self) -> bool:
        """Whether the file is overwritten. Only a checkpoint should write to it, so it is seldom read."""
        with suppress(OSError, sqlite3.OperationalError):
            if not self._is_overwritten and (written_at := self._written_at()) != self._checked_at:
                self._connection.execute("PRAGMA shrink_memory")  # or it would check the pages that it remembers
                header = self._read_header()
                is_other = header.kind != self._header.kind or header.changes < self._header.changes
                self._is_overwritten = is_other or bool(files.damage(self._connection, CHECK_SECONDS))
                self._checked_at = written_at
        return self._is_overwritten

    def _written_at(self) -> tuple[int, int]:
        found = os.fstat(self._file.fileno())
        return found.st_ctime_ns, found.st_size

    def _read_header(self) -> Header:
        self._file.seek(0)
        header = self._file.read(72)
        return Header(header[:20] + header[68:], int.from_bytes(header[24:28]))

    def _is_in_place(self, part: Path) -> bool:
        try:
            return os.path.samestat(self._parts[part], part.stat())
        except OSError as error:
            return not isinstance(error, FileNotFoundError | NotADirectoryError)

    def rescue(self) -> str:
        """Returns what has happened, and what to do."""
        path = self._path
        if not self._is_overwritten:
            target = backup_files.fresh_path(path, backup_files.RESCUED)
            gone = next((part for part in self._parts if not self._is_in_place(part)), path)
            backup_files.write(self._connection, target, check=backup.inspect)
            with files.write_lock(path):  # SQLite would apply the rest of the log to the file that now has the name
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return (
                f"{gone} was deleted, moved or replaced while the bot ran, so the bot has stopped. "
                f"Every move is saved in a copy. {backup_files.how_to_restore(target)}"
            )
        news = f"{path} was overwritten or damaged while the bot ran, so the bot has stopped."
        with files.write_lock(path):
            if self._is_in_place(path):  # so that no restart plays on a mixture of two databases
                news += f" What is left of it is now {restoring.set_aside(path, backup_files.DAMAGED)}."
        return f"{news} {backup_files.way_back(path)}"


@contextmanager
def held(path: Path) -> Iterator[Lifeline]:
    """If the line is cut by the end, this rescues the database, and raises a `Fatal`."""
    # Closing the file would drop every lock that this process has on it, so it is closed last.
    with path.open("rb", buffering=0) as file, files.connect(path, "rw") as connection:
        with files.explained(path):
            lifeline = Lifeline(path, file, connection)
        try:
            yield lifeline
        finally:
            if lifeline.is_cut():
                with files.explained(backup_files.folder(path)):
                    raise Fatal(lifeline.rescue())
