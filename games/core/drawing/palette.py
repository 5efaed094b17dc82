"""Pictures of at most 256 colours, which take a third of the time to encode."""

from collections.abc import Iterable

from PIL import Image, ImageColor


class Palette:
    """Flat colours, and enough blends of each pair that meet to keep their edges smooth.

    Fewer `steps` from one colour to the other make a smaller file.
    """

    def __init__(self, meetings: Iterable[tuple[str, str]], steps: int = 256) -> None:
        pairs = [(ImageColor.getrgb(one), ImageColor.getrgb(other)) for one, other in meetings]
        flat = dict.fromkeys(colour for pair in pairs for colour in pair)
        steps = min(steps, (256 - len(flat)) // len(pairs) + 1)
        blends = [
            tuple(a + (b - a) * step // steps for a, b in zip(one, other, strict=True))
            for one, other in pairs
            for step in range(1, steps)
        ]
        self._swatch = Image.new("P", (1, 1))
        self._swatch.putpalette([channel for colour in (*flat, *blends) for channel in colour])

    def index(self, image: Image.Image) -> Image.Image:
        """An opaque image in this palette's nearest colours."""
        return image.quantize(palette=self._swatch, dither=Image.Dither.NONE)
