"""The backdrop of a room: its look, seen from the south, in its own light and weather."""

from PIL import Image, ImageDraw

from games.adventure.scenes import indoors, outdoors
from games.adventure.scenes.mood import BOTTOM, HEIGHT, TOP, Mood, Setting
from games.core.drawing import WIDTH, Canvas, cached
from games.core.drawing.colours import RUST

__all__ = ["Setting", "backdrop"]

PAINTERS = {
    "stone": indoors.chamber,
    "wood": indoors.chamber,
    "palace": indoors.chamber,
    "cave": indoors.cave,
    "garden": outdoors.garden,
    "shore": outdoors.shore,
    "ice": outdoors.snowfield,
    "roof": outdoors.roof,
}
BORDER = 10


def backdrop(setting: Setting) -> Image.Image:
    """A whole card, with its header and footer left blank."""
    canvas = Canvas(WIDTH, HEIGHT, RUST)
    PAINTERS[setting.look](canvas, Mood(setting))
    image = canvas.done()
    image.paste(RUST, mask=_frame())
    return image


@cached
def _frame() -> Image.Image:
    mask = Image.new("L", (WIDTH * 2, HEIGHT * 2), 255)
    ImageDraw.Draw(mask).rounded_rectangle((BORDER * 2, TOP * 2, (WIDTH - BORDER) * 2 - 1, BOTTOM * 2 - 1), 32, 0)
    return mask.reduce(2)
