"""Keeping the results of a finished game or match, and all that follows from them."""

from collections.abc import Mapping, Sequence

from bot.play.settings import Settings
from bot.play.start import GameProvider
from bot.store import Award, Execute, Result, results


class Scoring:
    def __init__(self, games: Mapping[str, GameProvider]) -> None:
        self._games = games

    def record_in(self, execute: Execute, finished: Sequence[Result], settings: Settings) -> Sequence[Award]:
        """Add one game's or match's results, in the transaction that saves it. Returns what its board announces."""
        for result in finished:
            results.add(execute, result)
        return ()
