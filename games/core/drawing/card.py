"""Quick drawing: cached pieces pasted onto a copy of a cached background."""

import io
import json

import msgspec
from PIL import Image, ImageDraw
from PIL.PngImagePlugin import PngInfo

from games.core.drawing.assets import font, sprite
from games.core.drawing.cache import cached, cached_text
from games.core.drawing.canvas import Canvas, heading
from games.core.drawing.colours import INK


class Card:
    """One picture. A background made by a `Palette` takes only pieces from that palette, and no text or emoji."""

    def __init__(self, background: Image.Image, *, colours: int | None = None) -> None:
        """Saved in at most 256 `colours`, it is a file of less than half the size, for about 5 ms."""
        self.image = background.copy()
        self.colours = colours
        self.speech: object = None  # for the playground to say aloud
        self.is_illustration = False  # if so, the text tells all, and the playground shrinks this to make room for it
        self.spots: dict[str, tuple[int, int, int, int]] = {}

    def paste(self, piece: Image.Image, x: float, y: float) -> None:
        """Put a piece's top left corner at a point."""
        self.image.paste(piece, (round(x), round(y)), piece if piece.mode == "RGBA" else None)

    def centre(self, piece: Image.Image, x: float, y: float) -> None:
        self.paste(piece, x - piece.width / 2, y - piece.height / 2)

    def disc(self, x: float, y: float, r: int, fill: str, edge: str, width: float = 3) -> None:
        self.centre(_disc(r, fill, edge, width), x, y)

    def emoji(self, x: float, y: float, emoji: str, size: int) -> None:
        self.centre(sprite(emoji, size), x, y)

    def text(
        self, x: float, y: float, text: str, size: int = 24, colour: str = INK, anchor: str = "mm", weight: int = 800
    ) -> None:
        mask = _lettering(text, size, anchor, weight)
        left, top = mask.info["corner"]
        self.image.paste(colour, (round(x) + left, round(y) + top), mask)

    def heading(self, title: str, status: str = "") -> None:
        """Fill in the header of a blank `frame`."""
        for words in heading(title, status):
            self.text(*words)

    def spot(self, label: str, x: float, y: float, w: float, h: float) -> None:
        """Mark an area as standing for the button with this label. The playground lets it be pressed."""
        self.spots[label] = (round(x), round(y), round(w), round(h))

    def png(self) -> bytes:
        image = self.image.quantize(self.colours, Image.Quantize.FASTOCTREE) if self.colours else self.image
        notes = PngInfo()
        for name, note in {"spots": self.spots, "speech": self.speech, "illustration": self.is_illustration}.items():
            if note:
                notes.add_text(name, json.dumps(msgspec.to_builtins(note)))
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=6 if self.colours else 3, pnginfo=notes)
        return file.getvalue()


@cached
def _disc(r: int, fill: str, edge: str, width: float) -> Image.Image:
    canvas = Canvas(2 * r, 2 * r)
    canvas.disc(r, r, r - 0.5, fill, edge, width)
    return canvas.done()


@cached_text
def _lettering(text: str, size: int, anchor: str, weight: int) -> Image.Image:
    face = font(size, weight)
    left, top, right, bottom = map(int, face.getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, face, anchor)
    mask.info["corner"] = left, top  # from the anchor
    return mask
