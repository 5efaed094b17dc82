"""A room, with what stands and lies in it; and below it the health and backpack of the hero in view."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from PIL import Image

from games.adventure import pieces
from games.adventure.scenes import Setting, backdrop
from games.adventure.scenes.mood import BOTTOM, HEIGHT, TOP
from games.adventure.scope import Scope
from games.adventure.world import FULL_HEALTH, STEPS
from games.core import Seat, Text, Translate
from games.core.drawing import WIDTH, Canvas, Card, cached, drawable, fit
from games.core.drawing.colours import BAD, GOLD, GOOD, INK, MUTED, PAPER, RUST, SAND, WHITE

DOORS = {"north": (320, 190), "east": (596, 218), "south": (320, 336), "west": (44, 218)}
DOOR_COLOURS = {"known": (PAPER, INK), "new": (GOLD, INK), "locked": (INK, WHITE), "barred": (BAD, WHITE)}
STANDS = ((462, 92), (172, 80), (538, 56), (104, 56), (390, 52), (244, 52))  # the x and the size of each fixture
STAND_LINE = 268
ENEMY_PLACE = 462, 226
ENEMY_SIZE = 132
SHIMMER = ((212, 190, "✨", 30), (410, 176, "✨", 38), (372, 286, "✨", 26), (552, 150, "✨", 26))
CONFETTI = (
    (110, 110, "🎉", 40),
    (230, 180, "⭐", 40),
    (320, 100, "🎊", 40),
    (400, 300, "⭐", 40),
    (545, 110, "🎉", 40),
)
LOW_HEALTH = 25
MOST_HEROES = 4
MOST_LYING = 4
SLOTS = 9
STRIP = 24  # the middle of the panels at the foot
HEALTH_WIDTH = 224
HEADER_COLOURS, SCENE_COLOURS, HEALTH_COLOURS, BACKPACK_COLOURS = 12, 164, 20, 60  # 256 in all

Figure: TypeAlias = tuple[str, int, int, int]  # an emoji, the x and y of its feet, and its size
Sparkle: TypeAlias = tuple[int, int, str, int]  # x, y, an emoji and its size
Spot: TypeAlias = tuple[str, float, float, float, float]  # the message that labels a button, and its area


class Scene(NamedTuple):
    """All that the middle of the picture shows."""

    setting: Setting
    figures: tuple[Figure, ...]
    doors: tuple[tuple[str, str], ...]  # the way and its state
    enemy_strength: int | None
    sparkles: tuple[Sparkle, ...]
    lying: tuple[str, ...]
    heroes: tuple[tuple[Seat, bool], ...]  # and whether each is standing; the one in view comes first
    name: str  # of that one, in a party


class View(NamedTuple):
    """All that the picture shows, so it is also the picture's key."""

    title: str
    status: Text
    scene: Scene
    health: int
    backpack: tuple[str, ...]
    spots: tuple[Spot, ...]


def view(at: Scope, pressable: bool) -> View:
    """If `pressable`, the picture is on a board whose buttons belong to the same room."""
    quest = at.quest
    key = "adventure-status-won" if quest.won else "adventure-status-lost" if quest.lost else "adventure-status"
    status = Text(key, explored=len(quest.explored), rooms=len(at.world.rooms))
    spots = tuple(_spots(at)) if pressable else ()
    return View(at.room.name, status, _describe(at), at.hero.health, _emoji(at, at.hero.backpack), spots)


def draw(shown: View, say: Translate) -> Card:
    letters = tuple(say(Text(f"adventure-{way}.letter")) for way, _ in shown.scene.doors)
    panels = {
        (0, 0): _header(drawable(shown.title), say(shown.status)),
        (0, TOP): _scene(shown.scene, letters),
        (0, BOTTOM): _health(shown.health),
        (HEALTH_WIDTH, BOTTOM): _backpack(shown.backpack),
    }
    card = Card(_joined(panels))
    card.is_illustration = True
    for label, *area in shown.spots:
        card.spot(say(Text(label)), *area)
    return card


def _joined(panels: Mapping[tuple[int, int], Image.Image]) -> Image.Image:
    """One picture in 256 colours, which is quick to encode. Each panel is kept, with its own share of the palette."""
    image = Image.new("P", (WIDTH, HEIGHT))
    palette: list[int] = []
    for corner, panel in panels.items():
        first = len(palette) // 3
        image.paste(panel.point([(first + index) % 256 for index in range(256)]), corner)
        palette += panel.getpalette() or ()
    image.putpalette(palette)
    return image


def _reduced(image: Image.Image, colours: int) -> Image.Image:
    return image.quantize(colours, Image.Quantize.FASTOCTREE)


def _describe(at: Scope) -> Scene:
    room = at.room
    sparkles = SHIMMER if at.quest.has_hidden_items(at.hero.room) else CONFETTI if at.quest.won else ()
    name, _ = fit(pieces.name(at.table, at.seat) if len(at.table.chairs) > 1 else "", 170, 22)
    return Scene(
        Setting(room.name, room.look, room.light, room.weather, tuple(room.exits), room.scenery),
        _figures(at),
        tuple((way, _door_state(at, way)) for way in room.exits),
        at.enemy.strength if at.enemy else None,
        sparkles,
        _emoji(at, at.quest.room_items[at.hero.room]),
        tuple((seat, at.quest.heroes[seat].health > 0) for seat in [at.seat, *at.company][:MOST_HEROES]),
        f"{name} +{len(at.company)}" if at.company else name,
    )


