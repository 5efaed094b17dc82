"""A room seen from above, and below it the health and backpack of the hero in view."""

import math
from collections.abc import Sequence

from PIL import Image

from games.adventure import pieces
from games.adventure.scenes import COLOURS, empty_room
from games.adventure.state import Hero, Quest
from games.adventure.world import FULL_HEALTH, STEPS, Enemy, Item, World
from games.core import Seat, Table, Text, Translate
from games.core.drawing import Canvas, Card, cached, drawable, fit
from games.core.drawing.colours import BAD, BLUSH, GOLD, GOOD, INK, LINE, MUTED, PAPER, RUST, SAND, WHITE

DOORS = {"north": (320, 90), "east": (602, 266), "south": (320, 442), "west": (38, 266)}
DOOR_COLOURS = {"known": (PAPER, INK), "new": (GOLD, INK), "locked": (INK, WHITE), "barred": (BAD, WHITE)}
STAGE = 478, 262  # where the enemy stands, or else the room's own picture
LOW_HEALTH = 25
CONFETTI = ((110, 160, "🎉"), (205, 200, "⭐"), (290, 156, "🎊"), (372, 190, "⭐"), (545, 384, "🎉"))


def draw(quest: Quest, seat: Seat, table: Table, say: Translate) -> Card:
    world, hero, room = quest.world, quest.heroes[seat], quest.room_of(seat)
    card = Card(empty_room(room.look).convert("RGB"))
    status = "adventure-status-won" if quest.won else "adventure-status-lost" if quest.lost else "adventure-status"
    card.heading(drawable(room.name), say(Text(status, explored=len(quest.explored), rooms=len(world.rooms))))
    for emoji, spots in zip(room.scenery, (((170, 88), (470, 446)), ((470, 88), (170, 446))), strict=False):
        for x, y in spots:
            card.centre(_alcove(COLOURS[room.look].pattern), x, y)
            card.emoji(x, y + 1, emoji, 30)
    _doors(card, quest, seat, say)
    if enemy := quest.enemy_in(hero.room):
        if not quest.room_items[hero.room]:
            card.emoji(128, 180, room.emoji, 76)
        _enemy(card, enemy, say)
    else:
        card.centre(_rug(GOLD if quest.won else COLOURS[room.look].wall), *STAGE)
        card.emoji(*STAGE, room.emoji, 106)
        if hero.room == world.endpoint:
            card.emoji(STAGE[0] + 62, STAGE[1] - 66, "🏆" if quest.won else "🏁", 48)
    if quest.has_hidden_items(hero.room):
        for x, y, size in ((410, 166, 46), (548, 190, 30), (536, 362, 46), (416, 352, 26)):
            card.emoji(x, y, "✨", size)
    for x, y, emoji in CONFETTI if quest.won else ():
        card.emoji(x, y, emoji, 46)
    _things(card, [world.items[item] for item in quest.room_items[hero.room]], say)
    _heroes(card, quest, [seat, *quest.company(seat)], table)
    _strip(card, world, hero)
    return card


@cached
def _alcove(fill: str) -> Image.Image:
    canvas = Canvas(48, 40)
    canvas.box(0, 0, 48, 40, fill, 18)
    canvas.box(0, 20, 48, 20, fill, 4)
    return canvas.done()


@cached
def _rug(edge: str) -> Image.Image:
    canvas = Canvas(180, 180)
    for step in range(24):
        angle = step * math.tau / 24
        canvas.disc(90 + 79 * math.sin(angle), 90 + 79 * math.cos(angle), 10.5, edge)
    canvas.disc(90, 90, 80, PAPER, edge, 4)
    return canvas.done()


def _doors(card: Card, quest: Quest, seat: Seat, say: Translate) -> None:
    for way, room in quest.room_of(seat).exits.items():
        state = "known" if room in quest.explored else "new"
        state = "barred" if quest.is_barred(seat, room) else "locked" if quest.is_locked(room) else state
        door, (x, y) = _door(way, say(Text(f"adventure-{way}.letter")), state), DOORS[way]
        card.centre(door, x, y)
        card.spot(say(Text(f"adventure-{way}")), x - door.width / 2, y - door.height / 2, *door.size)


