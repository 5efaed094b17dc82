"""A round of a party game, in which everyone moves at once and the game gives the points."""

from random import SystemRandom

from msgspec.structs import replace

from bot.play.loaded_game import LoadedGame
from bot.play.match import placing, rules, teams
from bot.play.match.one_board import OneBoardMatch
from bot.play.match.state import Phase, Puzzle
from bot.play.place import Caller, Person
from bot.store.session import NOBODY
from games.core import Message, Seat, Table, Text

FINALE_SECONDS = 8


class Party(OneBoardMatch):
    @property
    def needs_new_board(self) -> bool:
        """A reveal stays where its question was."""
        return self.match.phase is Phase.OVER

    def start_round(self, puzzle: Puzzle | None) -> None:
        """The game gets a copy of the match's table, so a player has the same seat in both."""
        assert puzzle
        self.change(round=self.session.round + 1)
        self.set_match(rules.start_round(self.match, puzzle))
        points = {total.seat: total.points for total in placing.so_far(self.match.scores)}
        seated = self.table_for_round(puzzle.game).chairs
        chairs = tuple(replace(chair, points=points.get(seat, 0)) for seat, chair in enumerate(seated))
        table = Table(chairs, multiplier=rules.multiplier(self.match))
        game = self.new_child(self.session.starter, table, private=False)
        game.change(users=self.session.users)
        for seat in self.table.seats:
            game.state = game.game.seat(game.state, seat, present=True)
        game.settle()
        self.follow(game)

    def note_move(self, game: LoadedGame) -> None:
        """A newcomer joins the match by moving."""
        mover = game.mover
        if mover is not None and mover in game.table.seats and self.session.seat_of(game.session.users[mover]) is None:
            self.check_playing(game.session)
            seat = self.seat_player(Person(game.session.users[mover], game.table.chairs[mover].name))
            game.change(table=teams.with_member(game.table, self.table.chairs[seat].team, mover))
        super().note_move(game)

    def join(self, caller: Caller) -> Message:
        game = self.child
        seat = game.session.seat_of(caller.user) if game else None
        if game and seat is not None and game.table.chairs[seat].away:
            game.join(caller)
            return Text("match-is-back", who=caller.who)
        return super().join(caller)

    def game_ended(self, game: LoadedGame) -> None:
        outcome = game.game.outcome(game.state)
        assert outcome
        points = {}
        for in_game, user in enumerate(game.session.users):
            seat = self.session.users.index(user) if user != NOBODY and user in self.session.users else None
            if seat is not None and (seat in self.table.seats or in_game in outcome.points):
                points[seat] = outcome.points.get(in_game, 0)
                is_away = game.table.chairs[in_game].away and user not in game.session.active_at
                self.change(table=self.table.with_away([seat], away=is_away))
        match = rules.end_round(self.match, points, self.table.seats)
        self.set_match(replace(match, phase=Phase.FINALE) if match.phase is Phase.OVER else match)
        if self.match.phase is Phase.FINALE:
            self.change(ends_at=self.place.now + FINALE_SECONDS)

    def has_finished_round(self, seat: Seat) -> bool:
        """They have acted, in the step that ends it."""
        game = self.child
        if game is None:
            return False
        if game.session.seat_of(self.session.users[seat]) in (game.game.awaited(game.state, game.table) or ()):
            return False
        return game.game.outcome(game.game.time_up(game.state, game.table, SystemRandom())) is not None

    def player_left(self, seat: Seat) -> None:
        """If that ends the match, the round's points so far count."""
        super().player_left(seat)
        if self.is_deserted:
            self.end_round()

    def end_round(self) -> None:
        while self.match.phase is Phase.PLAYING and self.child and self.child.timer:
            self.child.state = self.child.game.time_up(self.child.state, self.child.table, SystemRandom())
            self.child.settle()
            self.follow(self.child)

    def pause(self, caller: Caller) -> Message:
        """It waits for the reveal, or the starter would gain time to think."""
        if self.match.phase is Phase.FINALE:
            self.time_up()
            return Text("stopped", who=caller.who)
        if self.child and self.child.timer and not self.child.timer.go_on:
            self.match = replace(self.match, pause_wanted=True)
            return Text("match-pause-wanted", who=caller.who)
        return super().pause(caller)

    def follow(self, game: LoadedGame) -> None:
        super().follow(game)
        is_at_reveal = self.match.phase is Phase.BETWEEN or (game.timer and game.timer.go_on)
        if self.match.pause_wanted and is_at_reveal:
            self.match = replace(self.match, pause_wanted=False)
            self.shelve()

    def forget(self, user: int) -> None:
        if self.child:
            self.child.forget(user)
            self.follow(self.child)
        super().forget(user)

    def secret_wanted_from(self, user: int) -> str | None:
        return self.child.secret_wanted_from(user) if self.child else None
