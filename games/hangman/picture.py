"""Hangman's picture: a cached scene, with a tile pasted on for each letter and each miss."""

import textwrap
from collections.abc import Sequence

from PIL import Image

from games.core import Table, Text, Translate
from games.core.drawing import WIDTH, Canvas, Card, Palette, cached, drawable, fit, wide_card
from games.core.drawing.colours import BAD, BARK, BLUSH, GOLD, INK, LINE, MUTED, PAPER, SAND, TEAL, WHITE, WOOD
from games.core.drawing.layout import FOOTER
from games.core.folding import fold
from games.hangman.letters import SHOWN
from games.hangman.state import LIVES

SKY, GRASS, LEAF, DEEP_TEAL, ROSE = "#D6EEF2", "#8CC678", "#5C913B", "#0C504C", "#EBB0A6"
PALETTE = Palette(
    [(PAPER, other) for other in (TEAL, SKY, GRASS, SAND, LINE, MUTED, DEEP_TEAL, ROSE)]
    + [(SKY, other) for other in (WHITE, WOOD, BARK, INK, LEAF, GOLD, BAD, TEAL)]
    + [(WHITE, other) for other in (TEAL, LINE, MUTED, BAD)]
    + [(GOLD, INK), (BLUSH, BAD), (BLUSH, ROSE), (WOOD, BARK), (GRASS, BARK), (GRASS, INK), (TEAL, DEEP_TEAL)]
    + [(TEAL, GOLD)]
)
WORD_TOP, WORD_WIDTH, WORD_HEIGHT = 286, 592, 74
TILE_WIDTHS = (66, 48, 38)  # the most for a word on one line, on two, and on more
USUAL_LINE, LONGEST_LINE = 16, 18  # in letters


