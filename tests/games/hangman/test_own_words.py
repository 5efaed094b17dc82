import csv
import io
from itertools import islice, product
from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.i18n import NAMES, translator
from games.core import Refusal, Screen
from games.core.folding import tidy
from games.hangman import own_words
from games.hangman.letters import CLUE_LIMIT, GREEK, RUSSIAN, UKRAINIAN, read_secret
from tests.support.rules import english
from tests.support.screens import ShownMessage

BARE = {"OTTER": "", "CAFÉ": "", "ICE CREAM": ""}
CLUED = {"OTTER": "swims, dives", "CAFÉ": "coffee", "ICE CREAM": ""}


def read(content):
    words, report = own_words.read(content if isinstance(content, bytes) else content.encode(), ascii_uppercase)
    return words.clues, english(report)


def refusal(content):
    with pytest.raises(Refusal) as refused:
        read(content)
    return english(refused.value.reason)


@pytest.mark.parametrize(
    "content",
    [
        "otter\ncafé\nice cream",
        "\ufeff Otter \r\n\r\nCAFE\u0301\r\n\r\nice\u00a0cream\r\n",
        "otter\ncafé\nice cream".encode("cp1252"),
        "otter\ncafé\nice cream".encode("utf-16"),
        "otter, café, ice cream",
        "otter; café; ice cream;",
        "otter,\ncafé,\nice cream,",
        "Words\notter\ncafé\nice cream",
        "Our list\n\nword\notter\ncafé\nice cream",
        "Our list\n\notter\ncafé\nice cream",
        "Our list\n\notter, café, ice cream",
        "Spelling, week two:\notter\ncafé\nice cream",
        "otter\n# to eat\ncafé\nice cream",
        "1. otter\n2. café\n3) ice cream",
        "- otter\n* café\n• ice cream",
        "```csv\notter\ncafé\nice cream\n```",
        "words\notter, café, ice cream\notter",
        "1 otter\n2 café\n3 ice cream",
        "1.otter\n2.café\n3)ice cream",
        "Sure!\n```\notter\ncafé\nice cream\n```\nHave fun.",
        '{"description": "things", "words": ["otter", "café", "ice cream"]}',
        '[{"name": "otter"}, {"name": "café"}, {"name": "ice cream"}]',
    ],
)
def test_words_are_read_however_they_are_laid_out(content):
    assert read(content)[0] == BARE


@pytest.mark.parametrize(
    "content",
    [
        'otter,"swims, dives"\ncafé,coffee\nice cream',
        "otter, swims, dives\ncafé, coffee\nice cream",
        "otter;swims, dives\ncafé;coffee\nice cream;",
        "otter\tswims, dives\ncafé\tcoffee\nice cream",
        "otter: swims, dives\ncafé - coffee\nice cream",
        "word,clue\notter,swims, dives\ncafé,coffee\nice cream",
        "Hint;Notes;WORD\nswims, dives;x;otter\ncoffee;;café\n;;ice cream",
        "#;Wort;Hinweis (optional)\n1;otter;swims, dives\n2;café;coffee\n3;ice cream",
        "1;otter;swims, dives\n2;café;coffee\n3;ice cream",
        "Week two;\nby Ms Lee;\nmot;définition\notter;swims, dives\ncafé;coffee\nice cream;",
        "otter (swims, dives)\ncafé (coffee)\nice cream",
        "Слово;Подсказка\notter;swims, dives\ncafé;coffee\nice cream",
        "Λέξη;Ορισμός\notter;swims, dives\ncafé;coffee\nice cream",
        "Term\tTranslation\notter\tswims, dives\ncafé\tcoffee\nice cream",
        "hint;answer\nswims, dives;otter\ncoffee;café\n;ice cream",
        "#separator:tab\n#html:true\n#tags column:3\notter\tswims,<br>dives\tzoo\ncafé\t<i>coffee</i>\t\nice cream",
        "| Word | Clue |\n|---|---|\n| **otter** | swims, dives |\n| café | coffee |\n| ice cream | |",
        '[{"clue": "swims, dives", "word": "otter"}, {"word": "café", "clue": "coffee"}, {"word": "ice cream"}]',
    ],
)
def test_clues_are_read_however_they_are_laid_out(content):
    assert read(content)[0] == CLUED


@pytest.mark.parametrize("content", ["question\nanswer\nriddle", "question, answer, riddle"])
def test_a_word_that_could_be_a_heading_is_kept_among_other_words(content):
    assert list(read(content)[0]) == ["QUESTION", "ANSWER", "RIDDLE"]


@pytest.mark.parametrize("first", ["answer", "Secret", "term", "Lösung"])
def test_a_first_word_that_could_be_a_heading_is_kept(first):
    assert list(read(f"{first}\notter")[0]) == [first.upper(), "OTTER"]
    assert read(f"{first},a clue\notter,swims")[0] == {first.upper(): "a clue", "OTTER": "swims"}


