"""The connections to SQLite. One thread writes, aiosqlite's does long reads, and the event loop reads by key."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AsyncExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeAlias, TypeVar

import aiosqlite
from filelock import Timeout

from bot.store import backup_files, files, schema
from bot.tasks import Tasks

log = logging.getLogger(__name__)

T = TypeVar("T")
Rows: TypeAlias = list[Any]
Execute: TypeAlias = Callable[..., Rows]
"""Runs one statement of a transaction: `execute(sql, *values)`."""

UNAVAILABLE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
ERASE_WAIT_SECONDS = 1
ERASE_RETRY_SECONDS = 0.1
SMALL_BYTES = 10_000_000  # a file that is rebuilt in about a tenth of a second


class StoreUnavailable(Exception):
    """The disk is full, or another process holds the database. Nothing has changed."""

    def __init__(self, *, busy: bool) -> None:
        super().__init__("the database is busy" if busy else "the disk is full, or failing")
        self.busy = busy


class Job(NamedTuple):
    work: Callable[[Execute], Any]
    done: Future[Any]


class Database:
    _reader: aiosqlite.Connection
    _key_reader: sqlite3.Connection
    _writer: sqlite3.Connection

    def __init__(self, path: Path) -> None:
        """Create, check or migrate the file, or raise a `Fatal`."""
        schema.prepare(path)
        self.path = path
        self.decoders: dict[str, Callable[[str], object]] = {}  # by topic of `Records`, for `parlour doctor`
        self.on_commit: Callable[[float], object] = lambda seconds: None  # called in the writer thread
        self._write_lock = files.write_lock(path)
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._writer_thread = ThreadPoolExecutor(1, "database")
        self._opening = asyncio.Lock()
        self._connections = AsyncExitStack()
        self._erasing = Tasks()

    async def open(self) -> None:
        await asyncio.shield(self._connect())  # cancelled half-way, aiosqlite's thread would outlive the loop

    async def _connect(self) -> None:
        async with self._opening:  # so that `close` waits for it
            keep = self._connections
            self._reader = await keep.enter_async_context(aiosqlite.connect(self.path, timeout=files.BUSY_SECONDS))
            self._key_reader = keep.enter_context(closing(sqlite3.connect(self.path, timeout=0)))
            writer = sqlite3.connect(
                self.path, timeout=files.BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._writer = keep.enter_context(closing(writer))
            self._reader.text_factory = self._key_reader.text_factory = writer.text_factory = lenient_text
            await asyncio.to_thread(writer.executescript, "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
            await self.empty_log()  # a kill may have cut that short

    async def close(self) -> None:
        async with self._opening:
            self._erasing.cancel()
            await asyncio.to_thread(self._writer_thread.shutdown)  # after the writes that are waiting
            await self._connections.aclose()

    async def read(self, sql: str, *values: object) -> Rows:
        try:
            return list(await self._reader.execute_fetchall(sql, values))
        except sqlite3.OperationalError as error:
            raise _explained(error) from None

    def read_now(self, sql: str, *values: object) -> Rows:
        """A read of a few rows by an index, on the event loop. It costs less than the trip to a thread."""
        try:
            return self._key_reader.execute(sql, values).fetchall()
        except sqlite3.OperationalError as error:
            raise _explained(error) from None

    async def read_by_key(self, sql: str, *values: object) -> Rows:
        """Like `read_now`, but it waits in a thread while another process recovers the file."""
        try:
            return self._key_reader.execute(sql, values).fetchall()
        except sqlite3.OperationalError:
            return await self.read(sql, *values)

    async def write(self, sql: str, *values: object) -> Rows:
        """A transaction of one statement."""
        return await self.transact(lambda execute: execute(sql, *values))

    async def transact(self, work: Callable[[Execute], T]) -> T:
        """Run `work` in the writer thread, with nobody else in between. If it raises, nothing has changed.

        What it wrote is on disk when this returns. Transactions that arrive during one commit share the next.
        """
        return await asyncio.shield(asyncio.wrap_future(self.submit(work)))

    def submit(self, work: Callable[[Execute], T]) -> Future[T]:
        """Queue a transaction without waiting for it. It runs before any that is queued later."""
        job = Job(work, Future())
        self._jobs.put(job)
        self._writer_thread.submit(self._commit_waiting_jobs)
        return job.done

    def is_small(self) -> bool:
        return bool(self.read_now(backup_files.SIZE_IN_USE)[0][0] <= SMALL_BYTES)

    async def vacuum(self) -> bool:
        """Rebuild the file, so that nothing deleted is left in it. Every write waits meanwhile. False if it failed.

        `secure_delete` clears a row where it is. It misses the copy that stays behind when a row moves to another page.
        """
        is_rebuilt = await asyncio.wrap_future(self._writer_thread.submit(self._vacuum))
        await self.empty_log()
        return is_rebuilt

    def _vacuum(self) -> bool:
        try:
            with self._write_lock:
                self._execute("VACUUM")
        except (sqlite3.Error, OSError) as error:
            log.warning("The database could not be rebuilt, which a later sweep tries again: %s", error)
            return False
        return True

    async def empty_log(self) -> None:
        """Empty the write-ahead log, which still holds what has been deleted.

        A long read or a backup needs the log. Then this returns after a second, and the log is emptied when they end.
        """
        task = self._erasing.start(self._keep_trying_checkpoint())
        await asyncio.wait([task], timeout=ERASE_WAIT_SECONDS)

    async def _keep_trying_checkpoint(self) -> None:
        while not await asyncio.wrap_future(self._writer_thread.submit(self._try_checkpoint)):  # noqa: ASYNC110
            await asyncio.sleep(ERASE_RETRY_SECONDS)

    def _try_checkpoint(self) -> bool:
        """It does not wait for readers, because every move would wait with it."""
        self._execute("PRAGMA busy_timeout = 0")
        try:
            with self._write_lock:
                [(was_blocked, _, _)] = self._execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not was_blocked
        except (sqlite3.Error, OSError):
            return False
        finally:
            self._execute(f"PRAGMA busy_timeout = {files.BUSY_SECONDS * 1000}")

    def _commit_waiting_jobs(self) -> None:
        jobs = [self._jobs.get() for _ in range(self._jobs.qsize())]
        if not jobs:
            return
        began = time.perf_counter()
        try:
            outcomes = self._commit(jobs)
            self.on_commit(time.perf_counter() - began)
        except (sqlite3.Error, OSError) as error:
            outcomes = [_explained(error)] * len(jobs)
        for job, outcome in zip(jobs, outcomes, strict=True):
            if isinstance(outcome, Exception):
                job.done.set_exception(outcome)
            else:
                job.done.set_result(outcome)

    def _commit(self, jobs: list[Job]) -> list[Any]:
        with self._write_lock, self._writer:  # commits, or rolls back
            self._writer.execute("BEGIN IMMEDIATE")
            return [self._run(job) for job in jobs]

    def _run(self, job: Job) -> Any:
        """The job's result, or the exception that undid it. A fault of the disk is raised, and undoes every job."""
        self._writer.execute("SAVEPOINT job")  # the commit releases it
        try:
            return job.work(self._execute)
        except Exception as error:
            if _is_unavailable(error):
                raise
            self._writer.execute("ROLLBACK TO job")
            return error

    def _execute(self, sql: str, *values: object) -> Rows:
        return self._writer.execute(sql, values).fetchall()


def lenient_text(stored: bytes) -> str:
    """By default, one damaged byte fails every query that meets its row."""
    return stored.decode(errors="replace")


def _is_unavailable(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in UNAVAILABLE


def _explained(error: sqlite3.Error | OSError) -> Exception:
    """An `OSError` comes from the write lock."""
    if isinstance(error, sqlite3.Error) and not _is_unavailable(error):
        return error
    log.warning("The database could not be used: %s", error)
    return StoreUnavailable(
        busy=files.is_busy(error) if isinstance(error, sqlite3.Error) else isinstance(error, Timeout)
    )
