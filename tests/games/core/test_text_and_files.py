import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core import Refusal
from games.core.files import read_rows
from games.core.folding import LONGEST, fold, matching, tidy

ROWS = [["word", "clue"], ["café", "hot, black"], ["otter", "swims"]]
CSV = 'word,clue\ncafé,"hot, black"\notter,swims\n'


@pytest.mark.parametrize("typed", ["CAFÉ crème", " cafe\u0301  Creme\n", "ｃａｆｅ\u00a0cre\u200bme"])
def test_text_folds_however_it_was_typed(typed):
    assert fold(typed) == "cafe creme"


@given(st.text())
def test_folded_text_has_single_spaces_between_its_words(text):
    assert fold(text) == " ".join(fold(text).split())


@pytest.mark.parametrize("typed", ["a" + "\u0301\u0316" * 20_000, "ﷺ" * 6000, "ﷺ" * 200, "cat" + " " * 5000])
def test_text_that_is_too_long_stays_too_long_and_matches_nothing(typed):
    for result in (tidy(typed), fold(typed), tidy(tidy(typed))):
        assert len(result) > LONGEST
        assert set(result) == {"…"}
    assert matching(typed, {1: ["a", "cat", "ﷺ"]}) == []


def test_a_joined_emoji_stays_whole():
    assert tidy("a\u200db 👩\u200d🔧") == "ab 👩\u200d🔧"


def test_an_exact_name_beats_a_part_of_one():
    levels = {"hard": ["Hard"], "very-hard": ["Very Hard"]}
    assert matching("HARD", levels) == ["hard"]
    assert matching("very", levels) == ["very-hard"]
    assert matching("ar", levels) == ["hard", "very-hard"]


@pytest.mark.parametrize(
    "content",
    [
        CSV.encode("utf-8-sig"),
        CSV.encode("utf-16"),
        CSV.replace("\n", "\r\n").encode("cp1252"),
        CSV.replace("\n", "\r\r").encode(),
        "word;clue\ncafé;hot, black\n;\notter; swims".encode(),
        "sep=\t\nword\tclue\ncafé\thot, black\notter\tswims".encode(),
    ],
)
def test_rows_read_the_same_however_they_were_saved(content):
    assert [row for _, row in read_rows(content)] == ROWS


@given(st.binary() | st.text(alphabet='a,;"\n\t sep=').map(str.encode))
def test_any_file_is_read_or_refused(content):
    try:
        assert all(any(row) for _, row in read_rows(content))
    except Refusal as refusal:
        assert refusal.reason.key.startswith("file-")
