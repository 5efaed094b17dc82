"""Smooth drawing. It is slow, so what it draws is cached."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from PIL import Image, ImageDraw

from games.core.drawing.assets import fit, font, sprite, text_width
from games.core.drawing.colours import INK, LINE, PAPER, WHITE

WIDTH, HEIGHT = 640, 480
SCALE = 3  # Pillow's shapes have hard edges, so they are drawn large and reduced

Point: TypeAlias = tuple[float, float]


class Canvas:
    """Measures are in the pixels of the finished picture. With no ground, it is transparent."""

    def __init__(self, width: int, height: int, ground: str | None = None) -> None:
        self._image = Image.new("RGB" if ground else "RGBA", (width * SCALE, height * SCALE), ground or 0)
        self._pen = ImageDraw.Draw(self._image)

    def box(
        self, x: float, y: float, w: float, h: float, fill: str | None, radius: float = 12, edge: str | None = None,
        width: float = 3,
    ) -> None:  # fmt: skip
        corners = (_px(x), _px(y), _px(x + w) - 1, _px(y + h) - 1)
        self._pen.rounded_rectangle(corners, _px(radius), fill, edge, _px(width))

    def tile(
        self, x: float, y: float, w: float, h: float, fill: str = WHITE, shade: str = LINE, radius: float = 12
    ) -> None:
        """A raised box. Its shade reaches 4 px below it."""
        self.box(x, y + 4, w, h, shade, radius)
        self.box(x, y, w, h, fill, radius, shade, 2)

    def disc(self, x: float, y: float, r: float, fill: str | None, edge: str | None = None, width: float = 3) -> None:
        self._pen.ellipse(_around(x, y, r), fill, edge, _px(width))

    def arc(self, x: float, y: float, r: float, start: float, end: float, colour: str, width: float) -> None:
        self._pen.arc(_around(x, y, r), start, end, colour, _px(width))

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._pen.line([(_px(x), _px(y)) for x, y in points], colour, _px(width))
        for x, y in points:
            self.disc(x, y, width / 2 - 0.2, colour)

    def shape(self, points: Sequence[Point], fill: str) -> None:
        self._pen.polygon([(_px(x), _px(y)) for x, y in points], fill)

    def star(self, x: float, y: float, r: float, fill: str | None, edge: str) -> None:
        spokes = [(n * math.pi / 5, r * (0.53 if n % 2 else 1)) for n in range(11)]
        points = [(x + length * math.sin(angle), y - length * math.cos(angle)) for angle, length in spokes]
        if fill:
            self.shape(points, fill)
        self.line(points, edge, r / 6)

    def text(
        self, x: float, y: float, text: str, size: int = 24, colour: str = INK, anchor: str = "mm", weight: int = 800
    ) -> None:
        self._pen.text((_px(x), _px(y)), text, colour, font(size * SCALE, weight), anchor)

    def tag(self, x: float, y: float, text: str, fill: str = INK) -> None:
        """A word on a pill, 30 px high and 22 px wider than the word."""
        width = text_width(text, 22) + 22
        self.box(x - width / 2, y - 15, width, 30, fill, 15)
        self.text(x, y, text, 22, WHITE)

    def emoji(self, x: float, y: float, emoji: str, size: int) -> None:
        art, corner = sprite(emoji, size * SCALE), (_px(x - size / 2), _px(y - size / 2))
        if self._image.mode == "RGBA":
            self._image.alpha_composite(art, corner)
        else:
            self._image.paste(art, corner, art)

    def done(self, *, small: bool = False) -> Image.Image:
        """The finished picture. A small one has three quarters of the width and height."""
        return self._image.reduce(SCALE + 1 if small else SCALE)


def frame(accent: str, title: str = "", status: str = "", *, ground: str = PAPER, height: int = HEIGHT) -> Canvas:
    """The frame of every picture: a 62 px header and a 10 px border. It is opaque, so it suits either theme."""
    canvas = Canvas(WIDTH, height, accent)
    canvas.box(10, 62, WIDTH - 20, height - 72, ground, 16)
    for words in heading(title, status):
        canvas.text(*words)
    return canvas


def heading(title: str, status: str) -> list[tuple[float, float, str, int, str, str, int]]:
    """The arguments to `text` that put a title and a status in the header, clear of each other."""
    status, status_size = fit(status, 300, 24, 700)
    title, title_size = fit(title, WIDTH - 72 - text_width(status, status_size, 700), 32, 900)
    return [(26, 32, title, title_size, WHITE, "lm", 900), (WIDTH - 26, 33, status, status_size, WHITE, "rm", 700)]


def _px(measure: float) -> int:
    return round(measure * SCALE)


def _around(x: float, y: float, r: float) -> tuple[int, int, int, int]:
    return _px(x - r), _px(y - r), _px(x + r), _px(y + r)
