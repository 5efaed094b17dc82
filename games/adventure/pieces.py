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
        name = name.split(" of ")[0].removesuffix(" Room").removesuffix(" House").split()[-1]
    return fit(name, width, 22)[0]


@cached
def tag(text: str, fill: str) -> Image.Image:
    width = round(text_width(text, 22)) + 24
    canvas = Canvas(width, 30)
    canvas.tag(width / 2, 15, text, fill)
    return canvas.done()


@cached
def token(emoji: str, radius: int, fill: str, edge: str) -> Image.Image:
    """An emoji on a disc, in few colours, which keeps the picture's file small."""
    canvas = Canvas(2 * radius, 2 * radius)
    canvas.disc(radius, radius, radius - 0.5, fill, edge, radius / 8)
    canvas.emoji(radius, radius, emoji, round(radius * 4 / 3))
    return canvas.done().quantize(32, Image.Quantize.FASTOCTREE).convert("RGBA")
