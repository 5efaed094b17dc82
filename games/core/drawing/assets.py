"""The font and the emoji art. `scripts/make_art.py` makes both files."""

import io
from functools import cache, lru_cache
from pathlib import Path
from zipfile import ZipFile

from PIL import Image, ImageFont

from games.core.drawing.cache import cached
from games.core.folding import shorten

ART = Path(__file__).with_name("art")
SMALLEST = 22  # half of it on a phone


@lru_cache(maxsize=96)
def font(size: int, weight: int = 800) -> ImageFont.FreeTypeFont:
    # The basic layout joins no letters: an early reader must see f and i apart in "fish".
    face = ImageFont.truetype(ART / "Nunito.ttf", size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([weight])
    return face


@lru_cache(maxsize=2048)
def text_width(text: str, size: int, weight: int = 800) -> float:
    return font(size, weight).getlength(text)


@lru_cache(maxsize=1024)
def fit(text: str, width: float, size: int, weight: int = 800) -> tuple[str, int]:
    """The text, and the largest size up to `size` at which it fits. At the smallest size it is cut short instead."""
    while size > SMALLEST and text_width(text, size, weight) > width:
        size -= 2
    while len(text) > 2 and text_width(text, size, weight) > width:
        text = shorten(text, len(text) - 1)
    return text, size


def drawable(text: str) -> str:
    """The text without the characters that the font lacks. Names can be in any script."""
    return " ".join("".join(char for char in text if char == " " or _glyph(char) != _glyph("\uffff")).split())


@lru_cache(maxsize=1024)
def _glyph(char: str) -> bytes:
    return bytes(font(SMALLEST).getmask(char))


def sprite_name(emoji: str) -> str:
    return "-".join(f"{ord(char):x}" for char in emoji if char != "\ufe0f") + ".png"


@cache
def _archive() -> ZipFile:
    return ZipFile(ART / "emoji.zip")


def has_sprite(emoji: str) -> bool:
    return sprite_name(emoji) in _archive().NameToInfo


@cached
def sprite(emoji: str, size: int) -> Image.Image:
    art = Image.open(io.BytesIO(_archive().read(sprite_name(emoji))))
    return art.convert("RGBA").resize((size, size), Image.Resampling.BICUBIC)
