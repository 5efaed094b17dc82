"""An interaction's sender, as a plain `Caller`."""

from typing import Any

import discord
from msgspec.structs import replace

from bot.i18n import language_of
from bot.play.caller import Caller, Person, Settings
from bot.store import Database, Key, Records
from games.core.folding import shorten, tidy

LONGEST_NAME = 32  # Discord's limit, which tidying can break: it spells one Arabic ligature out in 18 letters


def now() -> float:
    return discord.utils.utcnow().timestamp()


def person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, shorten(tidy(user.display_name), LONGEST_NAME) or user.name)


class Callers:
    def __init__(self, database: Database) -> None:
        self.settings = Records(database, "settings", Settings)  # by server
        self.languages = Records(database, "language", str)  # by user

    def from_interaction(self, interaction: discord.Interaction[Any]) -> Caller:
        """What Discord itself says of the caller."""
        user, in_dm, permissions = interaction.user, interaction.guild_id is None, interaction.permissions
        return Caller(
            person=person(user),
            server=interaction.guild_id or user.id,
            channel=interaction.channel_id or 0,
            parent=getattr(interaction.channel, "parent_id", None),
            now=now(),
            moderator=in_dm or permissions.manage_messages or permissions.administrator,
            manager=in_dm or permissions.manage_guild or permissions.administrator,
            roles=frozenset(getattr(user, "_roles", ())),  # `roles` leaves out any that are not in the cache
            bot_sees_channel=in_dm or interaction.app_permissions.view_channel,
            language=language_of(interaction.locale.value),
            shared_language=language_of((interaction.guild_locale or interaction.locale).value),
        )

    async def with_settings(self, caller: Caller) -> Caller:
        """The caller, with what they and their server have chosen."""
        settings = await self.settings.get(Key(caller.server)) or Settings()
        language = await self.languages.get(Key(user=caller.user)) or caller.language
        shared = language if caller.in_dm else settings.language or caller.shared_language
        return replace(caller, settings=settings, language=language, shared_language=shared)
