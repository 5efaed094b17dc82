"""The end of a month, by a server's own clock: whoever leads a leaderboard becomes its winner."""

from collections.abc import Mapping
from datetime import date

from bot.play.badges import CHAMPION
from bot.play.place import Places
from bot.play.settings import Settings
from bot.play.start import GameProvider
from bot.store import Database, Deadline, DeadlineStore, Execute, Key, honours, standings
from bot.store.results import month_of
from bot.store.standings import ALL_TIME, TableKey

MONTH_END = "month-end"  # a kind of deadline; its stamp is the first month that is still open


def end_of(month: int, settings: Settings) -> float:
    year, number = divmod(month, 100)
    return settings.timestamp(date(year + number // 12, number % 12 + 1, 1))


class Months:
    def __init__(self, database: Database, deadlines: DeadlineStore, games: Mapping[str, GameProvider]) -> None:
        self._settings = Places(database).settings
        self._deadlines = deadlines
        self._games = games

    def open_in(self, execute: Execute, server: int, month: int, settings: Settings) -> None:
        """See to it that a month with results will be closed."""
        deadline = Deadline(MONTH_END, server, server, server, end_of(month, settings), month, patient=True)
        self._deadlines.set_in(execute, deadline, keep_existing=True)

    def reopen_all_in(self, execute: Execute) -> None:
        """Look for a winner in every past month that has none, as soon as deadlines are served."""
        for server in standings.servers(execute):
            self._deadlines.set_in(execute, Deadline(MONTH_END, server, server, server, 0, ALL_TIME, patient=True))

    def close_in(self, execute: Execute, deadline: Deadline, now: float) -> None:
        """The bot may have been down for months, or the server may have changed its time zone."""
        settings = self._settings.get_in(execute, Key(deadline.server)) or Settings()
        this_month = month_of(settings.local_time(now))
        tables = standings.monthly_tables(execute, deadline.server, since=int(deadline.stamp))
        for table in tables:
            if table.month < this_month:
                self._name_winner(execute, table)
        if any(table.month >= this_month for table in tables):
            self.open_in(execute, deadline.server, this_month, settings)

    def _name_winner(self, execute: Execute, table: TableKey) -> None:
        ranking = self._games[table.game].game.ranking if table.game in self._games else None
        leader = standings.leader(execute, table, ranking) if ranking else None
        if leader is None:
            return
        user, name = leader
        if honours.add_winner(execute, table, user, name):
            honours.add_badges(execute, table.server, user, [CHAMPION])
