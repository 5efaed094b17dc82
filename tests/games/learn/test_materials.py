import csv
import io
from datetime import date
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.i18n import translator
from games.core import Refusal
from games.core.drawing import has_sprite
from games.core.lists import Entry, WordList
from games.learn import lessons, spreadsheet
from games.learn.entries import label, lesson_entries, read_entry
from games.learn.lookalikes import bare
from games.learn.memory import Answer, Chooser, Memory
from games.learn.progress import LearnerProgress, LessonLog, Summary
from games.learn.state import Item
from games.learn.word_lists import LessonList, read_due
from tests.support.lists import IMPORT, reading_of, table_of
from tests.support.rules import english

LISTED = [("word", "café", ("☕",)), ("sentence", "Look, a pup!", ("🐶", "⚽"))]


def read_list(content, language):
    reading = reading_of(content, IMPORT, language)
    kept = WordList("List", reading.language, tuple(entry for _, entry in reading.entries))
    faults = [(fault.row, fault.why) for fault in reading.faults]
    return SimpleNamespace(kept=kept.entries, entries=lesson_entries(kept), faults=faults)


def refusal(read, *arguments):
    with pytest.raises(Refusal) as refused:
        read(*arguments)
    return english(refused.value.reason)


@pytest.mark.parametrize(
    "content",
    [
        'café,☕\n"Look, a pup!",🐶⚽'.encode(),
        'Word,Emoji\r\ncafé,☕\r\n\r\n"Look, a pup!",🐶 ⚽\r\n'.encode("utf-8-sig"),
        "Week 3\n\nemoji;notes;text\n☕;easy;cafe\u0301\n🐶⚽;;Look, a pup!\n".encode(),
        "☕\t café \n🐶⚽\tLook, a pup!\n☕\tcafé\n".encode("utf-16"),
        "café,☕\nLook, a pup!,🐶⚽".encode(),
        '1,café,☕,\n2,"Look, a pup!",🐶⚽,\n'.encode(),
        'word,sentence,icon\ncafé,,☕\n,"Look, a pup!",🐶⚽\n'.encode(),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(content):
    found = read_list(content, "en")
    assert ([(entry.kind, entry.text, entry.art) for entry in found.entries], found.faults) == (LISTED, [])


@pytest.mark.parametrize(
    ("rows", "language", "words"),
    [
        ("cat,dog,sun", "en", "🐈 cat, 🐕 dog, ☀ sun"),
        ("cat, dog\nsun, hat", "en", "🐈 cat, 🐕 dog, ☀ sun, 🎩 hat"),
        ("kitten,cat\ncat,cat", "en", "🐈 kitten, 🐈 cat"),
        ("1. cat\n2) dog\n- pup,🐶", "en", "🐈 cat, 🐕 dog, 🐶 pup"),
        ("puppy 🐶\n🦊 Mr. Fox", "en", "🐶 puppy, 🦊 Mr. Fox"),
        ("Spelling words,Picture\npup,🐶", "en", "🐶 pup"),
        ("word,emoji\nhot air balloon,🎈", "en", "🎈 hot air balloon"),
        ("pomme de terre", "fr", "🥔 pomme de terre"),
    ],
)
def test_a_list_of_words_is_read_as_its_writer_meant(rows, language, words):
    found = read_list(rows.encode(), language)
    assert ", ".join(f"{bare(entry.art[0])} {entry.text}" for entry in found.entries if entry.kind == "word") == words
    assert not found.faults


def test_each_bad_row_is_named_by_its_number():
    rows = [
        "pup,🐶",
        "",
        "The blorp ran.",
        "fjord,🇳🇴",
        "pup,🐱",
        ",🐶",
        "Look at a pup,🐶🐶🐶🐶🐶🐶🐶",
        "tea,??",
        "x" * 25 + ",🐶",
        "pals,🐶🐱",
    ]
    faults = {row: english(fault) for row, fault in read_list("\n".join(rows).encode(), "en").faults}
    causes = [
        "needs a picture",
        "no picture for",
        "Row 1",
        "no word",
        "6 emoji",
        "CSV UTF-8",
        "room for 24",
        "one emoji",
    ]
    assert list(faults) == list(range(3, 11))
    assert all(cause in fault for cause, fault in zip(causes, faults.values(), strict=True))


def test_a_list_that_is_too_long_is_refused():
    assert "I take up to 2,500" in refusal(read_list, b"dog\n" * 2501, "en")


@pytest.mark.parametrize(("typed", "art"), [("👍🏽", "👍"), (" :dog: ", "🐕"), ("Hund", "🐕"), ("🧙‍♂️", "🧙‍♂️")])
def test_a_picture_is_an_emoji_or_the_name_of_a_pictured_word(typed, art):
    assert read_entry(Entry("Katze", picture=typed), "de").picture == art


def test_letters_that_the_card_cannot_show_are_refused():
    assert "`犬`" in refusal(read_entry, Entry("犬", picture="🐶"), "en")
    assert "`🐶`" in refusal(read_entry, Entry("My 🐶 runs."), "en")


@given(st.binary() | st.text(st.sampled_from('ab ,;\t-:"\n?1🐶\u200d\ufe0f🏽')).map(str.encode))
def test_any_file_is_refused_or_gives_entries_that_can_be_drawn(content):
    try:
        assume(table_of(content, IMPORT).is_clear)
        found = read_list(content, "en")
    except Refusal:
        return
    assert len(found.entries) == len({entry.term for entry in found.kept})
    assert all(all(map(has_sprite, entry.art)) for entry in found.entries)


@given(st.text('=+-@;," a1', min_size=1))
def test_no_cell_of_the_spreadsheet_starts_a_formula(text):
    log = LessonLog("list", "easy", "en", (Answer(Item("word", text), True, 0),), title=text)
    sheet = spreadsheet.rows(LearnerProgress("", text, Summary(text)), [log], {}, translator("en").plain).decode()
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(sheet), delimiter=separator) for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)


