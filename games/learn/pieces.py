"""What the lessons' pictures are put together from."""

import io
import math
import textwrap
from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from games.core.drawing import WIDTH, Canvas, Card, cached, drawable, fit, frame, sprite, text_width
from games.core.drawing.colours import BERRY, GOLD, GOOD, INK, LINE, SAND, WHITE
from games.learn.state import PHOTO, Art, Scene

HEIGHT = 560
MIDDLE = WIDTH // 2
LEFT, INNER = 24, 592
AMBER, PINK, MINT, CREAM = "#D9961A", "#E9A3BD", "#DDF2E1", "#FFEDB8"


@cached
def _background() -> Image.Image:
    return frame(BERRY, height=HEIGHT).done()


def blank(*, for_photos: bool = False) -> Card:
    return Card(_background(), colours=None if for_photos else 256)


@cached
def tile(w: int, h: int, fill: str = WHITE, shade: str = LINE) -> Image.Image:
    canvas = Canvas(w, h + 4)
    canvas.tile(0, 0, w, h, fill, shade, min(16, h / 5))
    return canvas.done()


@cached
def slab(w: int, h: int, fill: str, edge: str | None = None) -> Image.Image:
    canvas = Canvas(w, h)
    canvas.box(0, 0, w, h, fill, min(14, h / 2), edge, 4)
    return canvas.done()


@cached
def star(r: int, fill: str | None = GOLD, edge: str = GOLD) -> Image.Image:
    half = math.ceil(r * 1.15)
    canvas = Canvas(2 * half, 2 * half)
    canvas.star(half, half, r, fill, edge)
    return canvas.done()


@cached
def cross() -> Image.Image:
    canvas = Canvas(24, 24)
    canvas.line([(5, 5), (19, 19)], BERRY, 5)
    canvas.line([(19, 5), (5, 19)], BERRY, 5)
    return canvas.done()


@cached
def arrow(r: int) -> Image.Image:
    """The sign for "go on", wherever it is offered."""
    canvas = Canvas(2 * r, 2 * r)
    canvas.disc(r, r, r - 0.5, GOOD)
    canvas.shape([(r * 0.7, r * 0.48), (r * 1.55, r), (r * 0.7, r * 1.52)], WHITE)
    return canvas.done()


def stars(card: Card, x: float, y: float, won: int, r: int) -> None:
    """A stage's three stars."""
    for number in range(3):
        card.centre(star(r, GOLD, AMBER) if number < won else star(r, SAND, LINE), x + (number - 1) * r * 2.3, y)


def go_on(card: Card, x: float, y: float, w: int, h: int, text: str) -> None:
    """A green tile with an arrow, that stands for the button with this text."""
    card.paste(tile(w, h, MINT, GOOD), x, y)
    r = min(h // 2 - 12, 44)
    words, size = fit(drawable(text), w - 2 * r - 52, 40)
    left = x + (w - text_width(words, size) - 2 * r - 16) / 2
    card.centre(arrow(r), left + r, y + h / 2)
    card.text(left + 2 * r + 16, y + h / 2, words, size, GOOD, "lm")
    card.spot(text, x, y, w, h)


@cached
def _photo(content: bytes, size: int) -> Image.Image:
    photo = Image.open(io.BytesIO(content))
    scale = size / max(photo.size)
    return photo.resize((max(1, round(photo.width * scale)), max(1, round(photo.height * scale))))


def thing(card: Card, x: float, y: float, art: Art, size: int, photos: Mapping[Art, bytes]) -> None:
    if photos.get(art):
        card.centre(_photo(photos[art], size), x, y)
    else:  # a photo's uploader may have been forgotten
        card.emoji(x, y, "❓" if art.startswith(PHOTO) else art, size)


def scene(card: Card, x: float, y: float, w: float, h: float, shown: Scene, photos: Mapping[Art, bytes]) -> None:
    """Draw a scene around a point, as large as fits."""
    count = len(shown.things)
    if shown.place == "next to":
        size = int(min(w / 2, h / count))
        card.emoji(x + size / 2, y, shown.base, size)
        for n, art in enumerate(shown.things):
            card.emoji(x - size / 2, y + (n - (count - 1) / 2) * size, art, size - 4)
    elif shown.place:
        base = int(min(w, h * 0.56))
        size, side = int(min(w / count, h * 0.44)), -1 if shown.place == "on" else 1
        card.emoji(x, y - side * size / 2, shown.base, base)
        # Few sprites reach the top of their square, so what is on one has to be lowered to touch it.
        sink = _top_margin(shown.base) * base + size / 10 if shown.place == "on" else 0
        for n, art in enumerate(shown.things):
            card.emoji(x + (n - (count - 1) / 2) * size, y + side * base / 2 + sink, art, size)
    else:
        columns = max(range(1, count + 1), key=lambda columns: min(w / columns, h / math.ceil(count / columns)))
        rows = math.ceil(count / columns)
        step = int(min(w / columns, h / rows))
        for n, art in enumerate(shown.things):
            row, column = divmod(n, columns)
            across = min(columns, count - row * columns)
            at = x + (column - (across - 1) / 2) * step, y + (row - (rows - 1) / 2) * step
            thing(card, *at, art, step if count == 1 else step * 9 // 10, photos)


@lru_cache(maxsize=16)
def _top_margin(emoji: str) -> float:
    """The share of a sprite's height that is empty above its middle."""
    box = sprite(emoji, 40).getchannel("A").crop((14, 0, 26, 40)).getbbox()
    return box[1] / 40 if box else 0


def label(card: Card, x: float, y: float, text: str, width: float, size: int, colour: str = INK) -> None:
    card.text(x, y, *fit(drawable(text), width, size), colour)


def paragraph(
    card: Card, x: float, y: float, text: str, width: float, size: int, colour: str = INK, *, lines: int = 2
) -> None:
    """Text as large as fits in this many lines, and in as few of them as it can."""
    wrapped, size = _wrapped(drawable(text), width, size, lines)
    for number, line in enumerate(wrapped):
        label(card, x, y + (number - (len(wrapped) - 1) / 2) * size * 1.16, line, width, size, colour)


@lru_cache(maxsize=256)
def _wrapped(text: str, width: float, size: int, most_lines: int) -> tuple[list[str], int]:
    for count in range(1, most_lines + 1):
        lines = _even_lines(text, count)
        if all(text_width(line, size) <= width for line in lines):
            break
    return lines, min(fit(line, width, size)[1] for line in lines)


def _even_lines(text: str, count: int) -> list[str]:
    length = len(text) // count + 1
    while len(lines := textwrap.wrap(text, length, break_long_words=False)) > count:
        length += 1
    return lines or [""]
