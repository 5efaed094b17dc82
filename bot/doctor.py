"""`parlour doctor`: a line for each thing that the bot needs, and how to mend what is wrong. It changes nothing."""

import asyncio
import os
import shutil
import tempfile
from collections.abc import Awaitable
from pathlib import Path

from bot.app import offline_bot
from bot.chat import preflight
from bot.chat.registration import command_paths, declared
from bot.config import Config
from bot.errors import Fatal
from bot.store import backup, schema

MEGABYTE = 1_000_000
LEAST_SPACE = 50 * MEGABYTE


async def examine(config: Config) -> None:
    healthy = [
        await _report("Data folder", asyncio.to_thread(_folder, config.data.absolute())),
        await _report("Database", asyncio.to_thread(_database, config.database)),
        connected := await _report("Connection", _connection(config)),
        known := await _report("Token", _token(config)),
    ]
    if connected and known:
        healthy.append(await _report("Application", _application(config)))
        healthy.append(await _report("Commands", _commands(config)))
    if not all(healthy):
        raise Fatal("Mend what is marked FAIL, and run `parlour doctor` again.")


async def _report(name: str, check: Awaitable[str]) -> bool:
    try:
        healthy, finding = True, await check
    except Fatal as error:
        healthy, finding = False, str(error)
    print(f"{'ok' if healthy else 'FAIL':<5}{name}: {finding}", flush=True)
    return healthy


def _folder(data: Path) -> str:
    with schema.explained(data):
        nearest = next(folder for folder in (data, *data.parents) if folder.exists() or folder == folder.parent)
        tempfile.TemporaryFile(dir=nearest).close()
        free = shutil.disk_usage(nearest).free
    if free < LEAST_SPACE:
        raise Fatal(f"{data} has only {free // MEGABYTE} MB free. Make room, or change PARLOUR_DATA.")
    return f"{data} can be {'written to' if nearest == data else 'made'}, with {free // MEGABYTE:,} MB free."


def _database(path: Path) -> str:
    if not os.path.lexists(path):
        return "None yet. The bot makes one when it starts."
    contents = backup.inspect(path)
    if not os.access(path, os.W_OK):
        raise Fatal(f"{path} cannot be written to. Give it to the user who runs the bot.")
    return f"Sound ({contents})."


async def _connection(config: Config) -> str:
    await preflight.try_gateway(config)
    return "Discord's gateway answers."


async def _token(config: Config) -> str:
    return f"Discord knows it as {(await preflight.application(config))['name']}."


async def _application(config: Config) -> str:
    application = await preflight.application(config)
    if application.get("interactions_endpoint_url"):
        raise Fatal(
            "Discord sends its commands elsewhere. "
            "Empty the Interactions Endpoint URL (Developer Portal, General Information)."
        )
    if application["bot_require_code_grant"]:
        raise Fatal("Its invite link cannot work. Turn off Requires OAuth2 Code Grant (Developer Portal, Bot).")
    return f"{'Anyone' if application['bot_public'] else 'Only its owner'} can add it to a server: `parlour invite`."


async def _commands(config: Config) -> str:
    application = await preflight.application(config)
    known = await preflight.api_get(config, f"/applications/{application['id']}/commands")
    if not known:
        raise Fatal("None is registered yet. Start the bot, which registers them.")
    if differing := command_paths(known) ^ await _wanted_commands():
        raise Fatal(f"Discord's differ from this version's, as in {min(differing)}. Restart the bot to register them.")
    return f"All {len(known)} are registered."


async def _wanted_commands() -> set[str]:
    """Cogs load only with a database, and the real one is not to be touched."""
    with tempfile.TemporaryDirectory() as scratch:
        async with offline_bot(Config(data=Path(scratch), random_org_url="")) as bot:
            return command_paths(declared(bot.tree))
