from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import translator
from games.core import Button, Form, Refusal
from games.core.languages import LANGUAGES
from games.learn import lobby
from games.learn.lessons import compose, title
from games.learn.rules import Learn
from games.learn.state import LESSONS, LEVELS, Item, Lesson, Question, Scene
from tests.support.lessons import right_answers
from tests.support.rules import Play
from tests.support.screens import ShownMessage

DOG = Question(Item("word", "dog"), ("dig", "dog", "log", "café"), ("dog",), scene=Scene(("🐕",)))
SEVEN = Question(Item("next", "7"), ("8", "7", "6", "9"), ("7",), ("4", "5", "6", ""))
ORDER = Question(Item("order", "2 5 7"), ("5", "7", "2"), ("2", "5", "7"))
ENYE = Question(Item("key", "Ñ"), tuple("".join(LANGUAGES["es"].keyboard)), ("Ñ",), ("Ñ",))


def asking(*questions, language="en"):
    return Play(Learn(), Lesson("counting", "easy", language, (questions * 10)[:10]))


def lesson(name, level, language="en", seed=0):
    return Play(Learn(), Lesson(name, level, language, compose(name, level, LANGUAGES[language], [], [], Random(seed))))


def test_a_whole_lesson_reads_kindly():
    play = asking(DOG, SEVEN, ORDER)
    assert play.text == "### Which word is this picture?"
    transcript = [
        ("dog", "Yes!\n### What comes next?"),
        ("8", "Not quite. Try again!\n### What comes next?"),
        ("7", "You got it!\n### Press the numbers from small to big."),
        ("2", "Yes! Keep going.\n### Press the numbers from small to big."),
        ("2 5 7", "That's right!\n### Which word is this picture?"),
        ("dig", "Not quite. Try again!\n### Which word is this picture?"),
        ("log", "Good try! It was “dog”.\n### What comes next?"),
        ("seven", "Wonderful!\n### Press the numbers from small to big."),
        ("2,5,7", "Yes!\n### Which word is this picture?"),
        ("DOG", "Well done!\n### What comes next?"),
        ("7", "That's right!\n### Press the numbers from small to big."),
        ("2-5-7", "Great!\n### Which word is this picture?"),
        ("dog", "Wonderful!\n### Score 8/10"),
    ]
    for typed, text in transcript:
        assert play.outcome is None
        play.do(f"answer {typed}")
        assert play.text == text
    assert [item.text for item, right in play.outcome.detail.answers if not right] == ["7", "dog"]


def test_pressing_every_answer_in_turn_scores_nothing():
    play = asking(DOG, SEVEN)
    while not play.outcome:
        play.do(play.game.actions(play.state, 0, play.table)[0].action)
    assert play.outcome.score == 0


@pytest.mark.parametrize("typed", ["dgo", "", "7", "🐕", "@everyone"])
def test_what_is_no_answer_costs_no_star(typed):
    play = asking(DOG)
    assert play.refusal(f"answer {typed}") == "Type one of the words: dig, dog, log, café. You still have your try!"
    play.do("answer dog")
    assert play.state.score == 1


def test_the_same_miss_is_not_counted_twice():
    play = asking(DOG)
    play.do("answer CAFE")
    assert "Pick another" in play.refusal("answer café")
    assert play.state.misses == 1


def test_a_number_pressed_too_soon_can_be_pressed_in_its_turn():
    play = asking(ORDER)
    for number in "5257":
        play.do(f"answer {number}")
    assert play.state.marks == (1,)


@pytest.mark.parametrize(("typed", "misses"), [("ñ", 0), ("N\u0303", 0), ("ñ.", 0), ("n", 1), ("é", 1)])
def test_enye_is_a_letter_of_its_own(typed, misses):
    play = asking(ENYE, language="es")
    play.do(f"answer {typed}")
    assert play.state.misses == misses


def test_a_stopped_lesson_keeps_its_answers_and_has_no_score():
    play = asking(DOG)
    assert isinstance(play.do("type").private_reply, Form)
    play.do("answer dog")
    play.do("stop")
    assert play.text == "### Bye for now! You won a star."
    assert (play.outcome.score, play.outcome.detail.answers) == (None, ((DOG.item, True),))


@given(st.sampled_from([DOG, SEVEN, ORDER, ENYE]), st.text() | st.text("0123456789 ,-"))
def test_any_typing_is_refused_or_is_one_try(question, typed):
    play = asking(question, language="es")
    try:
        play.do(f"answer {typed}")
    except Refusal:
        return
    assert (play.state.marks, play.state.misses) in [((0,), 0), ((), 1), ((), 0)]
    assert play.state.marks or play.state.misses or play.state.found


@pytest.mark.parametrize(("level", "language"), [*zip(LEVELS * 2, LANGUAGES, strict=True), ("hard", "fr")])
@pytest.mark.parametrize("name", LESSONS)
def test_every_card_can_be_answered_from_its_picture_and_not_from_its_text(name, level, language):
    play = lesson(name, level, language)
    while not play.outcome:
        card, question = ShownMessage.drawn(play.screen), play.state.question
        card.assert_fits()
        assert question.item.text not in card.text.replace("?", " ").replace(".", " ").split()
        assert list(play.screen.picture.draw(translator("en").plain).spots) == card.buttons[:-2]
        for label in right_answers(card, language):
            play.do(f"answer {label}")
    assert play.outcome.score == 10


def test_every_tile_of_the_lobby_can_be_pressed():
    mia = Button("Mia", "", emoji="🦊")
    tiles = lobby.lessons({name: Button(title(name), "") for name in LESSONS}, mia, "easy")
    for screen in (tiles, lobby.names([mia, Button("李", "", emoji="🐼")])):
        assert list(screen.picture.draw(translator("de").plain).spots) == ShownMessage.drawn(screen, "de").buttons
