"""The sentences that the board and the private views share."""

from collections.abc import Iterator, Sequence
from functools import partial

from games.adventure import room_picture
from games.adventure.available import AvailableActions
from games.adventure.state import Quest
from games.core import Message, Picture, Text, TextList

MOST_LISTED = 5
FAINT = 5  # health at which a hero is reminded of their health packs


def listed(quest: Quest, items: Sequence[int], most: int = MOST_LISTED) -> TextList:
    things = (quest.world.items[item] for item in items)
    return TextList.at_most(most, [Text("adventure-thing", emoji=thing.emoji, name=thing.name) for thing in things])


def picture(at: AvailableActions) -> Picture:
    room = at.quest.room_of(at.seat)
    alt = Text(
        "adventure-alt",
        room=room.name,
        who=at.table.who(at.seat),
        ways=TextList(tuple(Text(f"adventure-{way}") for way in room.exits)),
        things=len(at.quest.room_items[at.hero.room]),
    )
    guard = [Text("adventure-alt-enemy", enemy=at.enemy.name)] if at.enemy else []
    return Picture(TextList((alt, *guard), " "), partial(room_picture.draw, at.quest, at.seat, at.table))


def surroundings(at: AvailableActions) -> Iterator[Message]:
    """All that a hero can see, which is enough to play by."""
    quest, room = at.quest, at.quest.room_of(at.seat)
    heading = "adventure-room-of" if len(at.table.seats) > 1 else "adventure-room"
    yield Text(heading, who=at.table.who(at.seat), name=room.name, text=room.text)
    if at.enemy:
        yield Text("adventure-enemy", emoji=at.enemy.emoji, name=at.enemy.name, text=at.enemy.text)
        yield Text("adventure-fight-costs", costs=fight_costs(at, 3))
    if at.hero.standing and at.hero.health <= FAINT and at.carried("health"):
        yield Text("adventure-faint")
    floor = quest.room_items[at.hero.room]
    if floor:
        yield Text("adventure-here", items=listed(quest, floor))
    if unguarded := [item for item in at.reach if item not in floor]:
        yield Text("adventure-unguarded", items=listed(quest, unguarded, 1 if floor else MOST_LISTED))
    if quest.has_hidden_items(at.hero.room):
        yield Text("adventure-shimmer")
    yield TextList(tuple(_exit(at, way, other) for way, other in room.exits.items()), " · ")


def fight_costs(at: AvailableActions, most: int) -> TextList:
    """What the enemy would cost with the best weapons in the backpack, and with none."""
    items = at.quest.world.items
    armed = (Text("adventure-with-weapon", health=at.cost(item), item=items[item].name) for item in at.weapons[:most])
    return TextList((*armed, Text("adventure-with-hands", health=at.cost(None))), ", ")


def _exit(at: AvailableActions, way: str, room: int) -> Text:
    if at.quest.is_barred(at.seat, room):
        return Text("adventure-exit-barred", way=Text(f"adventure-{way}"))
    return way_out(at, way, room)


def way_out(at: AvailableActions, way: str, room: int) -> Text:
    quest, name = at.quest, Text(f"adventure-{way}")
    key = quest.world.rooms[room].key
    if key is not None and quest.is_locked(room):
        lock = "adventure-exit-fits" if key in at.hero.backpack else "adventure-exit-locked"
        return Text(lock, way=name, key=quest.world.items[key].name)
    if room in quest.explored:
        return Text("adventure-exit", way=name, room=quest.world.rooms[room].name)
    return Text("adventure-exit-new", way=name)


def progress(quest: Quest) -> Text:
    if quest.stuck:
        return Text("adventure-stuck")
    world, left = quest.world, list[Message]()
    if quest.rooms_left:
        left.append(Text("adventure-left-rooms", count=quest.rooms_left))
    if quest.enemies_left:
        left.append(Text("adventure-left-enemies", count=quest.enemies_left))
    left.append(Text("adventure-left-endpoint", room=world.rooms[world.endpoint].name))
    return Text("adventure-left", tasks=TextList(tuple(left)))
