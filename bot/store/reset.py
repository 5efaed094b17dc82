"""Taking results off the tables without erasing them."""

import msgspec

from bot.store.database import Database, Execute
from bot.store.retention import BATCH


async def reset_scores(database: Database, server: int, user: int | None) -> None:
    """One player's, or everyone's. Badges, streaks and the winners of past months stay."""
    whose, values = ("server = ?", [server]) if user is None else ("server = ? AND user = ?", [server, user])
    ids = [id for (id,) in await database.read(f"SELECT id FROM results WHERE {whose} ORDER BY id", *values)]
    for at in range(0, len(ids), BATCH):
        batch = msgspec.json.encode(ids[at : at + BATCH]).decode()
        await database.write("UPDATE results SET reset = 1 WHERE id IN (SELECT value FROM json_each(?))", batch)

    def clear_tables(execute: Execute) -> None:
        """With the games that have ended meanwhile."""
        execute(f"UPDATE results SET reset = 1 WHERE {whose} AND id > ?", *values, max(ids, default=0))
        for table in ("standings", "ratings"):
            execute(f"DELETE FROM {table} WHERE {whose}", *values)

    await database.transact(clear_tables)
