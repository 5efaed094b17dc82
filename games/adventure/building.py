"""A `Plan`, checked and made into a `World`."""

from collections.abc import Iterable, Mapping

from games.adventure.plan import COLUMNS, ROWS, EnemyPlan, Plan, RoomPlan, fault, in_room
from games.adventure.rulebook import build_rules, condition, flags
from games.adventure.vocabulary import words
from games.adventure.world import EMOJI, FIRST_THING, OPPOSITE, STEPS, Enemy, Item, Kind, Room, Thing, World
from games.core import Code, Refusal, Text
from games.core.drawing import has_sprite
from games.core.folding import fold, shorten

MOST_ITEMS = 32
MOST_HIDING_PLACES = 4
NAME_LIMIT = 24


def build(plan: Plan) -> World:
    for field, id in (("start", plan.start), ("endpoint", plan.endpoint)):
        if fold(id) not in plan.rooms:
            raise Refusal(Text("adventure-file-no-room", field=Code(field), id=shorten(id, 40)))
    start = fold(plan.start)
    endpoint = fold(plan.endpoint)
    ids = list(plan.rooms)
    exits = _exits(plan.rooms)
    items = _items(plan)
    places = _places(start, exits)
    numbers = {name: number for number, name in enumerate(items)}
    things: list[Thing] = []
    _check_rooms(plan.rooms, exits, start, endpoint)

    def named(id: str, name: str, kind: Kind) -> int | None:
        if name and (fold(name) not in items or items[fold(name)].kind != kind):
            raise in_room(id, fault(f"no-{kind}", name=shorten(name, 40)))
        return numbers.get(fold(name))

    def enemy(id: str, foe: EnemyPlan) -> Enemy:
        weakness = named(id, foe.weakness, "weapon")
        return Enemy(foe.name, foe.emoji, foe.text, foe.defeat, foe.strength, weakness, foe.clue, flags(foe.sets))

    def built(id: str, room: RoomPlan) -> Room:
        first_thing = FIRST_THING + len(things)
        things.extend(_things(id, room))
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
            things=tuple(range(first_thing, FIRST_THING + len(things))),
            light=room.light,
            weather=room.weather,
        )

    rooms = tuple(built(id, room) for id, room in plan.rooms.items())
    world = World(
        name=plan.name,
        intro=plan.intro,
        ending=plan.ending,
        rooms=rooms,
        items=tuple(items.values()),
        start=ids.index(start),
        endpoint=ids.index(endpoint),
        things=tuple(things),
        scales=plan.scales,
    )
    return build_rules(plan, world)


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
    places = {start: (0, 0)}
    queue = [start]
    for id in queue:
        for way, other in exits[id].items():
            place = places[id][0] + STEPS[way][0], places[id][1] + STEPS[way][1]
            if other not in places and place not in places.values():
                places[other] = place
                queue.append(other)
            if places.get(other) != place:
                raise in_room(id, fault("exit-clash", way=Code(way)))
            columns = {x for x, _ in places.values()}
            rows = {y for _, y in places.values()}
            if len(columns) > COLUMNS or len(rows) > ROWS:
                raise in_room(other, fault("off-the-map", columns=COLUMNS, rows=ROWS))
    for id in exits:
        if id not in places:
            raise in_room(id, fault("cut-off"))
    return places


def _items(plan: Plan) -> dict[str, Item]:
    items: dict[str, Item] = {}
    in_rooms = [(id, room.items) for id, room in plan.rooms.items()]
    for id, listed in (*in_rooms, (None, plan.items)):
        for item in listed:
            if fold(item.name) in items or not words(item.name):
                raise in_room(id, fault("item-name", name=item.name))
            if len(items) == MOST_ITEMS:
                raise in_room(id, fault("many-items", most=MOST_ITEMS))
            emoji = item.emoji or EMOJI[item.kind]
            _check_emoji(id, [emoji])
            items[fold(item.name)] = Item(item.name, item.kind, emoji, item.text, item.power, item.also)
    return items


def _things(id: str, room: RoomPlan) -> list[Thing]:
    things = [Thing((thing.name, *thing.also), thing.text, thing.emoji, condition(thing)) for thing in room.things]
    things += [Thing(tuple(name.strip() for name in names.split(",")), text) for names, text in room.details.items()]
    for thing in things:
        for name in thing.names:
            if not words(name) or len(name) > NAME_LIMIT:
                raise in_room(id, fault("thing-name", name=name, most=NAME_LIMIT))
    _check_emoji(id, [thing.emoji for thing in things if thing.emoji])
    return things


def _check_rooms(rooms: Mapping[str, RoomPlan], exits: Mapping[str, Mapping[str, str]], start: str, end: str) -> None:
    keys = set[str]()
    hiding_places = 0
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
        _check_emoji(id, [room.emoji, *room.scenery, *([room.enemy.emoji] if room.enemy else [])])


def _check_emoji(id: str | None, pictured: Iterable[str]) -> None:
    for emoji in pictured:
        if not has_sprite(emoji):
            raise in_room(id, fault("emoji", emoji=emoji))
