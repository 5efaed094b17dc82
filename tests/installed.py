"""Use an installed Parlour from an empty folder: python -m tests.installed PATH/TO/parlour"""

import asyncio
import re
import sys
import tempfile

import aiohttp

from tests.support.wire import ROOT, Discord, Process, until

GAMES = sorted(rules.parent.name for rules in ROOT.glob("games/*/rules.py"))


async def every_game_draws(discord, folder, parlour):
    async with Process(discord, folder, (parlour, "run"), PYTHONPATH=None) as bot:
        await bot.connected()
        for game in GAMES:
            [ann] = discord.people("Ann")
            answer = await ann.slash(f"{game} start")
            assert answer.uploaded, f"/{game} start drew nothing: {answer.text}\n{bot.output}"
            print(f"/{game} start drew {answer.uploaded:,} bytes.")
        bot.child.terminate()
        await bot.ended()
    assert "Traceback" not in bot.output, bot.output


async def the_playground_serves(discord, folder, parlour):
    command = (parlour, "playground", "--port", "0")
    async with Process(discord, folder, command, PYTHONPATH=None) as playground:
        try:
            await until(lambda: "http://127.0.0.1" in playground.output or playground.child.returncode is not None)
            address = re.search(r"http://127\.0\.0\.1:\d+", playground.output)
            assert address, playground.output
            async with aiohttp.ClientSession(address[0], raise_for_status=True) as browser:
                page = await (await browser.get("/")).text()
                assets = re.findall(r'(?:src|href)="/?([\w-]+\.\w+)"', page)
                assert "Parlour" in page
                assert assets
                for name in assets:
                    assert await (await browser.get(f"/{name}")).read(), name
            print(f"The playground serves its page and {len(assets)} files.")
        finally:
            if playground.child.returncode is None:
                playground.child.terminate()  # so that it stops its own bot
            await playground.ended()


async def main(parlour):
    assert GAMES
    async with Discord() as discord:
        for check in (every_game_draws, the_playground_serves):
            with tempfile.TemporaryDirectory() as folder:
                await check(discord, folder, parlour)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
