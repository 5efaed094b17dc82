"""Telling Discord the commands, in every language, when they have changed.

Cogs declare commands without words. The words for `/hangman start` are one Fluent message:

    command-hangman-start = Its description
        .difficulty = The description of that option
        .difficulty-name = The option's name, in a language that changes it

A command's own name is the same in every language, so that a board that names it is right for all who read it.
"""

import hashlib
import json
from collections.abc import Iterable
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.chat.layout import Json
from bot.i18n.catalogue import files, has, translate
from bot.store import Database, Key, Records
from games.core.languages import ENGLISH, LANGUAGES

SUBCOMMAND, GROUP = 1, 2


def declared(tree: app_commands.CommandTree[Any]) -> list[Json]:
    return [command.to_dict(tree) for command in tree.get_commands()]


def command_paths(commands: Iterable[Any], parent: str = "/") -> set[str]:
    """Every command, subcommand and option, as in "/hangman start difficulty"."""
    paths = set()
    for command in commands:
        path = parent + command["name"]
        paths |= {path, *command_paths(command.get("options") or (), f"{path} ")}
    return paths


def localised(command: Json, parent: str = "command") -> Json:
    key = f"{parent}-{command['name']}"
    options = [
        localised(option, key)
        if option["type"] in (SUBCOMMAND, GROUP)
        else _localised_option(option, f"{key}.{option['name']}")
        for option in command.get("options", ())
    ]
    return command | _in_all("description", key) | {"options": options}


def _localised_option(option: Json, key: str) -> Json:
    named = (
        {"choices": [choice | _in_all("name", choice["name"]) for choice in option["choices"]]}
        if option.get("choices")
        else {}
    )
    return option | named | _in_all("description", key) | _translations("name", f"{key}-name")


def _in_all(field: str, key: str) -> Json:
    return {field: translate(ENGLISH, key)} | _translations(field, key)


def _translations(field: str, key: str) -> Json:
    translations = {
        locale: translate(code, key)
        for code, language in LANGUAGES.items()
        if code != ENGLISH and has(code, key)
        for locale in language.locales
    }
    return {f"{field}_localizations": translations} if translations else {}


async def register(bot: commands.AutoShardedBot, database: Database) -> None:
    assert bot.application_id
    wanted = declared(bot.tree)
    # Hashing the files spares an ordinary start the parsing of every language.
    digest = hashlib.sha256(json.dumps(wanted, sort_keys=True).encode())
    for path in (path for language in LANGUAGES for path in files(language)):
        digest.update(path.read_bytes())
    registered, key = Records(database, "commands", str), Key(name=str(bot.application_id))
    if await registered.get(key) == digest.hexdigest():
        known = await bot.http.get_global_commands(bot.application_id)
        if command_paths(known) == command_paths(wanted):
            return
    await bot.http.bulk_upsert_global_commands(bot.application_id, [localised(command) for command in wanted])
    await registered.put(key, digest.hexdigest())
