"""The children's view: which windows are in it, and how one enters and leaves it.

It plays on the admin's account, which holds the learners. The bot checks the PIN.
"""

from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import msgspec

from bot.play.custom_ids import FORM_PREFIX
from bot.playground import components
from bot.playground.client import Client
from bot.playground.components import Json
from bot.playground.gateway import Interaction
from bot.playground.room import CHANNEL, Declined, Room


class KidsCommands(msgspec.Struct):
    """The contents of `kids.toml`, which explains each field."""

    start: str
    unlock: str
    unlocked_button: str
    pin_forms: tuple[str, ...]


class PinNeeded(NamedTuple):
    form: Interaction
    reason: str = ""  # why the last try failed


def find_commands() -> KidsCommands | None:
    """There is a children's view only if a cog ships a `kids.toml`."""
    path = next(Path(str(files("cogs"))).rglob("kids.toml"), None)
    return msgspec.toml.decode(path.read_bytes(), type=KidsCommands) if path else None


class KidsView:
    def __init__(self, room: Room, *, by_default: bool) -> None:
        self.commands = find_commands()
        self.by_default = by_default and self.commands is not None
        self._room = room
        self._windows: dict[str, bool] = {}  # those that have entered or left

    def holds(self, window: str) -> bool:
        return self._windows.get(window, self.by_default)

    def asks_for_pin(self, form: Json) -> bool:
        return self.commands is not None and FORM_PREFIX.sub("", form["custom_id"]).startswith(self.commands.pin_forms)

    def enter(self, window: str) -> None:
        self._switch(window, inside=self.commands is not None)

    async def start(self, client: Client) -> Interaction:
        assert self.commands
        return await client.run(CHANNEL, self.commands.start, {})

    async def has_pin(self, client: Client) -> bool:
        """Ask this only after `start`, which locks the tools."""
        assert self.commands
        attempt = await _unseen(client).run(CHANNEL, self.commands.unlock, {})
        self._take_answer(attempt)
        return attempt.form is not None

    async def leave(self, client: Client) -> PinNeeded | None:
        """Leave at once if there is no PIN."""
        assert self.commands
        # A teacher may have opened the tools in another window. Lock them, so that this window must give the PIN too.
        unseen = _unseen(client)
        self._take_answer(await self.start(unseen))
        attempt = await unseen.run(CHANNEL, self.commands.unlock, {})
        if attempt.form:
            return PinNeeded(attempt)
        if not self._shows_unlocked(self._take_answer(attempt)):
            raise Declined("kids-shut")
        self._switch(client.window, inside=False)
        return None

    def is_pin_check(self, client: Client, opener: Interaction | None) -> bool:
        return opener is not None and opener.window == _unseen(client).window

    async def leave_with_pin(self, client: Client, opener: Interaction | None, answers: list[str]) -> PinNeeded | None:
        answer = self._take_answer(await _unseen(client).submit(opener, answers))
        if self._shows_unlocked(answer):
            self._switch(client.window, inside=False)
            return None
        again = await self.leave(client)
        return PinNeeded(again.form, components.text(answer)) if again else None

    def _switch(self, window: str, *, inside: bool) -> None:
        self._room.remove_where(lambda message: message.window == window and message.only_for)
        self._windows[window] = inside
        self._room.changed()

    def _shows_unlocked(self, answer: list[Json]) -> bool:
        assert self.commands
        return (self.commands.unlocked_button, None) in components.controls(answer)

    def _take_answer(self, interaction: Interaction) -> list[Json]:
        """Remove the bot's answer from the channel, and return its components."""
        message = self._room.messages.get(interaction.latest or "")
        if message is None:
            return []
        self._room.remove(message)
        return message.components


def _unseen(client: Client) -> Client:
    """The same player in a window that no page shows, for answers that only the playground reads."""
    return replace(client, window=f"unseen {client.window}")
