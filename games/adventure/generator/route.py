"""A walkthrough for a generated world, found by always going to the nearest thing that can be done."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from games.adventure import lines, solver
from games.adventure.search import SEAT
from games.adventure.state import Quest
from games.adventure.world import Rule, World

LINE_LIMIT = 80
LOW_HEALTH = 60


def walkthrough(world: World, clue_flags: Mapping[str, Sequence[str]]) -> tuple[str, ...]:
    """It reads the clues to each puzzle before it gives the answer, which proves that they can be reached."""
    quest = solver.begin(world)
    written: list[str] = []
    while not quest.won:
        command = _next_command(quest, clue_flags)
        result = lines.play(quest, SEAT, command, solver.ALONE)
        assert result.quest.event_count > quest.event_count, f"{command!r} does nothing in {world.name}"
        quest = result.quest
        has_room = written and len(written[-1]) + len(command) + 2 <= LINE_LIMIT
        written.append(f"{written.pop()}, {command}" if has_room else command)
    return tuple(written)


def _next_command(quest: Quest, clue_flags: Mapping[str, Sequence[str]]) -> str:
    hero = quest.heroes[SEAT]
    packs = [quest.world.items[item].name for item in hero.backpack if quest.world.items[item].kind == "health"]
    if packs and hero.health < LOW_HEALTH:
        return f"use {packs[0]}"
    for room, route in quest.world.routes(hero.room, partial(_is_ready_for, quest)).items():
        deed = next(_deeds(quest, room, clue_flags), "")
        if deed or room not in quest.explored:
            return route[0] if route else deed
    raise AssertionError(f"nothing is left to do in {quest.world.name}")


def _is_ready_for(quest: Quest, room: int) -> bool:
    backpack = quest.heroes[SEAT].backpack
    enemy = quest.enemy_in(room)
    can_enter = not quest.is_locked(room) or quest.world.rooms[room].key in backpack
    return can_enter and (enemy is None or enemy.weakness in backpack)


def _deeds(quest: Quest, room: int, clue_flags: Mapping[str, Sequence[str]]) -> Iterator[str]:
    world = quest.world
    backpack = quest.heroes[SEAT].backpack
    if (enemy := quest.enemy_in(room)) and enemy.weakness is not None:
        yield f"attack with {world.items[enemy.weakness].name}"
    if quest.room_items[room]:
        yield "take all"
    if quest.has_hidden_items(room) and any(world.items[item].kind == "spell" for item in backpack):
        yield "cast"
    for number, rule in quest.live_rules(room).items():
        if rule.happens_once and set(backpack).issuperset(world.items_used_up(rule.triggers[0])):
            clues = [clue for flag in rule.sets for clue in clue_flags.get(flag, ())]
            if quest.flags.issuperset(clues):
                yield f"choose #{number}" if rule.label else _command(world, room, rule)


def _command(world: World, room: int, rule: Rule) -> str:
    trigger = rule.triggers[0]
    assert trigger.target is not None
    target = world.names(trigger.target, room)[0]
    if trigger.item is not None:
        return f"use {world.items[trigger.item].name} on {target}"
    return f"say {trigger.words} to {target}" if trigger.words else f"{trigger.verb} {target}"
