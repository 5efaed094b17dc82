"""How a cog offers its game to the sessions."""

from collections.abc import Mapping
from random import Random, SystemRandom
from typing import Any, Protocol

from msgspec import Struct, field

from bot.i18n import content_language
from bot.play.caller import Caller, Person
from games.core import Game
from games.core.languages import Language


class StartRequest(Struct, frozen=True):
    """Someone wants a game: by a command, from the menu, by DM or with "Play again"."""

    caller: Caller
    options: Mapping[str, str] = {}  # kept for "Play again"; every option has a default
    guests: tuple[Person, ...] = ()  # seated after the starter
    secret: str | None = None  # from a host
    clue: str = ""
    daily: str = ""  # a date; `rng` is then the same for everyone, and must alone decide the puzzle
    rng: Random = field(default_factory=SystemRandom)

    @property
    def language(self) -> Language:
        """The language of a shared game's content, or of a daily's."""
        return content_language(self.caller.language if self.daily else self.caller.shared_language)


class GameProvider(Protocol):
    game: Game[Any, Any]

    async def prepare(self, request: StartRequest) -> Any:
        """Gather the setup that the game's `start` takes, or raise a `Refusal`."""
        ...
