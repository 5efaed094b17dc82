"""The connections. Whatever may wait for the disk (a commit, a long read) goes to one of aiosqlite's threads.

Short statements run on the event loop, where they cost less than the trip to a thread would.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import aiosqlite

from bot.store import schema
from games.core import Refusal, Text

log = logging.getLogger(__name__)

Rows: TypeAlias = list[Any]
Execute: TypeAlias = Callable[..., Awaitable[Rows]]

ERROR_MESSAGES = {
    sqlite3.SQLITE_BUSY: "store-busy",
    sqlite3.SQLITE_FULL: "store-full",
    sqlite3.SQLITE_IOERR: "store-full",
}
RETRY_SECONDS = 0.002


class Write(NamedTuple):
    sql: str
    values: tuple[object, ...]
    done: asyncio.Future[Rows]


class Database:
    """A full disk, or a lock that another process does not give up, is a `Refusal`: nothing has changed."""

    _reader: aiosqlite.Connection
    _quick_reader: sqlite3.Connection
    _writer: sqlite3.Connection
    _committer: aiosqlite.Connection  # the writer's thread

    def __init__(self, path: Path) -> None:
        """Create, check or migrate the file, or raise a `Fatal`."""
        schema.prepare(path)
        self.path = path
        self._writing = asyncio.Lock()  # a connection has one transaction at a time
        self._waiting: list[Write] = []
        self._committing: set[asyncio.Task[None]] = set()
        self._closing = AsyncExitStack()

    async def open(self) -> None:
        await asyncio.shield(self._connect())  # cancelled half-way, aiosqlite's thread would outlive the loop

    async def _connect(self) -> None:
        async with self._writing:  # so that `close` waits for it
            keep = self._closing
            self._reader = await keep.enter_async_context(aiosqlite.connect(self.path, timeout=schema.BUSY_SECONDS))
            self._quick_reader = keep.enter_context(closing(sqlite3.connect(self.path, timeout=0)))
            self._writer = sqlite3.connect(
                self.path, timeout=schema.BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._committer = await keep.enter_async_context(aiosqlite.Connection(lambda: self._writer, 1))
            await self._committer.executescript(
                "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA busy_timeout = 0"
            )

    async def close(self) -> None:
        await asyncio.gather(*self._committing)
        async with self._writing:
            await self._closing.aclose()

    async def read(self, sql: str, *values: object) -> Rows:
        with _troubles_explained():
            return list(await self._reader.execute_fetchall(sql, values))

    async def read_by_key(self, sql: str, *values: object) -> Rows:
        """A read by key."""
        try:
            return self._quick_reader.execute(sql, values).fetchall()
        except sqlite3.OperationalError:  # it would have had to wait
            return await self.read(sql, *values)

    async def write(self, sql: str, *values: object) -> Rows:
        """One statement, on disk when this returns. Those that arrive during one commit share the next."""
        write = Write(sql, values, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if len(self._waiting) == 1:
            task = asyncio.create_task(self._commit_waiting(self._waiting))
            self._committing.add(task)
            task.add_done_callback(self._committing.discard)
        return await asyncio.shield(write.done)

    async def _commit_waiting(self, batch: list[Write]) -> None:
        outcomes: list[Rows | Exception] = []
        try:
            async with self.transaction() as execute:
                self._waiting = []
                for write in batch:
                    try:
                        outcomes.append(await execute(write.sql, *write.values))
                    except sqlite3.OperationalError:  # the disk's fault, and so everyone's
                        raise
                    except Exception as error:  # SQLite has undone that statement alone
                        outcomes.append(error)
        except Exception as error:
            outcomes = [error] * len(batch)
            if self._waiting is batch:
                self._waiting = []
        for write, outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, Exception):
                write.done.set_exception(outcome)
            else:
                write.done.set_result(outcome)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Execute]:
        deadline = asyncio.get_running_loop().time() + schema.BUSY_SECONDS
        async with self._writing:
            with _troubles_explained():
                try:
                    await self._begin(deadline)
                    yield self._execute
                    await self._committer.commit()
                except BaseException:
                    await self._committer.rollback()
                    raise

    async def _begin(self, deadline: float) -> None:
        """SQLite's own busy timeout would stop the event loop while it waited."""
        while True:
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not schema.is_busy(error) or asyncio.get_running_loop().time() > deadline:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    async def _execute(self, sql: str, *values: object) -> Rows:
        return self._writer.execute(sql, values).fetchall()


def _code(error: sqlite3.Error) -> int:
    return error.sqlite_errorcode & 0xFF


@contextmanager
def _troubles_explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        if trouble := ERROR_MESSAGES.get(_code(error)):
            log.warning("The database could not be used: %s", error)
            raise Refusal(Text(trouble)) from None
        raise
