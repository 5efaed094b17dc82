import pytest

from games.core.decency import gives_away, has_slur
from games.core.languages import LANGUAGES, nouns
from games.hangman.state import DIFFICULTIES
from games.hangman.words import graded


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_slur_is_found_however_it_is_typed(language):
    assert language.slurs
    for slur in language.slurs:
        for typed in (slur.upper(), f"you {slur}!", f"||{slur}||", f"_{slur}_", " ".join(slur), "\u200b".join(slur)):
            assert has_slur(typed), typed


@pytest.mark.parametrize("text", ["Scunthorpe", "gato negro", "en retard", "raccoon", "spice", "damn", "go ok now", ""])
def test_innocent_text_and_mere_swearing_pass(text):
    assert not has_slur(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_shipped_word_is_a_slur(language):
    words = [word for level in DIFFICULTIES for word in graded(language, level)]
    assert not any(map(has_slur, [*words, *(noun.word for noun in nouns(language))]))


def test_a_server_adds_whole_words_and_phrases():
    extra = ["turnip", "bad-egg", "?"]
    assert has_slur("A TÜRNIP!", extra)
    assert has_slur("you bad  egg", extra)
    assert not has_slur("turnips and a bad eggplant?", extra)


@pytest.mark.parametrize(
    ("clue", "secret"),
    [
        ("It is a Cat.", "CAT"),
        ("c-a-t", "CAT"),
        ("two cats", "CAT"),
        ("cafe", "CAFÉ"),
        ("icecream van", "ICE CREAM"),
        ("sun flower", "SUNFLOWER"),
        ("try 1 2 3 4", "1234"),
    ],
)
def test_a_clue_that_holds_the_secret_gives_it_away(clue, secret):
    assert gives_away(clue, secret)


@pytest.mark.parametrize(("clue", "secret"), [("education", "CAT"), ("cream", "ICE CREAM"), ("is", "I"), ("", "CAT")])
def test_a_part_of_a_word_gives_nothing_away(clue, secret):
    assert not gives_away(clue, secret)