def draw(pattern: str, word: str, misses: Sequence[str], table: Table, say: Translate) -> Card:
    """`word` is `pattern` until the game is lost; then its other letters are shown in red."""
    won = "_" not in pattern
    longest_word = max(map(len, word.split()))
    lines = textwrap.wrap(word, min(LONGEST_LINE, max(USUAL_LINE, longest_word)))
    step = min(TILE_WIDTHS[min(len(lines), 3) - 1], WORD_WIDTH // max(map(len, lines)))
    line_height = min(WORD_HEIGHT - 4, step * 9 // 8 + 2)
    room = max(WORD_HEIGHT, len(lines) * line_height + 4)

    status = Text("hangman-status-won") if won else Text("hangman-status", lives=LIVES - len(misses))
    card = wide_card(PALETTE, TEAL, say(Text("hangman-name")), say(status), table, WORD_TOP + room + 4 + FOOTER)
    card.paste(_scene(len(misses), won), 26, 72)
    card.paste(_caption(say(Text("hangman-misses-title"))), 314, 76)
    for number in range(LIVES):
        tile = _miss_tile(misses[number]) if number < len(misses) else _empty_tile()
        card.paste(tile, 314 + number % 3 * 102, 122 + number // 3 * 80)

    at = 0
    top = WORD_TOP + (room - len(lines) * line_height) // 2
    for row, line in enumerate(lines):
        at = word.index(line, at)
        left = (WIDTH - len(line) * step) // 2
        for column, letter in enumerate(line):
            if letter != " ":
                tile = _letter_tile(letter, pattern[at + column] != "_", step, line_height)
                card.paste(tile, left + column * step, top + row * line_height)
        at += len(line)
    return card


@cached
def _scene(misses: int, won: bool) -> Image.Image:
    canvas = Canvas(352, 280, PAPER)
    canvas.box(0, 0, 352, 280, SKY, 16)
    for x, y, r in ((280, 68, 15), (301, 58, 20), (321, 70, 13)):
        canvas.disc(x, y, r, WHITE)
    canvas.box(278, 68, 45, 15, WHITE, 0)
    canvas.box(0, 248, 352, 32, GRASS, 16)
    canvas.box(0, 248, 352, 16, GRASS, 0)
    canvas.box(307, 222, 10, 32, BARK, 3)
    for x, y, r in ((312, 199, 17), (298, 216, 15), (326, 216, 15), (312, 218, 15)):
        canvas.disc(x, y, r, LEAF)
    _gallows(canvas, empty=won or not misses)
    if won:
        _celebration(canvas, 170, 144)
    else:
        _figure(canvas, 210, 92, misses)
    return PALETTE.index(canvas.done(small=True))


def _gallows(canvas: Canvas, *, empty: bool) -> None:
    canvas.line([(210, 30), (210, 66)], BARK, 5)
    canvas.line([(72, 84), (126, 30)], BARK, 12)
    canvas.box(60, 14, 20, 232, WOOD, 5)
    canvas.box(44, 20, 196, 19, WOOD, 5)
    canvas.box(28, 236, 86, 18, BARK, 5)
    canvas.disc(70, 29, 3.5, BARK)
    if empty:
        canvas.box(199, 70, 22, 36, None, 11, BARK, 4)
        canvas.box(204, 58, 12, 16, BARK, 4)


def _figure(canvas: Canvas, x: int, y: int, parts: int) -> None:
    """Head, body, two arms and two legs: a part for each miss."""
    if not parts:
        return
    limbs = [((0, 28), (0, 84)), ((0, 42), (-32, 68)), ((0, 42), (32, 68)), ((0, 84), (-25, 124)), ((0, 84), (25, 124))]
    for limb in limbs[: parts - 1]:
        canvas.line([(x + dx, y + dy) for dx, dy in limb], INK, 10)
    canvas.disc(x, y, 28, GOLD, INK, 5)
    for side in (-9, 9):
        if parts == LIVES:
            canvas.arc(x + side, y - 7, 6, 20, 160, INK, 3)
        else:
            canvas.disc(x + side, y - 4, 3.5, INK)
    if parts >= LIVES - 1:
        canvas.arc(x, y + 17, 10, 215, 325, INK, 3)
    else:
        canvas.line([(x - 6, y + 11), (x + 6, y + 11)], INK, 3)


def _celebration(canvas: Canvas, x: int, y: int) -> None:
    for limb in (((0, 28), (0, 74)), ((-44, 14), (0, 48), (44, 14)), ((-24, 112), (0, 74), (24, 112))):
        canvas.line([(x + dx, y + dy) for dx, dy in limb], INK, 10)
    canvas.disc(x, y, 28, GOLD, INK, 5)
    for side in (-9, 9):
        canvas.arc(x + side, y - 2, 6, 200, 340, INK, 3)
    canvas.arc(x, y + 3, 14, 25, 155, INK, 3.5)
    for star in ((114, 118, 12), (244, 134, 14), (150, 82, 9), (276, 110, 8), (28, 112, 11), (254, 190, 8)):
        canvas.star(*star, GOLD, GOLD)
    for left, top, colour in ((102, 190, BAD), (266, 160, TEAL), (26, 168, TEAL), (176, 62, BAD), (22, 62, BAD)):
        canvas.disc(left, top, 4.5, colour)


@cached
def _caption(words: str) -> Image.Image:
    canvas = Canvas(294, 40, PAPER)
    canvas.text(147, 20, *fit(words, 280, 26), MUTED)
    return PALETTE.index(canvas.done())


@cached
def _empty_tile() -> Image.Image:
    canvas = Canvas(90, 70, PAPER)
    canvas.box(0, 0, 90, 70, SAND)
    return PALETTE.index(canvas.done())


@cached
def _miss_tile(miss: str) -> Image.Image:
    canvas = Canvas(90, 70, PAPER)
    canvas.tile(0, 0, 90, 66, BLUSH, ROSE)
    canvas.text(44, 35 if len(miss) == 1 else 39, *fit(miss, 80, 42 if len(miss) == 1 else 26, 900), BAD, weight=900)
    canvas.line([(70, 11), (79, 20)], BAD, 3)
    canvas.line([(79, 11), (70, 20)], BAD, 3)
    return PALETTE.index(canvas.done())


@cached
def _letter_tile(letter: str, found: bool, step: int, line_height: int) -> Image.Image:
    canvas = Canvas(step, line_height, PAPER)
    gap = max(4, step // 8)
    w, h = step - gap, line_height - 8
    middle = step / 2
    size = step * 7 // 10
    radius = min(12, step / 5)
    letter = drawable(letter) or fold(letter).upper()
    if letter in SHOWN:
        canvas.text(middle, h / 2 + 2, letter, size, MUTED, weight=900)
    elif found:
        canvas.tile(gap / 2, 2, w, h, TEAL, DEEP_TEAL, radius)
        canvas.text(middle, h / 2 + 4, letter, size, WHITE, weight=900)
    else:
        canvas.tile(gap / 2, 2, w, h, radius=radius)
        underline = [(middle - w / 4, h * 0.87), (middle + w / 4, h * 0.87)]
        canvas.line(underline, MUTED if letter == "_" else BAD, max(2.5, step / 21))
        if letter != "_":
            canvas.text(middle, h / 2, letter, size * 9 // 10, BAD)
    return PALETTE.index(canvas.done())
