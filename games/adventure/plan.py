"""A world as its author or the generator lays it out, checked and made into a `World`."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from games.adventure.commands import words
from games.adventure.world import EMOJI, OPPOSITE, STEPS, Enemy, Item, Kind, Look, Room, World
from games.core import Code, Message, Refusal, Text
from games.core.drawing import has_sprite
from games.core.folding import fold, shorten

MOST_ITEMS, MOST_HIDING_PLACES, COLUMNS, ROWS = 24, 4, 5, 6

Name = Annotated[str, Meta(min_length=1, max_length=24)]
Line = Annotated[str, Meta(max_length=160)]
Emoji = Annotated[str, Meta(max_length=6)]
Story = Annotated[str, Meta(min_length=1, max_length=400)]


class ItemPlan(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    kind: Kind
    emoji: Emoji = ""
    text: Annotated[str, Meta(max_length=400)] = ""
    power: Annotated[int, Meta(ge=1, le=100)] = 10
    hidden: bool = False


class EnemyPlan(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    strength: Annotated[int, Meta(ge=1, le=200)]
    emoji: Emoji = "👹"
    text: Line = ""
    defeat: Line = ""
    weakness: str = ""


class RoomPlan(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    text: Annotated[str, Meta(min_length=1, max_length=240)]
    emoji: Emoji = "🕯️"
    look: Look = "stone"
    scenery: Annotated[tuple[Emoji, ...], Meta(max_length=2)] = ()
    north: str = ""
    east: str = ""
    south: str = ""
    west: str = ""
    key: str = ""
    items: tuple[ItemPlan, ...] = ()
    enemy: EnemyPlan | None = None


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=40)]
    intro: Story
    ending: Story
    start: str
    endpoint: str
    rooms: Annotated[dict[str, RoomPlan], Meta(min_length=2, max_length=COLUMNS * ROWS)]


def build(plan: Plan) -> World:
    rooms = plan.rooms
    for field, id in (("start", plan.start), ("endpoint", plan.endpoint)):
        if fold(id) not in rooms:
            raise Refusal(Text("adventure-file-no-room", field=Code(field), id=shorten(id, 40)))
    start, endpoint, ids = fold(plan.start), fold(plan.endpoint), list(rooms)
    exits, items = _exits(rooms), _items(rooms)
    places, numbers = _places(start, exits), {name: number for number, name in enumerate(items)}
    _check_rooms(rooms, exits, start, endpoint)

    def named(id: str, name: str, kind: Kind) -> int | None:
        if name and (fold(name) not in items or items[fold(name)].kind != kind):
            raise in_room(id, fault(f"no-{kind}", name=shorten(name, 40)))
        return numbers.get(fold(name))

    def enemy(id: str, foe: EnemyPlan) -> Enemy:
        return Enemy(foe.name, foe.emoji, foe.text, foe.defeat, foe.strength, named(id, foe.weakness, "weapon"))

    def built(id: str, room: RoomPlan) -> Room:
        return Room(
            name=room.name,
            emoji=room.emoji,
            text=room.text,
            look=room.look,
            place=places[id],
            exits={way: ids.index(exits[id][way]) for way in STEPS if way in exits[id]},
            scenery=room.scenery,
            key=named(id, room.key, "key"),
            items=tuple(numbers[fold(item.name)] for item in room.items if not item.hidden),
            hidden=tuple(numbers[fold(item.name)] for item in room.items if item.hidden),
            enemy=enemy(id, room.enemy) if room.enemy else None,
        )

    made = tuple(built(id, room) for id, room in rooms.items())
    return World(plan.name, plan.intro, plan.ending, made, tuple(items.values()), ids.index(start), ids.index(endpoint))


def _exits(rooms: Mapping[str, RoomPlan]) -> dict[str, dict[str, str]]:
    """Exits run both ways, so each need be written only once."""
    exits: dict[str, dict[str, str]] = {id: {} for id in rooms}
    for id, room in rooms.items():
        for way in STEPS:
            if not (other := fold(getattr(room, way))):
                continue
            if other not in rooms:
                raise in_room(id, fault("exit-unknown", way=Code(way), other=shorten(other, 40)))
            if exits[id].setdefault(way, other) != other or exits[other].setdefault(OPPOSITE[way], id) != id:
                raise in_room(id, fault("exit-clash", way=Code(way)))
    return exits


def _places(start: str, exits: Mapping[str, Mapping[str, str]]) -> dict[str, tuple[int, int]]:
    places, queue = {start: (0, 0)}, [start]
    for id in queue:
        for way, other in exits[id].items():
            place = places[id][0] + STEPS[way][0], places[id][1] + STEPS[way][1]
            if other not in places and place not in places.values():
                places[other] = place
                queue.append(other)
            if places.get(other) != place:
                raise in_room(id, fault("exit-clash", way=Code(way)))
            columns, rows = (len(set(axis)) for axis in zip(*places.values(), strict=True))
            if columns > COLUMNS or rows > ROWS:
                raise in_room(other, fault("off-the-map", columns=COLUMNS, rows=ROWS))
    for id in exits:
        if id not in places:
            raise in_room(id, fault("cut-off"))
    return places


def _items(rooms: Mapping[str, RoomPlan]) -> dict[str, Item]:
    items: dict[str, Item] = {}
    for id, room in rooms.items():
        for item in room.items:
            if fold(item.name) in items or not words(item.name):
                raise in_room(id, fault("item-name", name=item.name))
            if len(items) == MOST_ITEMS:
                raise in_room(id, fault("many-items", most=MOST_ITEMS))
            items[fold(item.name)] = Item(item.name, item.kind, item.emoji or EMOJI[item.kind], item.text, item.power)
    return items


def _check_rooms(rooms: Mapping[str, RoomPlan], exits: Mapping[str, Mapping[str, str]], start: str, end: str) -> None:
    keys, hiding_places = set[str](), 0
    for id, room in rooms.items():
        if bool(room.items) + bool(room.enemy) + (id == end) > 1:
            raise in_room(id, fault("mixed"))
        if id == start and (room.key or id == end):
            raise in_room(id, fault("bad-start"))
        if room.enemy and start in (id, *exits[id].values()):
            raise in_room(id, fault("ambush"))
        # With one lock to a key, no order of using the keys can shut a party out.
        if room.key and fold(room.key) in keys:
            raise in_room(id, fault("shared-key", name=shorten(room.key, 40)))
        keys.add(fold(room.key))
        hiding_places += any(item.hidden for item in room.items)
        if hiding_places > MOST_HIDING_PLACES:
            raise in_room(id, fault("many-hidden", most=MOST_HIDING_PLACES))
        pictured = [room.emoji, *room.scenery, *(item.emoji for item in room.items if item.emoji)]
        for emoji in pictured + ([room.enemy.emoji] if room.enemy else []):
            if not has_sprite(emoji):
                raise in_room(id, fault("emoji", emoji=emoji))


def fault(kind: str, /, **details: Message | int) -> Text:
    return Text(f"adventure-fault-{kind}", **details)


def in_room(id: str, reason: Message) -> Refusal:
    return Refusal(Text("adventure-file-room", room=Code(shorten(id, 40) or '""'), reason=reason))
