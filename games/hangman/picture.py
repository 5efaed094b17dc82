"""Hangman's picture: a cached scene, with a tile pasted on for each letter and each miss."""

import textwrap
from collections.abc import Sequence

from PIL import Image

from games.core import Text, Translate
from games.core.drawing import WIDTH, Canvas, Card, Palette, cached, drawable, fit, frame
from games.core.drawing.colours import BAD, BARK, BLUSH, GOLD, INK, LINE, MUTED, PAPER, SAND, TEAL, WHITE, WOOD
from games.core.folding import fold
from games.hangman.state import LIVES

SKY, GRASS, LEAF, DEEP_TEAL, ROSE = "#D6EEF2", "#8CC678", "#5C913B", "#0C504C", "#EBB0A6"
PALETTE = Palette(
    [(PAPER, other) for other in (TEAL, SKY, GRASS, SAND, LINE, MUTED, DEEP_TEAL, ROSE)]
    + [(SKY, other) for other in (WHITE, WOOD, BARK, INK, LEAF, GOLD, BAD, TEAL)]
    + [(WHITE, other) for other in (TEAL, LINE, MUTED, BAD)]
    + [(GOLD, INK), (BLUSH, BAD), (BLUSH, ROSE), (WOOD, BARK), (GRASS, BARK), (GRASS, INK), (TEAL, DEEP_TEAL)]
)
WORD_TOP, WORD_WIDTH = 368, 592
LARGEST_TILE, USUAL_LINE, LONGEST_LINE = 84, 16, 18


def draw(pattern: str, word: str, misses: Sequence[str], say: Translate) -> Card:
    """`word` is `pattern` until the game is lost; then its other letters are shown in red."""
    won, lives = "_" not in pattern, LIVES - len(misses)
    lines = textwrap.wrap(word, min(LONGEST_LINE, max(USUAL_LINE, *map(len, word.split()))))
    step = min(LARGEST_TILE, WORD_WIDTH // max(map(len, lines)), {1: LARGEST_TILE, 2: 48}.get(len(lines), 38))
    line_height = step * 9 // 8 + 2 if step < LARGEST_TILE else step
    room = max(96, len(lines) * line_height + 4)
    status = Text("hangman-status-won") if won else Text("hangman-status", lives=lives)
    words = say(Text("hangman-name")), say(status), say(Text("hangman-misses-title"))
    card = Card(_scene(*words, len(misses), won, WORD_TOP + room + 16))
    for number, miss in enumerate(misses):
        card.paste(_miss_tile(miss), *_miss_corner(number))
    at, top = 0, WORD_TOP + (room - len(lines) * line_height) // 2
    for row, line in enumerate(lines):
        at = word.index(line, at)
        left = (WIDTH - len(line) * step) // 2
        for column, letter in enumerate(line):
            if letter != " ":
                tile = _letter_tile(letter, pattern[at + column] != "_", step, line_height)
                card.paste(tile, left + column * step, top + row * line_height)
        at += len(line)
    return card


def _miss_corner(number: int) -> tuple[int, int]:
    return 408 + number % 2 * 100, 124 + number // 2 * 79


@cached
def _scene(title: str, status: str, caption: str, misses: int, won: bool, height: int) -> Image.Image:
    canvas = frame(TEAL, title, status, height=height)
    canvas.box(26, 78, 350, 280, SKY)
    for x, y, r in ((306, 146, 15), (327, 136, 20), (347, 148, 13)):
        canvas.disc(x, y, r, WHITE)
    canvas.box(304, 146, 45, 15, WHITE, 0)
    canvas.box(26, 326, 350, 32, GRASS)
    canvas.box(26, 326, 350, 14, GRASS, 0)
    canvas.box(333, 300, 10, 32, BARK, 3)
    for x, y, r in ((338, 277, 17), (324, 294, 15), (352, 294, 15), (338, 296, 15)):
        canvas.disc(x, y, r, LEAF)
    _gallows(canvas, empty=won or not misses)
    if won:
        _celebration(canvas)
    else:
        _figure(canvas, 236, 170, misses)
    canvas.text(503, 98, *fit(caption, 190, 26), MUTED)
    for number in range(LIVES):
        canvas.box(*_miss_corner(number), 90, 70, SAND)
    return PALETTE.index(canvas.done())


def _gallows(canvas: Canvas, *, empty: bool) -> None:
    canvas.line([(236, 108), (236, 144)], BARK, 5)
    canvas.line([(98, 162), (152, 108)], BARK, 12)
    canvas.box(86, 92, 20, 232, WOOD, 5)
    canvas.box(70, 98, 196, 19, WOOD, 5)
    canvas.box(54, 314, 86, 18, BARK, 5)
    canvas.disc(96, 107, 3.5, BARK)
    if empty:
        canvas.box(225, 148, 22, 36, None, 11, BARK, 4)
        canvas.box(230, 136, 12, 16, BARK, 4)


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


def _celebration(canvas: Canvas) -> None:
    x, y = 196, 222
    for limb in (((0, 28), (0, 74)), ((-44, 14), (0, 48), (44, 14)), ((-24, 112), (0, 74), (24, 112))):
        canvas.line([(x + dx, y + dy) for dx, dy in limb], INK, 10)
    canvas.disc(x, y, 28, GOLD, INK, 5)
    for side in (-9, 9):
        canvas.arc(x + side, y - 2, 6, 200, 340, INK, 3)
    canvas.arc(x, y + 3, 14, 25, 155, INK, 3.5)
    for star in ((140, 196, 12), (270, 212, 14), (176, 160, 9), (302, 188, 8), (54, 190, 11), (280, 268, 8)):
        canvas.star(*star, GOLD, GOLD)
    for x, y, colour in ((128, 268, BAD), (292, 238, TEAL), (52, 246, TEAL), (202, 140, BAD), (48, 140, BAD)):
        canvas.disc(x, y, 4.5, colour)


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
    w, h, middle = step - gap, line_height - 8, step / 2
    size, radius = min(50, step * 7 // 10), min(12, step / 5)
    letter = drawable(letter) or fold(letter).upper()
    if letter in "-'":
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
