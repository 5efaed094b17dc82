"""Whether a quest can still be won, found by letting a scout play it out through the real rules.

The scout carries all that the party has, jumps between explored rooms, and never runs out of health (a party can
always be joined by someone fresh). It makes every harmless move at once, and branches only on those that cannot be
taken back: casting a spell, and a rule or a fight that rules out something else.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from games.adventure import moves
from games.adventure.state import Hero, Quest
from games.adventure.world import ENEMY, FIRST_THING, FULL_HEALTH, Rule, World
from games.core import Refusal

Move: TypeAlias = Callable[[Quest], Quest]

SCOUT = 0
MOST_BRANCHES = 60  # after which the quest is taken to be winnable


class Fateful(NamedTuple):
    """What can rule something else out."""

    rules: set[int]
    fights: set[int]  # by room


def may_have_changed(before: Quest, after: Quest) -> bool:
    """Whether a move was of the kind that can make a win impossible."""
    if before.stuck or after.won:
        return False
    if after.revealed != before.revealed:
        return True
    new_rules = after.used_rules - before.used_rules
    new_fights = after.defeated - before.defeated
    if not new_rules and not new_fights:
        return False
    fateful = _fateful(after.world)
    return bool(new_rules & fateful.rules or new_fights & fateful.fights)


def dead_end(quest: Quest) -> Quest | None:
    """None if the quest can be won. Otherwise, the furthest that the scout could get."""
    fateful = _fateful(quest.world)
    branches = [replace(quest, heroes=(Hero(quest.world.start, backpack=quest.carried),))]
    tried = set[object]()
    furthest = quest
    while branches:
        branch = branches.pop()
        choices_made = branch.revealed, branch.used_rules & fateful.rules, branch.defeated & fateful.fights
        if choices_made in tried:
            continue
        tried.add(choices_made)
        branch = _play_harmless_moves(branch, fateful)
        if _in_room(branch, quest.world.endpoint).won or len(tried) > MOST_BRANCHES:
            return None
        furthest = min(furthest, branch, key=lambda each: each.rooms_left)
        for room in branch.explored:
            for move in _fateful_moves(branch, room, fateful):
                with suppress(Refusal):
                    branches.append(move(_in_room(branch, room)))
    return furthest


def _play_harmless_moves(quest: Quest, fateful: Fateful) -> Quest:
    while True:
        before = quest.event_count
        for room in quest.explored:
            for move in _harmless_moves(quest, room, fateful):
                with suppress(Refusal):
                    quest = move(_in_room(quest, room))
        if quest.event_count == before:
            return quest


def _harmless_moves(quest: Quest, room: int, fateful: Fateful) -> list[Move]:
    found: list[Move] = []
    if quest.room_items[room]:
        found.append(partial(moves.take, seat=SCOUT, items=quest.room_items[room]))
    if quest.enemy_in(room) and room not in fateful.fights:
        found.append(partial(moves.attack, seat=SCOUT, weapon=None))
    for way, other in quest.world.rooms[room].exits.items():
        if other not in quest.explored:
            found.append(partial(moves.go, seat=SCOUT, way=way))
    for number, rule in quest.live_rules(room).items():
        if rule.happens_once and number not in fateful.rules:
            found += _ways_to_trigger(quest, room, number, rule)[:1]
    return found


def _fateful_moves(quest: Quest, room: int, fateful: Fateful) -> Iterator[Move]:
    spells = [item for item in quest.heroes[SCOUT].backpack if quest.world.items[item].kind == "spell"]
    if spells:
        yield partial(moves.cast, seat=SCOUT, spell=spells[0])
    if quest.enemy_in(room):
        yield partial(moves.attack, seat=SCOUT, weapon=None)
    for number, rule in quest.live_rules(room).items():
        if number in fateful.rules:
            yield from _ways_to_trigger(quest, room, number, rule)


def _ways_to_trigger(quest: Quest, room: int, number: int, rule: Rule) -> list[Move]:
    at_hand = {None, *quest.heroes[SCOUT].backpack, *quest.things_in(room), ENEMY if quest.enemy_in(room) else None}
    possible = [trigger for trigger in rule.triggers if trigger.item in at_hand and trigger.target in at_hand]
    by_price = {quest.world.items_used_up(trigger): trigger for trigger in possible}
    return [partial(moves.carry_out, seat=SCOUT, number=number, trigger=trigger) for trigger in by_price.values()]


def _in_room(quest: Quest, room: int) -> Quest:
    return quest.with_change(SCOUT, room=room, health=FULL_HEALTH, trail=())


def _fateful(world: World) -> Fateful:
    fateful = Fateful(set(), set())
    wanted_by: dict[int, set[int]] = {}  # for each item, the rules that use it up
    barred_by: dict[str, set[int]] = {}  # for each flag, the rules whose use it takes away
    for number, rule in enumerate(world.rules):
        for flag in _barring_flags(world, rule):
            barred_by.setdefault(flag, set()).add(number)
        for trigger in rule.triggers if rule.happens_once else ():
            for item in world.items_used_up(trigger):
                wanted_by.setdefault(item, set()).add(number)
            if trigger.target == ENEMY and rule.room is not None:
                fateful.fights.add(rule.room)
    for rivals in wanted_by.values():
        if len(rivals) > 1:
            fateful.rules.update(rivals)
    for number, rule in enumerate(world.rules):
        if any(barred_by.get(flag, set()) - {number} for flag in rule.sets):
            fateful.rules.add(number)
    for number, room in enumerate(world.rooms):
        if room.enemy and not barred_by.keys().isdisjoint(room.enemy.sets):
            fateful.fights.add(number)
    return fateful


def _barring_flags(world: World, rule: Rule) -> Iterator[str]:
    """The flags that would take away a rule's effect or its ending, or put up its obstacle."""
    verbs = {trigger.verb for trigger in rule.triggers}
    if rule.when and (rule.happens_once or "win" in verbs):
        yield from rule.when.unless
    elif rule.when and verbs & {"go", "attack"}:
        yield from rule.when.needs
    for trigger in rule.triggers if rule.happens_once else ():
        if trigger.target is not None and trigger.target >= FIRST_THING and (when := world.thing(trigger.target).when):
            yield from when.unless
