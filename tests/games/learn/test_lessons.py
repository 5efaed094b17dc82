from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.drawing import has_sprite
from games.core.languages import LANGUAGES, nouns
from games.learn.kin import KIN, are_kin, bare
from games.learn.lessons import compose
from games.learn.sentences import patterns
from games.learn.state import LESSONS, LEVELS, PHOTO, Entry, Report

seeds, levels, languages = st.integers(), st.sampled_from(LEVELS), st.sampled_from(list(LANGUAGES))
few = settings(max_examples=25)


def asked(lesson, level="easy", language="en", *, entries=(), past=(), seed=0):
    return compose(lesson, level, LANGUAGES[language], entries, past, Random(seed))


def report(questions, missed=(), language="en"):
    return Report("", "", language, "", tuple((question.item, question not in missed) for question in questions))


def texts(questions):
    return [question.item.text for question in questions]


def test_there_are_300_pictured_words_and_100_sentences():
    assert all(sum(has_sprite(noun.emoji) for noun in nouns(language)) >= 300 for language in LANGUAGES)
    assert all(sum(map(len, patterns(level))) >= 100 for level in LEVELS)


@given(st.sampled_from(LESSONS), levels, languages, seeds)
def test_a_lesson_is_ten_different_questions_with_different_choices(lesson, level, language, seed):
    questions = asked(lesson, level, language, seed=seed)
    assert len(set(texts(questions))) == len(questions) == 10
    for question in questions:
        assert set(question.answer) <= set(question.choices)
        assert len(set(question.choices)) == len(question.choices) >= 3
        assert len(set(question.pictures)) == len(question.pictures)


@few
@given(levels, languages, seeds)
def test_easy_words_have_up_to_four_letters_and_hard_ones_more(level, language, seed):
    words = [word for question in asked("picture-to-word", level, language, seed=seed) for word in question.choices]
    assert {sum(map(str.isalpha, word)) <= 4 for word in words} == {level == "easy"}


@few
@given(levels, languages, seeds)
def test_no_two_pictures_of_a_question_could_be_mistaken_for_each_other(level, language, seed):
    for question in asked("word-to-picture", level, language, seed=seed):
        assert not any(are_kin(a.things[0], b.things[0]) for a, b in combinations(question.pictures, 2))


def test_the_look_alike_groups_hold_only_pictured_words():
    assert set().union(*KIN) <= {bare(noun.emoji) for noun in nouns("en")}


@pytest.mark.parametrize("entry", [Entry("word", "dug", ("🐶",), "en"), Entry("word", "dig", ("🐕",), "en")])
def test_a_teachers_dog_never_meets_the_built_in_one(entry):
    assert not any("dog" in asked("picture-to-word", entries=[entry], seed=seed)[0].choices for seed in range(30))


def test_wrong_words_often_start_like_the_right_one():
    questions = [question for seed in range(10) for question in asked("picture-to-word", seed=seed)]
    assert sum(sum(word[0] == q.item.text[0] for word in q.choices) > 1 for q in questions) > 50


@few
@given(levels, seeds)
def test_no_one_noun_gives_a_sentence_away(level, seed):
    for question in asked("sentences", level, seed=seed):
        for art in {*question.scene.things, question.scene.base} - {""}:
            assert sum(art in (*picture.things, picture.base) for picture in question.pictures) >= 2


def test_hard_adds_small_letters_order_and_first_letters():
    kinds = [{question.item.kind for question in asked("alphabet", level)} for level in LEVELS]
    assert kinds == [{"key"}, {"key", "small", "after", "initial"}]


@pytest.mark.parametrize(("level", "highest"), [("easy", 10), ("hard", 20)])
def test_counting_asks_three_ways_up_to_the_levels_limit(level, highest):
    lessons = [asked("counting", level, seed=seed) for seed in range(30)]
    assert all({question.item.kind for question in lesson} == {"count", "next", "order"} for lesson in lessons)
    assert max(int(choice) for lesson in lessons for question in lesson for choice in question.choices) == highest


@pytest.mark.parametrize("level", LEVELS)
def test_the_next_number_is_not_the_only_new_one_on_offer(level):
    for seed in range(30):
        for question in asked("counting", level, seed=seed):
            assert not set(question.shown) & set(question.choices)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("lesson", LESSONS)
def test_missed_items_come_back_in_the_next_lesson(lesson, level):
    first = asked(lesson, level)
    second = asked(lesson, level, past=[report(first, missed=first[:3])], seed=1)
    assert {question.item for question in first[:3]} <= {question.item for question in second}


def test_a_word_that_has_been_mastered_waits_its_turn():
    first = asked("word-to-picture")
    past = [report(first), report(first, missed=first)]
    assert not set(texts(first)) & set(texts(asked("word-to-picture", past=past)))


def test_new_words_lead_newest_first_and_then_keep_to_their_level():
    entries = [Entry("word", word, ("🐶",), "en") for word in ("pup", "poodle", "Rex")]
    first = asked("word-to-picture", entries=entries)
    assert texts(first)[:3] == ["Rex", "poodle", "pup"]
    assert "poodle" not in texts(asked("word-to-picture", entries=entries, past=[report(first, missed=first[:3])]))
    assert "pup" not in texts(asked("word-to-picture", language="fr", entries=entries))


def test_a_long_list_of_hard_words_does_not_flood_an_easy_lesson():
    entries = [Entry("word", f"poodle{letter}", ("🐶",), "en") for letter in "abcdefghijkl"]
    assert sum(text.startswith("poodle") for text in texts(asked("word-to-picture", entries=entries))) == 3


@pytest.mark.parametrize(
    ("lesson", "kind", "language"), [("word-to-picture", "word", "en"), ("sentences", "sentence", "")]
)
def test_a_photo_is_shown_among_other_photos(lesson, kind, language):
    entries = [Entry(kind, name, (PHOTO + name,), language) for name in ("Mum", "Dad")]
    assert sum(scene.things[0].startswith(PHOTO) for scene in asked(lesson, entries=entries)[0].pictures) == 2
