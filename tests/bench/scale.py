"""A move, `/leaderboard` and `/stats` on a large database, beside an empty one. Linux only.

    python -m tests.bench.scale

It is the worst case: every result is in one server and on one leaderboard, where the asker is last, and has played
one game in a hundred.
"""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

from tests.bench.moves import compare, running
from tests.support.wire import SERVER, Discord

SIZES = [(0, 0), (100_000, 10_000), (1_000_000, 100_000)]  # results, and open games
COUNT = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"


def fill(path, results, games, asker):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(
            f"""{COUNT} INSERT INTO results
                SELECT NULL, ?, iif(i % 100, 1 + i % ?, ?), 'Player', 'hangman', 'easy', 1, iif(i % 100, i % 5, 5), 1,
                       '', ? - i * 30, 'null' FROM n""",
            (results, SERVER, results // 20, asker, time.time()),
        )
        database.execute(
            """INSERT INTO standings
               SELECT server, game, variant, user, name, count(*), count(*), min(score), min(id), max(id)
               FROM results GROUP BY user"""
        )
        database.execute(
            f"""{COUNT} INSERT INTO sessions (revision, server, channel, slot, status, snapshot)
                SELECT 1, server, i, 'channel ' || i, status, snapshot FROM n, sessions WHERE id = 1""",
            (games,),
        )


async def main():
    async with AsyncExitStack() as stack:
        contenders = {}
        for results, games in SIZES:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            discord = await stack.enter_async_context(Discord())
            [asker] = discord.people("Ann")
            async with running(discord, folder):
                await asker.slash("hangman start")
            if results:
                fill(folder / "parlour.db", results, games, int(asker.id))
            began = time.perf_counter()
            bot = await stack.enter_async_context(running(discord, folder))
            name, size = f"{results:,} results, {games:,} games", (folder / "parlour.db").stat().st_size
            print(f"{name}: {size / 1e6:.0f} MB, connected after {time.perf_counter() - began:.2f} s")
            await asyncio.sleep(5)  # the first sweep
            for command in ("leaderboard", "stats"):
                waits = [(await asker.slash(command)).seconds * 1000 for _ in range(20)]
                print(f"    /{command}: median {statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms")
            contenders[name] = discord, bot, "hangman"
        for name, cost in (await compare(contenders)).items():
            print(f"{name:33} {cost}")


if __name__ == "__main__":
    asyncio.run(main())
