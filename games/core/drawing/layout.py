"""The wide layout for a `Palette`: a header, a sheet of paper, and a footer that shows who is playing."""

import math
from typing import Literal, TypeAlias

from PIL import Image

from games.core.drawing.assets import SMALLEST, drawable, fit, text_width
from games.core.drawing.cache import cached, cached_text
from games.core.drawing.canvas import WIDTH, Canvas, frame, heading
from games.core.drawing.card import Card
from games.core.drawing.colours import GOLD, WHITE
from games.core.drawing.palette import Palette
from games.core.table import Table

WIDE_HEIGHT = 408  # 11:7, the shape that Discord's desktop client shows largest
HEADER, FOOTER = 60, 44
MARGIN, TAG_HEIGHT, MOST_TAGS = 16, 32, 4

Role: TypeAlias = Literal["host", "turn", "waiting"]
PADDING: dict[Role, int] = {"host": 48, "turn": 24, "waiting": 24}


def wide_card(palette: Palette, accent: str, title: str, status: str, table: Table, height: int = WIDE_HEIGHT) -> Card:
    """A card with blank paper from 62 px down to `height - FOOTER`. The palette must blend `accent` with white."""
    card = Card(_background(palette, accent, height))
    card.paste(_header(palette, accent, title, status), 0, 0)
    players = _players(table)
    widest = _widest_tag(players)
    left = MARGIN
    for name, role in players:
        tag = _name_tag(palette, accent, name, role, widest)
        card.paste(tag, left, height - (FOOTER + TAG_HEIGHT) / 2)
        left += tag.width
    return card


def _players(table: Table) -> list[tuple[str, Role]]:
    """The host, and then the players. Of a crowd, only the next few to move are named."""
    tags: list[tuple[str, Role]] = [] if table.host is None else [(drawable(table.host) or "?", "host")]
    seats = table.seats
    room = MOST_TAGS - len(tags)
    if len(seats) > room:
        first = seats.index(table.turn) if table.turn in seats else 0
        seats = (seats[first:] + seats[:first])[: room - 1]
    for seat in seats:
        name = drawable(table.chairs[seat].name) or f"#{seat + 1}"
        tags.append((name, "turn" if seat == table.turn else "waiting"))
    if unnamed := len(table.seats) - len(seats):
        tags.append((f"+{unnamed}", "waiting"))
    return tags


def _widest_tag(players: list[tuple[str, Role]]) -> int:
    """The width to which long names must be cut, for all to fit."""
    room = WIDTH - 2 * MARGIN
    widths = [_tag_width(name, role) for name, role in players]
    for widest in (300, 200):
        if sum(min(width, widest) for width in widths) <= room:
            return widest
    return room // MOST_TAGS


def _tag_width(name: str, role: Role) -> int:
    return math.ceil(text_width(name, SMALLEST)) + PADDING[role]


@cached
def _background(palette: Palette, accent: str, height: int) -> Image.Image:
    """A low frame with its middle stretched, which is several times quicker to draw than a full one."""
    low = palette.index(frame(accent, height=120).done())
    image = low.crop((0, 90, WIDTH, 91)).resize((WIDTH, height))
    image.paste(low.crop((0, 0, WIDTH, 90)))
    image.paste(low.crop((0, 90, WIDTH, 110)), (0, height - FOOTER - 20))
    image.paste(low.crop((0, 0, WIDTH, FOOTER)), (0, height - FOOTER))
    return image


@cached
def _header(palette: Palette, accent: str, title: str, status: str) -> Image.Image:
    canvas = Canvas(WIDTH, HEADER, accent)
    for words in heading(title, status):
        canvas.text(*words)
    return palette.index(canvas.done())


@cached_text
def _name_tag(palette: Palette, accent: str, name: str, role: Role, most_width: int) -> Image.Image:
    """The host has a crown, and whoever has the turn is on a white pill."""
    name, _ = fit(name, most_width - PADDING[role], SMALLEST)
    width = _tag_width(name, role)
    canvas = Canvas(width, TAG_HEIGHT, accent)
    if role == "turn":
        canvas.box(0, 0, width, TAG_HEIGHT, WHITE, TAG_HEIGHT / 2)
    elif role == "host":
        canvas.shape([(9, 24), (7, 10), (14, 16), (19, 7), (24, 16), (31, 10), (29, 24)], GOLD)
    canvas.text(width - 12, TAG_HEIGHT / 2, name, SMALLEST, accent if role == "turn" else WHITE, "rm")
    return palette.index(canvas.done())
