"""The badges that hangman, Mastermind and Three Musketeers declare."""

import pytest

from bot.i18n import NAMES, translator
from games.core import Played, Text
from games.core.drawing import has_sprite
from games.hangman.rules import Hangman
from games.mastermind.rules import Mastermind
from games.musketeers.rules import Musketeers
from tests.games.hangman.test_rules import hangman
from tests.games.mastermind.test_rules import MISSES
from tests.games.mastermind.test_rules import game as mastermind


def names(game, played):
    return {badge.name.removeprefix(f"{game.name}-") for badge in game.badges if badge.is_earned(played)}


def earned(play, mode="solo"):
    outcome = play.outcome
    played = Played(0 in outcome.winners, outcome.variant, outcome.score, mode, 0 in outcome.ranked, outcome.detail)
    return names(play.game, played)


@pytest.mark.parametrize("game", [Hangman, Mastermind, Musketeers])
def test_a_badge_has_a_picture_and_words(game):
    for badge in game.badges:
        assert has_sprite(badge.emoji)
        for language in NAMES:
            assert translator(language).plain(Text(f"badge-{badge.name}.how"))


def test_hangman():
    assert earned(hangman("otter", *"oter", difficulty="easy")) == {"flawless"}
    assert earned(hangman("otter", *"abcdf", *"oter", difficulty="hard")) == {"last-chance"}
    assert earned(hangman("walrus", "z", "a", "walrus", difficulty="hard")) == {"mind-reader", "wordsmith"}
    assert earned(hangman("walrus", *"bcdfgh", difficulty="hard")) == set()
    assert earned(hangman("walrus", "walrus", host="Cy"), "hosted") == set()


def test_mastermind():
    assert earned(mastermind("372511", "372511", difficulty="very-hard")) == {"quick", "one-in-a-million"}
    assert earned(mastermind("3725", *MISSES[:9], "3725")) == {"last-guess"}
    assert "logician" in earned(mastermind("0001", "0000", "0010", "0100", "1000", "0001"))
    assert earned(mastermind("3725", "3725", source="host", host="Cy"), "hosted") == set()
    hinted = mastermind()
    hinted.do("hint")
    hinted.do("guess 3725")
    assert earned(hinted) == set()


@pytest.mark.parametrize(
    ("game", "played", "expected"),
    [
        (Hangman, Played(True, "easy", 0, "solo", True, None), {"flawless"}),
        (Mastermind, Played(True, "easy", 3, "solo", True, None), {"quick"}),
        (Mastermind, Played(True, "easy", 3, "solo", False, None), set()),
        (Musketeers, Played(True, "perfect-cardinal", 30, "solo", True, None), {"captain", "giant-killer"}),
        (Musketeers, Played(True, "perfect-cardinal", 30, "solo", False, None), set()),
        (Musketeers, Played(False, "hard-cardinal", 30, "solo", True, None), set()),
        (Musketeers, Played(True, "perfect-cardinal", 6, "daily", False, None), {"only-move"}),
        (Musketeers, Played(True, "", 30, "duel", False, None), {"duellist"}),
    ],
)
def test_a_result_with_no_detail_counts_where_it_can(game, played, expected):
    assert names(game, played) == expected
