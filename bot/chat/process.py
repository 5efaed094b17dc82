"""Running the bot as a process: logs, signals, and one clear line when it cannot start."""

import asyncio
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import yarl

from bot.chat.client import Parlour
from bot.config import Config
from bot.errors import Fatal
from bot.store import schema

HOW_TO_GET_A_TOKEN = (
    "Make one at https://discord.com/developers/applications (your application, Bot, Reset Token), "
    "and put DISCORD_TOKEN=... in .env."
)


def run(config: Config) -> None:
    with reaching_discord(config):
        schema.prepare(config.database)  # before logging in: Discord counts every start
        logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        logging.getLogger("discord").setLevel(logging.WARNING)
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        # A thread that is thinking holds the interpreter for this long each time the event loop wants it back.
        sys.setswitchinterval(0.0005)
        asyncio.run(_serve(config))


@contextmanager
def reaching_discord(config: Config) -> Iterator[None]:
    """Point discord.py where the settings say, and turn a failure to get there into a `Fatal`."""
    if not config.token:
        raise Fatal(f"DISCORD_TOKEN is not set. {HOW_TO_GET_A_TOKEN}")
    if config.api_url:
        discord.http.Route.BASE = config.api_url
    if config.gateway_url:
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)
    try:
        yield
    except discord.LoginFailure:
        raise Fatal(f"Discord rejected DISCORD_TOKEN. {HOW_TO_GET_A_TOKEN}") from None
    except discord.ConnectionClosed as error:
        raise Fatal(f"Discord closed the connection (code {error.code}). Check the token and the shards.") from None
    except discord.HTTPException as error:
        raise Fatal(f"Discord refused a request: {' '.join(str(error).split())[:300]}") from None
    except (aiohttp.ClientError, discord.GatewayNotFound, TimeoutError) as error:
        raise Fatal(f"Cannot reach Discord ({type(error).__name__}). Check the network and any proxy.") from None


async def _serve(config: Config) -> None:
    loop = asyncio.get_running_loop()
    async with Parlour(config) as bot:
        serving = asyncio.create_task(bot.start(config.token))
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: loop.call_soon_threadsafe(serving.cancel))
        await asyncio.wait([serving])
    if not serving.cancelled():
        serving.result()
