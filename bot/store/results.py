"""What each player made of each finished game."""

from typing import Any

import msgspec
from msgspec.structs import astuple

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


COLUMNS = ", ".join(Result.__struct_fields__)


async def add(execute: Execute, result: Result) -> None:
    """Keep a result, inside the transaction that saves its game."""
    [(result_id,)] = await execute(
        f"INSERT INTO results ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *astuple(result)[:-1],
        msgspec.json.encode(result.detail).decode(),
    )
    if not result.ranked:
        return
    best, win = (result.score, result_id) if result.won else (None, None)
    await execute(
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
