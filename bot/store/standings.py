"""Leaderboards. Results are summed up as they are saved, so a table costs the same however many there are."""

from typing import Any

from msgspec import Struct

from bot.store.database import Database
from games.core import Ranking

TOP, RECENT = 10, 10
ORDERS = {"score": ("best", "best_result"), "wins": ("-wins", "last_win")}  # a tie goes to whoever got there first
ONE_TABLE = "FROM standings WHERE server = ? AND game = ? AND variant = ? AND wins > 0"


class Standing(Struct, frozen=True):
    rank: int
    user: int
    name: str
    played: int
    wins: int
    best: int | None
    mean: float | None  # of the last ten scores, lost games included


class Standings:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    async def table(self, server: int, game: str, variant: str, ranking: Ranking, asker: int) -> list[Standing]:
        """The top ten of those who have won, and after them the asker, if further down."""
        which, (first, second) = (server, game, variant), ORDERS[ranking.by]
        columns = f"""{first}, {second}, user, name, played, wins, best, (
            SELECT avg(score) FROM (
                SELECT score FROM results AS r WHERE ranked AND r.user = standings.user AND r.server = standings.server
                AND r.game = standings.game AND r.variant = standings.variant ORDER BY id DESC LIMIT {RECENT}))"""
        top = await self._read(f"SELECT {columns} {ONE_TABLE} ORDER BY {first}, {second} LIMIT {TOP}", *which)
        ranked: list[tuple[int, Any]] = list(enumerate(top, start=1))
        for own in await self._read(f"SELECT {columns} {ONE_TABLE} AND user = ?", *which, asker):
            [(ahead,)] = await self._read(
                f"SELECT count(*) {ONE_TABLE} AND ({first}, {second}) < (?, ?)", *which, *own[:2]
            )
            if ahead >= TOP:
                ranked.append((ahead + 1, own))
        return [Standing(rank, *row[2:]) for rank, row in ranked]

    async def of_player(self, server: int, user: int) -> dict[tuple[str, str], tuple[int, int | None]]:
        """A player's wins and best score, by game and variant, the most played first."""
        rows = await self._read(
            """SELECT game, variant, wins, best FROM standings INDEXED BY standings_by_player
               WHERE user = ? AND server = ? AND wins > 0 ORDER BY played DESC""",
            *(user, server),
        )
        return {(game, variant): (wins, best) for game, variant, wins, best in rows}

    async def has_any(self, server: int, game: str, variant: str) -> bool:
        return bool(await self._read(f"SELECT 1 {ONE_TABLE} LIMIT 1", server, game, variant))
