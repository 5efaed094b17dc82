"""The puzzle of the day. A date has one puzzle on an installation."""

from datetime import date
from random import Random

from cachetools import LRUCache

from bot.play.place import Caller, Person, Place
from bot.play.setup import Setup
from bot.play.start import StartRequest
from bot.store import Database
from bot.store.installation_key import InstallationKey
from bot.store.session import NOBODY
from games.core import Message

ANSWERS_KEPT = 100  # enough for every game, language and time zone


class DailyPuzzles:
    def __init__(self, database: Database, setup: Setup) -> None:
        self._key = InstallationKey(database)
        self._setup = setup
        self._answers: LRUCache[tuple[str, str, date], Message | None] = LRUCache(ANSWERS_KEPT)

    async def request(self, caller: Caller, game: str, day: date | None = None) -> StartRequest:
        """The puzzle of a day, or of today."""
        which = (day or caller.today).isoformat()
        rng = Random(await self._key.digest(f"{game} {which}"))
        return StartRequest(caller, daily=which, rng=rng, daily_key=await self._key.digest(game))

    async def answer(self, game: str, place: Place, day: date) -> Message | None:
        """In the place's language. It is found by making the puzzle again, and kept, as many posts need the same."""
        language = place.shared_language
        if (game, language, day) not in self._answers:
            player = Caller(person=Person(NOBODY, ""), server=place.server, channel=0, now=place.now, language=language)
            puzzle = await self._setup.game(game, await self.request(player, game, day))
            self._answers[game, language, day] = puzzle.game.solution(puzzle.state)
        return self._answers[game, language, day]