@cached
def _door(way: str, letter: str, state: str) -> Image.Image:
    (dx, dy), (fill, ink) = STEPS[way], DOOR_COLOURS[state]
    w, h = (48, 100) if dx else (100, 48)
    canvas = Canvas(w, h)
    canvas.box(0, 0, w, h, fill, 9, LINE if fill == INK else INK, 3)
    canvas.text(*((24, 31) if dx else (31, 25)), letter, 26, ink, weight=900)
    x, y = (24, 68) if dx else (68, 24)
    if state == "locked":
        canvas.emoji(x, y, "🔒", 32)
    elif state == "barred":
        for lean in (-8, 8):
            canvas.line([(x - lean, y - 8), (x + lean, y + 8)], WHITE, 5)
    elif state == "new":
        canvas.text(x, y + 1, "?", 28, RUST, weight=900)
    else:
        base = [(x - dx * 8 + side * dy, y - dy * 8 + side * dx) for side in (-11, 11)]
        canvas.shape([(x + dx * 10, y + dy * 10), *base], RUST)
    return canvas.done()


def _enemy(card: Card, enemy: Enemy, say: Translate) -> None:
    x, y = STAGE
    card.centre(_lair(), x, y)
    card.emoji(x, y, enemy.emoji, 120)
    card.centre(pieces.tag(pieces.caption(enemy.name, 164), BAD), x, y + 84)
    card.disc(x + 66, y - 76, 27, BAD, WHITE, 3)
    card.text(x + 66, y - 76, str(enemy.strength), 24, WHITE, weight=900)
    card.spot(say(Text("adventure-attack")), x - 80, y - 80, 160, 160)


@cached
def _lair() -> Image.Image:
    canvas = Canvas(160, 164)
    canvas.box(0, 0, 160, 164, BLUSH, 26, BAD, 6)
    return canvas.done()


def _things(card: Card, things: Sequence[Item], say: Translate) -> None:
    if things:
        card.spot(say(Text("adventure-take")), 70, 128, 318, 110)
    if len(things) <= 3:
        step = 106 if len(things) == 3 else 156
        for number, thing in enumerate(things):
            x = 70 + step * (number + 0.5)
            card.disc(x, 170, 36, WHITE, LINE, 3)
            card.emoji(x, 170, thing.emoji, 46)
            card.text(x, 222, pieces.caption(thing.name, step - 4), 22)
        return
    for number, thing in enumerate(things[:12]):
        x, y = 100 + number % 6 * 52, 156 + number // 6 * 54
        card.disc(x, y, 24, WHITE, LINE, 2)
        if number == 11 and len(things) > 12:
            card.text(x, y, f"+{len(things) - 11}", 22)
        else:
            card.emoji(x, y, thing.emoji, 32)


def _heroes(card: Card, quest: Quest, seats: Sequence[Seat], table: Table) -> None:
    shown = seats if len(seats) <= 3 else seats[:2]
    places = min(3, len(seats))
    step = 318 // places
    for number, seat in enumerate(shown):
        x, standing = 70 + step * (number + 0.5), quest.heroes[seat].health > 0
        coat = pieces.coat(seat) if standing else MUTED
        card.disc(x, 320, 47, WHITE if standing else SAND, coat, 6)
        card.emoji(x, 316, pieces.face(seat) if standing else "💀", 62)
        card.centre(pieces.tag(fit(pieces.name(table, seat), min(step, 200) - 26, 22)[0], coat), x, 374)
    if len(seats) > len(shown):
        card.disc(70 + step * 2.5, 320, 40, WHITE, MUTED, 5)
        card.text(70 + step * 2.5, 320, f"+{len(seats) - len(shown)}", 28, MUTED, weight=900)


def _strip(card: Card, world: World, hero: Hero) -> None:
    card.emoji(42, 508, "❤️" if hero.health else "💔", 34)
    card.paste(_health_bar(hero.health), 66, 497)
    card.text(198, 508, str(hero.health), 26, INK if hero.health > LOW_HEALTH else BAD, "lm", 900)
    card.emoji(282, 508, "🎒", 36)
    for slot in range(7):
        x = 328 + slot * 45
        card.disc(x, 508, 21, WHITE if slot < len(hero.backpack) else SAND, SAND, 2)
        if slot == 6 and len(hero.backpack) > 7:
            card.text(x, 508, f"+{len(hero.backpack) - 6}", 22)
        elif slot < len(hero.backpack):
            card.emoji(x, 508, world.items[hero.backpack[slot]].emoji, 30)


@cached
def _health_bar(health: int) -> Image.Image:
    canvas = Canvas(124, 22, PAPER)
    canvas.box(0, 0, 124, 22, LINE, 8)
    if health:
        canvas.box(0, 0, 10 + 114 * health / FULL_HEALTH, 22, GOOD if health > LOW_HEALTH else BAD, 8)
    return canvas.done()
