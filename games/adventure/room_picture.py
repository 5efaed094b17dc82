"""A room, with what stands and lies in it; and below it the health and backpack of the hero in view."""

from typing import TypeAlias

from PIL import Image

from games.adventure import pieces
from games.adventure.scenes import Setting, backdrop
from games.adventure.scope import Scope
from games.adventure.world import FULL_HEALTH, STEPS, Enemy
from games.core import Text, Translate
from games.core.drawing import Canvas, Card, cached, drawable, fit
from games.core.drawing.colours import BAD, GOLD, GOOD, INK, MUTED, PAPER, RUST, SAND, WHITE

DOORS = {"north": (320, 190), "east": (596, 218), "south": (320, 336), "west": (44, 218)}
DOOR_COLOURS = {"known": (PAPER, INK), "new": (GOLD, INK), "locked": (INK, WHITE), "barred": (BAD, WHITE)}
STANDS = ((462, 92), (172, 80), (538, 56), (104, 56), (390, 52), (244, 52))  # the x and the size of each fixture
STAND_LINE = 268
ENEMY_PLACE = 462, 226
ENEMY_SIZE = 132
SPARKLES = ((212, 190, 30), (410, 176, 38), (372, 286, 26), (552, 150, 26))
CONFETTI = ((110, 110, "🎉"), (230, 180, "⭐"), (320, 100, "🎊"), (400, 300, "⭐"), (545, 110, "🎉"))
LOW_HEALTH = 25
MOST_HEROES = 4
MOST_LYING = 4
SLOTS = 9
STRIP = 384

Figure: TypeAlias = tuple[str, int, int, int]  # an emoji, the x and y of its feet, and its size


def draw(at: Scope, pressable: bool, say: Translate) -> Card:
    """If `pressable`, the picture is on a board whose buttons belong to the same room."""
    quest = at.quest
    room = at.room
    setting = Setting(room.name, room.look, room.light, room.weather, tuple(room.exits), room.scenery)
    card = Card(_stage(setting, _figures(at)))
    card.image = card.image.convert("RGB")
    status = "adventure-status-won" if quest.won else "adventure-status-lost" if quest.lost else "adventure-status"
    card.heading(drawable(room.name), say(Text(status, explored=len(quest.explored), rooms=len(at.world.rooms))))
    _doors(card, at, say)
    if at.enemy:
        _enemy(card, at.enemy, say)
    elif at.features:
        x, size = STANDS[0]
        label = Text("adventure-talk" if at.characters else "adventure-examine")
        card.spot(say(label), x - size / 2, STAND_LINE - size, size, size)
    if quest.has_hidden_items(at.hero.room):
        for x, y, size in SPARKLES:
            card.emoji(x, y, "✨", size)
    for x, y, emoji in CONFETTI if quest.won else ():
        card.emoji(x, y, emoji, 40)
    _lying(card, at, say)
    _heroes(card, at)
    _strip(card, at)
    if not pressable:
        card.spots.clear()
    return card