def _emoji(at: Scope, items: Sequence[int]) -> tuple[str, ...]:
    return tuple(at.world.items[item].emoji for item in items)


def _door_state(at: Scope, way: str) -> str:
    room = at.room.exits[way]
    if at.quest.is_barred(at.seat, room) or at.quest.rule_for(at.hero.room, "go", way):
        return "barred"
    return "locked" if at.quest.is_locked(room) else "known" if room in at.quest.explored else "new"


def _spots(at: Scope) -> Iterator[Spot]:
    for way in at.room.exits:
        (x, y), (width, height) = DOORS[way], _door_size(way)
        yield f"adventure-{way}", x - width / 2, y - height / 2, width, height
    if at.enemy:
        x, y = ENEMY_PLACE
        yield "adventure-attack", x - 70, y - 70, 140, 140
    elif at.features:
        x, size = STANDS[0]
        yield "adventure-talk" if at.characters else "adventure-examine", x - size / 2, STAND_LINE - size, size, size
    if lying := at.quest.room_items[at.hero.room]:
        yield "adventure-take", 380, 296, 56 * min(len(lying), MOST_LYING), 56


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
def _scene(scene: Scene, letters: tuple[str, ...]) -> Image.Image:
    card = Card(_stage(scene.setting, scene.figures).convert("RGB"))
    for (way, state), letter in zip(scene.doors, letters, strict=True):
        card.centre(_door(way, letter, state), *DOORS[way])
    if scene.enemy_strength is not None:
        x, y = ENEMY_PLACE
        card.disc(x + 62, y - 66, 25, BAD, WHITE, 3)
        card.text(x + 62, y - 66, str(scene.enemy_strength), 24, WHITE, weight=900)
    for x, y, emoji, size in scene.sparkles:
        card.emoji(x, y, emoji, size)
    _row(card, scene.lying, MOST_LYING, (408, 324), 26, GOLD)
    for place, (seat, is_standing) in reversed(list(enumerate(scene.heroes))):
        if is_standing:
            token = pieces.token(pieces.face(seat), 30, WHITE, pieces.coat(seat))
        else:
            token = pieces.token("💀", 30, SAND, MUTED)
        card.centre(token, 88 + place * 52, 304)
    if scene.name:
        tag = pieces.tag(scene.name, pieces.coat(scene.heroes[0][0]))
        card.paste(tag, max(20, 88 - tag.width / 2), 326)
    return _reduced(card.image.crop((0, TOP, WIDTH, BOTTOM)), SCENE_COLOURS)


@cached
def _stage(setting: Setting, figures: tuple[Figure, ...]) -> Image.Image:
    """The part of a scene that is slow to draw. In 256 colours it takes less memory."""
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


def _door_size(way: str) -> tuple[int, int]:
    return (72, 38) if way == "south" else (40, 68)


@cached
def _door(way: str, letter: str, state: str) -> Image.Image:
    """A sign with the direction's letter, and an arrow, a question mark, a padlock or a cross."""
    dx, dy = STEPS[way]
    fill, ink = DOOR_COLOURS[state]
    is_upright = way != "south"
    size = _door_size(way)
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


def _row(card: Card, items: Sequence[str], most: int, first: tuple[int, int], radius: int, edge: str) -> None:
    """Items on discs. If there are too many, the last disc counts the rest."""
    for place, emoji in enumerate(items[:most]):
        x, y = first[0] + place * (2 * radius + radius // 6), first[1]
        if place == most - 1 and len(items) > most:
            card.disc(x, y, radius, PAPER, edge)
            card.text(x, y, f"+{len(items) - place}", 22)
        else:
            card.centre(pieces.token(emoji, radius, PAPER, edge), x, y)


@cached
def _header(title: str, status: str) -> Image.Image:
    card = Card(Image.new("RGB", (WIDTH, TOP), RUST))
    card.heading(title, status)
    return _reduced(card.image, HEADER_COLOURS)


@cached
def _health(health: int) -> Image.Image:
    canvas = Canvas(HEALTH_WIDTH, HEIGHT - BOTTOM, RUST)
    canvas.emoji(32, STRIP, "❤️" if health else "💔", 28)
    canvas.box(54, STRIP - 9, 102, 18, PAPER, 9)
    if health:
        canvas.box(56, STRIP - 7, 8 + 90 * health / FULL_HEALTH, 14, GOOD if health > LOW_HEALTH else BAD, 7)
    card = Card(canvas.done())
    card.text(164, STRIP, str(health), 26, WHITE, "lm", 900)
    return _reduced(card.image, HEALTH_COLOURS)


@cached
def _backpack(items: tuple[str, ...]) -> Image.Image:
    card = Card(Image.new("RGB", (WIDTH - HEALTH_WIDTH, HEIGHT - BOTTOM), RUST))
    card.emoji(22, STRIP, "🎒", 32)
    _row(card, items, SLOTS, (60, STRIP), 19, PAPER)
    return _reduced(card.image, BACKPACK_COLOURS)
