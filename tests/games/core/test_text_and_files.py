import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.files import ENCODINGS, read_text
from games.core.folding import LONGEST, fold, matching, tidy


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
    ("text", "encoding"),
    [
        ("слон", "cp1251"),
        ("Слон\nкот\nсобака\nёж", "cp1251"),
        ("кіт\nїжак\nведмідь", "cp1251"),
        ("слон - elephant", "cp1251"),
        ("γάτα\nσκύλος\nάλογο", "cp1253"),
        ("żółw\nłoś\nkoń", "cp1250"),
        ("kůň\nželva\nmedvěd", "cp1250"),
        ("kígyó\nőz\ntücsök", "cp1250"),
        ("été", "cp1252"),
        ("à côté\nélève\ncœur", "cp1252"),
        ("chèvre", "cp1252"),
        ("niño\n¿qué?", "cp1252"),
        ("Bär\nStraße", "cp1252"),
        ("maçã\npão", "cp1252"),
        ("piñata\ncrème brûlée\nKäse\nsmørrebrød\nice cream", "cp1252"),
        ("l’eau\nwait—what…\n£5 “off”", "cp1252"),
        ("café\nélève\nhôpital", "mac_roman"),
        ("rábano\ncamaleón\nniño", "mac_roman"),
        ("Eisbär\nDübel", "mac_roman"),
        ("café\nélève\nhôpital", "cp850"),
        ("melodía\nmuñeca", "cp850"),
        ("Bäcker\nLöwe\nHügel", "cp850"),
        ("otter\ncafé", "utf-16-le"),
        ("слон\nкот", "utf-16-be"),
    ],
)
def test_a_short_list_in_an_old_encoding_is_read_right(text, encoding):
    assert read_text(text.encode(encoding), ENCODINGS) == text