def _figures(at: Scope) -> tuple[Figure, ...]:
    """Characters take the best places. The room's own emoji stands in if there is little else."""
    features = sorted(at.features, key=lambda thing: thing not in at.characters)
    shown = [at.world.thing(thing).emoji for thing in features]
    if len(shown) < 2 and at.room.emoji not in shown:
        shown.append(at.room.emoji)
    if at.hero.room == at.world.endpoint:
        shown.append("🏆" if at.quest.won else "🏁")
    stands = [stand for stand in STANDS if not at.enemy or stand[0] < DOORS["north"][0]]
    figures = [(emoji, x, STAND_LINE, size) for emoji, (x, size) in zip(shown, stands, strict=False)]
    if at.enemy:
        x, y = ENEMY_PLACE
        figures.append((at.enemy.emoji, x, y + ENEMY_SIZE // 2, ENEMY_SIZE))
    return tuple(figures)


@cached
def _stage(setting: Setting, figures: tuple[Figure, ...]) -> Image.Image:
    """The part of the picture that seldom changes. In 256 colours it takes less memory, and a smaller file."""
    card = Card(backdrop(setting))
    for emoji, x, y, size in figures:
        card.centre(_shadow(size), x, y - 2)
        card.emoji(x, y - size / 2, emoji, size)
    return card.image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


@cached
def _shadow(width: int) -> Image.Image:
    canvas = Canvas(width, width)
    canvas.disc(width / 2, width / 2, width / 2, "#16122640")
    return canvas.done().resize((width, width // 6))


def _doors(card: Card, at: Scope, say: Translate) -> None:
    for way, room in at.room.exits.items():
        state = "known" if room in at.quest.explored else "new"
        if at.quest.is_barred(at.seat, room) or at.quest.rule_for(at.hero.room, "go", way):
            state = "barred"
        elif at.quest.is_locked(room):
            state = "locked"
        door = _door(way, say(Text(f"adventure-{way}.letter")), state)
        x, y = DOORS[way]
        card.centre(door, x, y)
        card.spot(say(Text(f"adventure-{way}")), x - door.width / 2, y - door.height / 2, *door.size)


@cached
def _door(way: str, letter: str, state: str) -> Image.Image:
    """A sign with the direction's letter, and an arrow, a question mark, a padlock or a cross."""
    dx, dy = STEPS[way]
    fill, ink = DOOR_COLOURS[state]
    is_upright = way != "south"
    size = (40, 68) if is_upright else (72, 38)
    canvas = Canvas(*size)
    canvas.box(0, 0, *size, fill, 10, WHITE if ink == WHITE else INK, 2.5)
    canvas.text(*((20, 20) if is_upright else (22, 20)), letter, 24, ink, weight=900)
    x, y = (20, 48) if is_upright else (50, 19)
    if state == "locked":
        canvas.emoji(x, y, "🔒", 26)
    elif state == "barred":
        for lean in (-7, 7):
            canvas.line([(x - lean, y - 7), (x + lean, y + 7)], WHITE, 4.5)
    elif state == "new":
        canvas.text(x, y + 1, "?", 26, RUST, weight=900)
    else:
        base = [(x - dx * 7 + side * dy, y - dy * 7 + side * dx) for side in (-9, 9)]
        canvas.shape([(x + dx * 8, y + dy * 8), *base], RUST)
    return canvas.done()


def _enemy(card: Card, enemy: Enemy, say: Translate) -> None:
    x, y = ENEMY_PLACE
    card.disc(x + 62, y - 66, 25, BAD, WHITE, 3)
    card.text(x + 62, y - 66, str(enemy.strength), 24, WHITE, weight=900)
    card.spot(say(Text("adventure-attack")), x - 70, y - 70, 140, 140)


def _lying(card: Card, at: Scope, say: Translate) -> None:
    items = at.quest.room_items[at.hero.room]
    if items:
        card.spot(say(Text("adventure-take")), 380, 296, 56 * min(len(items), MOST_LYING), 56)
    for place, item in enumerate(items[:MOST_LYING]):
        x = 408 + place * 56
        if place == MOST_LYING - 1 and len(items) > MOST_LYING:
            card.disc(x, 324, 26, PAPER, GOLD, 3)
            card.text(x, 324, f"+{len(items) - place}", 22)
        else:
            card.centre(pieces.token(at.world.items[item].emoji, 26, PAPER, GOLD), x, 324)


def _heroes(card: Card, at: Scope) -> None:
    """The hero in view is in front, and named."""
    seats = [at.seat, *at.company][:MOST_HEROES]
    for place, seat in reversed(list(enumerate(seats))):
        if at.quest.heroes[seat].health:
            token = pieces.token(pieces.face(seat), 30, WHITE, pieces.coat(seat))
        else:
            token = pieces.token("💀", 30, SAND, MUTED)
        card.centre(token, 88 + place * 52, 304)
    name, _ = fit(pieces.name(at.table, at.seat), 170, 22)
    tag = pieces.tag(f"{name} +{len(at.company)}" if at.company else name, pieces.coat(at.seat))
    card.paste(tag, max(20, 88 - tag.width / 2), 326)


def _strip(card: Card, at: Scope) -> None:
    hero = at.hero
    card.emoji(32, STRIP, "❤️" if hero.health else "💔", 28)
    card.paste(_health_bar(hero.health), 54, STRIP - 9)
    card.text(164, STRIP, str(hero.health), 26, WHITE, "lm", 900)
    card.emoji(246, STRIP, "🎒", 32)
    for slot, item in enumerate(hero.backpack[:SLOTS]):
        x = 288 + slot * 40
        if slot == SLOTS - 1 and len(hero.backpack) > SLOTS:
            card.disc(x, STRIP, 19, PAPER, PAPER)
            card.text(x, STRIP, f"+{len(hero.backpack) - slot}", 22)
        else:
            card.centre(pieces.token(at.world.items[item].emoji, 19, PAPER, PAPER), x, STRIP)


@cached
def _health_bar(health: int) -> Image.Image:
    canvas = Canvas(102, 18, RUST)
    canvas.box(0, 0, 102, 18, PAPER, 9)
    if health:
        canvas.box(2, 2, 8 + 90 * health / FULL_HEALTH, 14, GOOD if health > LOW_HEALTH else BAD, 7)
    return canvas.done()
