"""The first and the last picture of a match: the lobby, and the podium."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from PIL import Image

from bot.screens.match.names import ACCENT
from games.core import Message, Seat, Table, Text, Translate
from games.core.drawing import WIDTH, Card, cached, fit, frame, text_width
from games.core.drawing.colours import BERRY, GOLD, INK, LINE, MUTED, SAND, WHITE
from games.core.drawing.layout import WIDE_HEIGHT
from games.core.drawing.players import drawn_name
from games.core.table import piece

NIGHT, BEAM = "#232B52", "#364075"
CONFETTI = (GOLD, "#FF7B6B", "#5AD1C5", "#B79CFF", WHITE, BERRY)
STEPS = ((320, 250, GOLD), (124, 278, "#D5DAE6"), (516, 298, "#E5A66B"))  # each step's middle, top and colour
FLOOR = 366
GRIDS = ((3, 3), (8, 4), (10, 5), (18, 6), (32, 8), (50, 10))  # places, and how many go across


def headed(background: Image.Image, title: str, status: str, players: int = 0) -> Card:
    """A crowd gets fewer colours, to keep its file under 25 kB."""
    card = Card(background, colours=128 if players < 18 else 48)
    card.heading(title, status)
    return card


def lobby(title: Message, status: Message, table: Table, ready: Collection[Seat] | None, say: Translate) -> Card:
    """The players, and empty places for more. Once it has begun there are none, and the `ready` have a tick."""
    seats = table.seats
    count, across = next((grid for grid in GRIDS if len(seats) < grid[0]), GRIDS[-1])
    if ready is not None:
        count = max(len(seats), 1)
    rows = -(-count // across)
    width, height = 600 / across, 324 / rows
    radius = round(min(width * 0.4, height * 0.31))
    text_size = max(13, min(30, round(radius * 0.6)))
    card = headed(paper(), say(title), say(status), len(seats))
    for number in range(count):
        row, column = divmod(number, across)
        x = WIDTH / 2 + (column + 0.5 - min(across, count - row * across) / 2) * width
        y = 68 + (row + 0.5) * height - text_size * 0.55
        if number >= len(seats):
            card.disc(x, y, radius, SAND, SAND)
            card.text(x, y, "?", radius, LINE, weight=900)
            continue
        seat = seats[number]
        card.disc(x, y, radius, WHITE, GOLD, max(2, radius / 12))
        card.emoji(x, y, piece(seat), round(radius * 1.3))
        card.text(x, y + radius + text_size * 0.7, *fit(drawn_name(table, seat), width - 6, text_size))
        if ready and seat in ready:
            card.emoji(x + radius * 0.75, y - radius * 0.7, "✅", round(radius * 0.7))
    return card


class Step(NamedTuple):
    """Those who share a place."""

    seats: Sequence[Seat]
    points: float
    name: Message | None = None  # of a team
    mascots: Sequence[str] = ()


def podium(title: Message, table: Table, steps: Sequence[Step], say: Translate) -> Card:
    """A step for each of the three best places."""
    count = min(len(steps), len(STEPS))
    card = headed(_stage(count), say(title), say(Text("match-final")))
    for number, ((x, top, _), step) in enumerate(zip(_places(count), steps, strict=False)):
        _on_step(card, x, top, step.mascots or [piece(seat) for seat in step.seats], is_first=number == 0)
        name = say(step.name) if step.name else _names(table, step.seats)
        points = say(Text("match-points", points=step.points))
        card.text(x, top - 19, *fit(name, 188, 30, 900), WHITE, weight=900)
        card.text(x, (top + FLOOR) / 2, *fit(points, 170, 32, 900), INK, weight=900)
    _runners_up(card, table, [(seat, step.points) for step in steps[len(STEPS) :] for seat in step.seats])
    return card


def _places(count: int) -> list[tuple[int, int, str]]:
    """The first of `STEPS`, in the middle of the stage."""
    shift = 98 if count == 2 else 0
    return [(x + shift, top, colour) for x, top, colour in STEPS[:count]]


def _on_step(card: Card, x: int, top: int, pieces: Sequence[str], *, is_first: bool) -> None:
    shown = pieces[:3]
    size = (96 if is_first else 80) if len(shown) == 1 else 168 // len(shown) - 4
    y = top - 38 - size / 2
    for number, emoji in enumerate(shown):
        at = x + (number - (len(shown) - 1) / 2) * (size + 4)
        card.emoji(at, y, emoji, size)
        if is_first:
            card.emoji(at, y - size * 0.62, "👑", round(size * 0.5))


def _names(table: Table, seats: Sequence[Seat]) -> str:
    names = " & ".join(drawn_name(table, seat) for seat in seats)
    if len(seats) > 1 and text_width(names, 22, 900) > 188:
        names = f"{fit(drawn_name(table, seats[0]), 130, 22, 900)[0]} +{len(seats) - 1}"
    return names


def _runners_up(card: Card, table: Table, standings: Sequence[tuple[Seat, float]]) -> None:
    """As many as fit along the floor."""
    shown = standings[:4]
    for number, (seat, points) in enumerate(shown):
        name, size = fit(drawn_name(table, seat), 80, 18)
        text = f"{name} · {points:g}"
        left = WIDTH / 2 + (number - (len(shown) - 1) / 2) * 152 - (text_width(text, size) + 28) / 2
        card.emoji(left + 11, FLOOR + 17, piece(seat), 22)
        card.text(left + 28, FLOOR + 17, text, size, WHITE, "lm")


@cached
def paper() -> Image.Image:
    return frame(ACCENT, height=WIDE_HEIGHT).done()


@cached
def _stage(steps: int) -> Image.Image:
    canvas = frame(ACCENT, ground=NIGHT, height=WIDE_HEIGHT)
    places = _places(steps)
    beam = places[0][0]
    canvas.shape([(beam - 40, 62), (beam + 40, 62), (beam + 130, FLOOR), (beam - 130, FLOOR)], BEAM)
    chance = Random(16)
    for number in range(90):
        x, y = chance.uniform(26, WIDTH - 26), 72 + 200 * chance.random() ** 1.8
        is_behind_a_player = any(abs(x - middle) < 88 and y > top - 135 for middle, top, _ in places)
        if not is_behind_a_player and abs(x - beam) > 50:
            end = (x + chance.uniform(-7, 7), y + chance.uniform(2, 8))
            canvas.line([(x, y), end], CONFETTI[number % len(CONFETTI)], 5)
    for x, top, colour in places:
        canvas.box(x - 94, top, 188, FLOOR - top, colour, 12)
        canvas.box(x - 94, FLOOR - 14, 188, 14, colour, 0)
    canvas.box(22, FLOOR - 2, WIDTH - 44, 4, MUTED, 2)
    return canvas.done()
