"""The deadlines that a change to a match sets."""

from bot.play.match.loaded import LoadedMatch
from bot.store import Deadline, DeadlineStore, Execute, Session, Status

TIME_UP = "match-time-up"  # of a race's round, or of the wait for a secret
REDRAW = "redraw"  # racers have moved, or a player has been forgotten
ROUND_ENDED = "match-round-ended"  # the last racer has finished
REDRAW_SECONDS = 2


class MatchDeadlines:
    def __init__(self, deadlines: DeadlineStore) -> None:
        self._deadlines = deadlines

    def after_change_in(self, execute: Execute, loaded: LoadedMatch, saved: Session) -> None:
        ends_at = loaded.match.ends_at
        if ends_at is not None and saved.status is Status.OPEN:
            self._deadlines.set_in(execute, Deadline(TIME_UP, saved.id, saved.server, saved.guild, ends_at))
        else:
            self._deadlines.cancel_in(execute, TIME_UP, saved.id)
        if loaded.match.phase is not loaded.match_before.phase:
            self._deadlines.cancel_in(execute, REDRAW, saved.id)
            self._deadlines.cancel_in(execute, ROUND_ENDED, saved.id)

    def show_soon_in(self, execute: Execute, kind: str, session: Session, now: float) -> None:
        """However many racers move before then, the board is drawn once."""
        deadline = Deadline(kind, session.id, session.server, session.guild, now + REDRAW_SECONDS)
        self._deadlines.set_in(execute, deadline, keep_existing=True)
