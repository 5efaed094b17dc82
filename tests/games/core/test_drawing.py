import io
import json

import pytest
from PIL import Image

from games.core.drawing import Card, Palette, drawable, fit, frame, has_sprite, text_width, wide_card
from games.core.drawing.cache import ImageCache
from games.core.drawing.colours import GOLD, PAPER, TEAL, WHITE
from games.core.languages import LANGUAGES, nouns
from games.core.table import Chair, Table


@pytest.mark.parametrize("convert", [lambda image: image, Palette([(TEAL, PAPER), (TEAL, WHITE)]).index])
def test_a_picture_decodes_pixel_for_pixel(convert):
    card = Card(convert(frame(TEAL, "Title", "Status").done()))
    assert Image.open(io.BytesIO(card.png())).convert("RGB").tobytes() == card.image.convert("RGB").tobytes()


def test_spots_travel_with_the_picture():
    card = Card(frame(TEAL).done())
    card.spot("Ñ", 1, 2, 3, 4)
    assert json.loads(Image.open(io.BytesIO(card.png())).info["spots"]) == {"Ñ": [1, 2, 3, 4]}


def test_long_text_shrinks_and_then_is_cut_short():
    assert fit("Hi", 200, 40) == ("Hi", 40)
    text, size = fit("W" * 40, 200, 40)
    assert (text[-1], size) == ("…", 22)
    assert text_width(text, size) <= 200


def test_what_the_font_lacks_is_left_out():
    assert drawable("Zoé 山田 🙂 ß") == "Zoé ß"


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_language_has_its_keyboard_and_pictured_nouns(language):
    assert sorted("".join(language.keyboard)) == sorted(language.alphabet)
    assert len(nouns(language.code)) >= 300
    assert all(has_sprite(noun.emoji) and drawable(noun.word) == noun.word for noun in nouns(language.code))


def test_the_cache_drops_what_was_used_longest_ago_to_stay_within_its_budget():
    drawn = []

    @ImageCache(megabytes=1)
    def square(colour):
        drawn.append(colour)
        return Image.new("RGB", (1000, 100), colour)

    for colour in ("red", "blue", "red", "green", "red", "blue"):
        square(colour)
    assert drawn == ["red", "blue", "green", "blue"]


def footer(table):
    card = wide_card(Palette([(TEAL, PAPER), (TEAL, WHITE), (TEAL, GOLD)]), TEAL, "Title", "Status", table)
    return card.image.convert("RGB").crop((0, 364, 640, 408))


def test_a_wide_card_shows_the_host_the_players_and_the_turn():
    ann, bob = Chair("Ann"), Chair("Bob")
    tables = [Table(), Table(host="Ann"), Table((ann,)), Table((ann, bob), 0), Table((ann, bob), 1), Table((bob,))]
    assert len({footer(table).tobytes() for table in tables}) == len(tables)
    assert footer(Table((ann, Chair("Bob", present=False)))) == footer(Table((ann,)))


@pytest.mark.parametrize("name", ["W" * 32, "山田", "Al"])
@pytest.mark.parametrize("count", [1, 3, 4, 50])
def test_any_crowd_fits_the_footer_and_the_mover_is_in_it(name, count):
    drawn = footer(Table((Chair(name),) * count, turn=count - 1, host="W" * 32))
    assert len(drawn.crop((626, 0, 640, 44)).getcolors()) == 1
    pill = [x for x in range(640) if sum(drawn.getpixel((x, 8))) > 720]
    assert pill
