"""The drawing kit. Shapes are drawn once, smoothly, on a `Canvas`, and cached; each move pastes them onto a `Card`."""

from games.core.drawing.assets import drawable, fit, has_sprite, sprite, text_width
from games.core.drawing.cache import cached
from games.core.drawing.canvas import HEIGHT, WIDTH, Canvas, Point, frame
from games.core.drawing.card import Card
from games.core.drawing.layout import wide_card
from games.core.drawing.palette import Palette

__all__ = [
    "HEIGHT", "WIDTH", "Canvas", "Card", "Palette", "Point", "cached", "drawable", "fit", "frame", "has_sprite",
    "sprite", "text_width", "wide_card",
]  # fmt: skip
