"""What cogs are made of. A command's words are in Fluent: see `bot.chat.registration`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.ext import commands
from msgspec import Struct

from bot.chat.responder import Responder
from bot.chat.uploads import UploadStore
from bot.play.caller import Caller, Person
from bot.play.start import StartRequest
from games.core import Form, Game, Message, Text

if TYPE_CHECKING:
    from bot.chat.client import Parlour

T = TypeVar("T")

Interaction: TypeAlias = discord.Interaction[Any]
Choices: TypeAlias = list[app_commands.Choice[str]]


def choices(option: str, prefix: str, values: Iterable[str]) -> Callable[[T], T]:
    """Limit a command's option to `values`, each named by the message `PREFIX-VALUE`."""
    named = [app_commands.Choice(name=f"{prefix}-{value}", value=value) for value in values]
    return app_commands.choices(**{option: named})


class Preset(Struct, frozen=True):
    """A way to start a game with one press, for the `/play` menu."""

    label: Message
    options: Mapping[str, str] = {}
    hosted: bool = False


class Cog(commands.Cog):
    """Every subclass that a module in `cogs` defines is loaded."""

    def __init__(self, bot: "Parlour") -> None:
        self.bot = bot


class GroupCog(Cog, commands.GroupCog):
    """A cog whose commands share a first word: `class Dice(GroupCog, name="dice")`."""


class GameCog(GroupCog):
    """A game's commands, named after it. Loading the cog registers the game."""

    game: Game[Any, Any]
    library: UploadStore[Any] | None = None  # if servers can upload content of their own
    has_daily = False  # if so, `prepare` makes the same puzzle for the same `request.rng` and language

    async def prepare(self, request: StartRequest) -> Any:
        """Gather the setup that the game's `start` takes, or raise a `Refusal`."""
        raise NotImplementedError

    async def presets(self, caller: Caller) -> Sequence[Preset]:
        return [Preset(Text("play"))]

    # A game that can be hosted has these three, and the message `NAME-enter-secret`.

    def secret_prompt(self, request: StartRequest) -> Message:
        """What the host is asked to send."""
        raise NotImplementedError

    def secret_form(self, request: StartRequest) -> Form:
        """A field for the secret and, if the game takes one, a second for a clue."""
        raise NotImplementedError

    def read_secret(self, request: StartRequest, typed: str) -> str:
        """The secret as `prepare` will get it, or a `Refusal`."""
        raise NotImplementedError

    async def begin(self, interaction: Interaction, *guests: Person, **options: str | None) -> None:
        """Start the game. An option that is None is left to its default."""
        responder = Responder.of(interaction)
        request = StartRequest(responder.caller, _given(options), guests)
        await self.bot.boards.show(responder, await self.bot.service.start(self.game.name, request))

    async def ask_secret(self, interaction: Interaction, clue: str = "", **options: str | None) -> None:
        """Ask for a secret, and start the game when it comes."""
        await self.bot.hosting.ask_secret(Responder.of(interaction), self.game.name, _given(options), clue)

    async def play(self, interaction: Interaction, action: str) -> None:
        """Make a typed move."""
        responder = Responder.of(interaction)
        await self.bot.boards.move(responder, await self.bot.service.current(responder.caller, self.game), action)

    async def suggest(self, interaction: Interaction, typed: str) -> Choices:
        """Autocomplete from the game's `actions`."""
        responder = Responder.of(interaction)
        return responder.suggest(typed, await self.bot.service.suggestions(responder.caller, self.game))


def _given(options: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value for name, value in options.items() if value is not None}
