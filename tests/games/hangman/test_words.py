from fnmatch import filter as matches
from pathlib import Path
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import translator
from games.core.folding import fold
from games.core.languages import LANGUAGES
from games.hangman.letters import keys, read_secret
from games.hangman.state import DIFFICULTIES
from games.hangman.words import category_name, freshest, graded, lexicon
from scripts.grade_words import grades, misses

each_language = pytest.mark.parametrize("language", LANGUAGES)


def shipped(language):
    return [
        word for levels in lexicon(language).categories.values() for held in levels.values() for word in held.split()
    ]


@each_language
def test_a_language_has_plenty_of_words_and_none_twice(language):
    words = shipped(language)
    assert len(set(words)) == len(words) >= (1500 if language == "en" else 600)


@each_language
def test_every_word_is_stored_as_it_is_played(language):
    assert [word for word in shipped(language) if read_secret(word, LANGUAGES[language].alphabet) != word] == []


@each_language
def test_every_category_has_a_name_and_words_of_each_difficulty(language):
    categories = lexicon(language).categories
    assert len(categories) <= 24
    for category in categories:
        named = fold(translator(language).plain(category_name(category))).replace(",", "").split()
        for difficulty in DIFFICULTIES:
            words = graded(language, difficulty, category)
            assert len(words) >= 10
            assert [word for word in words if fold(word) in named] == [], "the board would give these away"


@each_language
def test_no_denied_word_is_shipped(language):
    _comment, listed = (Path(__file__).with_name("denied") / f"{language}.txt").read_text("utf-8").split("\n", 1)
    denied = fold(listed).split()
    words = [fold(word) for word in shipped(language)]
    assert denied
    assert [word for pattern in denied for word in matches(words, pattern)] == []


@each_language
def test_the_lists_are_graded_by_the_stated_rule(language):
    stored = {word: difficulty for difficulty in DIFFICULTIES for word in graded(language, difficulty)}
    assert stored == grades(shipped(language), LANGUAGES[language].alphabet)


def test_grading_counts_the_misses_until_three_quarters_of_a_word_show():
    assert misses("TEAZ", "ETAOZ") == 0
    assert misses("JAZZ", "ETAOZNJ") == 3


def test_harder_words_cost_more_misses_to_someone_who_knows_only_etaoin_shrdlu():
    order = "ETAOINSHRDLUCMFWYPVBGKQJXZ"
    easy, medium, hard = (mean(misses(keys(w, order), order) for w in graded("en", level)) for level in DIFFICULTIES)
    assert easy + 2 < medium < hard - 2


@given(st.integers(2, 30), st.integers())
def test_no_word_comes_again_until_all_have_come_and_then_not_soon(count, seed):
    words, played, rng = [f"W{number}" for number in range(count)], [], Random(seed)
    for _ in range(3 * count):
        word = freshest(words, played, rng)
        assert word not in (played if len(played) < count else played[-(count // 2) :])
        played.append(word)
