"""Typed values that outlast a game: settings, word lists, worlds, learners. A new kind needs no new table."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

import msgspec

from bot.store.database import Database, Execute

T = TypeVar("T")

WHERE = "WHERE topic = ? AND server = ? AND user = ? AND name = ?"


class Key(NamedTuple):
    """A record goes when its server's data is dropped or its user is forgotten, so a user's id belongs here."""

    server: int = 0
    user: int = 0
    name: str = ""


class Records(Generic[T]):
    """The records of one topic. The topic is stored, so it never changes. One that starts `secret-` is not exported."""

    def __init__(self, database: Database, topic: str, kind: type[T]) -> None:
        self._database, self._topic = database, topic
        self._decode = msgspec.json.Decoder(kind).decode

    async def get(self, key: Key) -> T | None:
        return await self._get(self._database.read_by_key, key)

    async def all(self, server: int) -> dict[Key, T]:
        """A server's records, in the order in which they were first put."""
        rows = await self._database.read(
            "SELECT user, name, body FROM records WHERE topic = ? AND server = ? ORDER BY rowid", self._topic, server
        )
        return {Key(server, user, name): self._decode(body) for user, name, body in rows}

    async def names(self, server: int) -> list[str]:
        """The names alone, for records that are large."""
        rows = await self._database.read(
            "SELECT name FROM records WHERE topic = ? AND server = ? ORDER BY name", self._topic, server
        )
        return [name for (name,) in rows]

    async def put(self, key: Key, value: T | None, *, expires_at: float | None = None) -> None:
        """Store a value, or with None remove it. The sweep removes one that has expired."""
        await self._put(self._database.write, key, value, expires_at)

    async def put_all(self, values: Mapping[Key, T | None]) -> None:
        """Store or remove all of these, or none."""
        async with self._database.transaction() as execute:
            for key, value in values.items():
                await self._put(execute, key, value, None)

    async def update(self, key: Key, change: Callable[[T | None], T], *, expires_at: float | None = None) -> T:
        """Change a value with nobody else in between. If `change` raises, it stays as it was."""
        async with self._database.transaction() as execute:
            value = change(await self._get(execute, key))
            await self._put(execute, key, value, expires_at)
        return value

    async def _get(self, execute: Execute, key: Key) -> T | None:
        rows = await execute(f"SELECT body FROM records {WHERE}", self._topic, *key)
        return self._decode(rows[0][0]) if rows else None

    async def _put(self, execute: Execute, key: Key, value: T | None, expires_at: float | None) -> None:
        if value is None:
            await execute(f"DELETE FROM records {WHERE}", self._topic, *key)
            return
        await execute(
            """INSERT INTO records (topic, server, user, name, expires_at, body) VALUES (?, ?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET expires_at = excluded.expires_at, body = excluded.body""",
            *(self._topic, *key, expires_at, msgspec.json.encode(value).decode()),
        )
