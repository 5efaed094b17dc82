"""The picture: a cached frame, with the squares, the last two moves and each side's panel pasted on."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from PIL import Image

from games.core import Message, Text, Translate
from games.core.drawing import Canvas, Card, Palette, Point, cached, drawable, fit, frame
from games.core.drawing.colours import BAD, BARK, BLUE, BLUSH, GOLD, INK, MUTED, PAPER, SAND, WHITE
from games.musketeers.position import CARDINAL, CELLS, MUSKETEERS, SIDES, Move, Position, Side, cells, line_of

LIGHT, DARK, PALE_GOLD, DEEP_BLUE, DEEP_RED = "#FBF0D8", "#E8D2A6", "#FFE49A", "#173A73", "#87221D"
COLOURS = {MUSKETEERS: BLUE, CARDINAL: BAD}
SQUARES = (LIGHT, DARK, GOLD, PALE_GOLD)
PALETTE = Palette(
    [(square, piece) for square in SQUARES for piece in (BLUE, BAD)]
    + [(PAPER, other) for other in (BLUE, INK, MUTED, BARK)]
    + [(WHITE, other) for other in (BLUE, INK)]
    + [(SAND, INK), (GOLD, INK), (BAD, BLUSH), (DARK, DEEP_BLUE), (DARK, DEEP_RED)],
    steps=4,
)
LEFT, TOP, CELL = 63, 106, 70
PANEL_MIDDLE, PANEL_WIDTH, PANEL_HEIGHT = 525, 184, 150


class Scene(Struct, frozen=True):
    position: Position
    played: Sequence[Move]
    players: Mapping[Side, Message]
    winner: Side | None
    offered: Mapping[Move, Message]  # the moves that can be pressed, and their labels


def draw(scene: Scene, say: Translate) -> Card:
    card = Card(_empty_board())
    number = len(scene.played)
    status = Text("musketeers-status-over") if scene.winner else Text("musketeers-status", number=number + 1)
    card.heading(say(Text("musketeers-name")), say(status))
    _pieces(card, scene.position, scene.played)
    for row, side in enumerate(SIDES):
        _player(card, scene, side, 82 + row * (PANEL_HEIGHT + 4), say)
    if scene.played:
        last = scene.played[-1]
        card.text(PANEL_MIDDLE, 410, *fit(say(Text("musketeers-last-move")), PANEL_WIDTH, 22), MUTED)
        card.text(PANEL_MIDDLE - 22, 443, CELLS[last.origin], 30, anchor="rm", weight=900)
        card.centre(_arrow(1, 0.55, INK), PANEL_MIDDLE, 442)
        card.text(PANEL_MIDDLE + 22, 443, CELLS[last.target], 30, anchor="lm", weight=900)
    else:
        for line, words in enumerate(say(Text("musketeers-motto")).split("\n")):
            card.text(PANEL_MIDDLE, 414 + line * 28, *fit(words, PANEL_WIDTH, 22), MUTED)
    card = Card(PALETTE.index(card.image))  # half the bytes to upload
    _spots(card, scene.offered, say)
    return card


def _middle(cell: int) -> Point:
    return LEFT + (cell % 5 + 0.5) * CELL, TOP + (cell // 5 + 0.5) * CELL


def _along(move: Move, share: float) -> Point:
    (x, y), (to_x, to_y) = _middle(move.origin), _middle(move.target)
    return x + (to_x - x) * share, y + (to_y - y) * share


def _pieces(card: Card, position: Position, played: Sequence[Move]) -> None:
    latest = played[-1:]
    earlier = played[-2:-1]
    marked = {cell: PALE_GOLD for move in earlier for cell in (move.origin, move.target)}
    marked |= {cell: GOLD for move in latest for cell in (move.origin, move.target)}
    sides = dict.fromkeys(cells(position.trio), MUSKETEERS) | dict.fromkeys(cells(position.guards), CARDINAL)
    for cell in range(len(CELLS)):
        colour = marked.get(cell, DARK if cell % 2 else LIGHT)
        card.centre(_square(colour, sides.get(cell)), *_middle(cell))
    if line := cells(line_of(position.trio)):
        card.centre(_ring(across=line[1] - line[0] == 1), *_middle(line[2]))
    for move in earlier:
        refilled = latest[0].target == move.origin
        card.centre(_arrow(move.target - move.origin, 0.55, MUTED), *_along(move, 0.47 if refilled else 0.3))
    for move in latest:
        card.centre(_arrow(move.target - move.origin, 1, INK), *_along(move, 0.18))


def _player(card: Card, scene: Scene, side: Side, top: int, say: Translate) -> None:
    if scene.winner:
        tag = say(Text("musketeers-tag-winner")) if side == scene.winner else ""
    else:
        tag = say(Text("musketeers-tag-to-move")) if scene.offered and side == scene.position.to_move else ""
    card.paste(_panel(side, tag, side == scene.winner), PANEL_MIDDLE - PANEL_WIDTH / 2, top)
    if side == CARDINAL and not scene.winner:
        card.text(PANEL_MIDDLE + 25, top + 62, f"×{scene.position.guards.bit_count()}", 24, BAD, "lm")
    card.text(PANEL_MIDDLE, top + 105, *fit(say(Text(f"musketeers-side-{side}")), PANEL_WIDTH - 16, 24))
    name = drawable(say(scene.players[side]))
    card.text(PANEL_MIDDLE, top + 130, *fit(name, PANEL_WIDTH - 14, 22, 700), MUTED, weight=700)


def _spots(card: Card, offered: Mapping[Move, Message], say: Translate) -> None:
    """A move is pressed on its target or, if another piece could go there too, on the way to it."""
    rivals = Counter(move.target for move in offered)
    for move, label in offered.items():
        is_shared = rivals[move.target] > 1
        x, y = _along(move, 0.5) if is_shared else _middle(move.target)
        size = CELL // 2 if is_shared else CELL
        card.spot(say(label), x - size / 2, y - size / 2, size, size)


@cached
def _empty_board() -> Image.Image:
    canvas = frame(BLUE)
    canvas.box(LEFT - 5, TOP - 5, 5 * CELL + 10, 5 * CELL + 10, BARK, 8)
    for cell, (row, column) in enumerate(map(tuple, CELLS)):
        x, y = _middle(cell)
        if column == "1":
            canvas.text(35, y + 1, row, 28, weight=900)
        if row == "A":
            canvas.text(x, 83, column, 28, weight=900)
    return canvas.done()


@cached
def _square(colour: str, side: Side | None) -> Image.Image:
    canvas = Canvas(CELL, CELL, colour)
    if side == MUSKETEERS:
        _musketeer(canvas, CELL / 2, CELL / 2 - 1)
    elif side == CARDINAL:
        _guard(canvas, CELL / 2, CELL / 2 - 1)
    return canvas.done()


def _musketeer(canvas: Canvas, x: float, y: float, r: float = 29) -> None:
    canvas.disc(x, y + 3, r, DEEP_BLUE)
    canvas.disc(x, y, r, BLUE)
    for hand in (-1, 1):
        canvas.line([(x - 13 * hand, y + 14), (x + 14 * hand, y - 14)], WHITE, 4)
        canvas.line([(x - 13 * hand, y + 4), (x - 3 * hand, y + 14)], GOLD, 4)


def _guard(canvas: Canvas, x: float, y: float) -> None:
    half = [(0, -22), (9, -18), (18, -17), (18, 0), (16, 8), (10, 16), (0, 22)]
    outline = [*half, *((-dx, dy) for dx, dy in reversed(half))]
    for drop, colour in ((3, DEEP_RED), (0, BAD)):
        canvas.shape([(x + dx, y + dy + drop) for dx, dy in outline], colour)
    canvas.line([(x - 8, y + 3), (x, y - 5), (x + 8, y + 3)], BLUSH, 4)


@cached
def _arrow(step: int, scale: float, colour: str) -> Image.Image:
    dx, dy = (step, 0) if abs(step) == 1 else (0, step // 5)

    def at(ahead: float, aside: float) -> Point:
        return 30 + (ahead * dx + aside * dy) * scale, 30 + (ahead * dy + aside * dx) * scale

    canvas = Canvas(60, 60)
    canvas.line([at(-22, 0), at(8, 0)], colour, 8 * scale)
    canvas.shape([at(26, 0), at(5, -13), at(5, 13)], colour)
    return canvas.done()


@cached
def _ring(*, across: bool) -> Image.Image:
    """A ring round the row or column in which the Musketeers were caught."""
    w, h = (5 * CELL + 10, CELL + 10) if across else (CELL + 10, 5 * CELL + 10)
    canvas = Canvas(w, h)
    canvas.box(0, 0, w, h, None, 12, BAD, 7)
    return canvas.done()


@cached
def _panel(side: Side, tag: str, won: bool) -> Image.Image:
    canvas = Canvas(PANEL_WIDTH, PANEL_HEIGHT, PAPER)
    middle = PANEL_WIDTH / 2
    fill = PALE_GOLD if won else WHITE if tag else SAND
    canvas.box(0, 15, PANEL_WIDTH, PANEL_HEIGHT - 15, fill, 14, COLOURS[side] if tag else None, 4)
    if side == MUSKETEERS:
        _musketeer(canvas, middle, 61, 26)
    else:
        _guard(canvas, middle, 61)
    if tag:
        canvas.tag(middle, 15, fit(tag, PANEL_WIDTH - 40, 22)[0], COLOURS[side])
    if won:
        for offset, y, r in ((-68, 76, 7), (-48, 56, 12), (48, 56, 12), (68, 76, 7)):
            canvas.star(middle + offset, y, r, GOLD, BARK)
    return canvas.done()
