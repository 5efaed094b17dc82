"""The sentences that the board and the private views share."""

from collections.abc import Iterator, Sequence
from functools import partial

from games.adventure import room_picture
from games.adventure.scope import Scope
from games.adventure.state import Quest
from games.core import Message, Picture, Text, TextList

MOST_LISTED = 5
FAINT = 5  # health at which a hero is warned


def listed(quest: Quest, items: Sequence[int], most: int = MOST_LISTED) -> TextList:
    things = (quest.world.items[item] for item in items)
    return TextList.at_most(most, [Text("adventure-thing", emoji=thing.emoji, name=thing.name) for thing in things])


def small(text: Message) -> Text:
    return Text("adventure-small", text=text)


def directions(route: Sequence[str]) -> TextList:
    return TextList(tuple(Text(f"adventure-{way}") for way in route), ", ")


def picture(at: Scope, *, pressable: bool = True) -> Picture:
    alt = Text(
        "adventure-alt",
        room=at.room.name,
        who=at.table.who(at.seat),
        ways=TextList(tuple(Text(f"adventure-{way}") for way in at.room.exits)),
        things=len(at.quest.room_items[at.hero.room]),
    )
    more = [Text("adventure-alt-enemy", enemy=at.enemy.name)] if at.enemy else []
    if at.features:
        more.append(Text("adventure-features", things=TextList(tuple(map(at.name, at.features)))))
    shown = room_picture.view(at, pressable)
    return Picture(TextList((alt, *more), " "), partial(room_picture.draw, shown), ("adventure-room", shown))


def surroundings(at: Scope, *, in_brief: bool = False) -> Iterator[Message]:
    """All that a hero can see, which is enough to play by. `in_brief` leaves room for a story on a phone."""
    quest = at.quest
    heading = "adventure-room-of" if len(at.company) + 1 < len(at.table.seats) else "adventure-room"
    text = "" if in_brief else quest.room_text(at.hero.room)
    yield Text(heading, who=at.table.who(at.seat), name=at.room.name, text=text)
    if at.enemy:
        yield Text("adventure-enemy", emoji=at.enemy.emoji, name=at.enemy.name, text="" if in_brief else at.enemy.text)
        yield from fight_costs(at, 1 if in_brief else 3)
        yield from () if in_brief else fight_advice(at)
    if at.hero.standing and at.hero.health <= FAINT:
        yield Text("adventure-last-step" if at.hero.health == 1 else "adventure-faint")
    if at.features:
        things = [Text("adventure-thing", emoji=at.world.thing(n).emoji, name=at.name(n)) for n in at.features]
        yield Text("adventure-features", things=TextList(tuple(things)))
    lying = quest.room_items[at.hero.room]
    if lying:
        yield Text("adventure-here", items=listed(quest, lying))
    if unguarded := [item for item in at.reach if item not in lying]:
        yield Text("adventure-unguarded", items=listed(quest, unguarded, 1 if lying else MOST_LISTED))
    if quest.has_hidden_items(at.hero.room):
        yield Text("adventure-shimmer")
    yield TextList(tuple(_way_out(at, at.hero.room, way) for way in at.room.exits), " · ")
    obstacles = (quest.rule_for(at.hero.room, "go", way) for way in at.room.exits)
    for says in dict.fromkeys(obstacle.says for obstacle in obstacles if obstacle and not at.enemy):
        yield Text("adventure-obstacle", text=says)


def fight_costs(at: Scope, most: int, *, shows_clue: bool = False) -> Iterator[Text]:
    """What the enemy would cost with the best weapons in the backpack, and with none."""
    assert at.enemy
    if at.fight_obstacle:
        yield Text("adventure-obstacle", text=at.fight_obstacle.says)
        return
    armed = [Text("adventure-with-weapon", health=at.cost(item), item=at.name(item)) for item in at.weapons[:most]]
    costs = TextList((*armed, Text("adventure-with-hands", health=at.cost(None))), ", ")
    price = Text("adventure-fight-costs-at-most" if at.enemy.clue else "adventure-fight-costs", costs=costs)
    yield Text("adventure-seek-clue", price=price) if at.enemy.clue and not shows_clue else price


def fight_advice(at: Scope) -> Iterator[Text]:
    """What a party changes about a fight."""
    if not at.can_fight:
        return
    if at.quest.fight_percent > 100:
        yield small(Text("adventure-party-cost", players=at.quest.players, percent=at.quest.fight_percent))
    armed_friends = [
        Text("adventure-armed-friend", friend=at.table.who(friend), items=listed(at.quest, weapons, 2))
        for friend in at.friends
        if (weapons := Scope(at.quest, friend, at.table).carried("weapon"))
    ]
    if armed_friends:
        yield Text("adventure-friends-weapons", weapons=TextList(tuple(armed_friends[:3]), "; "))
    if set(at.friends) - set(at.quest.allies(at.seat)):
        yield small(Text("adventure-join-fight"))


def _way_out(at: Scope, room: int, way: str) -> Text:
    name = Text(f"adventure-{way}")
    other = at.world.rooms[room].exits[way]
    key = at.world.rooms[other].key
    if room == at.hero.room and at.quest.is_barred(at.seat, other):
        return Text("adventure-exit-barred", way=name)
    if at.quest.rule_for(room, "go", way):
        return Text("adventure-exit-blocked", way=name)
    if key is not None and at.quest.is_locked(other):
        carrier = at.carrier(key)
        if carrier is not None and carrier != at.seat:
            return Text("adventure-exit-friend-fits", way=name, friend=at.table.who(carrier), key=at.name(key))
        return Text("adventure-exit-locked" if carrier is None else "adventure-exit-fits", way=name, key=at.name(key))
    if other in at.quest.explored:
        return Text("adventure-exit", way=name, room=at.world.rooms[other].name)
    return Text("adventure-exit-new", way=name)


def loose_ends(at: Scope, room: int) -> TextList | None:
    """What is plainly left to do in an explored room."""
    quest = at.quest
    exits = at.world.rooms[room].exits
    facts: list[Message] = [_way_out(at, room, way) for way in exits if exits[way] not in quest.explored]
    if enemy := quest.enemy_in(room):
        facts.append(Text("adventure-thing", emoji=enemy.emoji, name=enemy.name))
    if lying := at.unguarded(room):
        facts.append(listed(quest, lying, 2))
    if quest.has_hidden_items(room):
        facts.append(Text("adventure-map-shimmer"))
    return TextList(tuple(facts), " · ") if facts else None


def progress(quest: Quest) -> Text:
    if quest.stuck:
        return Text("adventure-stuck")
    world = quest.world
    left = []
    if quest.rooms_left:
        left.append(Text("adventure-left-rooms", count=quest.rooms_left))
    if quest.enemies_left:
        left.append(Text("adventure-left-enemies", count=quest.enemies_left))
    last = "adventure-left-endpoint" if world.ending or quest.ending else "adventure-left-story"
    left.append(Text(last, room=world.rooms[world.endpoint].name))
    return Text("adventure-left", tasks=TextList(tuple(left)))
