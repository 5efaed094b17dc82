"""Saved games. A save holds only if nobody else has saved since the game was loaded."""

import sqlite3
from collections.abc import Sequence
from enum import StrEnum

import msgspec
from msgspec.structs import replace

from bot.store import results
from bot.store.database import Database, Execute, Rows
from bot.store.results import Result
from games.core import Table
from games.core.table import Chair

NOBODY = 0  # stands for a user who asked to be forgotten
NAMELESS = "…"


class Status(StrEnum):
    OPEN = "open"
    SHELVED = "shelved"
    OVER = "over"


class Session(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One game, whole: its secret and content are in `state`, which only the game can read."""

    game: str
    version: int
    state: msgspec.Raw
    options: dict[str, str]
    server: int
    channel: int
    starter: int
    users: tuple[int, ...] = ()  # by seat
    guests: int = 0  # how many of them, after the starter, were invited
    table: Table
    moved_at: float
    private: bool = False
    daily: str = ""  # the date of a daily puzzle
    status: Status = Status.OPEN
    # These three are columns, and not part of the snapshot.
    id: int = 0
    revision: int = 0
    board: int | None = None  # the message that shows a shared game

    def name_of(self, user: int) -> str | None:
        """The name under which a player, or the host, is shown."""
        return self.table.chairs[self.users.index(user)].name if user in self.users else self.table.host

    def without(self, user: int) -> "Session":
        """The same game, with no trace of a user's id or name."""
        table, started = self.table, user == self.starter
        if user in self.users:
            seat = self.users.index(user)
            table = table.with_chair(seat, Chair(NAMELESS, present=False))
            table = replace(table, turn=None) if table.turn == seat else table
        return replace(
            self,
            starter=NOBODY if started else self.starter,
            users=tuple(NOBODY if other == user else other for other in self.users),
            table=replace(table, host=NAMELESS) if started and table.host else table,
        )

    @property
    def slot(self) -> str | None:
        """What no other game can have at the same time. A daily keeps its slot when over, and so is played once."""
        if self.daily:
            return daily_slot(self.starter, self.game, self.daily)
        if self.status is not Status.OPEN:
            return None
        return private_slot(self.server, self.starter, self.game) if self.private else shared_slot(self.channel)


def shared_slot(channel: int) -> str:
    return f"channel {channel}"


def private_slot(server: int, user: int, game: str) -> str:
    return f"private {server} {user} {game}"


def daily_slot(user: int, game: str, date: str) -> str:
    return f"daily {user} {game} {date}"


SELECT = "SELECT id, revision, board, snapshot FROM sessions"
RETURNING = "RETURNING id, revision, board"
INSERT = (
    f"INSERT INTO sessions (revision, server, channel, slot, status, snapshot) VALUES (1, ?, ?, ?, ?, ?) {RETURNING}"
)
UPDATE, GUARD = "UPDATE sessions SET revision = revision + 1, snapshot = ?", "WHERE id = ? AND revision = ?"
MOVE = f"{UPDATE} {GUARD} AND status = ? {RETURNING}"  # the usual case: it rewrites no index
SHIFT = f"{UPDATE}, slot = ?, status = ? {GUARD} {RETURNING}"

_decode = msgspec.json.Decoder(Session).decode


def from_rows(rows: Rows) -> list[Session]:
    return [replace(_decode(snapshot), id=id, revision=revision, board=board) for id, revision, board, snapshot in rows]


def _snapshot(session: Session) -> str:
    return msgspec.json.encode(replace(session, id=0, revision=0, board=None)).decode()


class Conflict(Exception):
    """Someone else saved first, or took the slot. Nothing was saved: load again and retry."""


async def put(execute: Execute, session: Session) -> Session:
    """Insert a new game, or update one that is still at the revision at which it was loaded."""
    snapshot, status = _snapshot(session), session.status.value
    try:
        if not session.id:
            rows = await execute(INSERT, session.server, session.channel, session.slot, status, snapshot)
        else:
            guard = session.id, session.revision
            rows = await execute(MOVE, snapshot, *guard, status) or await execute(
                SHIFT, snapshot, session.slot, status, *guard
            )
    except sqlite3.IntegrityError:
        raise Conflict from None
    if not rows:
        raise Conflict
    [(id, revision, board)] = rows
    return replace(session, id=id, revision=revision, board=board)


class SessionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, id: int) -> Session | None:
        return await self._one("id = ?", id)

    async def in_slot(self, slot: str) -> Session | None:
        return await self._one("slot = ?", slot)

    async def last_shelved(self, channel: int) -> Session | None:
        return await self._one(
            """channel = ? AND status = 'shelved' AND json_extract(snapshot, '$.private') IS NULL
               ORDER BY json_extract(snapshot, '$.moved_at') DESC, id DESC LIMIT 1""",
            channel,
        )

    async def _one(self, condition: str, *values: object) -> Session | None:
        return next(iter(from_rows(await self._database.read_by_key(f"{SELECT} WHERE {condition}", *values))), None)

    async def save(self, session: Session, ending: Sequence[Result] = (), shelving: Session | None = None) -> Session:
        """Save a game together with its results, and with the game that makes way for it. May raise `Conflict`."""
        if not ending and not shelving:
            return await put(self._database.write, session)
        async with self._database.transaction() as execute:
            if shelving:
                await put(execute, shelving)
            for result in ending:
                await results.add(execute, result)
            return await put(execute, session)

    async def set_board_if_newer(self, id: int, message: int) -> int | None:
        """Make the newer of `message` and the game's board its board, and return the other."""
        async with self._database.transaction() as execute:
            rows = await execute("SELECT board FROM sessions WHERE id = ?", id)
            await execute("UPDATE sessions SET board = max(coalesce(board, 0), ?) WHERE id = ?", message, id)
        board: int | None = rows[0][0] if rows else None
        return None if board is None or board == message else min(board, message)
