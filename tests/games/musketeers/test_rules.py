from random import Random

import msgspec
import pytest
from hypothesis import given
from msgspec.structs import replace

from bot.i18n import NAMES, translator
from games.core import Menu, TurnEffect
from games.core.table import Chair
from games.musketeers.judge import Judge
from games.musketeers.position import CARDINAL, MUSKETEERS, SIDES, other
from games.musketeers.rules import Musketeers
from games.musketeers.state import Duel, Terms
from tests.games.musketeers.boards import laid_out, positions
from tests.support.rules import Play, english


def against(level, side=MUSKETEERS, position=None, seed=0):
    return Play(Musketeers(), Terms(side, level, position), seed=seed)


def friends(position=None):
    play = Play(Musketeers(), Terms(position=position), players=2)
    play.do("accept")
    return play


def advised(play):
    return play.do("hint").private_reply.rows[0][0].action


def play_well(play):
    while not play.outcome:
        position = play.state.position
        play.do(str(next(Judge().winning(position, position.moves))))


def test_a_whole_game_between_friends():
    play = friends(laid_out("A1 A5 C3", "B3 D3 A4"))
    transcript = [play.text]
    for move in ("A5 left", "d3 l", "C3 B3", "D2 up"):
        play.do(move)
        transcript.append(english(*play.screen.lines).splitlines()[0])
    assert transcript[0].splitlines()[0] == "En garde!"
    assert transcript[1:] == [
        "Ann took the guard on A4, from A5.",
        "Bob moved a guard from D3 to D2.",
        "Ann took the guard on B3, from C3.",
        "Bob moved a guard from D2 to C2.",
    ]
    assert play.text.splitlines()[1:3] == ["No Musketeer has a guard to take.", "🎉 Musketeers win! Well played, Ann."]
    assert english(play.screen.picture.alt) == "Musketeers on A1, A4, B3. Guards on C2."
    assert (play.outcome.winners, play.outcome.ranked) == ((0,), ())


@pytest.mark.parametrize("side", SIDES)
def test_the_first_board_explains_the_game_in_two_lines(side):
    play = against("easy", side)
    assert len(english(play.screen.lines[-1]).splitlines()) == 2
    assert "one row or column" in play.text
    play.do(str(play.state.position.moves[0]))
    assert "one row or column" not in play.text


def test_the_text_alone_gives_the_sides_and_the_position():
    assert against("hard", position=laid_out("A1 A5 C3", "A4 B3 D3")).text.splitlines()[-4:-1] == [
        "⚔️ Musketeers: Ann",
        "🛡️ Cardinal: Computer (Hard)",
        "-# Musketeers on A1, A5, C3. Guards on A4, B3, D3.",
    ]


def test_the_computer_opens_as_the_musketeers_and_answers_in_the_same_step():
    play = against("medium", CARDINAL)
    assert play.text.startswith("Computer took the guard on")
    play.do(str(play.state.position.moves[0]))
    assert [line.split()[:2] for line in play.text.splitlines()[:2]] == [["Ann", "moved"], ["Computer", "took"]]


def test_thinking_is_left_to_a_slow_step():
    play = against("perfect")
    for action in ("A5 left", "hint"):
        step = play.game.apply(play.state, 0, action, play.table, play.rng)
        assert step.background
        assert len(step.state.moves) <= 1


@pytest.mark.parametrize("seed", range(6))
def test_the_winner_is_named_only_at_the_end_and_the_review_is_true(seed):
    play, rng, judge = against("easy", SIDES[seed % 2], seed=seed), Random(seed), Judge()
    while not play.outcome:
        assert "Musketeers win" not in play.text
        assert "Cardinal wins" not in play.text
        play.do(str(rng.choice(play.state.position.moves)))
    state, review = play.state, play.state.review
    assert ("Musketeers win" if state.winner == MUSKETEERS else "Cardinal wins") in play.text
    assert {judge.winner(position) for position in state.history[review.slip + 1 :]} == {state.winner}
    assert judge.winner(state.history[review.slip].after(review.better)) == other(state.winner)


def test_the_review_names_the_move_that_threw_the_win_away():
    play = against("perfect", position=laid_out("A1 A5 B3", "A3 C3"))
    play.do("B3 up")
    assert "Cardinal wins. This one goes to the computer." in play.text
    assert "The game turned at move 1: Ann played B3 up, when B3 down would have kept the win." in play.text
    assert play.outcome.winners == ()


