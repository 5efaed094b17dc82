"""What each player made of each finished game."""

from collections.abc import Collection
from datetime import date
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import astuple

from bot.store import standings
from bot.store.database import Database, Execute


class Result(msgspec.Struct, frozen=True):
    server: int
    user: int
    name: str
    game: str
    variant: str
    won: bool
    score: int | None
    ranked: bool
    daily: str
    finished_at: float
    detail: Any = None


class Tally(NamedTuple):
    played: int
    won: int


COLUMNS = ", ".join(Result.__struct_fields__)


async def add(execute: Execute, result: Result) -> None:
    """Keep a result, inside the transaction that saves its game."""
    [(result_id,)] = await execute(
        f"INSERT INTO results ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *astuple(result)[:-1],
        msgspec.json.encode(result.detail).decode(),
    )
    if result.ranked:
        await standings.add(execute, result, result_id)


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def recent(self, server: int, game: str, *, user: int | None = None, limit: int) -> list[Result]:
        """The latest results of a game in a server, newest first: one player's, or everyone's."""
        whose, values = ("", ()) if user is None else ("AND user = ?", (user,))
        rows = await self._database.read(
            f"SELECT {COLUMNS} FROM results WHERE server = ? AND game = ? {whose} ORDER BY id DESC LIMIT ?",
            *(server, game, *values, limit),
        )
        named = (
            dict(zip(Result.__struct_fields__, (*row, msgspec.json.decode(detail)), strict=True))
            for *row, detail in rows
        )
        return [msgspec.convert(fields, Result, strict=False) for fields in named]

    async def totals(self, server: int, user: int) -> dict[str, Tally]:
        """A player's games, by kind."""
        rows = await self._database.read(
            "SELECT game, count(*), sum(won) FROM results WHERE user = ? AND server = ? GROUP BY game", user, server
        )
        return {game: Tally(played, won) for game, played, won in rows}

    async def by_day(self, server: int, user: int, games: Collection[str], since: float) -> dict[date, Tally]:
        rows = await self._database.read(
            """SELECT date(finished_at, 'unixepoch'), count(*), sum(won) FROM results INDEXED BY results_by_player
               WHERE user = ? AND server = ? AND game IN (SELECT value FROM json_each(?)) AND finished_at >= ?
               GROUP BY 1""",
            *(user, server, msgspec.json.encode(list(games)).decode(), since),
        )
        return {date.fromisoformat(day): Tally(played, won) for day, played, won in rows}

    async def dailies(self, user: int, game: str) -> dict[date, bool]:
        """Whether each daily that a player finished was won. A daily is the same in every server, so all count."""
        rows = await self._database.read(
            "SELECT daily, won FROM results WHERE user = ? AND game = ? AND daily != ''", user, game
        )
        return {date.fromisoformat(day): bool(won) for day, won in rows}
