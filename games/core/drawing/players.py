"""Players in a picture: their pieces and names, and the strip of scores under a party game."""

from collections.abc import Mapping, Sequence

from PIL import Image

from games.core.drawing.assets import SMALLEST, drawable, fit, text_width
from games.core.drawing.cache import cached
from games.core.drawing.canvas import WIDTH, Canvas
from games.core.drawing.card import Card
from games.core.drawing.colours import GOLD, INK, PAPER, WHITE
from games.core.drawing.layout import FOOTER
from games.core.table import Seat, Table, piece
from games.core.text import NAMELESS

PIECE, GAP = 26, 10
SCORES_SHOWN = 6


def drawn_name(table: Table, seat: Seat) -> str:
    name = table.chairs[seat].name
    return "?" if name == NAMELESS else drawable(name) or f"#{seat + 1}"


def name_tags(
    card: Card, x: float, y: float, room: float, table: Table, seats: Sequence[Seat], colour: str = INK
) -> float:
    """A row of pieces from `x` on, with names if there is room for them. Returns where it ends."""
    names = [fit(drawn_name(table, seat), 150, SMALLEST)[0] for seat in seats]
    widths = [PIECE + 4 + text_width(name, SMALLEST) + GAP for name in names]
    if sum(widths) - GAP > room:
        names, widths = [""] * len(seats), [PIECE + 2] * len(seats)
    shown = len(seats) if sum(widths) - GAP <= room else int((room - 48) // (PIECE + 2))
    for seat, name, width in zip(seats[:shown], names, widths, strict=False):
        card.emoji(x + PIECE / 2, y, piece(seat), PIECE)
        if name:
            card.text(x + PIECE + 4, y, name, SMALLEST, colour, "lm")
        x += width
    if shown < len(seats):
        card.text(x + 2, y, f"+{len(seats) - shown}", SMALLEST, colour, "lm")
        x += 48
    return x if any(names) else x + GAP


def score_strip(card: Card, table: Table, totals: Mapping[Seat, int]) -> None:
    """The leaders, along the footer of a `stage`."""
    leaders = list(totals.items())[:SCORES_SHOWN]
    for widest in (150, 110, 80, 60, 0):  # names are cut until all fit
        names = [fit(drawn_name(table, seat), widest, SMALLEST, 700)[0] if widest else "" for seat, _ in leaders]
        widths = [
            PIECE + 4 + text_width(name, SMALLEST, 700) + text_width(f" {points}", SMALLEST, 900)
            for name, (_, points) in zip(names, leaders, strict=True)
        ]
        if sum(widths) + GAP * len(leaders) <= WIDTH - 20:
            break
    gap = min(40, (WIDTH - 20 - sum(widths)) / max(len(leaders), 1))
    x, y = (WIDTH - sum(widths) - gap * (len(leaders) - 1)) / 2, card.image.height - FOOTER / 2
    for (seat, points), name, width in zip(leaders, names, widths, strict=True):
        card.emoji(x + PIECE / 2, y, piece(seat), PIECE)
        if name:
            card.text(x + PIECE + 4, y, name, SMALLEST, WHITE, "lm", 700)
        card.text(x + width, y, str(points), SMALLEST, GOLD, "rm", 900)
        x += width + gap


@cached
def stage(accent: str, height: int) -> Image.Image:
    """A frame with a footer."""
    canvas = Canvas(WIDTH, height, accent)
    canvas.box(10, 62, WIDTH - 20, height - 62 - FOOTER, PAPER, 16)
    return canvas.done()


@cached
def tile(width: int, height: int, fill: str, edge: str | None = None) -> Image.Image:
    canvas = Canvas(width, height)
    canvas.box(0, 0, width, height, fill, 14, edge, 2)
    return canvas.done()
