from itertools import combinations, permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.drawing import fit, has_sprite
from games.core.languages import LANGUAGES, nouns
from games.learn import lessons, lobby
from games.learn.course import scenes
from games.learn.entries import LessonEntry
from games.learn.lookalikes import LOOKALIKES, bare, look_alike
from games.learn.memory import Answer, Memory
from games.learn.sentences import patterns
from games.learn.state import LESSONS, LEVELS, PHOTO, Item
from tests.support.lessons import lesson

seeds, levels, languages = st.integers(), st.sampled_from(LEVELS), st.sampled_from(list(LANGUAGES))
few = settings(max_examples=25)


def asked(*arguments, **how):
    return lesson(*arguments, **how).questions


def after(questions, missed=(), memory=None, at=1):
    return (memory or Memory()).after([Answer(question.item, question not in missed, at) for question in questions])


def own(text, art="🐶", *, at=0, language="en", **how):
    return LessonEntry(text, (art,) if art else (), kind="word", language=language, added_at=at, **how)


def photos(*names, kind="word", digests=None):
    language = "en" if kind == "word" else ""
    pairs = zip(names, digests or names, strict=True)
    return [LessonEntry(name, (PHOTO + digest,), kind=kind, language=language) for name, digest in pairs]


def texts(questions):
    return [question.item.text for question in questions]


def test_there_are_300_pictured_words_and_100_sentences():
    assert all(sum(has_sprite(noun.emoji) for noun in nouns(language)) >= 300 for language in LANGUAGES)
    assert all(sum(map(len, patterns(level, code))) >= 100 for level in LEVELS for code in LANGUAGES)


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
    words = texts(asked("picture-to-word", level, language, seed=seed))
    assert {sum(map(str.isalpha, word)) <= 4 for word in words} == {level == "easy"}


@few
@given(levels, languages, seeds)
def test_no_two_pictures_of_a_question_could_be_mistaken_for_each_other(level, language, seed):
    for question in asked("word-to-picture", level, language, seed=seed):
        assert not any(look_alike(a.things[0], b.things[0]) for a, b in combinations(question.pictures, 2))


def test_the_look_alike_groups_hold_only_pictured_words():
    assert set().union(*LOOKALIKES) <= {bare(art) for scene in scenes("en").values() for art in scene.things}


@pytest.mark.parametrize("entry", [own("dug", "🐶"), own("dig", "🐕")])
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
    second = asked(lesson, level, memory=after(first, missed=first[:3]), now=2, seed=1)
    assert set(texts(first[:3])) <= set(texts(second))


def test_a_known_word_waits_until_it_is_about_to_be_forgotten():
    first = asked("word-to-picture")
    memory = after(first, memory=after(first))
    assert not set(texts(first)) & set(texts(asked("word-to-picture", memory=memory, now=3600)))
    assert len(set(texts(first)) & set(texts(asked("word-to-picture", memory=memory, now=30 * 86400)))) == 6


def test_new_words_lead_newest_first_and_then_keep_to_their_level():
    entries = [own("pup", at=1), own("poodle", at=2), own("Rex", at=3)]
    first = asked("word-to-picture", entries=entries)
    assert texts(first)[:3] == ["Rex", "poodle", "pup"]
    assert "poodle" not in texts(asked("word-to-picture", entries=entries, memory=after(first, first[:3], at=4)))
    assert "pup" not in texts(asked("word-to-picture", language="fr", entries=entries))


def test_a_word_that_is_added_after_it_was_met_comes_next():
    memory = Memory().after([Answer(Item("picture", "deer"), True, 5)])
    assert texts(asked("word-to-picture", entries=[own("deer", "🦌", at=6)], memory=memory, now=7))[0] == "deer"


def test_a_long_list_of_hard_words_does_not_flood_an_easy_lesson():
    entries = [own(f"poodle{letter}") for letter in "abcdefghijkl"]
    assert sum(text.startswith("poodle") for text in texts(asked("word-to-picture", entries=entries))) == 3


@pytest.mark.parametrize(("name", "kind"), [("word-to-picture", "word"), ("sentences", "sentence")])
def test_a_photo_is_never_the_odd_one_out_and_never_right_twice(name, kind):
    family = ("Mum", "Dad", "Gran", "Rex")
    assert all(scene.is_photo for scene in asked(name, entries=photos(*family, kind=kind))[0].pictures)
    for entries in (photos(*family[:2], kind=kind), photos(*family, kind=kind, digests="aabc")):
        question = asked(name, entries=entries)[0]
        assert (question.pictures, question.scene.is_photo, len(question.choices)) == ((), True, 4)
        assert set(question.choices) & set(family) == {"Mum"}


