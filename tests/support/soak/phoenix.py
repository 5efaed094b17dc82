"""The real bot, started again each time that it dies. It prints `pid N` at each start. POSIX only.

Each life is forked from a process that has already imported everything and drawn a few boards, so it starts quickly.
Its clock is ahead by the seconds in the file `clock`, and it is less patient than the real one.
"""

import asyncio
import os
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import discord

from bot import cli, process  # noqa: F401 (imported before the fork)
from bot.app import scratch_bot
from bot.chat.layout import Layout
from bot.i18n import translator
from bot.play import deadlines
from bot.selftest.samples import largest_boards
from bot.store import files
from games.core.drawing import assets


async def warm_up():
    async with scratch_bot() as bot:
        for game in bot.engine.games:
            for sample in await largest_boards(bot, game):
                Layout(sample.screen, translator("en"))


def main():
    asyncio.run(warm_up())
    assets._archive.cache_clear()  # forks would share the open file, and move each other's place in it
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time() + float(Path("clock").read_text()), UTC)
    files.BUSY_SECONDS = 0.3
    deadlines.LONGEST_SLEEP = deadlines.RETRY_SECONDS = 0.2
    parent = os.getpid()
    while pid := os.fork():
        print(f"pid {pid}", flush=True)
        _, status = os.waitpid(pid, 0)
        if not os.WIFSIGNALED(status):
            sys.exit(f"The bot stopped by itself, with status {os.waitstatus_to_exitcode(status)}")
    if os.getppid() == parent:
        os._exit(cli.main(["run"]))


if __name__ == "__main__":
    main()
