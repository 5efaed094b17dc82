"""A round that all play on the match's own board. Its game is the match's `child`."""

from abc import abstractmethod
from collections.abc import Sequence

from msgspec.structs import replace

from bot.play.loaded_game import LoadedGame
from bot.play.match import teams
from bot.play.match.loaded import LoadedMatch
from bot.play.place import Caller, Place
from bot.store import Status
from bot.store.session import NOBODY
from games.core import Button, Message, Seat


class OneBoardMatch(LoadedMatch):
    """The match keeps its game's clock, so that stopping the match stops that too."""

    @abstractmethod
    def game_ended(self, game: LoadedGame) -> None: ...

    def follow(self, game: LoadedGame) -> None:
        """Take in a change to the round's game."""
        self.child = game
        if self.session.status is Status.OPEN:
            self.change(moved_at=game.session.moved_at, ends_at=game.session.ends_at)
        elif (ends_at := game.session.ends_at) and ends_at != game.before.ends_at:  # a step began during a stop
            self.change(ends_at=self.session.moved_at + ends_at - self.place.now)
        self.change(clock_held=game.session.clock_held)
        if game.game.outcome(game.state):
            self.game_ended(game)

    def note_move(self, game: LoadedGame) -> None:
        self.check_playing(game.session)
        if game.mover is not None and (seat := self.session.seat_of(game.session.users[game.mover])) is not None:
            self.note_moved(seat)
        self.follow(game)

    def awaited_in_round(self) -> Sequence[Seat]:
        game = self.child
        users = [game.session.users[seat] for seat in game.awaited_seats()] if game else []
        return [seat for seat in self.table.seats if self.session.users[seat] in users]

    def round_time_up(self) -> Message | None:
        if self.child:
            self.child.time_up()
            self.follow(self.child)
        return None

    def go_on(self, caller: Caller, step: str) -> bool:
        game = self.child
        if game is None or not game.go_on(replace(caller, moderator=self.is_in_charge(caller)), step):
            return False
        self.follow(game)
        return True

    def set_clock(self, *, running: bool) -> None:
        if self.child:
            self.child.set_clock(running=running)
            self.follow(self.child)

    def moderation(self, caller: Caller) -> Sequence[Button]:
        return [*(self.child.moderation(caller) if self.child else ()), *super().moderation(caller)]

    def moderate(self, caller: Caller, action: str) -> Message:
        if self.child is None or action not in [button.action for button in self.child.moderation(caller)]:
            return super().moderate(caller, action)
        news = self.child.moderate(caller, action)
        self.follow(self.child)
        return news

    def player_joined(self, caller: Caller, seat: Seat) -> None:
        game = self.child
        if game and not (game.table.host is not None and caller.user == game.session.starter):
            in_game = game.seat_player(caller.person)
            game.change(table=teams.with_member(game.table, self.table.chairs[seat].team, in_game))
            game.settle()

    def player_left(self, seat: Seat) -> None:
        user = self.session.users[seat]
        if self.child and user != NOBODY and (in_game := self.child.session.seat_of(user)) is not None:
            self.child.unseat(in_game)
            self.follow(self.child)

    def resume(self, caller: Caller) -> Message:
        news = super().resume(caller)
        if self.child:
            self.child.change(moved_at=self.session.moved_at, ends_at=self.session.ends_at)
        return news

    def move_to(self, place: Place) -> None:
        super().move_to(place)
        if self.child:
            self.child.move_to(place)
