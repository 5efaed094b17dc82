from itertools import product
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import translator
from games.core import Button, Form, Progress, Refusal, Text
from games.core.languages import LANGUAGES
from games.learn import lobby, meanings
from games.learn.entries import LessonEntry
from games.learn.lessons import quiz, quiz_on, title
from games.learn.rules import Learn
from games.learn.screen import card as card_of
from games.learn.state import LESSONS, LEVELS, Item, Lesson, LessonState, Question, Scene
from games.learn.vocabulary import Word, built_in
from tests.support.lessons import lesson, right_answers
from tests.support.rules import Play, english
from tests.support.screens import ShownMessage

DOG = Question(Item("word", "dog"), ("dig", "dog", "log", "café"), ("dog",), scene=Scene(("🐕",)))
SEVEN = Question(Item("next", "7"), ("8", "7", "6", "9"), ("7",), ("4", "5", "6", ""))
ORDER = Question(Item("order", "2 5 7"), ("5", "7", "2"), ("2", "5", "7"))
ENYE = Question(Item("key", "Ñ"), tuple("".join(LANGUAGES["es"].keyboard)), ("Ñ",), ("Ñ",))
BEAR = Question(Item("spell", "Bär"), tuple("räbxo"), tuple("bär"), scene=Scene(("🐻",)), article="der")


def asking(*questions, language="en"):
    return Play(Learn(), Lesson("counting", "easy", language, (questions * 10)[:10]))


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


@given(st.sampled_from([DOG, SEVEN, ORDER, ENYE, BEAR]), st.text() | st.text("0123456789 ,-"))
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
    play = Play(Learn(), lesson(name, level, language, other="de"))
    while not play.outcome:
        card, question = ShownMessage.drawn(play.screen), play.state.question
        card.assert_fits()
        assert question.item.text not in card.text.replace("?", " ").replace(".", " ").split()
        drawn = play.screen.picture.draw(translator("en").plain)
        assert list(drawn.spots) == card.buttons[:-2]
        assert len(play.state.marks) != 5 or len(drawn.png()) <= 25_000
        for label in right_answers(card, language, other=play.state.lesson.other_language):
            play.do(f"answer {label}")
    assert play.outcome.score == 10


def test_every_tile_of_the_lobby_can_be_pressed_even_if_a_lesson_has_the_learners_name():
    tiles = {name: Button(title(name), "") for name in LESSONS} | {"counting": Button("Mia", "")}
    home = lobby.Lobby(
        go_on=Button(Text("learn-continue"), ""),
        next_up=Text("learn-review"),
        next_emoji="🐣",
        lessons=tiles,
        path=Button(title("path"), ""),
        level="easy",
        learner="Mia",
        not_me=Button(Text("learn-not-me", name="Mia"), "", emoji="🦊"),
    )
    names = lobby.names([Button("Mia", "", emoji="🦊"), Button("李", "", emoji="🐼")], 0, str)
    for screen in (lobby.lessons(home), names):
        assert sorted(screen.picture.draw(translator("de").plain).spots) == sorted(
            ShownMessage.drawn(screen, "de").buttons
        )


@pytest.mark.parametrize("typed", [["b", "ä", "r"], ["BÄR"], ["bar"], ["der Bär."], ["b", "bär"]])
def test_a_word_is_spelt_by_tiles_or_typed(typed):
    play = asking(BEAR)
    for text in typed:
        play.do(f"answer {text}")
    assert play.state.marks == (0,)


def test_a_tile_can_be_used_again_and_a_misspelt_word_is_a_miss():
    play = asking(Question(Item("spell", "eel"), tuple("lexot"), tuple("eel"), shown=("EEL",)))
    for text in ("e", "e", "l", "eal"):
        play.do(f"answer {text}")
    assert (play.state.marks, play.state.misses, play.state.found) == ((0,), 1, 1)


def test_a_typed_noun_needs_no_article():
    play = asking(
        Question(Item("word", "île"), ("l'île", "le lit", "la clé", "les os"), ("l'île",), scene=Scene(("🏝️",)))
    )
    for text in ("ile", "L’île"):
        play.do(f"answer {text}")
    assert play.state.marks == (0, 0)


