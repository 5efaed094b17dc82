"""A saved match, loaded for one change: what all kinds of round have in common."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.play.loaded_game import LoadedGame, read_state
from bot.play.loaded_session import LoadedSession
from bot.play.match import night, placing, rules, teams
from bot.play.match.options import game_options
from bot.play.match.state import Match, Phase, Puzzle, Round
from bot.play.pings import PingKind
from bot.play.place import Caller, Person, Place
from bot.play.scores.outcomes import match_results
from bot.play.start import GameProvider
from bot.play.times import HOUR, relative_time
from bot.store import Result, Session, Status
from bot.store.blobs import Blobs
from bot.store.session import ERASED
from games.core import Button, Game, Message, Refusal, Seat, Table, Text

read_match = msgspec.json.Decoder(Match).decode


def write_match(match: Match) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(match))


class LoadedMatch(LoadedSession):
    """Each round is an ordinary game, in a session of its own whose `parent` is the match."""

    def __init__(
        self, match: Match, session: Session, place: Place, blobs: Blobs, providers: Mapping[str, GameProvider]
    ) -> None:
        super().__init__(session, place, blobs)
        self.match = self.match_before = match
        self.child: LoadedGame | None = None  # the game that the round's players share, or a card that is being dealt
        self.last_game: LoadedGame | None = None  # of a party round that is over, for its reveal
        self._providers = providers

    @property
    def rounds_game(self) -> LoadedGame | None:
        return self.child

    @property
    def needs_new_board(self) -> bool:
        return self.match.phase is not Phase.PLAYING or self.session.round != self.before.round

    @property
    def is_party(self) -> bool:
        """Whether all its rounds are of a party game."""
        return all(self.rules_of(game).party_size for game in self.games)

    @property
    def size(self) -> range:
        """How many can play."""
        if self.match.hosted:
            return range(rules.FEWEST_PLAYERS, rules.MOST_HOSTS + 1)
        is_one_game = not self.match.is_night or self.match.phase is Phase.PLAYING
        size = self.rules_of(rules.current_game(self.match)).party_size if is_one_game else None
        return size or range(rules.FEWEST_PLAYERS, rules.MOST_RACERS + 1)

    @property
    def games(self) -> Sequence[str]:
        return tuple(dict.fromkeys(self.match.games))

    @property
    def latest(self) -> Round:
        assert self.match.latest
        return self.match.latest

    @property
    def later_pings(self) -> Sequence[PingKind]:
        return [] if self.match.phase in (Phase.LOBBY, Phase.BETWEEN) else super().later_pings

    @property
    def upcoming(self) -> Match:
        """The match as it would go on with the players who are here now."""
        return night.fitted(self.match, len(self.table.seats), self._providers)

    @property
    def is_last_round(self) -> bool:
        return len(self.match.scores) + 1 >= self.match.rounds

    def rules_of(self, game: str) -> Game[Any, Any]:
        return self._providers[game].game

    def table_for_round(self, game: str) -> Table:
        """To be away from a match takes a whole round. If a party game goes on, missing its last step is enough."""
        last = self.last_game
        if last is None or last.game.name != game:
            return self.table
        silent = [last.session.users[seat] for seat in last.table.seats if last.table.chairs[seat].away]
        away = [user for user in silent if self.session.active_at.get(user, 0) <= last.session.moved_at]
        return self.table.with_away(seat for seat in self.table.seats if self.session.users[seat] in away)

    @property
    def away(self) -> list[Seat]:
        """Between rounds: who will not be waited for in the next."""
        if self.match.phase is not Phase.BETWEEN or self.match.hosted:
            return []
        table = self.table_for_round(rules.current_game(self.upcoming))
        return [seat for seat in table.seats if table.chairs[seat].away]

    def is_at(self, round: int, *phases: Phase) -> bool:
        return self.session.status is Status.OPEN and self.session.round == round and self.match.phase in phases

    @abstractmethod
    def start_round(self, puzzle: Puzzle | None) -> None:
        """Where players take turns hosting, there is no `puzzle`."""

    @abstractmethod
    def end_round(self) -> None:
        """At once, with the points that it has given so far."""

    @abstractmethod
    def round_time_up(self) -> Message | None: ...

    @abstractmethod
    def note_move(self, game: LoadedGame) -> None:
        """One of the round's games has been changed. A `Refusal` undoes that."""

    @abstractmethod
    def awaited_in_round(self) -> Sequence[Seat]:
        """While a round is being played, or a secret awaited."""

    def has_finished_round(self, seat: Seat) -> bool:
        """Whether a player has nothing more to do in the round that is being played."""
        return False

    def player_joined(self, caller: Caller, seat: Seat) -> None:
        """Let a latecomer into the round."""

    @abstractmethod
    def player_left(self, seat: Seat) -> None: ...

    def awaited_seats(self) -> Sequence[Seat]:
        if self.match.phase in (Phase.LOBBY, Phase.FINALE, Phase.OVER):
            return []
        return self.table.seats if self.match.phase is Phase.BETWEEN else self.awaited_in_round()

    def secret_wanted_from(self, user: int) -> str | None:
        return None

    def go_on(self, caller: Caller, step: str) -> bool:
        return False

    def skip(self, caller: Caller) -> Message:
        raise Refusal(Text("no-turns-to-skip"))

    def deal_card(self, caller: Caller) -> None:
        """Make the caller's card for this round, as `child`."""
        raise Refusal(Text("button-unknown"))

    def check_can_advance(self, caller: Caller) -> None:
        """Refuse "Begin" or "Next round" to someone who may not press it."""
        opens_at = self.session.moved_at + self.turn_seconds  # a silent starter holds up nobody for longer
        if self.match.phase is not Phase.LOBBY:
            self.seat_of_player(caller)
            return
        if not self.is_in_charge(caller):
            self.seat_of_player(caller)
            if caller.now < opens_at and not self.match.is_scheduled:
                who = self.session.name_of(self.session.leader) or ""
                raise Refusal(Text("match-not-yours-to-begin", who=who, opens=relative_time(opens_at)))
        if len(self.table.seats) < self.fewest:
            raise Refusal(Text("match-needs-more", fewest=self.fewest))

    @property
    def fewest(self) -> int:
        return max(self.size.start, self.match.teams)

    def advance(self, caller: Caller, puzzle: Puzzle | None, ratings: Mapping[int, float]) -> None:
        """The players' `ratings`, by user, are for making teams."""
        self.check_can_advance(caller)
        self.note_present(caller.user)
        self._excuse_absent()
        if self.match.phase is Phase.FINALE:
            self.time_up()
            return
        if self.match.phase is Phase.LOBBY and self.match.teams:
            by_seat = {seat: ratings.get(self.session.users[seat], 0) for seat in self.table.seats}
            self.change(table=teams.split(self.table, self.match.teams, by_seat))
        self.match = replace(self.upcoming, lists={})
        self.start_round(puzzle)

    def _excuse_absent(self) -> None:
        """Or a player could win rating by going on with a Live match while the others sleep."""
        if not self.session.slow:
            lately = {user for user, at in self.session.active_at.items() if self.place.now < at + HOUR}
            absent = [seat for seat in self.table.seats if self.session.users[seat] not in lately]
            self.match = placing.excuse(self.match, absent)

    def configure(self, caller: Caller, match: Match, options: Mapping[str, str]) -> None:
        """Make a lobby's match another one. Secrets that were given for the same games stay."""
        self.check_can_configure(caller)
        kept = self.match.secrets if match.games == self.match.games else ()
        self.match = replace(match, secrets=kept, removed=self.match.removed, is_scheduled=self.match.is_scheduled)
        self.change(options=dict(options), moved_at=self.place.now)
        if len(self.table.seats) > self.size[-1]:
            raise Refusal(Text("match-too-many", most=self.size[-1]))

    def check_can_configure(self, caller: Caller) -> None:
        if not self.is_at(0, Phase.LOBBY):
            raise Refusal(Text("match-has-begun"))
        self.check_in_charge(caller)

    def time_up(self) -> Message | None:
        if self.match.phase in (Phase.LOBBY, Phase.FINALE):
            self.end()
            return None
        return self.round_time_up()

    def seat_of_player(self, caller: Caller) -> Seat:
        seat = self.session.seat_of(caller.user)
        if seat is None:
            raise Refusal(Text("match-join-first"))
        return seat

    def check_playing(self, game: Session) -> None:
        if self.session.status is Status.SHELVED:
            raise Refusal(Text("game-shelved"))
        if self.match.phase is not Phase.PLAYING or game.round != self.session.round or self.is_late:
            raise Refusal(Text("match-round-over"))

    def seat_player(self, person: Person) -> Seat:
        most = self.size[-1]
        has_no_chair = person.id not in self.session.users and len(self.table.chairs) >= 2 * most
        if len(self.table.seats) >= most or has_no_chair:
            raise Refusal(Text("match-full", most=most))
        seat = self.give_chair(person)
        self.check_admitted(seat)
        if seat in self.match.removed:
            raise Refusal(Text("match-was-removed"))
        if self.match.teams and self.match.phase is not Phase.LOBBY:
            self.change(table=teams.with_latecomer(self.table, self.match.teams, seat))
        self.note_active(person.id)
        has_played = seat in self.match.moved or any(seat in score.points for score in self.match.scores)
        if not has_played and self.match.phase is not Phase.LOBBY:
            self.match = replace(self.match, joined_after=self.match.joined_after | {seat: len(self.match.scores)})
        return seat

    def note_present(self, user: int) -> None:
        """A player who was away is waited for again."""
        self.note_active(user)
        if (seat := self.session.seat_of(user)) is not None:
            self.change(table=self.table.with_away([seat], away=False))
            self.match = replace(self.match, excused=self.match.excused - {seat})

    def note_moved(self, seat: Seat) -> None:
        self.match = replace(self.match, moved=self.match.moved | {seat})
        self.note_present(self.session.users[seat])

    def join(self, caller: Caller) -> Message:
        """For a player who is away, it means that they are to be waited for again."""
        if self.session.seat_of(caller.user) in self.away:
            self.note_present(caller.user)
            return Text("match-is-back", who=caller.who)
        if self.session.seat_of(caller.user) is not None:
            raise Refusal(Text("match-already-in"))
        seat = self.seat_player(caller.person)
        if self.match.phase is Phase.LOBBY:
            self.change(moved_at=self.place.now)
        self.player_joined(caller, seat)
        return Text("match-joined", who=caller.who)

    def unseat(self, seat: Seat) -> None:
        """With one player left the match ends, unless they still have to finish against someone who has."""
        is_done = self.match.phase is Phase.PLAYING and self.is_last_round and self.has_finished_round(seat)
        if is_done or self.match.phase is Phase.FINALE:
            self.match = replace(self.match, finished=self.match.finished | {seat})
        if self.match.phase is Phase.LOBBY:  # a secret that is never played is no move
            self.match = replace(self.match, moved=self.match.moved - {seat})
        self.empty_chair(seat)
        self.player_left(seat)
        if self.match.phase is not Phase.LOBBY and self.is_deserted:
            self.end()

    @property
    def is_deserted(self) -> bool:
        return not self.table.seats or len(placing.sides(self.match, self.table)) < rules.FEWEST_PLAYERS

    def stop(self, caller: Caller) -> Message:
        """A player's first stop is a pause that any player can undo, and their second is leaving."""
        seat = self.session.seat_of(caller.user)
        if seat is None or self.match.phase is Phase.LOBBY:
            return super().stop(caller)
        self.check_in_charge(caller)
        if self.match.pause_wanted:
            raise Refusal(Text("match-pause-coming"))
        if seat in self.match.paused_by:
            self.unseat(seat)
            return Text("match-stopped-twice", who=caller.who)
        self.match = replace(self.match, paused_by=(*self.match.paused_by, seat))
        return self.pause(caller)

    def pause(self, caller: Caller) -> Message:
        self.shelve()
        return Text("match-paused", who=caller.who)

    def moderation(self, caller: Caller) -> Sequence[Button]:
        """A moderator can end a round, or remove anyone. The starter can remove who is not playing."""
        is_leader = caller.user == self.session.leader
        removable = [
            seat
            for seat in self.table.seats
            if self.session.users[seat] != caller.user
            and (caller.moderator or (is_leader and (self.match.phase is Phase.LOBBY or self.table.chairs[seat].away)))
        ]
        can_end = caller.moderator and self.match.phase is Phase.PLAYING
        removals = [Button(Text("match-remove", who=self.table.who(seat)), f"remove {seat}") for seat in removable]
        return [*[Button(Text("match-end-round"), "end-round")] * can_end, *removals]

    def moderate(self, caller: Caller, action: str) -> Message:
        if action == "end-round":
            self.end_round()
            return Text("match-round-ended", who=caller.who)
        seat = int(action.removeprefix("remove "))
        is_lobby = self.match.phase is Phase.LOBBY
        self.match = replace(self.match, removed=self.match.removed | {seat})
        if not is_lobby and self.session.seat_of(caller.user) is not None:  # or they could remove whoever leads
            self.match = replace(self.match, finished=self.match.finished | {seat})
        self.unseat(seat)
        if self.match.hosted and not is_lobby and len(self.table.seats) < rules.FEWEST_PLAYERS:
            self.end()
        return Text("match-removed", who=caller.who, whom=self.table.who(seat))

    def give_up(self, caller: Caller) -> Message:
        news = self.leave(caller) if self.table.seats else Text("gave-up", who=caller.who)
        if not self.table.seats:
            self.end()
        return news

    def resume(self, caller: Caller) -> Message:
        last_to_pause = self.match.paused_by[-1] if self.match.paused_by else self.session.seat_of(self.session.leader)
        paused_by = None if self.session.stopped_by_moderator else last_to_pause
        self._excuse_absent()
        self.match = rules.delayed(self.match, self.place.now - self.session.moved_at, paused_by)
        return super().resume(caller)

    def written_by(self, user: int) -> Sequence[str]:
        """The secrets that have not been played yet. The others are in their own games."""
        written: list[str] = []
        for puzzle in self.match.secrets:
            if puzzle.host is not None and self.session.users[puzzle.host] == user:
                game = self.rules_of(puzzle.game)
                written += game.written_by(read_state(game, puzzle.state, puzzle.version, self.blobs), None)
        return written

    def forget(self, user: int) -> None:
        """A round on this user's secret is called off."""
        latest = self.match.latest
        if latest and latest.puzzle.host is not None and self.session.users[latest.puzzle.host] == user:
            self.match = replace(self.match, latest=Round(latest.number, replace(latest.puzzle, state=ERASED)))
            if self.match.phase is Phase.PLAYING:
                self.child = None
                self.end_round()
        seat = self.session.seat_of(user)
        if seat is not None and self.match.phase is not Phase.OVER:
            self.unseat(seat)

    def set_match(self, match: Match) -> None:
        """A new phase starts the clock that pings and idleness go by."""
        if match.phase is not self.match.phase:
            self.change(moved_at=self.place.now, ends_at=None)
        self.match = match

    def end(self) -> None:
        self.set_match(replace(self.match, phase=Phase.OVER))

    def person(self, seat: Seat) -> Person:
        return Person(self.session.users[seat], self.table.chairs[seat].name)

    def new_child(self, starter: int, table: Table, *, private: bool) -> LoadedGame:
        """A game from the round's puzzle, with nobody seated yet."""
        puzzle = self.latest.puzzle
        parent = self.session
        session = Session(
            game=puzzle.game,
            version=puzzle.version,
            state=puzzle.state,
            options=game_options(parent.options),
            started_at=self.place.now,
            moved_at=self.place.now,
            slow=parent.slow,
            server=parent.server,
            channel=parent.channel,
            kind=parent.kind,
            private=private,
            starter=starter,
            table=replace(table, in_match=True),
            parent=parent.id,
            round=parent.round,
            challenge=parent.challenge,
        )
        return LoadedGame(self._providers[puzzle.game], session, self.place, self.blobs)

    def to_session(self) -> Session:
        is_over = self.match.phase is Phase.OVER
        session = replace(
            self.session,
            state=write_match(replace(self.match, secrets=()) if is_over else self.match),
            waiting=tuple(self.session.users[seat] for seat in self.awaited_seats()),
            takes_dms=not is_over and any(map(self.secret_wanted_from, self.session.users)),
        )
        return replace(session, status=Status.OVER, barred=()) if is_over else session

    def results(self) -> Sequence[Result]:
        has_just_ended = self.match.phase is Phase.OVER and self.before.status is not Status.OVER
        return match_results(self.match, self.session, self.place.now) if has_just_ended else ()
