"""Calls to Discord that answer no interaction. Each may raise one of `SEND_ERRORS`, unless it says otherwise."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeAlias, TypeVar

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from bot.chat.access import ChannelAccess
from bot.chat.call_queue import CallQueue
from bot.chat.errors import API_TIMEOUT, SEND_ERRORS, is_channel_refused
from bot.chat.layout import Layout, render
from bot.chat.uplink import Uplink
from bot.i18n import translator
from bot.play.place import Place
from games.core import Message, Refusal, Screen, Text
from games.core.folding import shorten

T = TypeVar("T")
IfLate: TypeAlias = Callable[[int], Awaitable[object]]
"""Gets a message's id if Discord takes it after all, when the call has already raised TimeoutError."""

NO_PINGS = discord.AllowedMentions.none()


def only(users: Iterable[int]) -> discord.AllowedMentions:
    """Lets a message ping these users, and nobody else."""
    return discord.AllowedMentions(users=[discord.Object(user) for user in users], everyone=False, roles=False)


class RecentEdits:
    """A press brings its message as it was when pressed. An edit may have given it another picture since."""

    def __init__(self) -> None:
        self._file_names: LRUCache[int, list[str]] = LRUCache(500)  # by message

    def note(self, message: int, layout: Layout) -> None:
        self._file_names[message] = layout.file_names

    def still_has_files_of(self, pressed: discord.Message, layout: Layout) -> bool:
        latest = self._file_names.get(pressed.id, layout.file_names)
        return layout.has_same_files_as(pressed) and latest == layout.file_names


class Channels:
    """With a `token`, a call goes through an earlier interaction. That works for 15 minutes, even without the bot."""

    def __init__(self, client: discord.Client, access: ChannelAccess, share: float = 1) -> None:
        """`share` is this process's part of the bot's shards."""
        self.access = access
        self.edits = RecentEdits()
        self.uplink = Uplink()
        self._client = client
        self._queue = CallQueue(client, share)

    async def post(
        self, place: Place, screen: Screen, *, token: str | None = None, if_late: IfLate | None = None
    ) -> int:
        layout = await render(screen, translator(place.shared_language))
        if token:
            async with asyncio.timeout(API_TIMEOUT):
                return (await self._webhook(token).send(view=layout, files=layout.files, wait=True)).id
        return await self._write(place, partial(self._channel(place).send, view=layout, files=layout.files), if_late)

    async def edit(
        self, place: Place, message: int, screen: Screen, *, token: str | None = None, if_late: IfLate | None = None
    ) -> None:
        """The `token` is used only where the bot cannot post, or is refused."""
        layout = await render(screen, translator(place.shared_language))
        self.edits.note(message, layout)
        if token and not place.can_post:
            async with asyncio.timeout(API_TIMEOUT):
                await self._webhook(token).edit_message(message, view=layout, attachments=layout.files)
            return
        edit = self._channel(place).get_partial_message(message).edit
        try:
            await self._write(
                place, partial(edit, view=layout, attachments=layout.files, allowed_mentions=NO_PINGS), if_late
            )
        except discord.HTTPException as error:
            if not (token and is_channel_refused(error)):
                raise
            await self.edit(replace(place, can_post=False), message, screen, token=token)

    async def delete(self, place: Place, message: int | None, *, token: str | None = None) -> None:
        """It does nothing where it cannot work, and ignores a failure. The `token` is used as in `edit`."""
        if not message:
            return
        try:
            if token and not place.can_post:
                async with asyncio.timeout(API_TIMEOUT):
                    await self._webhook(token).delete_message(message)
            elif place.bot_sees_channel:
                await self._call_in(place, self._channel(place).get_partial_message(message).delete)
        except SEND_ERRORS as error:
            if token and place.can_post and is_channel_refused(error):
                await self.delete(replace(place, can_post=False), message, token=token)

    async def ping(self, place: Place, text: Message, users: Iterable[int], *, if_late: IfLate | None = None) -> int:
        """Send plain content. A ping among components would reach a phone with no text."""
        content = translator(place.shared_language).markdown(text)
        send = partial(self._channel(place).send, content, allowed_mentions=only(users))
        return await self._write(place, send, if_late)

    async def edit_ping(self, place: Place, message: int, text: Message) -> None:
        """Nobody is notified again."""
        content = translator(place.shared_language).markdown(text)
        edit = self._channel(place).get_partial_message(message).edit
        await self._write(place, partial(edit, content=content, allowed_mentions=NO_PINGS))

    async def tell(self, place: Place, text: Message, token: str) -> None:
        """Add a private line to the answer that an interaction has had."""
        layout = Layout(Screen([text]), translator(place.shared_language))
        async with asyncio.timeout(API_TIMEOUT):
            await self._webhook(token).send(view=layout, ephemeral=True)

    async def make_thread(self, place: Place, name: Message, *, slow: bool) -> int:
        """Start a public thread in this channel, or raise a `Refusal`."""
        with suppress(*SEND_ERRORS):
            channel = self._client.get_channel(place.channel) or await self._fetch(place.channel)
            if isinstance(channel, discord.TextChannel):
                create = partial(
                    channel.create_thread,
                    name=shorten(translator(place.shared_language).plain(name), 100),
                    type=discord.ChannelType.public_thread,
                    auto_archive_duration=10080 if slow else 1440,  # minutes: a week, or a day
                )
                return (await self._queue.make(create, if_late=self._archive)).id
        raise Refusal(Text("thread-failed"))

    async def is_locked_or_gone(self, thread: int) -> bool:
        try:
            found = await self._fetch(thread)
        except (discord.NotFound, discord.Forbidden):
            return True
        return isinstance(found, discord.Thread) and found.locked

    async def dm_link(self, user: int) -> str:
        """The address of a person's DM with the bot or, failing that, of the bot's profile."""
        try:
            channel = await self._queue.make(partial(self._client.create_dm, discord.Object(user)))
        except SEND_ERRORS:
            return f"https://discord.com/users/{self._client.application_id}"
        return f"https://discord.com/channels/@me/{channel.id}"

    async def _write(
        self, place: Place, call: Callable[[], Awaitable[discord.Message]], if_late: IfLate | None = None
    ) -> int:
        async def write() -> int:
            return (await call()).id

        return await self._call_in(place, write, if_late)

    async def _call_in(
        self, place: Place, call: Callable[[], Awaitable[T]], if_late: Callable[[T], Awaitable[object]] | None = None
    ) -> T:
        try:
            return await self._queue.make(call, if_late)
        except discord.HTTPException as error:
            if is_channel_refused(error) and not place.in_dm:
                await self.access.note_refusal(place)
            raise

    async def _fetch(self, channel: int) -> object:
        return await self._queue.make(partial(self._client.fetch_channel, channel))

    async def _archive(self, thread: discord.Thread) -> None:
        """Deleting a thread would take Manage Threads."""
        await self._queue.make(partial(thread.edit, archived=True))

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(place.channel)

    def _webhook(self, token: str) -> discord.Webhook:
        webhook = discord.Webhook.partial(self._client.application_id or 0, token, client=self._client)
        webhook.type = discord.WebhookType.application  # as an interaction's is
        return webhook
