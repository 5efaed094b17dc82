"""One result row for each player of each finished game."""

from collections.abc import Collection
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from bot.store.database import Database, Execute
from bot.store.unreadable import DECODE_ERRORS, set_aside


class Mode(StrEnum):
    """How a player took part."""

    SOLO = "solo"  # alone, or against the computer
    TOGETHER = "together"  # with others, on one board
    HOSTED = "hosted"  # guessed another player's secret
    HOST = "host"  # set the secret
    DUEL = "duel"  # against one other player
    DAILY = "daily"
    MATCH = "match"  # all of one game's rounds in a match


class Result(msgspec.Struct, frozen=True):
    server: int
    user: int
    name: str
    game: str
    variant: str
    won: bool
    score: int | None
    ranked: bool
    daily: str  # the date of a daily puzzle that was finished on its own day
    finished_at: float
    detail: Any = None
    session: int = 0  # shared by all results of one game or match; negative if 1.0.0 had deleted the game
    seat: int | None = None  # a host has none
    place: int = 1  # players who tie share one
    points: int = 0
    mode: Mode = Mode.SOLO


class Tally(NamedTuple):
    played: int
    won: int


COLUMNS = ", ".join(Result.__struct_fields__)


def add(execute: Execute, result: Result) -> None:
    """Keep a result, inside the transaction that saves its game."""
    values = asdict(result) | {"detail": msgspec.json.encode(result.detail).decode()}
    marks = ", ".join("?" * len(values))
    [(result_id,)] = execute(f"INSERT INTO results ({COLUMNS}) VALUES ({marks}) RETURNING id", *values.values())
    if result.ranked:
        _add_to_standings(execute, result, result_id)


def _add_to_standings(execute: Execute, result: Result, result_id: int) -> None:
    best = result.score if result.won else None
    win = result_id if result.won else None
    execute(
        """INSERT INTO standings VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET
               name = excluded.name, played = played + 1, wins = wins + excluded.wins,
               last_win = coalesce(excluded.last_win, last_win),
               best_result = iif(best IS NULL OR excluded.best < best, excluded.best_result, best_result),
               best = iif(best IS NULL OR excluded.best < best, excluded.best, best)""",
        *(result.server, result.game, result.variant, result.user, result.name, result.won, best, win, win),
    )


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def recent(
        self, server: int, game: str, *, user: int | None = None, limit: int, detail: Any = Any
    ) -> list[Result]:
        """A game's latest results in a server, newest first and without matches: one player's, or everyone's.

        Each `detail` is decoded as the given type. A result whose detail is something else is set aside.
        """
        whose, values = ("", ()) if user is None else ("AND user = ?", (user,))
        rows = await self._database.read(
            f"""SELECT id, {COLUMNS} FROM results WHERE server = ? AND game = ? AND mode != 'match' {whose}
                ORDER BY id DESC LIMIT ?""",
            *(server, game, *values, limit),
        )
        results = []
        for id, *row in rows:
            fields = dict(zip(Result.__struct_fields__, row, strict=True))
            try:
                fields["detail"] = msgspec.json.decode(fields["detail"], type=detail)
                results.append(msgspec.convert(fields, Result, strict=False))
            except DECODE_ERRORS:
                set_aside(self._database, "results", id=id)
        return results

    async def players(self, server: int, game: str) -> list[int]:
        rows = await self._database.read(
            "SELECT DISTINCT user FROM results WHERE server = ? AND game = ?", server, game
        )
        return [user for (user,) in rows]

    def delete_in(self, execute: Execute, user: int, *, session: int) -> None:
        """Delete a player's result of one game, unless a leaderboard counts it."""
        execute("DELETE FROM results WHERE session = ? AND user = ? AND NOT ranked", session, user)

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