@given(seeds)
def test_a_word_with_no_picture_meets_words_of_its_size_that_sound_different(seed):
    spellings = ["there", "their", "because", "friend", "people", "ice cream"]
    for question in asked("picture-to-word", "hard", entries=[own(text, "") for text in spellings], seed=seed)[:6]:
        assert question.item.text in spellings
        assert min(map(len, question.choices)) > 4
        assert not {"there", "their"} <= set(question.choices)


def test_a_french_trombone_never_meets_a_trumpet():
    memory = Memory().after([Answer(Item("word", "trombone"), False, 1)])
    for seed in range(40):
        [question] = [
            q for q in asked("word-to-picture", "hard", "fr", memory=memory, seed=seed) if q.item.text == "trombone"
        ]
        assert ("🎺",) not in [scene.things for scene in question.pictures]


def test_a_word_with_no_picture_is_found_among_other_such_words():
    question = asked("word-to-picture", entries=[own(word, "") for word in ("saw", "was", "said")])[0]
    assert (question.item, question.scene, question.shown) == (Item("sight", "saw"), None, ("SAW",))


@pytest.mark.parametrize(
    ("language", "examples"),
    [
        ("en", ["The cat is on the box.", "Here are two rabbits and one apple.", "I see an ant and an egg."]),
        ("es", ["Dos caracoles están al lado del tren.", "El búho está debajo de la cama.", "Veo tres ranas."]),
        ("fr", ["L'abeille est sur le lit.", "Voici trois chevaux et deux pommes.", "Le singe est à côté du nuage."]),
        ("de", ["Die Kuh ist auf dem Bett.", "Da sind ein Hund und eine Torte.", "Zwei Pferde sind neben der Wolke."]),
    ],
)
def test_sentences_keep_to_their_languages_grammar(language, examples):
    assert set(examples) <= {text for level in LEVELS for pattern in patterns(level, language) for text in pattern}


def test_nouns_carry_their_articles_unless_that_would_give_the_answer_away():
    assert all(noun.article for language in ("es", "fr", "de") for noun in nouns(language))
    ours, built_in, *_ = asked("picture-to-word", language="de", entries=[own("Rex", language="de")])
    assert all(choice.split()[0] in ("der", "die", "das") for choice in built_in.choices)
    assert not any(" " in choice for choice in ours.choices)


@pytest.mark.parametrize(("language", "other"), list(permutations(LANGUAGES, 2)))
def test_meanings_work_between_any_two_languages_and_either_way_round(language, other):
    questions = asked("meanings", "hard", language, other=other)
    translations = {theirs.word: ours.word for ours, theirs in zip(nouns(language), nouns(other), strict=True)}
    assert {question.item.kind for question in questions} == {"meaning", "term"}
    for question in questions:
        assert any(
            question.meaning.endswith(word) and ours == question.item.text for word, ours in translations.items()
        )


def test_two_words_with_one_meaning_never_meet():
    pairs = {"большой": "big", "крупный": "Big, large", "дом": "house", "кот": "cat", "сад": "garden", "мир": "peace"}
    entries = [own(word, "", meaning=meaning) for word, meaning in pairs.items()]
    for seed in range(20):
        for question in asked("meanings", entries=entries, seed=seed)[:6]:
            assert set(question.choices) <= {*pairs, *pairs.values()}
            assert not {"big", "Big, large"} <= set(question.choices)
            assert not {"большой", "крупный"} <= set(question.choices)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_quiz_is_from_the_servers_own_words_if_it_has_ten(difficulty):
    entries = [own(f"mot{letter}", "", meaning=f"sense {letter}") for letter in "abcdefghij"]
    assert set(texts(lessons.quiz(difficulty, "en", entries, Random(0)).questions)) == {entry.text for entry in entries}
    fallback = texts(lessons.quiz(difficulty, "en", entries[:9], Random(0)).questions)
    assert len(set(fallback) - {entry.text for entry in entries}) == 10


def test_a_lone_definition_is_asked_among_words_of_its_own_language():
    questions = asked("meanings", entries=[own("osmosis", "", meaning="how water crosses a membrane")], other="en")
    assert texts(questions) == ["osmosis"] * 10
    assert set(questions[0].choices) - {noun.word for noun in nouns("en")} == {"how water crosses a membrane"}


@pytest.mark.parametrize("name", ["Wonderful words of the weekday", "W" * 30, "Maximiliana Wolkenstein"])
def test_a_long_name_is_whole_on_its_tile(name):
    lines = lobby.name_lines(name, 138)
    assert "".join(lines).replace(" ", "") == name.replace(" ", "")
    assert all(fit(line, 138, 22)[0] == line for line in lines)


def test_each_language_has_a_picture_of_its_own():
    assert len({lobby.LANGUAGE_EMOJI[code] for code in LANGUAGES if has_sprite(lobby.LANGUAGE_EMOJI[code])}) == 4
