"""The rules. The actions are a move ("A5 left"), `hint`, `resign`, `resign now`, `accept` and `decline`."""

from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from games.core import Button, Game, Message, Outcome, Ranking, Refusal, Screen, Seat, Step, Table, Text, TurnEffect
from games.core.drawing.colours import BLUE
from games.core.folding import fold
from games.musketeers import computer, screen
from games.musketeers.badges import BADGES
from games.musketeers.judge import Judge
from games.musketeers.notation import read_move
from games.musketeers.position import DIRECTIONS, SIDES, Move
from games.musketeers.state import FRIEND, STARTER, Duel, Review, Terms

VARIANTS = tuple(f"{level}-{side}" for level in computer.LEVELS for side in SIDES)


class Musketeers(Game[Terms, Duel]):
    name = "musketeers"
    state_type = Duel
    emoji = "⚔️"
    accent = BLUE
    open_turns = False
    ranking = Ranking(VARIANTS, by="wins")
    badges = BADGES

    def start(self, setup: Terms, rng: Random) -> Step[Duel]:
        duel = Duel(setup, easy_direction=rng.choice(list(DIRECTIONS)), invited=setup.level is None)
        return _with_reply(duel, TurnEffect.ENDS, rng)

    def seat(self, state: Duel, seat: Seat, *, present: bool) -> Duel:
        if seat > (STARTER if state.terms.level else FRIEND):
            raise Refusal(Text("musketeers-seats-taken"))
        return state if present else replace(state, quitter=seat, left=True)

    def can_move(self, state: Duel, seat: Seat) -> bool:
        return seat == (FRIEND if state.invited else state.seat_of(state.position.to_move))

    def actions(self, state: Duel, seat: Seat, table: Table) -> Sequence[Button]:
        if not self.can_move(state, seat):
            return ()
        return screen.ANSWERS if state.invited else [screen.suggestion(move) for move in state.position.moves]

    def apply(self, state: Duel, seat: Seat, action: str, table: Table, rng: Random) -> Step[Duel]:
        word = fold(action)
        if state.invited:
            return _answer(state, seat, word, table)
        if word == "resign":
            return Step(state, TurnEffect.NONE, private_reply=screen.SURE_TO_RESIGN)
        if word == "resign now":
            return _with_reply(replace(state, quitter=seat), TurnEffect.NONE, rng)
        if not self.can_move(state, seat):
            raise Refusal(Text("musketeers-wait", who=screen.player(state, table, state.position.to_move)))
        if word == "hint":
            if state.is_puzzle:
                raise Refusal(Text("musketeers-puzzle-no-hint"))
            return Step(state, TurnEffect.NONE, background=partial(_hint, state, seat))
        move = read_move(action, state.position)
        return _with_reply(replace(state, moves=(*state.moves, move)), TurnEffect.ENDS, rng)

    def view(self, state: Duel, table: Table) -> Screen:
        return screen.board(state, table)

    def outcome(self, state: Duel) -> Outcome | None:
        if state.called_off:
            return Outcome(winners=(), void=True)
        if (winner := state.winner) is None:
            return None
        terms = state.terms
        seat = state.seat_of(winner)
        is_fair = not terms.position and seat not in state.hinted  # a loser's hint dodges no loss
        return Outcome(
            winners=() if seat is None else (seat,),
            variant=f"{terms.level}-{terms.side}" if terms.level else "",
            score=len(state.moves),
            ranked=(STARTER,) if state.ranked else (),
            recap=screen.recap(state),
            unrated=() if is_fair and len(state.moves) >= 2 else (STARTER, FRIEND),
        )

    def forfeit(self, state: Duel) -> Outcome | None:
        has_moved = len(state.moves) >= 2
        return self.outcome(replace(state, quitter=STARTER)) if state.terms.level and has_moved else None

    def solution(self, state: Duel) -> Message | None:
        move = state.terms.solution
        return None if move is None else screen.name(move)


def _answer(state: Duel, seat: Seat, word: str, table: Table) -> Step[Duel]:
    """Only the friend can accept a challenge, and either player can call it off."""
    if word == "accept" and seat == FRIEND:
        return Step(replace(state, invited=False))
    if word == "decline":
        return Step(replace(state, quitter=seat), TurnEffect.NONE)
    raise Refusal(Text("musketeers-accept-first" if seat == FRIEND else "musketeers-unanswered", who=table.who(FRIEND)))


def _with_reply(state: Duel, effect: TurnEffect, rng: Random) -> Step[Duel]:
    """A step that goes on to the computer's reply and, at the end, the review, if either is due."""

    def think() -> Step[Duel]:
        duel = state
        if duel.terms.level and not duel.winner:
            duel = replace(duel, moves=(*duel.moves, _reply(duel, duel.terms.level, rng)))
        if duel.winner:
            duel = replace(duel, review=_review(duel))
        return Step(duel, effect)

    is_computers_turn = state.seat_of(state.position.to_move) is None
    return Step(state, effect, background=think if state.winner or is_computers_turn else None)


def _reply(state: Duel, level: str, rng: Random) -> Move:
    if state.is_puzzle:
        return computer.steady_best(state.position)
    return computer.choose(level, state.position, state.easy_direction, rng)


def _review(state: Duel) -> Review:
    """The game turned at the last move that threw a win away."""
    judge = Judge()
    history = state.history
    ahead = judge.winner(history[-1])
    for index, before in reversed(list(enumerate(history[:-1]))):
        if judge.winner(before) != ahead:
            return Review(ahead, index, next(judge.winning(before, before.moves)))
    return Review(ahead)


def _hint(state: Duel, seat: Seat) -> Step[Duel]:
    position = state.position
    move = computer.steady_best(position)
    advice = screen.hint(state, move, winning=Judge().winner(position.after(move)) == position.to_move)
    return Step(replace(state, hinted=state.hinted | {seat}), TurnEffect.NONE, private_reply=advice)
