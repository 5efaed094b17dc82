from functools import cache
from random import Random

import pytest
from hypothesis import given

from games.musketeers.computer import LEVELS, best, choose
from games.musketeers.judge import Judge
from games.musketeers.position import CARDINAL, MUSKETEERS, SIDES, START, line_of, other
from tests.games.musketeers.boards import SOLVED, laid_out, positions


@cache
def by_plain_recursion(position):
    if position.winner:
        return position.winner
    wins = any(by_plain_recursion(position.after(move)) == position.to_move for move in position.moves)
    return position.to_move if wins else other(position.to_move)


def winner(levels, seed, position=START):
    rng = Random(seed)
    while not position.winner:
        position = position.after(choose(levels[position.to_move], position, "down", rng))
    return position.winner


def test_the_judge_finds_every_winning_move_of_the_solved_positions():
    for position, case in SOLVED:
        assert sorted(map(str, Judge().winning(position, position.moves))) == sorted(case["winning_moves"])


@given(positions(most_guards=5))
def test_the_table_agrees_with_plain_recursion(position):
    assert Judge().winner(position) == by_plain_recursion(position)


@given(positions())
def test_a_position_is_won_just_when_some_move_wins(position):
    judge = Judge()
    assert (judge.winner(position) == position.to_move) == any(judge.winning(position, position.moves))


def test_the_cardinal_has_the_win_at_the_start():
    assert Judge().winner(START) == CARDINAL


def test_perfect_keeps_the_win_in_every_solved_position():
    for position, case in SOLVED:
        if case["winning_moves"]:
            assert str(choose("perfect", position, "down", Random(0))) in case["winning_moves"]


@given(positions())
def test_whoever_the_judge_favours_wins_between_perfect_players(position):
    assert winner(dict.fromkeys(SIDES, "perfect"), 0, position) == Judge().winner(position)


def test_perfect_sets_the_likeliest_trap_from_a_lost_position():
    judge, tempting = Judge(), 0
    for position, case in SOLVED:
        if position.to_move == MUSKETEERS and not case["winning_moves"]:
            shares = {
                move: 1 - len(list(judge.winning(after, after.moves))) / len(after.moves)
                for move in position.moves
                if (after := position.after(move)).moves
            }
            if len(set(shares.values())) > 1:
                tempting += 1
                assert shares[best(position, Random(0))] == max(shares.values())
    assert tempting


@pytest.mark.parametrize("level", LEVELS)
@given(position=positions(most_guards=10))
def test_every_level_moves_legally_and_makes_no_line_unless_forced(level, position):
    move = choose(level, position, "left", Random(0))
    assert move in position.moves
    assert not line_of(position.after(move).trio) or all(line_of(position.after(m).trio) for m in position.moves)


def test_easy_musketeers_keep_apart():
    assert str(choose("easy", laid_out("A1 B2 D4", "C4 E4"), "up", Random(0))) == "D4 down"


@pytest.mark.parametrize("easy_direction", ["left", "up", "down", "right"])
def test_easy_guards_march_one_way(easy_direction):
    assert (
        choose("easy", laid_out("A1 C5 E2", "A2 B1 C3", CARDINAL), easy_direction, Random(0)).direction
        == easy_direction
    )


def test_easy_guards_break_step_to_stay_in_the_game_or_to_win_it():
    assert str(choose("easy", laid_out("A1 C5 E2", "A3", CARDINAL), "down", Random(0))) == "A3 left"
    assert str(choose("easy", laid_out("A1 A5 B3", "A4", CARDINAL), "down", Random(0))) == "A4 left"


@pytest.mark.parametrize(
    ("weaker", "stronger", "games"), [("easy", "medium", 100), ("medium", "hard", 16), ("hard", "perfect", 16)]
)
def test_each_level_beats_the_one_below(weaker, stronger, games):
    sides = SIDES * (games // 2)
    wins = sum(winner({side: stronger, other(side): weaker}, seed) == side for seed, side in enumerate(sides))
    assert wins > games / 2
