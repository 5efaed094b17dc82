"""The small things that the room and the map are both drawn with."""

from functools import lru_cache

from PIL import Image

from games.core import Seat, Table
from games.core.drawing import Canvas, cached, drawable, fit, text_width
from games.core.drawing.colours import BERRY, BLUE, PLUM, RUST, SLATE, TEAL

COATS = (BLUE, TEAL, PLUM, BERRY, SLATE, RUST)
FACES = ("🧙", "🥷", "🧝", "🦸", "🤠", "🧚", "🕵️")


def coat(seat: Seat) -> str:
    return COATS[seat % len(COATS)]


def face(seat: Seat) -> str:
    return FACES[seat % len(FACES)]


def name(table: Table, seat: Seat) -> str:
    return drawable(table.chairs[seat].name) or str(seat + 1)


@lru_cache(maxsize=512)
def caption(name: str, width: int) -> str:
    """A name; or, if it is too wide, its chief word: the hall of "Great Hall", the flask of "flask of cocoa"."""
    name = drawable(name)
    if text_width(name, 22) > width:
        name = name.split(" of ")[0].removesuffix(" Room").split()[-1]
    return fit(name, width, 22)[0]


@cached
def tag(text: str, fill: str) -> Image.Image:
    width = round(text_width(text, 22)) + 24
    canvas = Canvas(width, 30)
    canvas.tag(width / 2, 15, text, fill)
    return canvas.done()
