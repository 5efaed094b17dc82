import csv
import io
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.i18n import translator
from games.core import Refusal
from games.core.drawing import has_sprite
from games.learn.entries import read_entry, read_list
from games.learn.kin import bare
from games.learn.photos import read_photo
from games.learn.progress import Progress, Taken, spreadsheet
from games.learn.state import Item, Report
from tests.support.rules import english

LISTED = [("word", "café", ("☕",)), ("sentence", "Look, a pup!", ("🐶", "⚽"))]


def refusal(read, *arguments):
    with pytest.raises(Refusal) as refused:
        read(*arguments)
    return english(refused.value.reason)


def saved(image, kind="PNG", **how):
    file = io.BytesIO()
    image.save(file, kind, **how)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        'café,☕\n"Look, a pup!",🐶⚽'.encode(),
        'Word,Emoji\r\ncafé,☕\r\n\r\n"Look, a pup!",🐶 ⚽\r\n'.encode("utf-8-sig"),
        "Week 3\n\nemoji;notes;text\n☕;easy;cafe\u0301\n🐶⚽;;Look, a pup!\n".encode(),
        "☕\t café \n🐶⚽\tLook, a pup!\n☕\tcafé\n".encode("utf-16"),
        '1,café,☕,a note\n2,"Look, a pup!",🐶⚽,\n'.encode(),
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
        "blorp",
        "kiwi,🇳🇿",
        "pup,🐱",
        ",🐶",
        "Look, a pup,🐶",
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
        "quotation",
        "CSV UTF-8",
        "room for 24",
        "one emoji",
    ]
    assert list(faults) == list(range(3, 11))
    assert all(cause in fault for cause, fault in zip(causes, faults.values(), strict=True))


def test_a_list_that_is_too_long_or_has_no_rows_is_refused():
    assert "I take up to 1,000" in refusal(read_list, b"dog\n" * 1002, "en")
    assert "no words under them" in refusal(read_list, b"word,emoji\n", "en")


@pytest.mark.parametrize(
    ("typed", "art"), [("👍🏽", "👍"), (" :dog: ", "🐕"), ("Hund", "🐕"), ("", "🐈"), ("🧙‍♂️", "🧙‍♂️")]
)
def test_a_picture_is_an_emoji_or_the_name_of_a_pictured_word(typed, art):
    assert read_entry("word", "Katze", typed, "de").art == (art,)


def test_letters_that_the_card_cannot_show_are_refused():
    assert "`犬`" in refusal(read_entry, "word", "犬", "🐶", "en")
    assert "`🐶`" in refusal(read_entry, "sentence", "My 🐶 runs.", "", "en")


@given(st.binary() | st.text(st.sampled_from('ab ,;"\n?1🐶\u200d\ufe0f🏽')).map(str.encode))
def test_any_file_is_refused_or_gives_entries_that_can_be_drawn(content):
    try:
        found = read_list(content, "en")
    except Refusal:
        return
    assert found.entries or found.faults
    assert all(entry.art and all(map(has_sprite, entry.art)) for entry in found.entries)


def test_a_photo_is_turned_upright_and_made_small_and_loses_its_notes():
    notes = Image.Exif()
    notes[0x0112], notes[0x010E] = 6, "12 Home Street"
    kept = read_photo(saved(Image.new("RGB", (2000, 1000)), "JPEG", exif=notes))
    assert Image.open(io.BytesIO(kept)).size == (128, 256)
    assert b"Home Street" not in kept


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("I;16", 0x8000, "PNG", 128),
        ("P", 0, "GIF", 0),
        ("RGB", "white", "WEBP", 255),
    ],
)
def test_a_picture_of_any_usual_kind_keeps_its_shade(mode, colour, kind, grey):
    kept = Image.open(io.BytesIO(read_photo(saved(Image.new(mode, (40, 40), colour), kind))))
    assert kept.getpixel((20, 20)) == pytest.approx((grey,) * 3, abs=2)


@pytest.mark.parametrize("side", [6000, 60_000])
def test_a_small_file_that_would_unpack_to_too_many_pixels_is_refused(side):
    png = saved(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    bomb = png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]
    assert "25 million pixels" in refusal(read_photo, bomb)


@given(st.sampled_from(["PNG", "JPEG", "GIF", "WEBP"]), st.integers(0, 300), st.binary(max_size=8))
def test_a_damaged_picture_is_refused_or_still_read(kind, at, damage):
    whole = saved(Image.radial_gradient("L").resize((24, 24)), kind)
    try:
        kept = read_photo(whole[:at] + damage + whole[at + 8 :])
    except Refusal:
        return
    assert Image.open(io.BytesIO(kept)).format == "JPEG"


@given(st.text('=+-@;," a1', min_size=1))
def test_no_cell_of_the_spreadsheet_starts_a_formula(text):
    lesson = Taken(0, Report("alphabet", "easy", "en", text, ((Item("word", text), True),)))
    sheet = spreadsheet([Progress(text, text, [lesson])], translator("en").plain).decode("utf-8-sig")
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(sheet), delimiter=separator) for cell in row]
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
