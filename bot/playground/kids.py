"""The children's view: whether the computer is in it, and how it enters and leaves it.

It plays on the admin's account, which holds the learners. The bot checks the PIN.
"""

from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import msgspec

from bot.play.custom_ids import FORM_PREFIX
from bot.playground import components, storage
from bot.playground.client import Client
from bot.playground.components import Json
from bot.playground.gateway import Interaction
from bot.playground.room import CHANNEL, Declined, Room

COMPUTER = "window"  # how the name of each of the computer's own windows begins

COGS = Path(str(files("cogs")))


class KidsCommands(msgspec.Struct):
    """The contents of `kids.toml`, which explains each field."""

    start: str
    unlock: str
    unlocked_button: str
    pin_forms: tuple[str, ...]
    clips: str
    race: str
    learner: str
    erase: str


class PinNeeded(NamedTuple):
    form: Interaction
    reason: str = ""  # why the last try failed


def find_commands() -> KidsCommands | None:
    """There is a children's view only if a cog ships a `kids.toml`."""
    path = next(COGS.rglob("kids.toml"), None)
    return msgspec.toml.decode(path.read_bytes(), type=KidsCommands) if path else None


class KidsView:
    def __init__(self, room: Room, folder: Path, *, by_default: bool) -> None:
        self.commands = find_commands()
        self.by_default = by_default and self.commands is not None
        self.clips = (
            {path.name: path for path in (COGS.parent / self.commands.clips).iterdir()} if self.commands else {}
        )
        self._room = room
        self._path = folder / "kids.msgpack"
        # It holds every window and outlives a restart, or a child could get past the PIN by opening a new tab.
        self.holds_computer = self.commands is not None and (by_default or bool(storage.read(self._path, bool)))

    def asks_for_pin(self, form: Json) -> bool:
        return self.commands is not None and FORM_PREFIX.sub("", form["custom_id"]).startswith(self.commands.pin_forms)

    def enter(self) -> None:
        self._switch(inside=self.commands is not None)

    async def start(self, client: Client) -> Interaction:
        assert self.commands
        return await client.run(CHANNEL, self.commands.start, {})

    async def has_pin(self, client: Client) -> bool:
        """Ask this only after `start`, which locks the tools."""
        assert self.commands
        attempt = await client.unseen.run(CHANNEL, self.commands.unlock, {})
        self._take_answer(attempt)
        return attempt.form is not None

    async def leave(self, client: Client) -> PinNeeded | None:
        """Leave at once if there is no PIN."""
        assert self.commands
        self._take_answer(await self.start(client.unseen))  # which locks the tools, if they were left open
        needed = await self.pin_needed(client)
        if not needed:
            self._switch(inside=False)
        return needed

    async def pin_needed(self, client: Client) -> PinNeeded | None:
        """None if the tools are open."""
        if self.commands is None:
            return None
        attempt = await client.unseen.run(CHANNEL, self.commands.unlock, {})
        if attempt.form:
            return PinNeeded(attempt)
        if not self._shows_unlocked(self._take_answer(attempt)):
            raise Declined("kids-shut")
        return None

    def is_pin_check(self, client: Client, opener: Interaction | None) -> bool:
        return opener is not None and opener.window == client.unseen.window

    async def give_pin(self, client: Client, opener: Interaction | None, answers: list[str]) -> PinNeeded | None:
        answer = self._take_answer(await client.unseen.submit(opener, answers))
        if self._shows_unlocked(answer):
            self._switch(inside=False)
            return None
        again = await self.pin_needed(client)
        return PinNeeded(again.form, components.text(answer)) if again else None

    def _switch(self, *, inside: bool) -> None:
        self._room.remove_where(lambda message: message.window.startswith(COMPUTER) and message.only_for)
        self.holds_computer = inside
        storage.write(self._path, inside)
        self._room.changed()

    def _shows_unlocked(self, answer: list[Json]) -> bool:
        assert self.commands
        return (self.commands.unlocked_button, None) in components.controls(answer)

    def _take_answer(self, interaction: Interaction) -> list[Json]:
        """Remove the bot's answer from the channel, and return its components."""
        message = interaction.answer_in(self._room)
        if message is None:
            return []
        self._room.remove(message)
        return message.components