def test_a_flawless_win_never_turned_and_is_ranked_by_level_and_side():
    play = against("hard", CARDINAL)
    play_well(play)
    assert "The game never turned" in play.text
    assert (play.outcome.winners, play.outcome.ranked, play.outcome.variant) == ((0,), (0,), "hard-cardinal")
    assert play.outcome.variant in play.game.ranking.variants


def test_following_the_hints_beats_perfect_but_is_not_ranked():
    play = against("perfect", CARDINAL)
    while not play.outcome:
        play.do(advised(play))
    assert (play.outcome.winners, play.outcome.ranked) == ((0,), ())
    assert "Ann took a hint · Unranked" in play.text


def test_a_win_from_a_given_position_is_not_ranked():
    play = against("easy", position=laid_out("A1 A5 B3", "A3 C3"))
    play_well(play)
    assert (play.outcome.winners, play.outcome.ranked) == ((0,), ())


def test_a_hint_is_frank_about_a_lost_position_and_keeps_the_turn():
    play = against("easy")
    step = play.do("hint")
    assert "You cannot force a win" in english(*step.private_reply.lines)
    assert (step.effect, play.state.moves) == (TurnEffect.NONE, ())
    assert advised(play) == step.private_reply.rows[0][0].action


def test_a_hint_tells_its_price_only_while_the_game_is_ranked():
    play = against("easy")
    assert english(play.screen.rows[-1][0].label) == "Hint (unranked)"
    assert "no longer counts" in english(*play.do("hint").private_reply.lines)
    assert english(play.screen.rows[-1][0].label) == "Hint"
    assert "no longer counts" not in english(*play.do("hint").private_reply.lines)


def test_resigning_asks_first_and_needs_no_turn():
    play = friends()
    sure = play.do("resign", seat=1).private_reply.rows[0][0]
    assert play.outcome is None
    play.do(sure.action, seat=1)
    assert play.text.startswith("Bob resigned.\n🎉 Musketeers win!")
    assert "too soon to give up: with best play, Bob would have won" in play.text


def test_nobody_moves_or_takes_a_hint_for_the_other():
    play = friends()
    for action in ("A5 left", "hint"):
        assert play.refusal(action, seat=1) == "It is Ann's turn. Yours comes next."
    assert play.game.actions(play.state, 1, play.table) == ()


@given(positions())
def test_every_legal_move_can_be_pressed(position):
    *rows, _ = friends(position).screen.rows
    assert all(len(row.choices) <= 25 if isinstance(row, Menu) else len(row) <= 5 for row in rows)
    offered = [button.action for row in rows for button in (row.choices if isinstance(row, Menu) else row)]
    assert offered == list(map(str, position.moves))


def test_more_than_25_moves_take_two_menus():
    position = laid_out("A2 A4 E2", "A1 A3 A5 B2 B4 C1 C3 C5 D2 D4 E1 E3 E5", CARDINAL)
    menus = friends(position).screen.rows[:-1]
    assert [english(menu.prompt) for menu in menus] == ["Move a guard from A1–C1", "Move a guard from C3–E5"]
    assert sum(len(menu.choices) for menu in menus) == len(position.moves) == 31


def test_the_picture_marks_the_last_two_moves():
    play = friends()
    before = play.screen.picture.draw(translator("en").plain).image
    play.do("C3 left")
    play.do("C4 left")
    after = play.screen.picture.draw(translator("en").plain).image
    corners = {cell: (66 + cell % 5 * 70, 109 + cell // 5 * 70) for cell in range(25)}
    assert [cell for cell, at in corners.items() if before.getpixel(at) != after.getpixel(at)] == [11, 12, 13]


@pytest.mark.parametrize("language", NAMES)
def test_each_move_has_its_own_spot_on_the_picture(language):
    play, say = friends(laid_out("A1 A3 E5", "A2 B1")), translator(language).plain
    spots = play.screen.picture.draw(say).spots
    assert list(spots) == [say(button.label) for row in play.screen.rows[:-1] for button in row]
    assert len(set(spots.values())) == 3


@pytest.mark.parametrize("language", NAMES)
def test_a_moves_picture_is_at_most_25_kb(language):
    play = friends()
    play.table = replace(play.table, chairs=(Chair("Maximiliana Wolkenstein"), Chair("Bartholomew Quigley")))
    rng = Random(1)
    while not play.outcome:
        play.do(str(rng.choice(play.state.position.moves)))
        assert len(play.screen.picture.draw(translator(language).plain).png()) <= 25_000


def test_a_duel_stored_by_the_first_release_keeps_its_direction():
    assert msgspec.json.decode('{"terms": {}, "herd": "up"}', type=Duel).easy_direction == "up"
