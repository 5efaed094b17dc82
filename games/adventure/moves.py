"""What a hero can do. Each move gives the quest that follows, or raises a `Refusal`.

With `party`, this is the only copy of the rules: the buttons, the solver and `outlook` find what works by trying it.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from games.adventure.state import Event, Quest
from games.adventure.world import FULL_HEALTH, Trigger
from games.core import Refusal, Seat, Table, Text, TextList

HELPERS_KEEP = 5  # health, so that another's fight never fells them

# Travel


def go(quest: Quest, seat: Seat, way: str) -> Quest:
    """Travel. A locked door takes its key from the backpack, and stays open."""
    hero = quest.heroes[seat]
    exits = quest.world.rooms[hero.room].exits
    if way not in exits:
        ways = TextList(tuple(Text(f"adventure-{other}") for other in exits), ", ")
        raise Refusal(Text("adventure-no-exit", way=way, ways=ways))
    _check_way_is_clear(quest, seat, way)
    if quest.is_locked(exits[way]):
        quest = unlock(quest, seat, key_for(quest, seat, way))
    return _travel(quest, seat, way, exits[way], (*hero.trail, hero.room))


def back(quest: Quest, seat: Seat) -> Quest:
    trail = quest.heroes[seat].trail
    if not trail:
        raise Refusal(Text("adventure-no-trail"))
    way = next(way for way, room in quest.room_of(seat).exits.items() if room == trail[-1])
    _check_way_is_clear(quest, seat, way)
    return _travel(quest, seat, "back", trail[-1], trail[:-1])


def _check_way_is_clear(quest: Quest, seat: Seat, way: str) -> None:
    room = quest.heroes[seat].room
    enemy = quest.enemy_in(room)
    if enemy and quest.is_barred(seat, quest.world.rooms[room].exits[way]):
        raise Refusal(Text("adventure-barred", enemy=enemy.name))
    if obstacle := quest.rule_for(room, "go", way):
        raise Refusal(obstacle.says)


def _travel(quest: Quest, seat: Seat, way: str, room: int, trail: tuple[int, ...]) -> Quest:
    """Followers come too, unless the journey would fell them."""
    followers = []
    for other in quest.followers(seat):
        hero = quest.heroes[other]
        if hero.health > 1:
            followers.append(other)
            own_trail = hero.trail[:-1] if way == "back" and hero.trail[-1:] == (room,) else (*hero.trail, hero.room)
            quest = quest.with_change(other, room=room, health=hero.health - 1, trail=own_trail)
        else:
            quest = quest.with_change(other, leader=None).with_event(Event("stayed", other, hero.room))
    hero = quest.heroes[seat]
    quest = quest.with_change(seat, room=room, health=hero.health - 1, trail=trail, leader=None)
    explored = quest.explored if room in quest.explored else quest.explored | {room}
    quest = replace(quest, explored=explored, moves=quest.moves + 1)
    quest = quest.with_event(Event("went", seat, room, way=way, others=tuple(followers)))
    return _after_injury(quest, seat)


# Fights


def attack(quest: Quest, seat: Seat, weapon: int | None) -> Quest:
    """The enemy always loses, though the hero may fall with it."""
    room = quest.heroes[seat].room
    enemy = quest.enemy_in(room)
    if enemy is None:
        raise Refusal(Text("adventure-cannot-attack"))
    if obstacle := quest.rule_for(room, "attack"):
        raise Refusal(obstacle.says)
    if weapon is not None and quest.world.items[weapon].kind != "weapon":
        raise Refusal(Text("adventure-no-weapon", item=quest.world.items[weapon].name))
    shares = share_out(quest, seat, quest.fight_cost(enemy, weapon))
    used = () if weapon is None else (weapon,)
    quest = _spend(quest, seat, used)
    quest = replace(quest, defeated=quest.defeated | {room}, flags=quest.flags.union(enemy.sets), moves=quest.moves + 1)
    lost = min(shares.pop(seat), quest.heroes[seat].health)
    quest = _hurt(quest, seat, lost).with_event(Event("fought" if used else "punched", seat, room, used, health=lost))
    for share in sorted(set(shares.values()) - {0}):
        helpers = sorted(helper for helper in shares if shares[helper] == share)
        for helper in helpers:
            quest = _hurt(quest, helper, share)
        quest = quest.with_event(Event("helped", helpers[0], room, health=share, others=tuple(helpers[1:])))
    return _after_injury(quest, seat)


def share_out(quest: Quest, seat: Seat, cost: int) -> dict[Seat, int]:
    """What each of a group pays for a fight: an equal share, or what they can spare. The attacker pays the rest."""
    helpers = sorted(quest.allies(seat), key=lambda helper: quest.heroes[helper].health)
    shares = {}
    for paid, helper in enumerate(helpers):
        spare = max(0, quest.heroes[helper].health - HELPERS_KEEP)
        shares[helper] = min(spare, cost // (1 + len(helpers) - paid))
        cost -= shares[helper]
    return shares | {seat: cost}


def _hurt(quest: Quest, seat: Seat, health: int) -> Quest:
    return quest.with_change(seat, health=quest.heroes[seat].health - health)


def _after_injury(quest: Quest, seat: Seat) -> Quest:
    hero = quest.heroes[seat]
    if hero.health:
        return quest
    return drop_out(quest.with_event(Event("fell", seat, hero.room)), seat)


def drop_out(quest: Quest, seat: Seat) -> Quest:
    """Whoever falls or leaves drops their backpack, and neither leads nor follows."""
    for member in (seat, *quest.followers(seat)):
        quest = quest.with_change(member, leader=None)
    backpack = quest.heroes[seat].backpack
    return drop(quest, seat, backpack, "spilled") if backpack else quest


# Items


def take(quest: Quest, seat: Seat, items: Sequence[int]) -> Quest:
    """Take items from the room, or from the backpacks of others in it."""
    room = quest.heroes[seat].room
    if lying := tuple(item for item in items if item in quest.room_items[room]):
        quest = quest.with_room_items(room, tuple(item for item in quest.room_items[room] if item not in lying))
        quest = quest.with_event(Event("took", seat, room, lying))
    for other in quest.company(seat):
        if theirs := tuple(item for item in items if item in quest.heroes[other].backpack):
            quest = _spend(quest, other, theirs).with_event(Event("took-from", seat, room, theirs, friend=other))
    return _receive(quest, seat, items)


def drop(quest: Quest, seat: Seat, items: Sequence[int], kind: str = "dropped") -> Quest:
    room = quest.heroes[seat].room
    quest = _spend(quest, seat, items).with_room_items(room, (*quest.room_items[room], *items))
    return quest.with_event(Event(kind, seat, room, tuple(items)))


def give(quest: Quest, seat: Seat, items: Sequence[int], friend: Seat, table: Table) -> Quest:
    taker = quest.heroes[friend]
    if not taker.standing:
        raise Refusal(Text("adventure-friend-fallen", friend=table.who(friend)))
    quest = _receive(_spend(quest, seat, items), friend, items)
    return quest.with_event(Event("gave", seat, taker.room, tuple(items), friend=friend))


def use(quest: Quest, seat: Seat, item: int, patient: Seat) -> Quest:
    """Put an item to the purpose of its kind. Only a health pack heeds the `patient`."""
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
        case "tool":
            raise Refusal(Text("adventure-nothing-happens"))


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
            _check_way_is_clear(quest, seat, way)
            quest = replace(_spend(quest, seat, [key]), opened=quest.opened | {room})
            return quest.with_event(Event("unlocked", seat, room, (key,), way=way))
    raise Refusal(Text("adventure-no-lock", item=quest.world.items[key].name))


def cast(quest: Quest, seat: Seat, spell: int) -> Quest:
    room = quest.heroes[seat].room
    if not quest.has_hidden_items(room):
        raise Refusal(Text("adventure-nothing-hidden"))
    found = quest.world.rooms[room].hidden
    quest = _spend(quest, seat, [spell]).with_room_items(room, quest.room_items[room] + found)
    return replace(quest, revealed=quest.revealed | {room}).with_event(Event("cast", seat, room, (spell,), found))


def heal(quest: Quest, seat: Seat, pack: int, patient: Seat) -> Quest:
    before = quest.heroes[patient].health
    gain = min(quest.world.items[pack].power, FULL_HEALTH - before)
    if not gain:
        raise Refusal(Text("adventure-full-health"))
    quest = _spend(quest, seat, [pack])
    quest = quest.with_change(patient, health=before + gain)
    kind = "recovered" if patient == seat else "healed" if before else "revived"
    return quest.with_event(Event(kind, seat, quest.heroes[seat].room, (pack,), friend=patient, health=gain))


def _spend(quest: Quest, seat: Seat, items: Sequence[int]) -> Quest:
    return quest.with_change(seat, backpack=tuple(item for item in quest.heroes[seat].backpack if item not in items))


def _receive(quest: Quest, seat: Seat, items: Iterable[int]) -> Quest:
    return quest.with_change(seat, backpack=(*quest.heroes[seat].backpack, *items))


# A world's own rules


def carry_out(quest: Quest, seat: Seat, number: int, trigger: Trigger) -> Quest:
    """Apply a live rule. One that only says something leaves the quest as it is."""
    rule = quest.world.rules[number]
    hero = quest.heroes[seat]
    weary = [other for other in (seat, *quest.company(seat)) if 0 < quest.heroes[other].health < rule.heals]
    if not (rule.happens_once or weary):
        return quest
    if rule.happens_once:
        used = quest.world.items_used_up(trigger)
        if lacking := [item for item in used if item not in hero.backpack]:
            raise Refusal(Text("adventure-take-first", items=quest.world.items[lacking[0]].name))
        quest = _receive(_spend(quest, seat, used), seat, rule.gives)
        quest = replace(quest, flags=quest.flags.union(rule.sets), used_rules=quest.used_rules | {number})
    quest = quest.with_event(Event("story", seat, hero.room, found=rule.gives, rule=number, trigger=trigger))
    for other in weary:
        quest = quest.with_change(other, health=rule.heals)
    if weary:
        quest = quest.with_event(Event("rested", weary[0], hero.room, health=rule.heals, others=tuple(weary[1:])))
    return quest
