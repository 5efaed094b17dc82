"""The end of a month, by a server's own clock: whoever leads a leaderboard becomes its winner."""

from collections.abc import Mapping
from datetime import date

from bot.play.place import Places, Settings
from bot.play.scores.badges import CHAMPION
from bot.play.start import GameProvider
from bot.store import Database, Deadline, DeadlineStore, Execute, honours, standings
from bot.store.results import month_of
from bot.store.session import MATCH
from bot.store.standings import LeaderboardKey
from games.core import Ranking

MONTH_END = "month-end"  # a kind of deadline
MATCH_POINTS = Ranking(("",), by="points")


def rankings(games: Mapping[str, GameProvider]) -> dict[str, Ranking]:
    """By game. Whole matches have a leaderboard too."""
    return {name: each.game.ranking for name, each in games.items() if each.game.ranking} | {MATCH: MATCH_POINTS}


def end_of(month: int, settings: Settings) -> float:
    year, number = divmod(month, 100)
    return settings.timestamp(date(year + number // 12, number % 12 + 1, 1))


class Months:
    def __init__(self, database: Database, deadlines: DeadlineStore, games: Mapping[str, GameProvider]) -> None:
        self._places = Places(database)
        self._deadlines = deadlines
        self._games = games

    def open_in(self, execute: Execute, server: int, month: int, settings: Settings) -> None:
        """See to it that a month with results will be closed."""
        deadline = Deadline(MONTH_END, server, server, server, end_of(month, settings), patient=True)
        self._deadlines.set_in(execute, deadline, keep_existing=True)

    def due_in(self, execute: Execute, deadline: Deadline, now: float) -> None:
        self.close_in(execute, deadline.server, now)

    def close_in(self, execute: Execute, server: int, now: float) -> None:
        """Close every month that is over. The bot may have been down for several, or the time zone may have changed."""
        settings = self._places.settings_in(execute, server)
        this_month = month_of(settings.local_time(now))
        for table in standings.monthly_tables(execute, server):
            if table.month < this_month:
                self._name_winner(execute, table)
                standings.drop(execute, table)
            else:
                self.open_in(execute, server, this_month, settings)

    def _name_winner(self, execute: Execute, table: LeaderboardKey) -> None:
        ranking = rankings(self._games).get(table.game)
        leader = standings.leader(execute, table, ranking) if ranking else None
        if leader is None:
            return
        user, name = leader
        if honours.add_winner(execute, table, user, name):
            honours.add_badges(execute, table.server, user, [CHAMPION])
