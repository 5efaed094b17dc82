"""Finding and removing what is stored: about a person, about a server, or past its time."""

from collections.abc import AsyncIterator
from typing import Any

import msgspec

from bot.store.database import Database, Rows
from bot.store.sessions import SELECT, Session, from_rows

BY_USER = ("results", "standings", "records")  # `sessions` has its users inside the snapshot
BY_SERVER = ("sessions", *BY_USER)
SECRET_TOPICS = "secret-"  # how a topic starts if its records hold a token or a hash, and are not to be exported
BATCH = 500  # rows at a time, so that moves are never kept waiting
OPEN_DAYS = 90


class Retention:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def sessions_of(self, user: int) -> list[Session]:
        found = [
            session async for rows in self._scan(SELECT, "instr(snapshot, ?)", str(user)) for session in from_rows(rows)
        ]
        return [session for session in found if user in (session.starter, session.server, *session.users)]

    async def export(self, user: int) -> dict[str, list[dict[str, Any]]]:
        """A person's rows in every table. Of a game it gives their part: its state may hold another's secret."""
        export = {table: await self._rows_of(table, user) for table in BY_USER}
        for result in export["results"]:
            result["detail"] = msgspec.json.decode(result["detail"])
        for record in export["records"]:
            record["body"] = None if record["topic"].startswith(SECRET_TOPICS) else msgspec.json.decode(record["body"])
        export["sessions"] = [
            {name: getattr(session, name) for name in ("id", "game", "server", "channel", "status", "moved_at")}
            | {"started_by_you": session.starter == user, "your_name": session.name_of(user)}
            for session in await self.sessions_of(user)
        ]
        return export

    async def _rows_of(self, table: str, user: int) -> list[dict[str, Any]]:
        columns = [name for (name,) in await self._database.read("SELECT name FROM pragma_table_info(?)", table)]
        rows = await self._database.read(f"SELECT * FROM {table} WHERE user = ?1 OR server = ?1", user)
        return [dict(zip(columns, row, strict=True)) for row in rows]

    async def drop_user(self, user: int) -> None:
        """Remove a person's rows, and all that they did in their DM."""
        for table in BY_USER:
            await self._delete(table, "user = ?", user)
        await self.drop_server(user)

    async def drop_session(self, id: int) -> None:
        await self._database.write("DELETE FROM sessions WHERE id = ?", id)

    async def drop_server(self, server: int) -> None:
        for table in BY_SERVER:
            await self._delete(table, "server = ?", server)

    async def sweep(self, now: float, closed_days: int) -> None:
        """Remove expired records, and games that nobody has touched for too long."""
        await self._delete("records", "expires_at < ?", now)
        abandoned = f"json_extract(snapshot, '$.moved_at') + 86400 * iif(status = 'open', {OPEN_DAYS}, ?) < ?"
        async for rows in self._scan("SELECT id FROM sessions", abandoned, closed_days, now):
            if rows:  # the condition again, because a game may have been taken up since
                await self._database.write(
                    f"DELETE FROM sessions WHERE id BETWEEN ? AND ? AND {abandoned}",
                    *(rows[0][0], rows[-1][0], closed_days, now),
                )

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
        batch = f"SELECT rowid FROM {table} WHERE {condition} LIMIT {BATCH}"
        while await self._database.write(f"DELETE FROM {table} WHERE rowid IN ({batch}) RETURNING 1", value):
            pass
