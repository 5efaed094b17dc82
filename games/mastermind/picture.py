"""Mastermind's picture: a row for each guess, pasted together from cached pieces."""

import math
from typing import NamedTuple

from PIL import Image

from games.core import Text, Translate
from games.core.drawing import WIDTH, Canvas, Card, Palette, cached, colours, drawable, fit, frame
from games.core.drawing.canvas import heading
from games.core.drawing.colours import BAD, GOLD, GOOD, INK, LINE, MUTED, PAPER, PLUM, SAND, WHITE
from games.core.folding import tidy
from games.mastermind.codes import Mark, ruled_out_by
from games.mastermind.state import GUESSES, Pegboard

AMBER, STONE = "#B45A09", "#A2957B"
HUES = (INK, BAD, colours.BLUE, GOOD, PLUM, AMBER, colours.SLATE, colours.BERRY, colours.TEAL, colours.BARK)
PALETTE = Palette(
    [(ground, other) for ground in (SAND, WHITE) for other in (*HUES, MUTED, STONE, GOLD, PAPER)]
    + [(SAND, LINE), (SAND, WHITE)]
)
TOP, LEFT, ROW_WIDTH, ROW_STEP, LEAST_ROWS, LEGEND_STEP = 76, 24, 592, 57, 6, 42
INSIDE = 47  # the height of what goes in a row, which clears the row's edge
PEGS_LEFT, TALLY_WIDTH = 76, 100


class Columns(NamedTuple):
    peg: int  # the width of one
    pin: int


# By the length of the code: in play, and at the end, when the coach's tally needs room.
COLUMNS = {
    4: (Columns(68, 52), Columns(58, 42)),
    5: (Columns(56, 43), Columns(50, 32)),
    6: (Columns(49, 36), Columns(44, 25)),
}


def draw(state: Pegboard, say: Translate) -> Card:
    """The code itself is drawn only once the game is over."""
    shape, clues = state.shape, state.clues
    columns, rows = COLUMNS[shape.length][state.over], max(LEAST_ROWS, len(clues) + (not state.won))
    legends = [("exact", "near"), ("doomed", "tally")] if state.over and len(clues) > 1 else [("exact", "near")]
    card = Card(_board(TOP + rows * ROW_STEP + len(legends) * LEGEND_STEP + 20))
    card.paste(_header(say(Text("mastermind-name")), say(_status(state))), 0, 0)
    for at, (guess, mark) in enumerate(clues):
        edge = GOOD if mark.exact == shape.length else None
        doomed = state.over and ruled_out_by(guess, clues[:at]) is not None
        y, ground = _lay_row(card, at, edge, guess, columns.peg, doomed)
        card.paste(_pins(mark, shape.length, columns.pin, ground), PEGS_LEFT + shape.length * columns.peg, y)
        if state.over and not edge:
            count = drawable(tidy(say(Text("mastermind-number", number=state.review[at]))))
            share = math.log(state.review[at]) / math.log(shape.size)
            card.paste(_tally(count, round(share * (TALLY_WIDTH - 12))), WIDTH - 38 - TALLY_WIDTH, y)
        elif edge:
            card.paste(_stars(), WIDTH - 42 - TALLY_WIDTH, y + 4)
    if not state.over:
        _lay_row(card, len(clues), PLUM, state.draft.ljust(shape.length, "?"), columns.peg)
    elif not state.won:
        y, _ = _lay_row(card, len(clues), BAD, state.secret.code, columns.peg)
        card.paste(_caption(say(Text("mastermind-the-code"))), PEGS_LEFT + shape.length * columns.peg + 14, y)
    for at in range(len(clues) + (not state.won), rows):
        card.paste(_empty_row(at + 1, shape.length, columns.peg), LEFT, TOP + at * ROW_STEP)
    for line, kinds in enumerate(legends):
        entries = tuple((kind, say(Text(f"mastermind-legend.{kind}"))) for kind in kinds)
        card.paste(_legend(entries), LEFT, TOP + rows * ROW_STEP + line * LEGEND_STEP + 4)
    return card


def _status(state: Pegboard) -> Text:
    if state.over:
        return Text("mastermind-status.won" if state.won else "mastermind-status.lost", count=len(state.guesses))
    return Text("mastermind-status", number=len(state.guesses) + 1, most=GUESSES)


def _lay_row(card: Card, at: int, edge: str | None, code: str, step: int, doomed: bool = False) -> tuple[int, str]:
    """Paste a row with its pegs. Return where the rest of its contents go, and on what colour."""
    top, ground = TOP + at * ROW_STEP, WHITE if edge else SAND
    card.paste(_row(at + 1, edge, doomed), LEFT, top)
    for place, digit in enumerate(code):
        card.paste(_peg(digit, step, ground), PEGS_LEFT + place * step, top + 3)
    return top + 3, ground


@cached
def _board(height: int) -> Image.Image:
    return PALETTE.index(frame(PLUM, height=height).done())


