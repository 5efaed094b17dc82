"""How soon the bot connects, and how much memory it takes. Linux only.

python -m tests.bench.footprint
"""

import asyncio
import re
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.moves import AT_ONCE, STARTS, compare, people, running
from tests.support.wire import Discord, until

SERVERS = 2500  # as many as Discord puts on one shard
TELL_OF_CACHES = """
import signal
from bot.chat.layout import _pngs
from bot.cli import main
from games.core.drawing.cache import cached, cached_text
def tell(*_):
    shares = [f"{cache.currsize / cache.maxsize:.0%}" for cache in (cached.images, cached_text.images, _pngs)]
    print("The caches of pieces, text and pictures are {}, {} and {} full".format(*shares), flush=True)
signal.signal(signal.SIGUSR1, tell)
main(["run"])
"""
TELLING = (sys.executable, "-c", TELL_OF_CACHES)


async def hint(discord):
    """Mastermind's coach loads numpy."""
    [player] = people(discord, 1)
    await player.slash("mastermind start")
    await player.slash("mastermind guess", code="1234")
    await player.slash("mastermind hint")


async def open_games(discord, count):
    """Games of every kind, and matches, left idle. Their players' names fill the caches of pictures."""
    starts = {**STARTS, "match": {}}
    for batch in range(count // AT_ONCE):
        game = list(starts)[batch % len(starts)]
        await asyncio.gather(*(people(discord, 1)[0].slash(f"{game} start", **starts[game]) for _ in range(AT_ONCE)))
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
    (folder / ".env").write_text("PARLOUR_CONTACT=someone@example.org\n")  # to read it loads chardet's tables
    async with Discord() as discord:
        for start in ("first", "later"):
            began = time.perf_counter()
            async with running(discord, folder) as bot:
                seconds = time.perf_counter() - began
                print(f"Connected after {seconds:.1f} s, and {bot.cpu_seconds():.1f} s of CPU, on a {start} start")
        async with running(discord, folder, TELLING) as bot:
            print(f"{bot.megabytes():.0f} MB when connected")
            await compare({game: (discord, bot, game) for game in STARTS}, rounds=1)
            await hint(discord)
            await open_games(discord, 5000)
            before = bot.megabytes()
            await open_games(discord, 5000)
            each = (bot.megabytes() - before) * 1024 / 5000
            print(f"{bot.megabytes():.0f} MB after 10,000 games, and {each:.2f} kB for each of the last 5,000")
            print(f"{bot.megabytes('VmHWM'):.0f} MB at the peak, with mapped files")
            bot.child.send_signal(signal.SIGUSR1)
            print((await until(lambda: re.search("The caches .*", bot.output)))[0], flush=True)
        async with running(discord, folder) as bot:
            before = bot.megabytes()
            await join_servers(discord, SERVERS)
            print(f"{(bot.megabytes() - before) * 1024 / SERVERS:.0f} kB for each of {SERVERS:,} servers")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
