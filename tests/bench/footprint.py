"""How soon the bot connects, and how much memory it takes. Linux only.

python -m tests.bench.footprint
"""

import asyncio
import tempfile
import time
from pathlib import Path

from tests.bench.moves import AT_ONCE, STARTS, compare, running
from tests.support.wire import Discord


async def open_games(discord, count):
    """Games of every kind, left idle."""
    for batch in range(count // AT_ONCE):
        game = list(STARTS)[batch % len(STARTS)]
        await asyncio.gather(*(discord.people("Ann")[0].slash(f"{game} start", **STARTS[game]) for _ in range(AT_ONCE)))
        discord.exchanges.clear()
        discord.messages.clear()


async def main(folder):
    async with Discord() as discord:
        for start in ("first", "later"):
            began = time.perf_counter()
            async with running(discord, folder):
                print(f"Connected after {time.perf_counter() - began:.2f} s on a {start} start")
        async with running(discord, folder) as bot:
            print(f"{bot.megabytes():.0f} MB when connected")
            await compare({game: (discord, bot, game) for game in STARTS if game != "musketeers"}, rounds=2)
            await open_games(discord, 5000)
            before = bot.megabytes()
            await open_games(discord, 5000)
            each = (bot.megabytes() - before) * 1024 / 5000
            print(f"{bot.megabytes():.0f} MB after 10,000 games, and {each:.2f} kB for each of the last 5,000")
            await compare({"musketeers": (discord, bot, "musketeers")}, rounds=4)
            print(f"{bot.megabytes():.0f} MB once Three Musketeers has been played, and has unpacked its table")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
