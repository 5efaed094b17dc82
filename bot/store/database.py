"""The connections. Reads have their own, so they never queue behind a write that waits for another process."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import aiosqlite

from bot.store import schema
from games.core import Refusal, Text

log = logging.getLogger(__name__)

Rows: TypeAlias = list[Any]
Execute: TypeAlias = Callable[..., Awaitable[Rows]]

TROUBLES = {sqlite3.SQLITE_BUSY: "store-busy", sqlite3.SQLITE_FULL: "store-full", sqlite3.SQLITE_IOERR: "store-full"}


class Database:
    """A full disk, or a lock that another process does not give up, is a `Refusal`: nothing has changed."""

    _quick: sqlite3.Connection
    _reader: aiosqlite.Connection
    _writer: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writing = asyncio.Lock()  # aiosqlite queues statements, not transactions
        self._closing = AsyncExitStack()

    async def open(self) -> None:
        schema.prepare(self.path)
        await asyncio.shield(self._connect_both())  # cancelled half-way, aiosqlite's thread would outlive the loop
        self._quick = self._closing.enter_context(closing(sqlite3.connect(self.path, timeout=0, isolation_level=None)))

    async def _connect_both(self) -> None:
        async with self._writing:  # so that `close` waits for it
            self._reader, self._writer = await self._connect(), await self._connect()

    async def _connect(self) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, timeout=schema.BUSY_SECONDS, isolation_level=None)
        self._closing.push_async_callback(connection.close)
        await connection.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        return connection

    async def close(self) -> None:
        async with self._writing:
            await self._closing.aclose()

    async def look_up(self, sql: str, *values: object) -> Rows:
        """A read by key. It is made on the event loop, because handing it to a thread would cost more than the read."""
        try:
            return self._quick.execute(sql, values).fetchall()
        except sqlite3.OperationalError:  # it would have had to wait
            return await self.read(sql, *values)

    async def read(self, sql: str, *values: object) -> Rows:
        return await _execute(self._reader, sql, *values)

    async def write(self, sql: str, *values: object) -> Rows:
        """One statement, which is its own transaction."""
        async with self._turn():
            return await _execute(self._writer, sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Execute]:
        execute = partial(_execute, self._writer)
        async with self._turn():
            try:
                await execute("BEGIN IMMEDIATE")
                yield execute
                await execute("COMMIT")
            except BaseException:
                await self._writer.rollback()
                raise

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(schema.BUSY_SECONDS if self._writing.locked() else None):
                await self._writing.acquire()
        except TimeoutError:
            raise Refusal(Text("store-busy")) from None
        try:
            yield
        finally:
            self._writing.release()


async def _execute(connection: aiosqlite.Connection, sql: str, *values: object) -> Rows:
    try:
        rows: Iterable[Any] = await connection.execute_fetchall(sql, values)
    except sqlite3.OperationalError as error:
        if trouble := TROUBLES.get(error.sqlite_errorcode & 0xFF):
            log.warning("The database could not be used: %s", error)
            raise Refusal(Text(trouble)) from None
        raise
    return list(rows)
