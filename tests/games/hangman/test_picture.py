import io
from string import ascii_uppercase

import pytest
from PIL import Image

from bot.i18n import NAMES, translator
from games.core.drawing import drawable
from games.hangman.letters import OTHER_ALPHABETS, SHOWN
from games.hangman.rules import Hangman
from games.hangman.state import Puzzle
from tests.support.rules import Play


def screen(word, *guesses):
    play = Play(Hangman(), Puzzle(word, ascii_uppercase))
    for guess in guesses:
        play.do(f"guess {guess}")
    return play.screen


def drawn(word, *guesses, language="en"):
    return screen(word, *guesses).picture.draw(translator(language).plain).png()


def decoded(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


@pytest.mark.parametrize("language", NAMES)
def test_a_picture_decodes_at_the_usual_size(language):
    assert decoded(drawn("CAFÉ", "e", "z", language=language)).size == (640, 408)


@pytest.mark.parametrize(
    "word", ["A", "W" * 60, "A " * 29 + "AA", "A-" * 29 + "AA", " ".join(["W" * 9] * 6), "ỆǍ'Ł", "R2&D2"]
)
def test_extreme_words_and_misses_stay_inside_the_frame(word):
    picture = decoded(drawn(word, *(letter * 60 for letter in "BCDFGH")))
    width, height = picture.size
    assert height <= 720
    for border in ((0, 0, 8, height), (width - 8, 0, width, height), (0, height - 5, width, height)):
        assert len(picture.crop(border).getcolors()) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [("BATTLE", "CÁTTLE"), ("WILLOW-HERB TEA GARDENS", "MARROW-PEAS TEN BUCKLES")],
)
def test_the_board_does_not_depend_on_letters_that_are_hidden(one, other):
    for guesses in ((), "tz", "zqxjv"):
        assert drawn(one, *guesses) == drawn(other, *guesses)
        ours, theirs = screen(one, *guesses), screen(other, *guesses)
        assert (ours.lines, ours.notes, ours.rows) == (theirs.lines, theirs.notes, theirs.rows)
        assert ours.picture.alt == theirs.picture.alt


def test_each_miss_adds_a_part_to_the_figure():
    figures = [decoded(drawn("OTTER", *"abcdfg"[:misses])).crop((150, 115, 220, 245)) for misses in range(7)]
    ink = [sum(count for count, colour in figure.getcolors() if sum(colour) < 150) for figure in figures]
    assert ink == sorted(set(ink))


def test_a_lost_game_shows_its_word():
    assert drawn("OTTER", *"abcdfg") != drawn("HOTEL", *"abcdfg")


def test_the_font_has_every_key_and_mark():
    for characters in (*OTHER_ALPHABETS, SHOWN.strip(), "ЁΆΈΉΊΌΎΏΪΫ"):
        assert drawable(characters) == characters
