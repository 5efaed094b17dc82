import json
from collections import Counter
from pathlib import Path

from hypothesis import given

from games.musketeers.notation import read_position
from games.musketeers.position import CARDINAL, MUSKETEERS, START, captures, guard_moves
from tests.games.musketeers.boards import SOLVED, laid_out, positions


def test_move_counts_agree_with_the_reference():
    reference = json.loads(Path(__file__).with_name("perft.json").read_text())
    assert read_position(f"{reference['board']} {reference['to_move']}") == START
    paths = Counter([START])
    for _, count in sorted(reference["counts"].items()):
        assert sum(ways * len(position.moves) for position, ways in paths.items()) == count
        if count == max(reference["counts"].values()):
            break
        before, paths = paths, Counter()
        for position, ways in before.items():
            for move in position.moves:
                paths[position.after(move)] += ways


def test_legal_moves_agree_with_the_solved_positions():
    for position, case in SOLVED:
        assert sorted(map(str, position.moves)) == sorted(case["legal_moves"])


def test_a_row_or_a_column_wins_for_the_cardinal_but_a_diagonal_does_not():
    assert laid_out("A1 A3 A5", "B1").winner == CARDINAL
    assert laid_out("A2 B2 E2", "B1").winner == CARDINAL
    assert laid_out("A1 B2 C3", "B1").winner is None


def test_a_line_counts_even_when_nobody_can_move():
    assert laid_out("A1 A3 A5", "", CARDINAL).winner == CARDINAL


def test_the_musketeers_win_when_either_side_cannot_move():
    assert laid_out("A1 B2 C3", "E5").winner == MUSKETEERS
    assert laid_out("A2 B1 C3", "A1", CARDINAL).winner == MUSKETEERS


@given(positions())
def test_the_searches_see_the_same_moves_as_the_players(position):
    trio, guards = position.trio, position.guards
    if position.to_move == MUSKETEERS:
        seen = [(after, guards ^ target) for target, after in captures(trio) if guards & target]
    else:
        seen = [(trio, moved) for moved in guard_moves(trio, guards)]
    assert sorted(seen) == sorted((after.trio, after.guards) for after in map(position.after, position.moves))
