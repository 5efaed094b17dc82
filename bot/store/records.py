"""Typed values that outlast a game: settings, word lists, worlds, learners. A new kind needs no new table."""

from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

import msgspec

from bot.store.database import Database, Execute, Rows
from bot.store.unreadable import DECODE_ERRORS, set_aside, set_aside_in

T = TypeVar("T")

WHERE = "WHERE topic = ? AND server = ? AND user = ? AND name = ?"
KEYS = "SELECT user, name FROM records WHERE topic = ? AND server = ? ORDER BY rowid"
SELECT = "SELECT server, user, name, body FROM records WHERE topic = ?"
OF_USER = f"{SELECT} AND server = ?2 AND user = ?3 AND name >= ?4 AND name < ?4 || char(1114111)"


class Key(NamedTuple):
    """A record goes when its server's data is dropped or its user is forgotten, so a user's id belongs here."""

    server: int = 0
    user: int = 0
    name: str = ""


class Records(Generic[T]):
    """The records of one topic. The topic is stored, so it never changes. One that starts `secret-` is not exported.

    The methods that end in `_in` are for use inside `Database.transact`. A record that cannot be decoded is set aside,
    and counts as absent.
    """

    def __init__(self, database: Database, topic: str, kind: type[T]) -> None:
        self._database = database
        self._topic = topic
        self._decode = database.decoders[topic] = msgspec.json.Decoder(kind).decode

    async def get(self, key: Key) -> T | None:
        rows = await self._database.read_by_key(f"SELECT body FROM records {WHERE}", self._topic, *key)
        return self._read(key, rows[0][0]) if rows else None

    async def all(self, server: int) -> dict[Key, T]:
        """A server's records, in the order in which they were first put."""
        return self._read_each(
            await self._database.read(f"{SELECT} AND server = ? ORDER BY rowid", self._topic, server)
        )

    async def of_user(self, server: int, user: int, prefix: str = "") -> dict[Key, T]:
        """One user's records in a server, if their names start with `prefix`."""
        return self._read_each(await self._database.read(OF_USER, self._topic, server, user, prefix))

    async def everywhere(self, user: int) -> dict[Key, T]:
        """One user's records in all servers."""
        return self._read_each(await self._database.read(f"{SELECT} AND user = ?", self._topic, user))

    async def keys(self, server: int) -> list[Key]:
        rows = await self._database.read(KEYS, self._topic, server)
        return [Key(server, user, name) for user, name in rows]

    async def names(self, server: int) -> list[str]:
        """The names alone, for records that are large."""
        rows = await self._database.read(
            "SELECT name FROM records WHERE topic = ? AND server = ? ORDER BY name", self._topic, server
        )
        return [name for (name,) in rows]

    async def put(self, key: Key, value: T | None, *, expires_at: float | None = None) -> None:
        """Store a value, or with None remove it. The sweep removes one that has expired."""
        await self._database.transact(lambda execute: self.put_in(execute, key, value, expires_at=expires_at))

    async def put_all(self, values: Mapping[Key, T | None]) -> None:
        """Store or remove all of these, or none."""

        def put_each(execute: Execute) -> None:
            for key, value in values.items():
                self.put_in(execute, key, value)

        await self._database.transact(put_each)

    async def clear(self) -> int:
        """Remove the topic's records in every server, and return how many there were."""
        return len(await self._database.write("DELETE FROM records WHERE topic = ? RETURNING 1", self._topic))

    async def update(self, key: Key, change: Callable[[T | None], T], *, expires_at: float | None = None) -> T:
        """Change a value with nobody else in between. If `change` raises, it stays as it was."""

        def read_and_put(execute: Execute) -> T:
            value = change(self.get_in(execute, key))
            self.put_in(execute, key, value, expires_at=expires_at)
            return value

        return await self._database.transact(read_and_put)

    def get_in(self, execute: Execute, key: Key) -> T | None:
        rows = execute(f"SELECT body FROM records {WHERE}", self._topic, *key)
        try:
            return self._decode(rows[0][0]) if rows else None
        except DECODE_ERRORS:
            set_aside_in(execute, "records", topic=self._topic, **key._asdict())
            return None

    def keys_in(self, execute: Execute, server: int) -> list[Key]:
        return [Key(server, user, name) for user, name in execute(KEYS, self._topic, server)]

    def of_user_in(self, execute: Execute, server: int, user: int, prefix: str = "") -> dict[Key, T]:
        return self._read_each(execute(OF_USER, self._topic, server, user, prefix))

    def put_in(self, execute: Execute, key: Key, value: T | None, *, expires_at: float | None = None) -> None:
        if value is None:
            execute(f"DELETE FROM records {WHERE}", self._topic, *key)
            return
        execute(
            """INSERT INTO records (topic, server, user, name, expires_at, body) VALUES (?, ?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET expires_at = excluded.expires_at, body = excluded.body""",
            *(self._topic, *key, expires_at, msgspec.json.encode(value).decode()),
        )

    def _read_each(self, rows: Rows) -> dict[Key, T]:
        bodies = {Key(*key): body for *key, body in rows}
        return {key: value for key, body in bodies.items() if (value := self._read(key, body)) is not None}

    def _read(self, key: Key, body: str) -> T | None:
        try:
            return self._decode(body)
        except DECODE_ERRORS:
            set_aside(self._database, "records", topic=self._topic, body=body, **key._asdict())
            return None
