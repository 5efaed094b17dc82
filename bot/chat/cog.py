"""What cogs are made of. A command's words are in Fluent: see `bot.chat.registration`."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.client import Parlour
from bot.chat.registration import SHARED_OPTIONS
from bot.chat.responder import Responder
from bot.chat.uploads import UploadStore
from bot.play.place import Caller, Person
from bot.play.start import HERE, PACES, THREAD, WHERES, NightPart, StartRequest
from bot.play.start import Preset as Preset
from bot.play.times import DAY
from bot.store import Execute, Key, Records, Session
from games.core import Form, Game, Message, Refusal, Text
from games.core.lists import OWN, Entry, WordList

T = TypeVar("T")
SEEN_SECONDS = 365 * DAY

Interaction: TypeAlias = discord.Interaction[Parlour]
Choices: TypeAlias = list[app_commands.Choice[str]]


def choices(option: str, prefix: str, values: Iterable[str]) -> Callable[[T], T]:
    """Limit a command's option to `values`, each named by the message `PREFIX-VALUE`."""
    named = [app_commands.Choice(name=f"{prefix}-{value}", value=value) for value in values]
    return app_commands.choices(**{option: named})


def add_where_and_pace(command: app_commands.Command[Any, ..., Any], *, needs_company: bool) -> None:
    """Give a command the options `where` and `pace`. `start_options` reads them."""
    command.extras[SHARED_OPTIONS] = {"where": (HERE, THREAD) if needs_company else WHERES, "pace": PACES}


def start_options(interaction: Interaction, options: Mapping[str, str | None]) -> dict[str, str]:
    """The options that were given, with `where` and `pace`."""
    shared = {"where": interaction.namespace.where, "pace": interaction.namespace.pace}
    return {name: value for name, value in {**shared, **options}.items() if value is not None}


class Cog(commands.Cog):
    """Every subclass that a module in `cogs` defines is loaded."""

    def __init__(self, bot: Parlour) -> None:
        self.bot = bot
        self.engine = bot.engine


class GroupCog(Cog, commands.GroupCog):
    """A cog whose commands share a first word: `class Dice(GroupCog, name="dice")`."""


class GameCog(GroupCog):
    """A game's commands, named after it. A shared game's `start` and `host` gain the options `where` and `pace`."""

    game: Game[Any, Any]
    library: UploadStore[Any] | None = None  # if servers can upload content of their own
    has_daily = False  # if so, `prepare` makes the same puzzle for the same `request.daily` and language
    daily_by_language = False  # each language has a daily puzzle, and a table, of its own
    accept_action = ""  # by which a guest accepts an invitation, if they have to
    night_parts: Sequence[NightPart] = ()

    def __init__(self, bot: Parlour) -> None:
        super().__init__(bot)
        bot.engine.games[self.game.name] = self
        for command in self.walk_app_commands():
            if (
                isinstance(command, app_commands.Command)
                and command.name in ("start", "host")
                and not self.game.private
            ):
                add_where_and_pace(command, needs_company=command.name == "host" or bool(self.game.party_size))

    # What a game's cog may override.

    async def prepare(self, request: StartRequest) -> Any:
        """Gather the setup that the game's `start` takes, or raise a `Refusal`."""
        raise NotImplementedError

    async def presets(self, caller: Caller) -> Sequence[Preset]:
        """The buttons on the game's page in `/play`."""
        return [Preset(Text("play"))]

    async def typed_action(self, caller: Caller, text: str) -> str:
        """The action that plain text in a DM stands for."""
        return text

    def rematch_options(self, last_options: Mapping[str, str], *, same_starter: bool) -> Mapping[str, str]:
        """The options of a new game between the players of one that began with an invitation."""
        return last_options

    def save_move_in(self, execute: Execute, session: Session, before: Any, after: Any) -> None:
        """Write rows of the cog's own, in the transaction that saves a change from the state `before` to `after`."""

    # A game that can be played on a server's list overrides `fits`, and reads the option `list` in `prepare`.

    def fits(self, word_list: WordList) -> bool:
        """Whether the game can be played on a list."""
        return False

    def check_entry(self, entry: Entry, language: str) -> None:
        """Raise a `Refusal` for an entry that the game would leave out. The answer to an upload tells why."""

    async def lists_on_offer(self, caller: Caller) -> dict[str, Message]:
        """The values of the option `list`. A game puts any lists of its own before these, which are the server's."""
        lists = await self.engine.lists.all(caller.server)
        fitting = await asyncio.to_thread(lambda: [one.name for one in lists if self.fits(one)])
        return {OWN + name: Text("list-own", name=name) for name in fitting}

    async def own_list(self, caller: Caller, value: str) -> WordList:
        """The server's list that a value of the option `list` stands for. It may have gone or changed since."""
        name = value.removeprefix(OWN)
        found = await self.engine.lists.get(caller.server, name)
        if found is None:
            raise Refusal(Text("list-gone", name=name))
        if not await asyncio.to_thread(self.fits, found):
            raise Refusal(Text("list-unfit", name=found.name))
        return found

    @asynccontextmanager
    async def remembering_seen(self, caller: Caller, deck: str) -> AsyncIterator[list[int]]:
        """What a server has been dealt from one of the game's decks, for `games.core.deck`."""
        records = Records(self.engine.database, f"secret-{self.game.name}-seen", list[int])
        key = Key(caller.server, name=deck)
        seen = await records.get(key) or []
        yield seen
        await records.put(key, seen, expires_at=caller.now + SEEN_SECONDS)

    # A game that can be hosted overrides these three, and has the message `NAME-enter-secret`.

    def secret_prompt(self, request: StartRequest) -> Message:
        """What the host is asked to send."""
        raise NotImplementedError

    def secret_form(self, request: StartRequest) -> Form:
        """A field for the secret and, if the game takes one, a second for a clue."""
        raise NotImplementedError

    def read_secret(self, request: StartRequest, typed: str) -> str:
        """The secret as `prepare` will get it, or a `Refusal`."""
        raise NotImplementedError

    @property
    def can_be_hosted(self) -> bool:
        return type(self).read_secret is not GameCog.read_secret

    # What its commands call.

    async def begin(self, interaction: Interaction, *guests: Person, **options: str | None) -> None:
        """Start the game. An option that is None is left to its default."""
        responder = Responder.of(interaction)
        request = StartRequest(responder.caller, start_options(interaction, options), guests)
        await self.bot.starter.begin(responder, self.game.name, request)

    async def ask_secret(self, interaction: Interaction, clue: str = "", **options: str | None) -> None:
        """Ask for a secret, and start the game when it comes."""
        given = start_options(interaction, options)
        await self.bot.secrets.ask(Responder.of(interaction), self.game.name, given, clue)

    async def play(self, interaction: Interaction, action: str) -> None:
        """Make a typed move."""
        await self.bot.typed_input.command(Responder.of(interaction), self.game.name, action)

    async def suggest(self, interaction: Interaction, typed: str) -> Choices:
        """Autocomplete from the game's `actions`."""
        responder = Responder.of(interaction)
        return responder.suggest(typed, await self.engine.suggestions(responder.caller, self.game.name))


def game_cogs(bot: Parlour) -> list[GameCog]:
    return [cog for cog in bot.engine.games.values() if isinstance(cog, GameCog)]
