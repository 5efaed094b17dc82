"""A match in which the players take turns hosting. Its `child` is the game that the others are guessing."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.play.loaded_game import LoadedGame
from bot.play.match import rules
from bot.play.match.one_board import OneBoardMatch
from bot.play.match.race import run_of
from bot.play.match.state import Phase, Puzzle
from bot.play.place import Caller
from bot.play.times import idle_at, relative_time
from bot.store import Status
from games.core import Message, Refusal, Seat, Table, Text, TextList


class HostedMatch(OneBoardMatch):
    def start_round(self, puzzle: Puzzle | None = None) -> None:
        self.set_match(rules.next_hosted_game(self.match, self.table.seats))
        if self.match.phase is Phase.WAITING and self.session.ends_at is None:
            self.change(ends_at=self.place.now + self.turn_seconds)
        if self.match.phase is not Phase.PLAYING:
            return
        host = self.latest.puzzle.host
        assert host is not None
        self.change(round=self.session.round + 1)
        game = self.new_child(self.session.users[host], Table(host=self.person(host).name), private=False)
        for seat in sorted(self.table.seats, key=lambda seat: seat < host):  # whoever comes after the host begins
            if seat != host:
                game.seat_player(self.person(seat))
        game.change(table=replace(game.table, closed=True))
        game.settle()
        self.follow(game)

    @property
    def is_last_round(self) -> bool:
        return not rules.hosts_due(self.match, self.table.seats)

    def has_finished_round(self, seat: Seat) -> bool:
        return seat == self.latest.puzzle.host

    def secret_wanted_from(self, user: int) -> str | None:
        """A secret can be given from the lobby on, and replaced until somebody guesses at it."""
        seat = self.session.seat_of(user)
        if seat is None or self.match.phase is Phase.OVER:
            return None
        return rules.game_to_host(self.match, seat) or (self.child.secret_wanted_from(user) if self.child else None)

    def game_to_host(self, caller: Caller) -> str:
        if self.session.status is Status.SHELVED:
            raise Refusal(Text("game-shelved"))
        self.seat_of_player(caller)
        return super().game_to_host(caller)

    def give_secret(self, caller: Caller, puzzle: Puzzle) -> None:
        if puzzle.game != self.game_to_host(caller):
            raise Refusal(Text("match-no-secret-wanted"))
        host = self.seat_of_player(caller)
        puzzle = replace(puzzle, host=host)
        self.note_moved(host)
        if self.child and rules.game_to_host(self.match, host) is None:
            self.match = replace(self.match, latest=replace(self.latest, puzzle=puzzle))
            self.child.blobs.contents |= self.blobs.contents
            self.child.give_secret(caller, puzzle)
            return
        self.match = rules.with_secret(self.match, puzzle)
        if self.match.phase is Phase.WAITING:
            self.start_round()

    def note_move(self, game: LoadedGame) -> None:
        if game.mover is not None and self.session.seat_of(game.session.users[game.mover]) is None:
            raise Refusal(Text("join-match-first"))
        super().note_move(game)

    def game_ended(self, game: LoadedGame) -> None:
        host = self.latest.puzzle.host
        assert host is not None
        run = run_of(game, self.place.now)
        outcome = game.game.outcome(game.state)
        assert outcome

        def in_match(seat: Seat | None) -> Seat | None:
            return None if seat is None else self.session.seat_of(game.session.users[seat])

        sitters = set(map(in_match, outcome.sat_out))
        guessers = [seat for seat in self.table.seats if seat != host and seat not in sitters]
        named_by, mover = in_match(outcome.named_by), in_match(game.mover)
        points = dict.fromkeys(self.table.seats, 0) | rules.hosted_points(
            host, guessers, solved=run.solved, named_by=named_by, misses=run.progress.misses
        )
        match = self.match if mover is None else rules.with_run(self.match, mover, run)
        self.set_match(rules.end_round(match, points, self.table.seats))

    def end_round(self) -> None:
        self.set_match(rules.end_round(self.match, dict.fromkeys(self.table.seats, 0), self.table.seats))

    def awaited_in_round(self) -> Sequence[Seat]:
        if self.match.phase is Phase.WAITING:
            return rules.hosts_due(self.match, self.table.seats)
        return super().awaited_in_round()

    def round_time_up(self) -> Message | None:
        if self.match.phase is not Phase.WAITING:
            return super().round_time_up()
        return self._pass_over()

    def _pass_over(self) -> Message:
        silent = TextList(tuple(map(self.table.who, self.awaited_seats())))
        self.match = rules.pass_over(self.match, self.table.seats)
        self.change(moved_at=self.place.now, ends_at=None)
        self.start_round()
        return Text("match-passed-over", players=silent)

    def skip(self, caller: Caller) -> Message:
        """The starter is a rival here, so only a moderator may cut another player's time short."""
        game = self.child
        if game is None:
            if self.match.phase is not Phase.WAITING:
                raise Refusal(Text("nobody-to-skip-to"))
            _check_time_is_up(caller, self.session.ends_at or 0)
            return self._pass_over()
        if caller.user not in self.session.awaited:
            self.check_in_charge(caller)  # of the match, and not of this one game
            _check_time_is_up(caller, game.opens_at)
        news = game.skip(replace(caller, moderator=True))
        self.change(moved_at=self.place.now)
        return news

    def claim(self, caller: Caller) -> Message:
        """A host cannot move, but can make a silent guesser leave. The next one then has a whole turn."""
        host, game = self.session.seat_of(caller.user), self.child
        if game is None or host is None or host != self.latest.puzzle.host or not self.awaited_seats():
            raise Refusal(Text("nothing-to-claim"))
        [silent] = self.awaited_seats()
        opens_at = idle_at(game.session, self.place.settings)
        if caller.now < opens_at:
            raise Refusal(Text("claim-too-soon", who=self.table.who(silent), opens=relative_time(opens_at)))
        self.unseat(silent)
        return Text(
            "claimed" if self.match.phase is Phase.OVER else "match-silent-removed",
            who=caller.who,
            whom=self.table.who(silent),
        )

    def player_joined(self, caller: Caller, seat: Seat) -> None:
        """A latecomer guesses at once, and hosts from now on. One who comes back has missed their turns to host."""
        others = [other for other in self.table.seats if other != seat]
        done = min(rules.hosting_round(self.match, others), self.match.rounds) - 1
        count = rules.count_as_missed if seat in self.match.moved else rules.count_as_hosted
        self.match = count(self.match, [seat], done)
        super().player_joined(caller, seat)

    def player_left(self, seat: Seat) -> None:
        self.match = rules.without_secret(self.match, seat)
        super().player_left(seat)
        if self.is_deserted:
            return
        if self.match.phase is Phase.PLAYING and not self.awaited_seats():  # all who are left sit out
            self.end_round()
        has_no_next = self.match.phase is Phase.BETWEEN and not rules.hosts_due(self.match, self.table.seats)
        if self.match.phase is Phase.WAITING or has_no_next:
            self.start_round()


def _check_time_is_up(caller: Caller, ends_at: float) -> None:
    if caller.now < ends_at and not caller.moderator:
        raise Refusal(Text("match-skip-too-soon", ends=relative_time(ends_at)))
