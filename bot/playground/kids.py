"""The children's view: which windows are in it, and how one enters and leaves it.

It plays on the admin's account, which holds the learners. The bot checks the PIN.
"""

from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import msgspec

from bot.playground import rest, views
from bot.playground.client import Client
from bot.playground.gateway import Interaction
from bot.playground.room import CHANNEL, Declined, Json, Room

NO_WINDOW = "none"  # for answers that the playground reads, and no page is shown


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
        return self.commands is not None and form["custom_id"].startswith(self.commands.pin_forms)

    def enter(self, window: str) -> None:
        self._switch(window, inside=self.commands is not None)

    async def start(self, client: Client) -> Interaction:
        assert self.commands
        return await client.run(CHANNEL, self.commands.start, {})

    async def leave(self, client: Client) -> PinNeeded | None:
        """Leave at once if there is no PIN."""
        assert self.commands
        # A teacher may have opened the tools in another window. Lock them, so that this window must give the PIN too.
        unseen = replace(client, window=NO_WINDOW)
        self._take_answer(await self.start(unseen))
        attempt = await unseen.run(CHANNEL, self.commands.unlock, {})
        if attempt.answer["type"] == rest.MODAL:
            return PinNeeded(attempt)
        if not self._shows_unlocked(self._take_answer(attempt)):
            raise Declined("kids-shut")
        self._switch(client.window, inside=False)
        return None

    async def leave_with_pin(self, client: Client, submission: Interaction) -> PinNeeded | None:
        answer = self._take_answer(submission)
        if self._shows_unlocked(answer):
            self._switch(client.window, inside=False)
            return None
        reason = "\n".join(part["content"] for part in answer if "content" in part)
        again = await self.leave(client)
        return PinNeeded(again.form, reason) if again else None

    def _switch(self, window: str, *, inside: bool) -> None:
        for message in list(self._room.messages.values()):
            if message.window == window and message.only_for:
                self._room.remove(message)
        self._windows[window] = inside
        self._room.changed()

    def _shows_unlocked(self, answer: list[Json]) -> bool:
        assert self.commands
        return any(part.get("custom_id") == self.commands.unlocked_button for part in answer)

    def _take_answer(self, interaction: Interaction) -> list[Json]:
        """Remove the bot's answer from the channel, and return its components."""
        if interaction.original is None:
            return []
        self._room.remove(interaction.original)
        return list(views.parts(interaction.original.components))