def meaning_among(*choices):
    return Question(Item("meaning", "word"), choices, choices[:1], meaning=choices[0])


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("run", "to run"),
        ("to run", "run"),
        ("big", "big, large"),
        ("Large", "big; large"),
        ("large, big", "big, large"),
        ("fast", "fast/quick"),
        ("floor", "(the) floor"),
        ("the floor", "(the) floor"),
        ("bank", "bank (of a river)"),
        ("colour", "colo(u)r"),
    ],
)
def test_one_sense_of_an_answer_is_enough_and_its_small_words_do_not_matter(typed, meaning):
    play = asking(meaning_among(meaning, "to walk", "small, little", "(the) door"))
    play.do(f"answer {typed}")
    assert play.state.marks == (0,)


@pytest.mark.parametrize("typed", ["bank", "3", "1", "to", "big, small"])
def test_a_part_that_fits_two_answers_or_is_no_sense_of_one_costs_nothing(typed):
    play = asking(meaning_among("bank (money), big", "bank (river), small", "3/4", "1,000"))
    assert "You still have your try" in play.refusal(f"answer {typed}")


@pytest.mark.parametrize("other", ["car", "the car", "(a) car", "Automobile", "auto, car"])
def test_two_entries_that_share_a_sense_never_meet_on_a_card(other):
    own = [Word("coche", meaning="car/automobile"), Word("auto", meaning=other), Word("más", meaning="+")]
    for kind, word, seed in product(("meaning", "term"), own[:2], range(5)):
        choices = set(meanings.question(kind, word, own, built_in("es", "en"), Random(seed)).choices)
        assert len(choices & {"coche", "auto", "car/automobile", other}) == 1


def test_an_open_lesson_from_the_former_english_path_goes_on_and_promises_no_stars():
    letter = {"item": ["letter", "S"], "choices": list("SATP"), "answer": ["S"], "shown": ["s"], "meaning": "sun"}
    questions = [letter | {"scene": {"things": ["☀️"]}, "is_new": not number} for number in range(10)]
    stage = {"number": 1, "emoji": "🐣", "tallies": {"letter:S": [0, 0, 0]}, "is_last": False}
    stored = {"lesson": {"name": "path", "level": "easy", "language": "en", "questions": questions, "stage": stage}}
    play = Play(Learn(), msgspec.convert(Learn().upgrade(stored, 2), LessonState).lesson)
    for action in ("next", *["answer S"] * 10):
        assert play.screen.picture.draw(translator("en").plain).speech.say
        play.do(action)
    assert (play.outcome.score, play.state.stage_stars) == (10, 0)


def test_a_miss_is_in_the_result_of_a_lesson_that_is_stopped_at_once():
    play = asking(DOG)
    play.do("answer dig")
    play.do("stop")
    assert (play.outcome.void, play.outcome.detail.answers) == (False, ((DOG.item, False),))


def test_a_racer_is_never_told_an_answer_that_they_did_not_find():
    play = Play(Learn(), quiz("hard", "en", [], Random(0)))
    for number in range(10):
        question = play.state.question
        assert play.game.progress(play.state) == Progress(0, misses=number)
        for choice in [choice for choice in question.choices if choice not in question.answer][:2]:
            play.do(f"answer {choice}")
        said = []
        drawn = play.screen.picture.draw(lambda message, said=said: said.append(message) or "-")
        assert play.text.startswith("Not this time.")
        assert Text("learn-not-this-time") in said
        assert drawn.speech is None
        assert "Stop" not in ShownMessage.drawn(play.screen).buttons
    assert (play.outcome.winners, play.outcome.score) == ((), 0)
    assert question.meaning in english(play.game.solution(play.state))


def test_a_race_on_a_short_list_tells_each_answer_once():
    words = ["because", "said", "was"]
    play = Play(Learn(), quiz_on([LessonEntry(word, kind="word", language="en") for word in words], "en", Random(0)))
    assert sorted(english(play.game.solution(play.state)).split(" · ")) == words


def test_after_two_misses_a_meaning_is_said_in_its_own_language():
    play = Play(Learn(), lesson("meanings", language="es", other="en"))
    question = play.state.question
    for choice in [choice for choice in question.choices if choice not in question.answer][:2]:
        play.do(f"answer {choice}")
    said = card_of(play.state).picture.draw(translator("en").plain).speech.say
    assert said[:2] == [("Good try! It was", ""), (question.answer[0], "en")]
