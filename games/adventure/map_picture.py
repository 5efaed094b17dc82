"""The map. A room is drawn once explored, is a question mark once a door to it has been seen, and else is left out."""

from random import Random

from PIL import Image

from games.adventure import pieces
from games.adventure.state import Quest
from games.core import Seat, Table, Text, Translate
from games.core.drawing import HEIGHT, WIDTH, Canvas, Card, cached, frame
from games.core.drawing.colours import BAD, GOLD, INK, LINE, PAPER, RUST, WHITE

NIGHT, CLOUD, FOG, FOG_EDGE, DEEP_GOLD = "#2A3048", "#333A57", "#414A6B", "#7C86AB", "#D99A12"
ACROSS, DOWN = 121, 98  # from one room to the next
TILE_WIDTH, TILE_HEIGHT = 108, 74


def draw(quest: Quest, seat: Seat, table: Table, say: Translate) -> Card:
    rooms = quest.world.rooms
    doors = [(room, other) for room in quest.explored for other in rooms[room].exits.values()]
    known = quest.explored | {other for _, other in doors}
    columns, rows = zip(*(rooms[room].place for room in known), strict=True)
    height = max(HEIGHT, (max(rows) - min(rows) + 1) * DOWN + 96)
    left = (WIDTH - (min(columns) + max(columns)) * ACROSS) // 2
    top = (height + 56 - (min(rows) + max(rows)) * DOWN) // 2
    centres = {room: (left + rooms[room].place[0] * ACROSS, top + rooms[room].place[1] * DOWN) for room in known}

    card = Card(_night(height).convert("RGB"))
    status = Text("adventure-status", explored=len(quest.explored), rooms=len(rooms))
    card.heading(say(Text("adventure-map")), say(status))
    for room, other in doors:
        (x, y), (far_x, far_y) = sorted((centres[room], centres[other]))
        card.image.paste(LINE if other in quest.explored else FOG_EDGE, (x - 7, y - 7, far_x + 7, far_y + 7))
    for room, (x, y) in centres.items():
        if room in quest.explored:
            card.centre(_tile(GOLD, DEEP_GOLD) if room == quest.heroes[seat].room else _tile(PAPER, LINE), x, y)
            card.emoji(x, y - 14, rooms[room].emoji, 36)
            card.text(x, y + 19, pieces.caption(rooms[room].name, TILE_WIDTH - 4), 22)
        else:
            card.centre(_tile(FOG, FOG_EDGE), x, y)
            if quest.is_locked(room):
                card.emoji(x, y - 2, "🔒", 38)
            else:
                card.text(x, y - 1, "?", 36, WHITE, weight=900)
    for room in quest.explored:
        _marks(card, quest, room, *centres[room])
        here = [other for other in table.seats if quest.heroes[other].room == room]
        _players(card, quest, sorted(here, key=lambda other: other != seat), table, *centres[room])
    return card


def _marks(card: Card, quest: Quest, room: int, x: int, y: int) -> None:
    """What is still to be dealt with in a room."""
    enemy, floor = quest.enemy_in(room), quest.room_items[room]
    marks = [
        *([(enemy.emoji, BAD)] if enemy else []),
        *([("🏁", INK)] if room == quest.world.endpoint else []),
        *([("✨", INK)] if quest.has_hidden_items(room) else []),
        *((quest.world.items[item].emoji, INK) for item in floor),
    ]
    for number, (emoji, edge) in enumerate(marks[:2]):
        card.disc(x + 42, y - 34 + number * 26, 16, WHITE, edge, 2)
        card.emoji(x + 42, y - 34 + number * 26, emoji, 22)


def _players(card: Card, quest: Quest, seats: list[Seat], table: Table, x: int, y: int) -> None:
    corners = ((x - 42, y - 34), (x - 42, y - 7), (x - 16, y - 42))
    for number, (seat, corner) in enumerate(zip(seats, corners, strict=False)):
        crowd = number == len(corners) - 1 and len(seats) > len(corners)
        card.disc(*corner, 16, INK if crowd else pieces.coat(seat), WHITE, 2)
        if crowd or quest.heroes[seat].health:
            card.text(*corner, "+" if crowd else pieces.name(table, seat)[0].upper(), 22, WHITE, weight=900)
        else:
            card.emoji(*corner, "💀", 22)


@cached
def _night(height: int) -> Image.Image:
    canvas, rng = frame(RUST, ground=NIGHT, height=height), Random(3)
    for row, y in enumerate(range(112, height - 40, 84)):
        for left in range(80 + row % 2 * 80, WIDTH - 70, 160):
            x = left + rng.uniform(-14, 14)
            for dx, dy, r in ((-26, 4, 16), (0, -6, 24), (28, 4, 16)):
                canvas.disc(x + dx, y + dy, r, CLOUD)
            canvas.box(x - 26, y, 54, 20, CLOUD, 0)
    return canvas.done().quantize(64, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


@cached
def _tile(fill: str, shade: str) -> Image.Image:
    canvas = Canvas(TILE_WIDTH, TILE_HEIGHT + 4)
    canvas.tile(0, 0, TILE_WIDTH, TILE_HEIGHT, fill, shade)
    return canvas.done()
