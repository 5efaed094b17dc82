from random import Random

import pytest

from games.musketeers.judge import Judge
from games.musketeers.puzzles import all_puzzles, read_puzzle
from games.musketeers.rules import Musketeers
from tests.games.musketeers.test_rules import play_well
from tests.support.rules import Play, english

each_side = pytest.mark.parametrize("line", [all_puzzles()[0], all_puzzles()[-1]])


def test_there_are_two_years_of_different_puzzles():
    assert len({read_puzzle(line).position for line in all_puzzles()}) == 730


def test_a_puzzle_has_exactly_one_winning_move():
    for terms in map(read_puzzle, all_puzzles()):
        assert list(Judge().winning(terms.position, terms.position.moves)) == [terms.solution]


@each_side
def test_a_solved_puzzle_is_all_green_and_the_same_game_for_everyone(line):
    plays = [Play(Musketeers(), read_puzzle(line), seed=seed) for seed in range(3)]
    for play in plays:
        play_well(play)
    assert len({play.state.moves for play in plays}) == 1
    assert english(play.game.solution(play.state)) == str(play.state.moves[0])
    assert (play.outcome.winners, play.outcome.ranked) == ((0,), ())
    assert play.outcome.recap == "🟩" * len(play.state.moves[::2])


@each_side
def test_a_wrong_first_move_loses_and_the_review_tells_the_right_one(line):
    terms = read_puzzle(line)
    play = Play(Musketeers(), terms)
    play.do(str(next(move for move in terms.position.moves if move != terms.solution)))
    while not play.outcome:
        play.do(str(Random(0).choice(play.state.position.moves)))
    assert play.outcome.winners == ()
    assert play.outcome.recap.rstrip("⬛") == "🟥"
    assert f"when {terms.solution} would have kept the win" in play.text


@each_side
def test_a_puzzle_has_no_hint(line):
    play = Play(Musketeers(), read_puzzle(line))
    assert [button.action for button in play.screen.rows[-1]] == ["resign"]
    assert "no hints" in play.refusal("hint")
