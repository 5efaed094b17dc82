"""Calls to Discord that answer no interaction. Each may raise one of `SEND_ERRORS`, unless it says otherwise."""

import asyncio
from collections import deque
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.chat.errors import API_TIMEOUT, SEND_ERRORS
from bot.chat.layout import Layout, render
from bot.i18n import translator
from bot.play.place import Place
from games.core import Message, Refusal, Screen, Text
from games.core.folding import shorten

NO_PINGS = discord.AllowedMentions.none()


def only(users: Iterable[int]) -> discord.AllowedMentions:
    """Lets a message ping these users, and nobody else."""
    return discord.AllowedMentions(users=[discord.Object(user) for user in users], everyone=False, roles=False)


class RecentEdits:
    """A press brings its message as it was when pressed. An edit may have given it another picture since."""

    def __init__(self) -> None:
        self._latest_first: deque[tuple[int, list[str]]] = deque(maxlen=500)

    def note(self, message: int, layout: Layout) -> None:
        self._latest_first.appendleft((message, layout.file_names))

    def still_has_files_of(self, pressed: discord.Message, layout: Layout) -> bool:
        latest = next((names for id, names in self._latest_first if id == pressed.id), layout.file_names)
        return layout.has_same_files_as(pressed) and latest == layout.file_names


class Channels:
    """With a `token`, a call goes through an earlier interaction. That works for 15 minutes, even without the bot."""

    def __init__(self, client: discord.Client) -> None:
        self.edits = RecentEdits()
        self._client = client

    async def post(self, place: Place, screen: Screen, *, token: str | None = None) -> int:
        layout = await render(screen, translator(place.shared_language))
        async with asyncio.timeout(API_TIMEOUT):
            if token:
                return (await self._webhook(token).send(view=layout, files=layout.files, wait=True)).id
            return (await self._channel(place).send(view=layout, files=layout.files)).id

    async def edit(self, place: Place, message: int, screen: Screen, *, token: str | None = None) -> None:
        layout = await render(screen, translator(place.shared_language))
        self.edits.note(message, layout)
        async with asyncio.timeout(API_TIMEOUT):
            if token:
                await self._webhook(token).edit_message(message, view=layout, attachments=layout.files)
            else:
                partial = self._channel(place).get_partial_message(message)
                await partial.edit(view=layout, attachments=layout.files, allowed_mentions=NO_PINGS)

    async def delete(self, place: Place, message: int | None, *, token: str | None = None) -> None:
        """It does nothing where it cannot work, and ignores a failure."""
        if not message:
            return
        with suppress(*SEND_ERRORS):
            async with asyncio.timeout(API_TIMEOUT):
                if token:
                    await self._webhook(token).delete_message(message)
                elif place.bot_sees_channel:
                    await self._channel(place).get_partial_message(message).delete()

    async def ping(self, place: Place, text: Message, users: Iterable[int]) -> int:
        """Send plain content. A ping among components would reach a phone with no text."""
        content = translator(place.shared_language).markdown(text)
        async with asyncio.timeout(API_TIMEOUT):
            return (await self._channel(place).send(content, allowed_mentions=only(users))).id

    async def make_thread(self, place: Place, name: Message, *, slow: bool) -> int:
        """Start a public thread in this channel, or raise a `Refusal`."""
        with suppress(*SEND_ERRORS):
            async with asyncio.timeout(API_TIMEOUT):
                channel = self._client.get_channel(place.channel) or await self._client.fetch_channel(place.channel)
                if isinstance(channel, discord.TextChannel):
                    thread = await channel.create_thread(
                        name=shorten(translator(place.shared_language).plain(name), 100),
                        type=discord.ChannelType.public_thread,
                        auto_archive_duration=10080 if slow else 1440,  # minutes: a week, or a day
                    )
                    return thread.id
        raise Refusal(Text("thread-failed"))

    async def is_locked_or_gone(self, thread: int) -> bool:
        try:
            async with asyncio.timeout(API_TIMEOUT):
                found = await self._client.fetch_channel(thread)
        except (discord.NotFound, discord.Forbidden):
            return True
        return isinstance(found, discord.Thread) and found.locked

    async def dm_link(self, user: int) -> str:
        """The address of a person's DM with the bot or, failing that, of the bot's profile."""
        try:
            async with asyncio.timeout(API_TIMEOUT):
                return f"https://discord.com/channels/@me/{(await self._client.create_dm(discord.Object(user))).id}"
        except SEND_ERRORS:
            return f"https://discord.com/users/{self._client.application_id}"

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(place.channel)

    def _webhook(self, token: str) -> discord.Webhook:
        return discord.Webhook.partial(self._client.application_id or 0, token, client=self._client)
