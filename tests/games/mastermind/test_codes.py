import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core import Refusal
from games.mastermind.codes import SHAPES, Clue, Mark, mark, read, ruled_out_by
from tests.support.rules import english

FEEDBACK = [json.loads(line) for line in Path(__file__).with_name("feedback.jsonl").read_text().splitlines()]
EASY = SHAPES["easy"]
sixes = st.text("0123", min_size=6, max_size=6)


def test_the_four_difficulties():
    assert SHAPES == {"easy": (4, 8), "medium": (4, 10), "hard": (5, 10), "very-hard": (6, 10)}


def test_marks_agree_with_all_the_known_answers():
    assert len(FEEDBACK) == 300
    assert [mark(row["code"], row["guess"]) for row in FEEDBACK] == [(row["exact"], row["near"]) for row in FEEDBACK]


def test_no_digit_is_counted_twice():
    assert mark("1123", "3111") == Mark(exact=1, near=2)


@given(sixes, sixes)
def test_a_mark_is_what_crossing_off_digits_gives(code, guess):
    unmatched = [(one, other) for one, other in zip(code, guess, strict=True) if one != other]
    spare = [one for one, _ in unmatched]
    for _, digit in unmatched:
        if digit in spare:
            spare.remove(digit)
    assert mark(code, guess) == mark(guess, code) == (6 - len(unmatched), len(unmatched) - len(spare))


def test_the_first_clue_that_a_code_contradicts_is_named():
    clues = [Clue("0011", Mark(0, 0)), Clue("2233", Mark(1, 0))]
    assert [ruled_out_by(code, clues) for code in ("0456", "4567", "2456")] == [1, 2, None]


@pytest.mark.parametrize(
    "typed",
    ["0124", " 0 1 2 4 ", "0,1,2,4", "0, 1, 2, 4.", "0-1–2-4", "`0124`", "||0124||", "[0, 1, 2, 4]", "“0124”",
     "0124?", "¡0124!", "０１２４", "٠١٢٤", "0️⃣1️⃣2️⃣4️⃣", "\ufeff01\u200b24\r\n", "0\u00a01\t2\n4"],
)  # fmt: skip
def test_a_code_is_read_as_people_type_it(typed):
    assert read(typed, EASY) == "0124"


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("", "That has no digits."),
        ("123", "That has 3 digits."),
        ("12345", "That has 5 digits."),
        ("1238", "8 is too high for this difficulty."),
        ("9889", "8 and 9 are too high for this difficulty."),
        ("O123", "That has something other than digits in it."),
        ("@everyone", "That has something other than digits in it."),
        ("1" * 6000, "That is far too long."),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_code_is_told_its_fault_and_what_is_expected(typed, fault):
    with pytest.raises(Refusal) as refused:
        read(typed, EASY)
    assert english(refused.value.reason) == f"{fault} A code here is 4 digits from 0 to 7, such as `0527`."


@given(st.text() | st.text("0189 ,²٣", max_size=8), st.sampled_from(list(SHAPES.values())))
def test_any_text_is_a_code_or_is_refused(typed, shape):
    try:
        code = read(typed, shape)
    except Refusal as refusal:
        assert read(shape.example, shape) in english(refusal.reason)
    else:
        assert shape.code(int(code, shape.base)) == code
