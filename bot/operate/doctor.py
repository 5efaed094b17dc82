"""`parlour doctor`: a line for each thing that the bot needs, and how to mend what is wrong. It changes nothing."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
from pathlib import Path

import discord

from bot.app import scratch_bot
from bot.chat import preflight
from bot.chat.client import Parlour
from bot.chat.registration import ENTRY_POINT, Json, command_paths, declared
from bot.checklist import Checklist, Drawback
from bot.config import Config
from bot.errors import Fatal
from bot.operate import health, portal, status
from bot.play.loaded_game import read_state
from bot.play.match.loaded import read_match
from bot.store import Session, audit, backup, files, schema
from bot.store.backup import LEAST_SPACE, MEGABYTE
from bot.store.blobs import Blobs

VERIFY_FROM = 75  # servers
ROWS_NAMED = 10


async def examine(config: Config) -> None:
    checks = Checklist()
    if not await checks.run("SQLite", asyncio.to_thread(_sqlite)):
        checks.conclude("parlour doctor")
    async with scratch_bot() as bot:
        await checks.run("Data folder", asyncio.to_thread(_folder, config.data.absolute()))
        is_sound = await checks.run("Database", asyncio.to_thread(_database, config.database))
        if is_sound and files.has_content(config.database):
            await checks.run("Stored rows", asyncio.to_thread(stored_rows, config.database, bot))
        connected = await checks.run("Connection", _connection(config))
        if await checks.run("Token", _token(config)) and connected:
            application = await preflight.application(config)
            await checks.run("Application", asyncio.to_thread(portal.check_application, application))
            await checks.run("Server install", asyncio.to_thread(portal.check_server_install, application))
            await checks.run("User install", asyncio.to_thread(portal.check_user_install, application))
            await checks.run("Servers", _servers(config, application))
            await checks.run("Privacy policy", asyncio.to_thread(_privacy_policy, config, application))
            await checks.run("Commands", _commands(config, application, bot))
    await checks.run("Bot", asyncio.to_thread(_bot, config))
    await checks.run("Backups", asyncio.to_thread(_backups, config))
    checks.conclude("parlour doctor")


def _sqlite() -> str:
    files.check_sqlite()
    return f"Version {sqlite3.sqlite_version}."


def _folder(data: Path) -> str:
    with files.explained(data):
        nearest = next(folder for folder in (data, *data.parents) if folder.exists() or folder == folder.parent)
        tempfile.TemporaryFile(dir=nearest).close()
        free = shutil.disk_usage(nearest).free
    if free < LEAST_SPACE:
        raise Fatal(f"{data} has only {free // MEGABYTE} MB free. Make room, or change PARLOUR_DATA.")
    return f"{data} can be {'written to' if nearest == data else 'made'}, with {free // MEGABYTE:,} MB free."


def _database(path: Path) -> str:
    if not files.has_content(path):
        schema.refuse_if_lost(path)
        return "None yet. The bot makes one when it starts."
    contents = backup.inspect(path)
    if not os.access(path, os.W_OK):
        raise Fatal(f"{path} cannot be written to. Give it to the user who runs the bot.")
    return f"The file is sound ({contents})."


def stored_rows(path: Path, bot: Parlour) -> str:
    def read_game(session: Session, blobs: Blobs) -> None:
        provider = bot.engine.games.get(session.game)
        if session.is_match:
            read_match(session.state)
        elif provider and not session.cut_short and session.version <= provider.game.version:
            read_state(provider.game, session.state, session.version, blobs)

    if not schema.is_current(path):
        return "They are in an older format, and were not read. The next start backs them up and migrates them."
    names = audit.unreadable_rows(path, bot.engine.database.decoders, read_game)
    if not names:
        return "All can be read."
    more = [f"and {len(names) - ROWS_NAMED:,} more"] if len(names) > ROWS_NAMED else []
    summary = f"{len(names):,} cannot be read. The bot goes on without them; an older backup may have them whole."
    raise Drawback("\n".join([summary, *names[:ROWS_NAMED], *more]))


async def _connection(config: Config) -> str:
    await preflight.try_gateway(config)
    return "Discord's gateway answers."


async def _token(config: Config) -> str:
    return f"Discord knows it as {(await preflight.application(config))['name']}."


async def _servers(config: Config, application: Json) -> str:
    count = application.get("approximate_guild_count", 0)
    if count >= VERIFY_FROM:
        user = await preflight.api_call(config, "GET", "/users/@me")
        if not (user.get("public_flags", 0) | user.get("flags", 0)) & discord.PublicUserFlags.verified_bot.flag:
            raise Drawback(
                f"It is in {count:,}, and Discord lets only a verified app grow past 100. That takes its owner's "
                "identity papers, so start now (Developer Portal, App Verification)."
            )
    return f"It is in {count:,}."


def _privacy_policy(config: Config, application: Json) -> str:
    steps = []
    if not application.get("privacy_policy_url"):
        steps.append("Fill in Privacy Policy URL (Developer Portal, General Information).")
    if not config.policy_url:
        steps.append("Set PARLOUR_POLICY_URL, so that /privacy links to it.")
    if not config.contact:
        steps.append("Set PARLOUR_CONTACT, so that players can reach you.")
    if steps:
        raise Drawback("\n".join(["Discord's terms require one. docs/privacy.md can be its start.", *steps]))
    return "The portal and /privacy link to one."


async def _commands(config: Config, application: Json, bot: Parlour) -> str:
    known = await preflight.api_call(config, "GET", f"/applications/{application['id']}/commands")
    if not known:
        raise Fatal("None is registered yet. Start the bot, which registers them.")
    ours = [command for command in known if command.get("type") != ENTRY_POINT]
    if differing := command_paths(ours) ^ command_paths(declared(bot.tree)):
        raise Fatal(f"Discord's differ from this version's, as in {min(differing)}. Restart the bot to register them.")
    return f"All {len(ours)} are registered."


def _bot(config: Config) -> str:
    if problem := health.problem(config):
        raise Drawback(f"Not working: {problem}.")
    return "It is running, and connected."


def _backups(config: Config) -> str:
    finding = f"Last backup: {status.last_backup(config)}"
    running, _ = health.reports(config)
    if problems := [report.backup_problem for report in running if report.backup_problem]:
        raise Drawback(" ".join([finding, *problems]))
    return finding
