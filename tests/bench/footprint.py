"""How soon the bot connects, and how much memory it takes. Linux only.

python -m tests.bench.footprint
"""

import asyncio
import tempfile
import time
from pathlib import Path

from tests.bench.moves import AT_ONCE, STARTS, compare, running
from tests.support.wire import Discord

SERVERS = 2500  # as many as Discord puts on one shard


async def open_games(discord, count):
    """Games of every kind, and matches, left idle."""
    starts = {**STARTS, "match": {}}
    for batch in range(count // AT_ONCE):
        game = list(starts)[batch % len(starts)]
        await asyncio.gather(*(discord.people("Ann")[0].slash(f"{game} start", **starts[game]) for _ in range(AT_ONCE)))
        discord.exchanges.clear()
        discord.messages.clear()


async def join_servers(discord, count):
    """Each has 50 channels with two overwrites apiece, and 30 roles."""
    for _ in range(count):
        roles = [{"id": discord.new_id(), "name": f"role {n}", "permissions": "0", "colors": {}} for n in range(30)]
        overwrites = [{"id": role["id"], "type": 0, "allow": "1024", "deny": "0"} for role in roles[:2]]
        channel = {"type": 0, "permission_overwrites": overwrites}
        channels = [channel | {"id": discord.new_id(), "name": f"channel-{n}", "position": n} for n in range(50)]
        server = {"id": discord.new_id(), "name": "A server", "roles": roles, "channels": channels}
        await discord.dispatch("GUILD_CREATE", server)
    await discord.people("Ann")[0].slash("help")  # it is answered after all of those have been read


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
        async with running(discord, folder) as bot:
            before = bot.megabytes()
            await join_servers(discord, SERVERS)
            print(f"{(bot.megabytes() - before) * 1024 / SERVERS:.0f} kB for each of {SERVERS:,} servers")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
