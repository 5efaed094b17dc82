"""The empty rooms: walls and a floor for each look."""

from random import Random
from typing import NamedTuple

from PIL import Image

from games.adventure.world import Look
from games.core.drawing import WIDTH, Canvas, cached, frame
from games.core.drawing.colours import GOLD, INK, PAPER, RUST, WHITE

HEIGHT = 548  # the room, and a strip for the backpack
LEFT, TOP, RIGHT, BOTTOM = 62, 114, 578, 418  # of the floor


class Colours(NamedTuple):
    mortar: str
    wall: str
    floor: str
    pattern: str
    shadow: str


COLOURS: dict[Look, Colours] = {
    "stone": Colours("#4B526B", "#616A87", "#F3E6CB", "#EBDAB8", "#DCCBA6"),
    "wood": Colours("#55331A", "#7D4A24", "#F2D5A4", "#E2BF88", "#D5AE74"),
    "garden": Colours("#24512F", "#3A7743", "#D3EAB0", "#BADB92", "#A9CE80"),
    "shore": Colours("#1F5C8B", "#5A9FCB", "#F8E8BC", "#EAD49C", "#FFFFFF"),
    "cave": Colours("#2A2538", "#463E5C", "#D8D0DE", "#C6BCD0", "#B1A6BF"),
    "ice": Colours("#5F8FB8", "#9CC4E2", "#F1F8FD", "#DBECF8", "#C5DEF0"),
    "palace": Colours("#5C1F3A", "#7E2D50", "#FFF4E6", "#F4DFCE", "#E6C9B4"),
}


@cached
def empty_room(look: Look) -> Image.Image:
    """It is kept in 256 colours, at a quarter of the size."""
    colours, rng = COLOURS[look], Random(look)
    canvas = frame(RUST, ground=colours.mortar, height=HEIGHT)
    _walls(canvas, look, colours.wall, rng)
    rim = {"palace": GOLD, "shore": WHITE, "garden": colours.mortar}.get(look, INK)
    canvas.box(LEFT - 4, TOP - 4, RIGHT - LEFT + 8, BOTTOM - TOP + 8, rim, 8)
    canvas.box(LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP, colours.floor, 4)
    _floor(canvas, look, colours.pattern, rng)
    canvas.box(LEFT, TOP, RIGHT - LEFT, 8, colours.shadow, 0)
    canvas.box(0, 470, WIDTH, HEIGHT - 470, RUST, 0)
    canvas.box(10, 478, WIDTH - 20, 60, PAPER, 16)
    return canvas.done().quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def _walls(canvas: Canvas, look: Look, colour: str, rng: Random) -> None:
    if look in ("stone", "ice"):
        for row in range(16):
            for x in range(18 - row % 2 * 25, 610, 50):
                canvas.box(max(x, 18), 69 + row * 24.8, min(x + 46, 622) - max(x, 18), 21, colour, 4)
    elif look in ("wood", "palace"):
        for x in range(19, 610, 38):
            canvas.box(x, 69, 32 if look == "wood" else 20, 396, colour, 4)
    else:
        for row in range(13):
            for x in range(34 + row % 2 * 17, 612, 35):
                y = 86 + row * 30
                if look == "shore":
                    canvas.arc(x, y - 6, 13, 25, 155, colour, 3.5)
                else:
                    canvas.disc(x + rng.uniform(-3, 3), y + rng.uniform(-3, 3), rng.uniform(11, 17), colour)


def _floor(canvas: Canvas, look: Look, colour: str, rng: Random) -> None:
    w, h = (RIGHT - LEFT) / 10, (BOTTOM - TOP) / 6
    for row in range(6):
        for column in range(10):
            x, y = LEFT + column * w, TOP + row * h
            near_x, near_y = x + rng.uniform(14, w - 14), y + rng.uniform(18, h - 12)
            if look in ("stone", "ice") and (row + column) % 2:
                canvas.box(x, y, w, h, colour, 0)
            elif look == "palace":
                canvas.shape([(x + w / 2, y), (x + w, y + h / 2), (x + w / 2, y + h), (x, y + h / 2)], colour)
            elif look == "wood":
                canvas.box(x, y, w + 1 if column < 9 else w, 2.5, colour, 0)
                if (column + row * 2) % 3 == 1:
                    canvas.box(x, y, 2.5, h, colour, 0)
            elif look == "garden" and rng.random() < 0.7:
                for lean in (-6, 0, 6):
                    canvas.line([(near_x + lean / 2, near_y), (near_x + lean, near_y - 9)], colour, 3)
            elif look in ("shore", "cave"):
                canvas.disc(near_x, near_y, rng.uniform(2, 5 if look == "shore" else 10), colour)
