from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import NAMES, translator
from games.core import Refusal
from games.musketeers.notation import read_move, read_position
from games.musketeers.position import CARDINAL, CELLS, START
from games.musketeers.screen import name, suggestion
from tests.games.musketeers.boards import laid_out, positions
from tests.support.rules import english

USUAL = "RRRRMRRRRRRRMRRRRRRRMRRRR"


def reason(read, *args):
    with pytest.raises(Refusal) as refused:
        read(*args)
    return english(refused.value.reason)


@pytest.mark.parametrize(
    "typed",
    [
        *("A5 left", "a5 l", "A5 A4", "a5a4", "a5l", "A5-A4", "a5 -> a4", "A5 → A4", "a5xa4", "A5 to A4", "a 5 left"),
        *("  A5\u00a0LEFT. ", "Ａ５ ｌｅｆｔ", "A5\u200b left", "`A5 left`", "A5 ⬅️", "move a5 west", "A5 à gauche"),
        *("5a left", "5A 4A", "left A5", "from a5 to a4", "A5 go left", "A5 captures A4", "von A5 nach A4"),
    ],
)
def test_a_move_is_read_however_it_is_typed(typed):
    assert str(read_move(typed, START)) == "A5 left"


@given(positions(), st.sampled_from(list(NAMES)))
def test_every_legal_move_can_be_typed_as_its_label_or_as_two_cells(position, language):
    for move in position.moves:
        assert read_move(translator(language).plain(name(move)), position) == move
        assert read_move(translator(language).plain(suggestion(move).label), position) == move
        assert read_move(f"{CELLS[move.origin]} {CELLS[move.target]}", position) == move


@given(st.text() | st.text("abcef01569 lrud-→"), positions())
def test_any_text_is_a_legal_move_or_is_refused(typed, position):
    with suppress(Refusal):
        assert read_move(typed, position) in position.moves


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("sideways", "as in `A1 right`, or two cells, as in `A1 A2`"),
        ("A1", "I cannot read that"),
        ("A1 right down", "I cannot read that"),
        ("A1 right" + " " * 5000, "I cannot read that"),
        ("A1 right → B1", "I cannot read that"),
        ("F9 left", "There is no cell F9"),
        ("A1 A0", "There is no cell A0"),
        ("A2 left", "There is no Musketeer on A2. Start from one that can move: A1."),
        ("A1 up", "off the board"),
        ("C5 right", "off the board"),
        ("C5 D1", "D1 is not next to C5"),
        ("A1 B2", "B2 is not next to A1"),
        ("A1 down", "There is no guard on B1, and a Musketeer moves only by taking one"),
    ],
)
def test_a_bad_move_is_refused_with_its_reason(typed, told):
    assert told in reason(read_move, typed, laid_out("A1 C5 E2", "A2 B2"))


def test_a_guard_cannot_capture_and_the_cardinal_cannot_move_a_musketeer():
    position = laid_out("A1 C5 E2", "A2 B2", CARDINAL)
    assert "A1 is taken" in reason(read_move, "A2 left", position)
    assert "There is no guard on A1" in reason(read_move, "A1 down", position)


@given(positions(), st.sampled_from(["", " ", "/", "\n"]), st.sampled_from("-.–"), st.booleans())
def test_a_position_is_read_however_it_is_written(position, between_rows, empty, lower):
    marks = "".join("M" if position.trio >> at & 1 else "R" if position.guards >> at & 1 else empty for at in range(25))
    typed = between_rows.join(marks[at : at + 5] for at in range(0, 25, 5)) + " " + "MR"[position.to_move == CARDINAL]
    assert read_position(typed.lower() if lower else typed) == position


def test_a_position_may_be_pasted_with_its_backticks():
    assert read_position(f"`{USUAL} M`") == START


@given(st.text() | st.text("MR--", min_size=26, max_size=26))
def test_any_text_is_a_playable_position_or_is_refused(typed):
    with suppress(Refusal):
        position = read_position(typed)
        assert position.trio.bit_count() == 3
        assert position.moves


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (USUAL, "needs 26 marks, counting the side to move, and that one has 25"),
        (f"{USUAL} -", "does not end with the side to move"),
        (f"{USUAL} X", "`X` has no meaning"),
        (f"M{USUAL[1:]} M", "needs three Musketeers, and that one has 4"),
        ("MMM" + "R" * 22 + " M", "stand in one line"),
        (f"{USUAL} R", "the side to move has no move"),
        ("R" * 5000, "far too long"),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(typed, told):
    assert told in reason(read_position, typed)
