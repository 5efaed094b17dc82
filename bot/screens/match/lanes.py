"""Pictures with a lane for each player: the race's track, and the scoreboard. Both take up to 50."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from bot.play.match.state import Run
from bot.screens.match.names import TEAM_COLOURS
from bot.screens.match.stage import headed, paper
from games.core import Message, Seat, Table, Translate
from games.core.drawing import Canvas, Card, cached, fit
from games.core.drawing.colours import BAD, GOLD, GOOD, INK, LINE, MUTED, SAND, TEAL, WHITE
from games.core.drawing.players import drawn_name
from games.core.table import piece

LEFT, TOP, WIDTH, HEIGHT = 22, 70, 596, 320  # the paper
TALLEST, GAP = 80, 10


class Lane(NamedTuple):
    left: float
    middle: float
    width: float
    height: float

    @property
    def size(self) -> int:
        """Of a player's piece, and the height of the track."""
        return min(round(self.height) - 2, 52) if self.height < 36 else min(round(self.height) - 8, 56)

    @property
    def text_size(self) -> int:
        return min(round(self.height * 0.8), round(self.width / 16), 28)

    @property
    def start(self) -> float:
        """Where the name ends and the track begins."""
        return self.left + self.width * (0.3 if self.width == WIDTH else 0.44)

    @property
    def name_width(self) -> float:
        return self.start - self.left - 10

    @property
    def end(self) -> float:
        return self.left + self.width


def lanes(count: int) -> list[Lane]:
    columns = 1 if count <= 10 else 2 if count <= 36 else 3
    rows = -(-count // columns)
    width = (WIDTH - GAP * (columns - 1)) / columns
    height = min(HEIGHT / rows, TALLEST)
    top = TOP + (HEIGHT - rows * height) / 2
    return [
        Lane(LEFT + n // rows * (width + GAP), top + (n % rows + 0.5) * height, width, height) for n in range(count)
    ]


def track(title: Message, status: Message, table: Table, runs: Mapping[Seat, Run], say: Translate) -> Card:
    """Each keeps their lane, so that it is easy to follow."""
    seats = table.seats
    card = headed(_tracks(len(seats)), say(title), say(status), len(seats))
    for lane, seat in zip(lanes(len(seats)), seats, strict=True):
        run = runs.get(seat)
        _name(card, lane, drawn_name(table, seat), _team_colour(table, seat) or (INK if run else MUTED))
        _racer(card, lane, piece(seat), run)
    return card


def _racer(card: Card, lane: Lane, emoji: str, run: Run | None) -> None:
    size = lane.size
    whole = lane.end - lane.start
    before_the_line = whole - 2.25 * size
    done = min(run.progress.done, 1) if run else 0
    length = round(whole if run and run.solved else size + done * before_the_line)
    x = lane.start + length - size / 2
    if run:
        colour = GOOD if run.solved else LINE if run.finished else GOLD
        card.paste(_bar(length, size, colour), lane.start, lane.middle - size / 2)
        card.centre(_bar(size - 4, size - 4, WHITE), x, lane.middle)
    card.emoji(x, lane.middle, emoji, round(size * 0.8))
    if run is None:
        card.emoji(x + size, lane.middle, "💤", round(size * 0.6))
    elif run.solved:
        card.emoji(x - size, lane.middle, "⭐", round(size * 0.7))
    elif run.finished:
        card.emoji(x + size, lane.middle, "❌", round(size * 0.6))
    elif run.progress.lives and lane.height >= 60:
        _lives(card, lane, run.progress.lives, run.progress.misses)


def _lives(card: Card, lane: Lane, lives: int, misses: int) -> None:
    """A row of dots under the name. A lost life is hollow."""
    for number in range(min(lives, 12)):
        fill, edge = (BAD, BAD) if number < lives - misses else (WHITE, LINE)
        card.disc(lane.start - 16 - 12 * number, lane.middle + 23, 5, fill, edge, 2)


class Bar(NamedTuple):
    """A player's total, or a team's."""

    name: Message
    emoji: str
    points: float
    gain: float  # from the last round
    colour: str = TEAL
    is_playing: bool = True


def scoreboard(title: Message, status: Message, bars: Sequence[Bar], say: Translate) -> Card:
    """The bars come best first. What the last round added is gold."""
    card = headed(paper(), say(title), say(status), len(bars))
    most = max(bars[0].points, 1)
    figures = max(len(f"{bar.points:g}") for bar in bars)
    for lane, bar in zip(lanes(len(bars)), bars, strict=True):
        size, is_wide = lane.size, lane.width == WIDTH
        room = lane.end - lane.start - size - lane.text_size * (1.2 + 1.2 * figures if is_wide else 0.7 * figures)
        length, top = round(size + room * bar.points / most), lane.middle - size / 2
        _name(card, lane, say(bar.name), INK if bar.is_playing else MUTED)
        card.paste(_bar(length, size, GOLD if bar.gain else bar.colour), lane.start, top)
        card.paste(_bar(round(size + room * (bar.points - bar.gain) / most), size, bar.colour), lane.start, top)
        card.centre(_bar(size - 4, size - 4, WHITE), lane.start + size / 2, lane.middle)
        card.emoji(lane.start + size / 2, lane.middle, bar.emoji, round(size * 0.75))
        card.text(lane.start + length + 5, lane.middle, f"{bar.points:g}", lane.text_size, INK, "lm", 900)
        if bar.gain and is_wide:
            card.text(lane.end, lane.middle, f"+{bar.gain:g}", lane.text_size, GOOD, "rm", 900)
    return card


def _team_colour(table: Table, seat: Seat) -> str | None:
    team = table.chairs[seat].team
    return None if team is None else TEAM_COLOURS[team]


def _name(card: Card, lane: Lane, name: str, colour: str) -> None:
    text, size = fit(name, lane.name_width, lane.text_size)
    card.text(lane.start - 8, lane.middle, text, size, colour, "rm")


@cached
def _tracks(count: int) -> Image.Image:
    card = Card(paper())
    for lane in lanes(count):
        card.paste(_empty_track(round(lane.end - lane.start), lane.size), lane.start, lane.middle - lane.size / 2)
    return card.image


@cached
def _empty_track(length: int, size: int) -> Image.Image:
    canvas = Canvas(length, size)
    canvas.box(0, 0, length, size, SAND, size / 2)
    for x in range(size, length - 2 * size, size):
        canvas.line([(x, size / 2), (x + size / 3, size / 2)], WHITE, size / 12 + 1)
    square = size / 4
    for row in range(4):
        for column in range(2):
            colour = INK if (row + column) % 2 else WHITE
            canvas.box(length - size - column * square, row * square, square, square, colour, 0)
    return canvas.done()


@cached
def _bar(length: int, size: int, colour: str) -> Image.Image:
    canvas = Canvas(length, size)
    canvas.box(0, 0, length, size, colour, size / 2)
    return canvas.done()
