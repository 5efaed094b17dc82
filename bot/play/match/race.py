"""A match in which everyone gets the same secret, on a private card."""

from collections.abc import Sequence

from bot.play.loaded_game import LoadedGame
from bot.play.match import rules
from bot.play.match.loaded import LoadedMatch
from bot.play.match.state import Phase, Puzzle, Run
from bot.play.place import Caller
from bot.play.start import seconds_or
from bot.play.times import DAY
from games.core import Progress, Refusal, Seat, Table, Text


class Race(LoadedMatch):
    """A racer who let a whole round pass is away: nobody waits for them until they open a card again."""

    def start_round(self, puzzle: Puzzle | None) -> None:
        assert puzzle
        usual = self.rules_of(puzzle.game).race_seconds
        seconds = DAY if self.session.slow else seconds_or(self.session.options, usual)
        self.change(round=self.session.round + 1)
        self.set_match(rules.start_round(self.match, puzzle))
        self.change(ends_at=self.place.now + seconds)

    def deal_card(self, caller: Caller) -> None:
        seat = self.seat_of_player(caller)
        self.note_present(caller.user)
        card = self.child = self.new_child(caller.user, Table(), private=True)
        card.seat_player(caller.person)
        card.note_active(caller.user)
        card.settle()
        self.match = rules.with_run(self.match, seat, Run(self.place.now, progress_of(card)))

    def note_move(self, game: LoadedGame) -> None:
        self.check_playing(game.session)
        seat = self.session.seat_of(game.session.starter)
        if seat is None:
            raise Refusal(Text("match-join-first"))
        self.note_moved(seat)
        self.match = rules.with_run(self.match, seat, run_of(game, self.latest.runs[seat].opened_at))
        if not self.awaited_seats():
            self.end_round()
        elif self._is_nearly_over():
            self.hurry(game.game.hurry_seconds)

    def _is_nearly_over(self) -> bool:
        """Half have solved it, or most are waiting. One of two cannot hurry the other by losing."""
        runs, racers = self.latest.runs, self.table.attentive
        finished = [runs[seat] for seat in racers if self.has_finished_round(seat)]
        return 2 * sum(run.solved for run in finished) >= len(racers) or 2 * len(finished) > len(racers)

    def awaited_in_round(self) -> Sequence[Seat]:
        players = self.table.attentive if self.table.has_rivals(list(self.latest.runs)) else self.table.seats
        return [seat for seat in players if not self.has_finished_round(seat)]

    def has_finished_round(self, seat: Seat) -> bool:
        return seat in self.latest.runs and self.latest.runs[seat].finished

    def round_time_up(self) -> None:
        self.end_round()

    def player_left(self, seat: Seat) -> None:
        if self.match.phase is Phase.PLAYING:
            has_finisher = any(run.finished for run in self.latest.runs.values())
            if has_finisher and (self.is_deserted or not self.awaited_seats()):
                self.end_round()

    def end_round(self) -> None:
        runs = self.latest.runs
        seats = self.table.seats
        points = rules.race_points(runs, seats, high_score_wins=self.rules_of(self.latest.puzzle.game).high_score_wins)
        self.change(table=self.table.with_away(seat for seat in seats if seat not in runs))
        self.set_match(rules.end_round(self.match, points, seats))


def progress_of(game: LoadedGame) -> Progress:
    return game.game.progress(game.state) or Progress(0)


def run_of(game: LoadedGame, opened_at: float) -> Run:
    outcome = game.game.outcome(game.state)
    if outcome is None:
        return Run(opened_at, progress_of(game))
    return Run(opened_at, progress_of(game), game.place.now - opened_at, bool(outcome.winners), outcome.score)
