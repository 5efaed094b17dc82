"""The pictures of a match, from a pair to a full room."""

from random import Random
from string import ascii_lowercase

import pytest

from bot.play.match.state import Run
from bot.screens.match import lanes, stage
from bot.screens.match.names import TEAM_COLOURS
from games.core import Progress, Table
from games.core.drawing import fit
from games.core.table import Chair, piece
from tests.support.rules import english


@pytest.mark.parametrize("count", [2, 10, 17, 31, 36, 50])
def test_a_matchs_picture_is_at_most_25_kb(count):
    chance, seats = Random(1), range(count)
    table = Table(tuple(Chair("".join(chance.choices(ascii_lowercase, k=20)), team=seat % 4) for seat in seats))
    runs = {seat: Run(0, Progress(chance.random(), 2, 6), seat % 3 or None, seat % 3 == 1) for seat in seats}
    bars = [lanes.Bar(table.chairs[seat].name, piece(seat), count - seat, 1, TEAM_COLOURS[seat % 4]) for seat in seats]
    steps = [stage.Step(seats[first : first + 3], count - first) for first in seats[::3]]
    cards = (
        stage.lobby("Game night", "6 rounds", table, None, english),
        lanes.track("Mastermind", "Round 1 of 6", table, runs, english),
        lanes.scoreboard("Scores", "Round 1 of 6", bars, english),
        stage.podium("Game night", table, steps, english),
    )
    assert max(len(card.png()) for card in cards) <= 25_000


@pytest.mark.parametrize("count", [4, 12, 24, 30, 36])
def test_a_lane_has_room_for_a_first_name(count):
    lane = lanes.lanes(count)[0]
    assert fit("Christopher", lane.name_width, lane.text_size)[0] == "Christopher"