@cached
def _header(title: str, status: str) -> Image.Image:
    canvas = Canvas(WIDTH, 60, PLUM)
    for words in heading(title, status):
        canvas.text(*words)
    return PALETTE.index(canvas.done())


@cached
def _row(number: int, edge: str | None, doomed: bool) -> Image.Image:
    canvas = Canvas(ROW_WIDTH, INSIDE + 6, PAPER)
    canvas.box(0, 0, ROW_WIDTH, INSIDE + 6, WHITE if edge else SAND, 26, edge)
    if number > GUESSES:
        _key(canvas, 30, 26.5)
    else:
        canvas.text(29, 27, str(number), 22 if doomed else 26, BAD if doomed else edge or MUTED)
    if doomed:
        _pin(canvas, 29, 26.5, 19, "doomed")
    return PALETTE.index(canvas.done())


def _key(canvas: Canvas, x: float, y: float) -> None:
    canvas.disc(x - 9, y, 9, None, BAD, 4)
    canvas.line([(x - 1, y), (x + 15, y), (x + 15, y + 7)], BAD, 4)
    canvas.line([(x + 8, y), (x + 8, y + 6)], BAD, 4)


@cached
def _empty_row(number: int, length: int, step: int) -> Image.Image:
    canvas = Canvas(ROW_WIDTH, INSIDE + 6, PAPER)
    canvas.box(0, 0, ROW_WIDTH, INSIDE + 6, None, 26, SAND, 2)
    canvas.text(29, 27, str(number), 26, STONE)
    for place in range(length):
        canvas.disc(PEGS_LEFT - LEFT + (place + 0.5) * step, 26.5, 8, SAND)
    return PALETTE.index(canvas.done())


@cached
def _peg(digit: str, step: int, ground: str) -> Image.Image:
    canvas, r = Canvas(step, INSIDE, ground), min(22, step / 2 - 1.5)
    if digit.isdecimal():
        canvas.disc(step / 2, INSIDE / 2, r, HUES[int(digit)])
        canvas.text(step / 2, INSIDE / 2 + 1, digit, 32, WHITE, weight=900)
    else:
        canvas.disc(step / 2, INSIDE / 2, 19, SAND)
        canvas.text(step / 2, INSIDE / 2 + 1, digit, 26, MUTED, weight=900)
    return PALETTE.index(canvas.done())


@cached
def _pins(mark: Mark, length: int, step: int, ground: str) -> Image.Image:
    canvas = Canvas(12 + length * step, INSIDE, ground)
    canvas.line([(5, 10), (5, INSIDE - 10)], LINE, 3)
    kinds = ["exact"] * mark.exact + ["near"] * mark.near + ["none"] * (length - sum(mark))
    for place, kind in enumerate(kinds):
        _pin(canvas, 12 + (place + 0.5) * step, INSIDE / 2, min(18, step / 2 - 1), kind)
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
        canvas.line(corners, AMBER, r / 3.6)
    elif kind == "doomed":
        for start in range(0, 360, 45):
            canvas.arc(x, y, r, start + 7, start + 38, BAD, 3)
    elif kind == "tally":
        canvas.box(x - r, y - 3, 2 * r, 6, LINE, 3)
        canvas.box(x - r / 4, y - 3, 1.25 * r, 6, PLUM, 3)
    else:
        canvas.line([(x - r / 3, y), (x + r / 3, y)], STONE, 4)


@cached
def _tally(count: str, bar: int) -> Image.Image:
    """How many codes were left, over a bar on a logarithmic scale."""
    canvas = Canvas(TALLY_WIDTH, INSIDE - 6, SAND)
    canvas.text(TALLY_WIDTH - 4, 18, count, 22, PLUM, "rm")
    canvas.box(2, 33, TALLY_WIDTH - 6, 6, LINE, 3)
    canvas.box(TALLY_WIDTH - 10 - bar, 33, bar + 6, 6, PLUM, 3)
    return PALETTE.index(canvas.done())


@cached
def _stars() -> Image.Image:
    canvas = Canvas(TALLY_WIDTH, INSIDE - 8, WHITE)
    for x, r in ((25, 10), (56, 16), (87, 10)):
        canvas.star(x, 21, r, GOLD, GOLD)
    return PALETTE.index(canvas.done())


@cached
def _caption(words: str) -> Image.Image:
    canvas = Canvas(230, INSIDE, WHITE)
    canvas.text(0, INSIDE / 2, *fit(words, 226, 26), BAD, "lm")
    return PALETTE.index(canvas.done())


@cached
def _legend(entries: tuple[tuple[str, str], ...]) -> Image.Image:
    canvas = Canvas(ROW_WIDTH, LEGEND_STEP, PAPER)
    for x, (kind, words) in zip((68, 346), entries, strict=True):
        _pin(canvas, x, 21, 16, kind)
        canvas.text(x + 26, 21, *fit(words, 216, 24), INK, "lm")
    return PALETTE.index(canvas.done())
