"""What a hero can do. Each move gives the quest that follows, or raises a `Refusal`."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.adventure.state import Event, Hero, Quest
from games.adventure.world import FULL_HEALTH
from games.core import Refusal, Seat, Table, Text, TextList


def go(quest: Quest, seat: Seat, way: str) -> Quest:
    """Travel. A locked door takes its key from the backpack, and stays open."""
    hero, exits = quest.heroes[seat], quest.room_of(seat).exits
    if way not in exits:
        ways = TextList(tuple(Text(f"adventure-{other}") for other in exits), ", ")
        raise Refusal(Text("adventure-no-exit", way=way, ways=ways))
    room, used = exits[way], tuple[int, ...]()
    _check_unbarred(quest, seat, room)
    if quest.is_locked(room):
        key = key_for(quest, seat, way)
        quest, used = unlock(quest, seat, key), (key,)
    event = Event("unlocked-went" if used else "went", seat, room, used, way=way)
    return _arrive(quest, event, (*hero.trail, hero.room))


def back(quest: Quest, seat: Seat) -> Quest:
    trail = quest.heroes[seat].trail
    if not trail:
        raise Refusal(Text("adventure-no-trail"))
    return _arrive(quest, Event("went", seat, trail[-1]), trail[:-1])


def _arrive(quest: Quest, event: Event, trail: tuple[int, ...]) -> Quest:
    hero = quest.heroes[event.seat]
    quest = quest.with_hero(event.seat, replace(hero, room=event.room, health=hero.health - 1, trail=trail))
    return replace(quest, explored=quest.explored | {event.room}, moves=quest.moves + 1, news=event)


def attack(quest: Quest, seat: Seat, weapon: int | None) -> Quest:
    """The enemy always loses, though the hero may fall with it."""
    room = quest.heroes[seat].room
    enemy, used = quest.enemy_in(room), () if weapon is None else (weapon,)
    if enemy is None:
        raise Refusal(Text("adventure-cannot-attack"))
    if weapon is not None and quest.world.items[weapon].kind != "weapon":
        raise Refusal(Text("adventure-no-weapon", item=quest.world.items[weapon].name))
    hero = _without(quest.heroes[seat], used)
    cost = min(hero.health, quest.world.fight_cost(enemy, weapon))
    return replace(
        quest.with_hero(seat, replace(hero, health=hero.health - cost)),
        defeated=quest.defeated | {room},
        moves=quest.moves + 1,
        news=Event("fought" if used else "punched", seat, room, used, health=cost),
    )


def take(quest: Quest, seat: Seat, items: tuple[int, ...]) -> Quest:
    hero = quest.heroes[seat]
    for other in quest.company(seat):
        quest = quest.with_hero(other, _without(quest.heroes[other], items))
    quest = quest.with_room_items(hero.room, tuple(item for item in quest.room_items[hero.room] if item not in items))
    quest = quest.with_hero(seat, replace(hero, backpack=hero.backpack + items))
    return replace(quest, news=Event("took", seat, hero.room, items))


def drop(quest: Quest, seat: Seat, items: tuple[int, ...]) -> Quest:
    hero = quest.heroes[seat]
    quest = quest.with_hero(seat, _without(hero, items)).with_room_items(hero.room, quest.room_items[hero.room] + items)
    return replace(quest, news=Event("dropped", seat, hero.room, items))


def give(quest: Quest, seat: Seat, item: int, friend: Seat, table: Table) -> Quest:
    taker = quest.heroes[friend]
    if not taker.standing:
        raise Refusal(Text("adventure-friend-fallen", friend=table.who(friend)))
    quest = quest.with_hero(seat, _without(quest.heroes[seat], [item]))
    quest = quest.with_hero(friend, replace(taker, backpack=(*taker.backpack, item)))
    return replace(quest, news=Event("gave", seat, taker.room, (item,), friend=friend))


def use(quest: Quest, seat: Seat, item: int, patient: Seat) -> Quest:
    """Put an item to its purpose. Only a health pack heeds the `patient`."""
    match quest.world.items[item].kind:
        case "weapon":
            return attack(quest, seat, item)
        case "key":
            return unlock(quest, seat, item)
        case "spell":
            return cast(quest, seat, item)
        case "health":
            return heal(quest, seat, item, patient)
        case "note":
            raise Refusal(Text("adventure-only-to-read", item=quest.world.items[item].name))


def key_for(quest: Quest, seat: Seat, way: str) -> int:
    """The key of a locked door, which must be in the hero's backpack."""
    key = quest.world.rooms[quest.room_of(seat).exits[way]].key
    assert key is not None
    if key not in quest.heroes[seat].backpack:
        raise Refusal(Text("adventure-locked", way=way, key=quest.world.items[key].name))
    return key


def unlock(quest: Quest, seat: Seat, key: int) -> Quest:
    for way, room in quest.room_of(seat).exits.items():
        if quest.world.rooms[room].key == key:
            _check_unbarred(quest, seat, room)
            quest = quest.with_hero(seat, _without(quest.heroes[seat], [key]))
            return replace(quest, opened=quest.opened | {room}, news=Event("unlocked", seat, room, (key,), way=way))
    raise Refusal(Text("adventure-no-lock", item=quest.world.items[key].name))


def cast(quest: Quest, seat: Seat, spell: int) -> Quest:
    room, found = quest.heroes[seat].room, quest.room_of(seat).hidden
    if not quest.has_hidden_items(room):
        raise Refusal(Text("adventure-nothing-hidden"))
    quest = quest.with_hero(seat, _without(quest.heroes[seat], [spell])).with_room_items(
        room, quest.room_items[room] + found
    )
    return replace(quest, revealed=quest.revealed | {room}, news=Event("cast", seat, room, (spell,), found))


def heal(quest: Quest, seat: Seat, pack: int, patient: Seat) -> Quest:
    before = quest.heroes[patient].health
    gain = min(quest.world.items[pack].power, FULL_HEALTH - before)
    if not gain:
        raise Refusal(Text("adventure-full-health"))
    quest = quest.with_hero(seat, _without(quest.heroes[seat], [pack]))
    quest = quest.with_hero(patient, replace(quest.heroes[patient], health=before + gain))
    kind = "recovered" if patient == seat else "healed" if before else "revived"
    return replace(quest, news=Event(kind, seat, quest.heroes[seat].room, (pack,), friend=patient, health=gain))


def wait(quest: Quest, seat: Seat) -> Quest:
    if sum(hero.standing for hero in quest.heroes) < 2:
        raise Refusal(Text("adventure-cannot-pass"))
    return replace(quest, news=Event("passed", seat, quest.heroes[seat].room))


def give_up(quest: Quest, seat: Seat) -> Quest:
    """Only a hopeless game can be given up, so that one player cannot end it for the rest."""
    if not quest.stuck:
        raise Refusal(Text("adventure-cannot-give-up"))
    return replace(quest, given_up=True, news=Event("gave-up", seat, quest.heroes[seat].room))


def _check_unbarred(quest: Quest, seat: Seat, room: int) -> None:
    enemy = quest.enemy_in(quest.heroes[seat].room)
    if enemy and quest.is_barred(seat, room):
        raise Refusal(Text("adventure-barred", enemy=enemy.name))


def _without(hero: Hero, items: Sequence[int]) -> Hero:
    return replace(hero, backpack=tuple(item for item in hero.backpack if item not in items))