PAIRS = [("собака", "dog"), ("сказать", "to say, to tell"), ("Как дела?", "How are you?")]


@pytest.mark.parametrize(
    "content",
    [
        "собака\tdog\nсказать\tto say, to tell\nКак дела?\tHow are you?\n".encode(),
        "собака - dog\nсказать - to say, to tell\nКак дела? - How are you?".encode(),
        "#separator:tab\n#html:true\n#tags column:3\n<b>собака</b>[sound:s.mp3]\tdog\tpets\n"
        "сказать\tto say,<br>to tell\t\nКак дела?\tHow&nbsp;are you?\tb1\n".encode(),
        "Russian;English\r\nсобака;dog\r\nсказать;to say, to tell\r\nКак дела?;How are you?\r\n".encode("cp1251"),
        'Definition,Term\ndog,собака\n"to say, to tell",сказать\nHow are you?,Как дела?'.encode("utf-8-sig"),
        "Front\tBack\nсобака\tdog\nсказать\tto say, to tell\nКак дела?\tHow are you?".encode("utf-16"),
        'Week 3\n\n1,собака,dog\n2,сказать,"to say, to tell"\n3,Как дела?,How are you?\n'.encode(),
    ],
)
def test_pairs_read_the_same_from_a_spreadsheet_anki_or_quizlet(content):
    found = read_list(content, "en")
    assert ([(entry.text, entry.meaning) for entry in found.entries], found.faults) == (PAIRS, [])


def test_a_lone_line_above_pairs_is_a_title():
    assert [entry.text for entry in read_list(b"Verbs\ncorrer = to run\nir = to go", "es").entries] == ["correr", "ir"]


def test_a_word_with_no_picture_above_one_with_a_picture_is_no_title():
    assert [entry.text for entry in read_list("Gran\npup,🐶".encode(), "en").entries] == ["Gran", "pup"]


def test_two_cards_for_one_word_keep_both_meanings():
    [bank, _] = read_list(b"Bank\tbench\nBank\tbank\nBank\tbench\ngehen\tto go", "de").entries
    assert bank.meaning == "bench; bank"


@pytest.mark.parametrize("text", ["the\nsaid\nwas\nsaw", "the, said, was, saw", "word\nthe\nsaid\nwas\nsaw\n"])
def test_sight_words_are_all_kept_and_get_no_picture(text):
    found = read_list(text.encode(), "en")
    assert [label(entry) for entry in found.kept] == ["the", "said", "was", "saw"]
    assert [label(entry) for entry in read_list(b"hammer\nsaw", "en").kept] == ["🔨 hammer", "🪚 saw"]


@pytest.mark.parametrize(
    ("typed", "day"), [("", 8), ("0", 1), ("manana", 2), (" 14 ", 15), ("2027-03-05", 5), ("2027/3/9", 9)]
)
def test_a_due_date_is_a_date_or_a_number_of_days(typed, day):
    assert read_due(typed, date(2027, 3, 1), {"Mañana": 1}) == date(2027, 3, day)


@pytest.mark.parametrize("typed", ["3/4", "2027-02-28", "2027-02-30", "999", "3 weeks"])
def test_a_due_date_that_is_unclear_or_past_is_refused(typed):
    assert "such as 2027-03-08" in refusal(read_due, typed, date(2027, 3, 1), {})


@given(
    st.lists(
        st.lists(st.sampled_from(["cat", "dog", "saw", "🐶", "word", "meaning", "7", "", "a b c.", "Ж"]), max_size=4)
    )
)
def test_any_table_is_refused_or_gives_a_list_that_can_be_played(rows):
    content = "\n".join(map(",".join, rows)).encode()
    try:
        entries = read_list(content, "en").entries if table_of(content, IMPORT).is_clear else []
    except Refusal:
        return
    if entries:
        lesson = lessons.from_list(LessonList("List", "en", entries), set(), Chooser(Memory(), 0, Random(0)), "en")
        assert len(lesson.questions) == 10
        for question in lesson.questions:
            assert set(question.answer) <= set(question.choices)
            assert len(set(question.choices)) == len(question.choices)
