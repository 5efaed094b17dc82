"""A request to start a game, and what a cog must provide to meet it."""

import hmac
from collections.abc import Mapping, Sequence
from datetime import date
from random import Random, SystemRandom
from typing import Any, Protocol, TypeVar

from msgspec import Struct, field

from bot.i18n import content_language
from bot.play.caller import Caller, Person
from games.core import Game
from games.core.languages import Language

T = TypeVar("T")


class StartRequest(Struct, frozen=True):
    """Someone wants a game: by a command, from the menu, by DM or with "Play again"."""

    caller: Caller
    options: Mapping[str, str] = {}  # kept for "Play again"; every option has a default
    guests: tuple[Person, ...] = ()  # seated after the starter
    secret: str | None = None  # from a host
    clue: str = ""
    daily: str = ""  # a date; `rng` is then the same for everyone, and must alone decide the puzzle
    rng: Random = field(default_factory=SystemRandom)
    daily_key: bytes = b""  # this installation's secret for this game's dailies
    race: bool = False  # one first state is made, and every racer gets a copy
    profile: str = ""  # who plays, where several share an account; each has a private game of their own

    @property
    def language(self) -> Language:
        """The language of a shared game's content, or of a daily's."""
        return content_language(self.caller.language if self.daily else self.caller.shared_language)

    def choose_daily(self, items: Sequence[T]) -> T:
        """The day's item. None comes again until all have come, as long as `items` stays the same."""
        order = list(items)
        Random(hmac.digest(self.daily_key, b"order", "sha256")).shuffle(order)
        return order[date.fromisoformat(self.daily).toordinal() % len(order)]


class GameProvider(Protocol):
    game: Game[Any, Any]

    async def prepare(self, request: StartRequest) -> Any:
        """Gather the setup that the game's `start` takes, or raise a `Refusal`."""
        ...