def test_a_lone_heading_is_named_in_the_report():
    assert "not played: `word`" in read("word\notter")[1]


def test_entries_keep_their_digits_and_marks():
    entries = ["Apollo 13", "Apollo 11", "Mr. Bean", "Tom & Jerry", "101 Dalmatians", "2.5 men", "3:10 to Yuma"]
    assert list(read("\n".join(entries))[0]) == [entry.upper() for entry in entries]


@pytest.mark.parametrize(
    ("text", "encoding", "alphabet"),
    [("слон\nёж", "cp1251", RUSSIAN), ("слон\nїжак", "utf-8", UKRAINIAN), ("γάτα\nψάρι", "cp1253", GREEK)],
)
def test_a_list_gets_the_keyboard_of_its_own_alphabet(text, encoding, alphabet):
    words, _ = own_words.read(text.encode(encoding), ascii_uppercase)
    assert (list(words.clues), words.alphabet) == (text.upper().split(), alphabet)


def test_twenty_thousand_words_are_kept():
    words = ["".join(letters) for letters in islice(product("BCDFGHJKLMNP", repeat=4), 20_000)]
    assert list(read("\n".join(words))[0]) == words


def test_the_report_accounts_for_every_row():
    rows = ["Week two", "word,clue", "otter,swims", "猫", "", "Otter", ",lost", f"heron,{'x' * 101}", "t-rex"]
    assert read("\n".join(rows))[1].splitlines() == [
        "It has 2 words, 1 with a clue. It begins: `OTTER`, `T-REX`",
        "Taken as a title, and not played: `Week two`",
        "One repeated word was dropped.",
        "⚠️ These were left out. To put them in, fix the file and add it again under the same name.",
        "- Row 4, `猫`: The board cannot show or play `猫`. Use digits, common marks, and the letters of one alphabet:"
        " Latin, Russian, Ukrainian or Greek.",
        '- Row 7, `…`: That has no letters to guess. Try a word or a phrase, such as "ice cream".',
        "- Row 8, `heron`: Its clue has 101 characters, and the board has room for 100.",
        "To play it, choose it as the category in `/hangman start`.",
    ]


def test_a_column_of_unknown_meaning_is_named_and_not_shown_to_players():
    clues, report = read("word,notes\notter,too hard for Bob")
    assert clues == {"OTTER": ""}
    assert "not used: `notes`" in report


@pytest.mark.parametrize("row", ['"heron', 'heron,"tall'])
def test_an_open_quotation_mark_does_not_swallow_rows_unnoticed(row):
    clues, report = read(f"otter\n{row}\nbadger\n")
    assert list(clues) == ["OTTER"]
    assert "Row 2" in report
    assert "quotation mark" in report


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("word,clue\n", "no word to play"),
        ("# to do\n", "no word to play"),
        ("猫\n123", "Row 2, `123`: That has no letters"),
        ("otter,swims,animals\nheron,wades,birds", "Row 1 has more than two columns"),
        pytest.param("otter\n" * 20_001, "20,001 entries, and a list can have 20,000", id="rows"),
        pytest.param("otter," * 20_001, "20,001 entries", id="cells"),
    ],
)
def test_a_file_that_gives_no_list_is_told_why(content, why):
    assert why in refusal(content)


@pytest.mark.parametrize("language", NAMES)
def test_the_longest_report_fits_a_message(language):
    rows = (
        ["T" * 500] * 9 + ["word," + ",".join(["n" * 99] * 20), "otter", "otter"] + ["あいうえおかきくけこ" * 6] * 900
    )
    _, report = own_words.read("\n".join(rows).encode(), ascii_uppercase)
    ShownMessage.drawn(Screen([report]), language).assert_fits()
    assert "892" in translator(language).plain(report)


@given(
    st.dictionaries(st.text("ABCD", min_size=1, max_size=9), st.text('ab,;:" ', max_size=9).map(tidy), min_size=1),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_a_spreadsheet_saves_is_read_back(clues, separator, encoding):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([("Word", "Clue"), *clues.items()])
    assert read(saved.getvalue().encode(encoding))[0] == clues


PIECES = [*',;\t\n\n":-#1 é()[]{}|жω\u0301ﷺ', "word", "clue", "answer", "cat", "1 ", "2 ", "```", "<br>", '"word"']


@given(st.binary(max_size=60) | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_file_gives_playable_words_or_a_refusal(content):
    try:
        clues, _ = read(content)
    except Refusal as refused:
        assert english(refused.reason)
    else:
        assert clues
        assert all(read_secret(word, ascii_uppercase) and len(clue) <= CLUE_LIMIT for word, clue in clues.items())
