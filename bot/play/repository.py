"""Loading a session with its rules, and saving it with all that it causes: results, awards, deadlines and limits."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.play.loaded_game import LoadedGame
from bot.play.loaded_session import LoadedSession
from bot.play.match import night, rules
from bot.play.match.challenge import Challenge
from bot.play.match.hosted import HostedMatch
from bot.play.match.loaded import LoadedMatch, read_match
from bot.play.match.party import Party
from bot.play.match.race import Race
from bot.play.match.state import VERSION, Phase
from bot.play.pings import PingSchedule
from bot.play.place import Place
from bot.play.scores.scoring import Scoring
from bot.play.start import GameProvider
from bot.play.times import IDLE_SECONDS, idle_at, relative_time, turn_seconds
from bot.store import Deadline, DeadlineStore, Execute, Result, Session, SessionStore, Status
from bot.store.blobs import Blobs
from bot.store.session import round_slot
from bot.store.unreadable import DECODE_ERRORS
from games.core import Button, Refusal, Style, Text

MOST_UNFINISHED = 200  # open or stopped games that one person has started in one server

# Kinds of deadline
TIME_UP = "time-up"  # at `Session.ends_at`
REDRAW = "redraw"  # for a change that nobody made on the board itself
REPOST = "match-round-ended"  # the same, where the board belongs at the foot of the chat
REDRAW_SECONDS = 2


class ChannelBusy(Refusal):
    """The channel has a game that is being played."""


class Repository:
    """The methods that end in `_in` are for use inside `Database.transact`.

    The others take a function to `read` with: a transaction's `execute`, or else `Database.read_now`.
    """

    def __init__(
        self,
        sessions: SessionStore,
        deadlines: DeadlineStore,
        scoring: Scoring,
        pings: PingSchedule,
        providers: Mapping[str, GameProvider],
    ) -> None:
        self._sessions = sessions
        self._deadlines = deadlines
        self._scoring = scoring
        self._pings = pings
        self._providers = providers

    def get(self, read: Execute, id: int) -> Session:
        session = self._sessions.get_in(read, id)
        if session is None:
            raise Refusal(Text("game-gone"))
        return session

    def load(self, read: Execute, session: Session, place: Place) -> LoadedSession:
        return (self.load_match if session.is_match else self.load_game)(read, session, place)

    def load_in(self, execute: Execute, id: int, place: Place) -> LoadedSession:
        return self.load(execute, self.get(execute, id), place)

    def load_game(self, read: Execute, session: Session, place: Place) -> LoadedGame:
        if session.cut_short:
            raise Refusal(Text("game-over"))
        provider = self._providers.get(session.game)
        if provider is None or provider.game.version < session.version:
            raise Refusal(Text("game-unreadable"))
        try:
            return LoadedGame(provider, session, place, Blobs(read))
        except DECODE_ERRORS:
            raise self._set_aside(session) from None

    def load_match(self, read: Execute, session: Session, place: Place) -> LoadedMatch:
        """Its class is that of the round that is being played, or else of the next."""
        if not session.is_match:
            raise Refusal(Text("button-unknown"))
        if session.version > VERSION:
            raise Refusal(Text("game-unreadable"))
        try:
            match = read_match(session.state)
        except DECODE_ERRORS:
            raise self._set_aside(session) from None
        if not self._providers.keys() >= set(match.games):
            raise Refusal(Text("game-unreadable"))
        is_next = match.phase in (Phase.LOBBY, Phase.BETWEEN)
        game_name = rules.current_game(
            night.fitted(match, len(session.table.seats), self._providers) if is_next else match
        )
        is_party = self._providers[game_name].game.party_size is not None
        kind = Challenge if session.challenge else HostedMatch if match.hosted else Party if is_party else Race
        loaded = kind(match, session, place, Blobs(read), self._providers)
        last = match.latest and self._providers.get(match.latest.puzzle.game)
        has_reveal = match.phase in (Phase.BETWEEN, Phase.FINALE) and last and last.game.party_size
        if match.phase is Phase.PLAYING or has_reveal:
            shared = self._sessions.in_slot_in(read, round_slot(session.id, session.round))
            game = self.load_game(read, shared, place) if shared else None
            loaded.child, loaded.last_game = (None, game) if has_reveal else (game, None)
        return loaded

    def save_in(self, execute: Execute, loaded: LoadedSession) -> Session:
        """May raise `Conflict`.

        A match and its game are always saved together, so a point is never lost or counted twice.
        """
        self._save_rounds_game_in(execute, loaded)
        before = loaded.before if loaded.before.id else None
        saved = self._sessions.put_in(execute, loaded.to_session(), before)
        loaded.blobs.keep_in(execute, saved, before)
        if results := [replace(result, session=saved.id) for result in loaded.results()]:
            saved = self._record_in(execute, saved, results, loaded)
        if not saved.parent:
            self._set_clock_in(execute, before, saved)
            self._pings.schedule_in(execute, before, saved, loaded.later_pings)
        loaded.after_save_in(execute, saved)
        return saved

    def _record_in(self, execute: Execute, saved: Session, results: Sequence[Result], loaded: LoadedSession) -> Session:
        settings = loaded.place.settings
        if saved.parent:
            self._scoring.record_round_in(execute, results, settings)
        elif saved.status is not Status.OVER or saved.cut_short:  # a forfeit, of which no board tells
            self._scoring.add_in(execute, results, settings)
        else:
            awards = self._scoring.record_in(execute, results, settings, was_forfeited=loaded.before.forfeited)
            saved = replace(saved, awards=tuple(awards))
            self._sessions.amend_in(execute, saved)
        return saved

    def save_move_in(self, execute: Execute, game: LoadedGame) -> Session:
        """Save a game, and tell its match."""
        saved = self.save_in(execute, game)
        game.note_saved(saved)
        if not saved.parent:
            return saved
        match = self.load_match(execute, self.get(execute, saved.parent), game.place)
        match.note_move(game)
        if not saved.private:
            self.save_in(execute, match)
        elif match.match.phase is not Phase.PLAYING:
            self.show_soon_in(execute, self.save_in(execute, match), game.place.now, REPOST)
        elif match.session.ends_at != match.before.ends_at or match.match != match.match_before:
            self.save_race_progress_in(execute, match)
        return saved

    def save_race_progress_in(self, execute: Execute, race: LoadedMatch) -> None:
        """The race keeps its revision, so that its board is drawn by the deadline and by nobody else."""
        self._save_rounds_game_in(execute, race)
        session = race.to_session()
        self._sessions.amend_in(execute, session)
        self._set_clock_in(execute, race.before, session)
        self.show_soon_in(execute, session, race.place.now)

    def show_soon_in(self, execute: Execute, session: Session, now: float, kind: str = REDRAW) -> None:
        """However many changes come before then, the board is drawn once."""
        deadline = Deadline(kind, session.id, session.server, session.guild, now + REDRAW_SECONDS)
        self._deadlines.set_in(execute, deadline, keep_existing=True)

    def check_limit(self, read: Execute, server: int, starter: int) -> None:
        """At the limit a new game is refused. An old one is never deleted to make room."""
        if self._sessions.count_unfinished(read, server, starter) >= MOST_UNFINISHED:
            raise Refusal(Text("too-many-games", most=MOST_UNFINISHED))

    def make_way_in(self, execute: Execute, loaded: LoadedSession, user: int) -> Session | None:
        """Shelve the game that has the slot that `loaded` needs, and return it. A shared one must be idle."""
        slot, place = loaded.session.slot, loaded.place
        old = self._sessions.in_slot_in(execute, slot) if slot else None
        if old is None or old.id == loaded.session.id:
            return None
        if old.private and old.revision == 1:  # it has no move in it
            self._sessions.delete_in(execute, old.id)
            return None
        if old.challenge:
            raise Refusal(Text("challenge-made-already"), [link_to(old, place)])
        if not old.private and not _keeps_rival_out(old, loaded.before, user):
            check_idle(old, place, user)
        try:
            replaced = self.load(execute, old, place)
        except Refusal:  # this version cannot open it, which must not block the channel
            return self._sessions.put_in(execute, replace(old, status=Status.SHELVED, moved_at=place.now), old)
        replaced.make_way(user)
        return self.save_in(execute, replaced)

    def _save_rounds_game_in(self, execute: Execute, loaded: LoadedSession) -> None:
        game = loaded.rounds_game
        if game and game.has_changed:
            self.save_in(execute, game)

    def _set_clock_in(self, execute: Execute, before: Session | None, saved: Session) -> None:
        due_at = saved.due_at
        if due_at == (before and before.due_at):
            return
        if due_at is None:
            self._deadlines.cancel_in(execute, TIME_UP, saved.id)
        else:
            self._deadlines.set_in(execute, Deadline(TIME_UP, saved.id, saved.server, saved.guild, due_at))
        for kind in (REDRAW, REPOST) if before and before.revision != saved.revision else ():  # its saver shows it
            self._deadlines.cancel_in(execute, kind, saved.id)

    def _set_aside(self, session: Session) -> Refusal:
        self._sessions.set_aside(session)
        return Refusal(Text("game-damaged"))


def _is_contest(session: Session) -> bool:
    """A duel, or a match that has begun."""
    return bool(session.round or session.guests)


def _keeps_rival_out(game: Session, stopped: Session, user: int) -> bool:
    """Whether players of a stopped contest, and nobody else, hold its channel against the rival who resumes it."""
    is_by_rivals = all(stopped.seat_of(each) is not None for each in (game.starter, *game.active_at))
    return bool(stopped.id) and _is_contest(stopped) and is_by_rivals and user not in game.active_at and not game.round


def check_idle(session: Session, place: Place, user: int) -> None:
    """Refuse to replace a game that is being played. Whoever holds up a contest leaves time to claim the win."""
    is_deserted = (session.table.chairs or session.is_match) and not session.table.seats
    free_at = idle_at(session, place.settings)
    if _is_contest(session) and session.awaited == (user,) and user in session.active_at:
        free_at += max(IDLE_SECONDS, turn_seconds(session, place.settings))
    if place.now < free_at and not is_deserted:
        raise ChannelBusy(Text("channel-taken", free=relative_time(free_at)), [link_to(session, place)])


def link_to(session: Session, place: Place) -> Button:
    return Button(Text("go-to-game"), place.link(session.board, channel=session.channel), style=Style.LINK)
