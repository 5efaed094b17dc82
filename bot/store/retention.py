"""Finding and removing what is stored: about a person, about a server, or past its time."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

import msgspec

from bot.store import blobs
from bot.store.database import Database, Rows
from bot.store.session import NOBODY, Session
from bot.store.session_store import SELECT, SessionStore
from bot.store.unreadable import DECODE_ERRORS
from games.core.text import NAMELESS

BY_USER = ("results", "standings", "ratings", "winners", "badges", "records", "uploads", "unreadable")
BY_SERVER = ("sessions", "deadlines", *BY_USER)  # `sessions` has its users inside the snapshot
SECRET_TOPICS = "secret-"  # how a topic starts if its records hold a token or a hash, and are not to be exported
WRITTEN_FIELDS = ("clue", "typed")  # of such a record: what its user typed, which is exported all the same
BATCH = 500  # rows at a time, so that moves are never kept waiting
DAY = 86400
OPEN_DAYS = 90  # for a game that nobody touches
CLOSED_DAYS = 30  # for one that is over, stopped or replaced
MATCH_GOES_ON = """(ifnull(slot, '') GLOB 'round *' AND EXISTS (
    SELECT 1 FROM sessions AS parent WHERE parent.id = CAST(substr(sessions.slot, 7) AS INTEGER) AND status != 'over'
))"""  # for a round's game; see `round_slot`


class Retention:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._sessions = SessionStore(database)

    async def sessions_of(self, user: int) -> list[Session]:
        found: list[Session] = []
        async for rows in self._scan(SELECT, "instr(snapshot, ?)", str(user)):
            found += self._sessions.from_rows(rows)
        return [each for each in found if user in _people(each)]

    async def users(self) -> set[int]:
        """Everyone of whom something is stored. Servers' ids are among them, since that of a DM is its user's."""
        found: set[int] = set()
        for table in BY_USER:
            found.update(*await self._database.read(f"SELECT DISTINCT user, server FROM {table}"))
        async for rows in self._scan(SELECT, "true"):
            found.update(*map(_people, self._sessions.from_rows(rows)))
        return found

    async def export(self, user: int) -> dict[str, list[dict[str, Any]]]:
        """A person's rows in every table but `sessions`."""
        export = {table: await self._rows_of(table, user) for table in BY_USER}
        for result in export["results"]:
            result["detail"] = _embedded(result["detail"])
        for standing in export["standings"]:
            standing["recent"] = _embedded(standing["recent"])
        for record in export["records"]:
            is_secret = record["topic"].startswith(SECRET_TOPICS)
            record["body"] = _written(record["body"]) if is_secret else _embedded(record["body"])
        for row in export["unreadable"]:
            row["body"] = None
        return export

    async def _rows_of(self, table: str, user: int) -> list[dict[str, Any]]:
        columns = [name for (name,) in await self._database.read("SELECT name FROM pragma_table_info(?)", table)]
        rows = await self._database.read(f"SELECT * FROM {table} WHERE user = ?1 OR server = ?1", user)
        return [dict(zip(columns, row, strict=True)) for row in rows]

    async def drop_user(self, user: int) -> None:
        """Remove a person's rows, and all that they did in their DM.

        A game with others, and a month that they won, keep an anonymous place, so that nobody else's numbers change.
        """
        anonymous = f"user = {NOBODY}, name = '{NAMELESS}'"
        shared = "user = ? AND mode NOT IN ('solo', 'daily')"
        await self._in_batches(f"UPDATE results SET {anonymous}, detail = 'null'", "results", shared, user)
        await self._in_batches(f"UPDATE winners SET {anonymous}", "winners", "user = ?", user)
        await self._database.transact(lambda execute: blobs.erase_uploads_in(execute, user))
        for table in BY_USER:
            await self._delete(table, "user = ?", user)
        await self._delete("records", "expires_at IS NOT NULL AND instr(body, ?)", str(user))  # others' requests
        await self._delete("unreadable", "instr(body, ?)", str(user))
        await self.drop_server(user)
        await self._database.transact(blobs.sweep_in)

    async def drop_session(self, id: int) -> None:
        await self._database.transact(lambda execute: self._sessions.delete_in(execute, id))

    async def drop_server(self, server: int) -> None:
        for table in BY_SERVER:
            await self._delete(table, "server = ?", server)

    async def sweep(self, now: float) -> None:
        """Remove expired records, games that nobody has touched for too long, and the parts that only they used."""
        await self._delete("records", "expires_at < ?", now)
        await self._delete("unreadable", "set_aside_at < ?", now - OPEN_DAYS * DAY)
        abandoned = f"moved_at + {DAY} * iif(status = 'open', {OPEN_DAYS}, {CLOSED_DAYS}) < ? AND NOT {MATCH_GOES_ON}"
        async for rows in self._scan("SELECT id FROM sessions", abandoned, now):
            if rows:  # the condition again, because a game may have been taken up since
                delete = f"DELETE FROM sessions WHERE id BETWEEN ? AND ? AND {abandoned}"
                await self._database.write(delete, rows[0][0], rows[-1][0], now)
        await self._database.transact(blobs.sweep_in)

    async def _scan(self, select: str, condition: str, *values: object) -> AsyncIterator[Rows]:
        after = 0
        while True:
            [(last,)] = await self._database.read(
                f"SELECT max(id) FROM (SELECT id FROM sessions WHERE id > ? ORDER BY id LIMIT {BATCH})", after
            )
            if last is None:
                return
            yield await self._database.read(
                f"{select} WHERE id > ? AND id <= ? AND {condition} ORDER BY id", after, last, *values
            )
            after = last

    async def _delete(self, table: str, condition: str, value: object) -> None:
        await self._in_batches(f"DELETE FROM {table}", table, condition, value)

    async def _in_batches(self, change: str, table: str, condition: str, value: object) -> None:
        """Change rows until none meets the condition."""
        batch = f"SELECT rowid FROM {table} WHERE {condition} LIMIT {BATCH}"
        while await self._database.write(f"{change} WHERE rowid IN ({batch}) RETURNING 1", value):
            pass


def _people(session: Session) -> tuple[int, ...]:
    return session.starter, session.server, *session.users, *session.active_at


def _embedded(stored: str) -> msgspec.Raw | str:
    """Stored JSON as a part of the export, or as text if it is damaged."""
    try:
        return msgspec.json.decode(stored, type=msgspec.Raw)
    except DECODE_ERRORS:
        return str(stored)


def _written(stored: str) -> dict[str, Any] | None:
    with suppress(*DECODE_ERRORS):
        fields = msgspec.json.decode(stored, type=dict[str, Any])
        return {name: fields[name] for name in WRITTEN_FIELDS if fields.get(name)} or None
    return None
