"""Mastermind's picture: ten rows in two columns, pasted together from cached pieces.

Digits that are being keyed in are not drawn, so a press of a key uploads no picture.
"""

from typing import NamedTuple

from PIL import Image

from games.core import Table, Text, Translate
from games.core.drawing import WIDTH, Canvas, Card, Palette, cached, colours, fit, text_width, wide_card
from games.core.drawing.colours import BAD, GOLD, GOOD, INK, MUTED, PAPER, PLUM, SAND, WHITE
from games.mastermind.codes import Mark
from games.mastermind.state import GUESSES, Pegboard

AMBER, STONE = "#B45A09", "#A2957B"
HUES = (INK, BAD, colours.BLUE, GOOD, PLUM, AMBER, colours.SLATE, colours.BERRY, colours.TEAL, colours.BARK)
PALETTE = Palette(
    [(ground, other) for ground in (SAND, WHITE) for other in (*HUES, MUTED, STONE, GOLD, PAPER)]
    + [(SAND, WHITE), (PLUM, GOLD)]
)
LEFT, TOP = 16, 68
ROW_WIDTH, ROW_HEIGHT = 301, 47
COLUMN_STEP, ROW_STEP = 307, 50
ROWS = GUESSES // 2  # in a column
INSIDE = ROW_HEIGHT - 6  # the height of what goes in a row, which clears the row's edge
PEGS_LEFT = 38
LEGEND_TOP = TOP + ROWS * ROW_STEP + 1


class Widths(NamedTuple):
    peg: int
    pin: int  # they stand in two lines, as on a real board


WIDTHS = {4: Widths(48, 28), 5: Widths(38, 22), 6: Widths(32, 21)}  # by the length of the code


def draw(state: Pegboard, table: Table, say: Translate) -> Card:
    """The code itself is drawn only once the game is over."""
    length = state.shape.length
    clues = state.clues
    ruled_out = state.ruled_out if state.won else []  # after a loss, the code takes the place of their legend
    card = wide_card(PALETTE, PLUM, say(Text("mastermind-name")), say(_status(state)), table)
    for at, (guess, mark) in enumerate(clues):
        left, top = _corner(at)
        edge = GOOD if mark.exact == length else None
        ground = WHITE if edge else SAND
        card.paste(_row(at + 1, edge, at in ruled_out), left, top)
        pins_left = _paste_pegs(card, guess, ground, left + PEGS_LEFT, top + 3)
        card.paste(_pins(mark, length, ground), pins_left, top + 3)
    for at in range(len(clues), GUESSES):
        is_next = at == len(clues) and not state.over
        card.paste(_open_row(at + 1, length) if is_next else _empty_row(at + 1, length), *_corner(at))
    if state.over and not state.won:
        card.paste(_caption(say(Text("mastermind-the-code"))), LEFT, LEGEND_TOP)
        _paste_pegs(card, state.secret.code, PAPER, LEFT + COLUMN_STEP, LEGEND_TOP)
    else:
        kinds = ["exact", "near", "doomed"] if ruled_out else ["exact", "near"]
        card.paste(_legend(tuple((kind, say(Text(f"mastermind-legend.{kind}"))) for kind in kinds)), LEFT, LEGEND_TOP)
    return card


def _status(state: Pegboard) -> Text:
    if state.over:
        return Text("mastermind-status.won" if state.won else "mastermind-status.lost", count=len(state.guesses))
    return Text("mastermind-status", number=len(state.guesses) + 1, most=GUESSES)


def _corner(at: int) -> tuple[int, int]:
    column, row = divmod(at, ROWS)
    return LEFT + column * COLUMN_STEP, TOP + row * ROW_STEP


def _paste_pegs(card: Card, code: str, ground: str, left: int, top: int) -> int:
    """Return where they end."""
    step = WIDTHS[len(code)].peg
    for place, digit in enumerate(code):
        card.paste(_peg(digit, step, ground), left + place * step, top)
    return left + len(code) * step


def _row_canvas(fill: str | None, edge: str | None, edge_width: float = 3) -> Canvas:
    canvas = Canvas(ROW_WIDTH, ROW_HEIGHT, PAPER)
    canvas.box(0, 0, ROW_WIDTH, ROW_HEIGHT, fill, 10, edge, edge_width)
    return canvas


def _peg_middles(length: int) -> list[float]:
    return [PEGS_LEFT + (place + 0.5) * WIDTHS[length].peg for place in range(length)]


@cached
def _row(number: int, edge: str | None, was_ruled_out: bool) -> Image.Image:
    canvas = _row_canvas(WHITE if edge else SAND, edge)
    canvas.text(20, ROW_HEIGHT / 2, str(number), 22, BAD if was_ruled_out else edge or MUTED)
    if was_ruled_out:
        _pin(canvas, 20, ROW_HEIGHT / 2, 18, "doomed")
    return PALETTE.index(canvas.done())


@cached
def _open_row(number: int, length: int) -> Image.Image:
    canvas = _row_canvas(WHITE, PLUM)
    canvas.text(20, ROW_HEIGHT / 2, str(number), 22, PLUM)
    for x in _peg_middles(length):
        canvas.disc(x, ROW_HEIGHT / 2, 15, SAND)
        canvas.text(x, ROW_HEIGHT / 2 + 1, "?", 22, MUTED, weight=900)
    return PALETTE.index(canvas.done())


@cached
def _empty_row(number: int, length: int) -> Image.Image:
    canvas = _row_canvas(None, SAND, 2)
    canvas.text(20, ROW_HEIGHT / 2, str(number), 22, STONE)
    for x in _peg_middles(length):
        canvas.disc(x, ROW_HEIGHT / 2, 7, SAND)
    return PALETTE.index(canvas.done())


@cached
def _peg(digit: str, step: int, ground: str) -> Image.Image:
    canvas = Canvas(step, INSIDE, ground)
    radius = min(20, step / 2 - 0.5)
    canvas.disc(step / 2, INSIDE / 2, radius, HUES[int(digit)])
    canvas.text(step / 2, INSIDE / 2 + 1, digit, 30 if radius > 18 else 26, WHITE, weight=900)
    return PALETTE.index(canvas.done())


@cached
def _pins(mark: Mark, length: int, ground: str) -> Image.Image:
    step = WIDTHS[length].pin
    across = (length + 1) // 2
    canvas = Canvas(2 + across * step, INSIDE, ground)
    if mark.exact == length:
        canvas.star(2 + across * step / 2, INSIDE / 2 + 1, 18, GOLD, AMBER)
        return PALETTE.index(canvas.done())
    kinds = ["exact"] * mark.exact + ["near"] * mark.near + ["none"] * (length - sum(mark))
    for place, kind in enumerate(kinds):
        line, column = divmod(place, across)
        _pin(canvas, 2 + (column + 0.5) * step, (line + 0.5) * INSIDE / 2, 9.7, kind)
    return PALETTE.index(canvas.done())


def _pin(canvas: Canvas, x: float, y: float, r: float, kind: str) -> None:
    """Each kind has a shape of its own, so that none depends on its colour."""
    if kind == "exact":
        canvas.disc(x, y, r, GOOD)
        tick = [(-0.44, 0.05), (-0.11, 0.38), (0.44, -0.33)]
        canvas.line([(x + dx * r, y + dy * r) for dx, dy in tick], WHITE, r / 4)
    elif kind == "near":
        corners = [(x + dx * r * 0.86, y + dy * r * 0.86) for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0), (0, -1))]
        canvas.shape(corners, WHITE)
        canvas.line(corners, AMBER, r / 3)
    elif kind == "doomed":
        for start in range(0, 360, 45):
            canvas.arc(x, y, r, start + 7, start + 38, BAD, 3)
    else:
        canvas.line([(x - r / 3, y), (x + r / 3, y)], STONE, 3)


@cached
def _caption(words: str) -> Image.Image:
    canvas = Canvas(ROW_WIDTH, INSIDE, PAPER)
    canvas.text(ROW_WIDTH - 6, INSIDE / 2, *fit(words, ROW_WIDTH - 12, 26), BAD, "rm")
    return PALETTE.index(canvas.done())


@cached
def _legend(entries: tuple[tuple[str, str], ...]) -> Image.Image:
    width = WIDTH - 2 * LEFT
    canvas = Canvas(width, INSIDE, PAPER)
    share = width / len(entries)
    for place, (kind, words) in enumerate(entries):
        words, size = fit(words, share - 32, 22, 700)
        left = (place + 0.5) * share - (26 + text_width(words, size, 700)) / 2
        _pin(canvas, left + 10, INSIDE / 2, 10, kind)
        canvas.text(left + 26, INSIDE / 2, words, size, INK, "lm", 700)
    return PALETTE.index(canvas.done())
