"""What a player sees privately, at any time, from their own place."""

from collections.abc import Callable, Sequence
from functools import partial

from games.adventure import available, map_picture, news, wording
from games.adventure.available import choice, menus
from games.adventure.scope import Scope
from games.adventure.world import ENEMY, Item, Trigger
from games.core import Button, Message, Picture, Row, Screen, Seat, Style, Text, TextList, in_rows
from games.core.drawing.colours import RUST

LOOSE_ENDS_SHOWN = 10
STORY_SPACE = 3600
TABS = ("look", "backpack", "map", "story", "help")


def room(at: Scope) -> Screen:
    notes = list(wording.surroundings(at))
    return _tab("look", [], _examine_menu(at), wording.picture(at, pressable=False), notes)


def backpack(at: Scope) -> Screen:
    items = [at.world.items[item] for item in at.hero.backpack]
    lines = [Text("adventure-packed", emoji=item.emoji, name=item.name, use=_purpose(item)) for item in items]
    title = Text("adventure-backpack-title", health=at.hero.health)
    offered = available.for_verb(at, "use") + available.for_items(at, "examine", at.hero.backpack)
    return _tab("backpack", [title, *(lines or [Text("adventure-backpack-empty")])], choice(offered))


def chart(at: Scope) -> Screen:
    quest = at.quest
    explored = sorted(quest.explored)
    names = TextList(tuple(at.world.rooms[number].name for number in explored))
    alt = Text("adventure-map-alt", room=at.room.name, rooms=names)
    ends = [
        Text("adventure-loose-end", room=at.world.rooms[number].name, facts=facts)
        for number in explored
        if (facts := wording.loose_ends(at, number))
    ]
    routes = quest.routes(at.seat).items()
    walks = [available.walk(at, number, route) for number, route in routes if route and len(route) < at.hero.health]
    picture = Picture(alt, partial(map_picture.draw, quest, at.seat, at.table))
    notes = [*ends[:LOOSE_ENDS_SHOWN], wording.progress(quest)]
    return _tab("map", [], menus(Text("adventure-menu-walk"), walks), picture, notes)


def story(at: Scope) -> Screen:
    """The intro, and the latest events but for the journeys."""
    intro = Text("adventure-begin", world=at.world.name, intro=at.world.intro)
    events = [event for event in at.quest.log if event.kind not in news.MINOR]
    return _tab("story", [intro, "", *news.tell(at.quest, at.table, events, STORY_SPACE - news.length([intro]))], [])


def guide(at: Scope) -> Screen:
    return _tab("help", [Text("adventure-rules"), "", Text("adventure-commands")], [[available.hint(at)]])


def more(at: Scope) -> Screen:
    """The rarer commands, which the board has no room for."""
    verbs = ("drop", "give", "follow", "pass") if len(at.table.seats) > 1 else ("drop", "give")
    deeds = [available.command(at, verb) for verb in verbs]
    help = [available.hint(at), available.take_back(at), *available.for_verb(at, "give-up")]
    return _tab("more", [Text("adventure-more-title")], [deeds, help])


def close_up(at: Scope, number: int | None, says: Message | None = None) -> Screen:
    """An item, a thing or the enemy, and what can be tried on it. `says` takes the place of its description."""
    if number is None:
        return Screen([Text("adventure-prose", text=says or "")], rows=_examine_menu(at), accent=RUST)
    if number == ENEMY:
        emoji, lines, rows = _enemy(at)
    elif number < ENEMY:
        emoji, lines, rows = _item(at, number)
    else:
        emoji, lines, rows = _thing(at, number)
    name = at.name(number)
    title = Text("adventure-title", emoji=emoji, name=name[0].upper() + name[1:])
    choices = [
        Button(rule.label, f"choose #{n}", valid_on_old_boards=True, style=Style.MAIN)
        for n, rule in at.choices(number).items()
    ]
    if number in at.listeners:
        choices.append(Button(Text("adventure-answer"), f"say #{number}", valid_on_old_boards=True, style=Style.GOOD))
    rows = [*choice(choices), *rows] if at.hero.standing else []
    lines = [Text("adventure-prose", text=says)] if says else lines
    return Screen([title, *lines], rows=[*rows, *_examine_menu(at)[:1]], accent=RUST)


def _item(at: Scope, number: int) -> tuple[str, list[Text], list[Row]]:
    item = at.world.items[number]
    if number in at.hero.backpack:
        buttons = available.uses(at, [number]) + available.for_items(at, "drop", [number])
        if at.rule_for(Trigger("open", number)):
            buttons += available.for_items(at, "open", [number])
    else:
        buttons = available.for_items(at, "take", [number])
    return item.emoji, [*_prose(item.text), _purpose(item)], choice(buttons)


def _enemy(at: Scope) -> tuple[str, list[Text], list[Row]]:
    enemy = at.enemy
    assert enemy
    lines = _prose(enemy.text) + _prose(enemy.clue)
    if enemy.weakness is not None and not enemy.clue:
        lines.append(Text("adventure-weakness", items=wording.listed(at.quest, [enemy.weakness])))
    lines += [*wording.fight_costs(at, 5, shows_clue=True), *wording.fight_advice(at)]
    tries = available.pairings(at, at.puzzle_items, [ENEMY])
    return enemy.emoji, lines, [*choice(available.for_verb(at, "attack")), *menus(Text("adventure-menu-try"), tries)]


def _thing(at: Scope, number: int) -> tuple[str, list[Text], list[Row]]:
    """Every fixture has the same buttons, whatever works on it. A detail that no rule names has none."""
    thing = at.world.thing(number)
    has_rules = any(trigger.target == number for rule in at.rules.values() for trigger in rule.triggers)
    if not thing.emoji and not has_rules:
        return "🔍", _prose(thing.text), []
    verbs = ("talk", "examine", "push") if number in at.characters else ("use", "open", "push", "take")
    buttons = [Button(Text(f"adventure-{verb}"), f"{verb} #{number}", valid_on_old_boards=True) for verb in verbs]
    tries = available.pairings(at, at.hero.backpack, [number])
    return thing.emoji or "🔍", _prose(thing.text), [*in_rows(buttons, 4), *menus(Text("adventure-menu-try"), tries)]


def friend(at: Scope, seat: Seat) -> Screen:
    hero = at.quest.heroes[seat]
    lines = [Text("adventure-health", who=at.table.who(seat), health=hero.health)]
    if hero.backpack:
        lines.append(Text("adventure-carrying", items=wording.listed(at.quest, hero.backpack, len(hero.backpack))))
    return Screen(lines, rows=choice(available.uses(at, at.carried("health"), [seat])), accent=RUST)


def _examine_menu(at: Scope) -> list[Row]:
    return menus(Text("adventure-menu-examine"), available.for_verb(at, "examine"))


def _prose(text: str) -> list[Text]:
    return [Text("adventure-prose", text=text)] if text else []


def _purpose(item: Item) -> Text:
    return Text(f"adventure-purpose-{item.kind}", power=item.power)


def _tab(
    name: str,
    lines: Sequence[Message],
    rows: Sequence[Row],
    picture: Picture | None = None,
    notes: Sequence[Message] = (),
) -> Screen:
    """These views lead to one another."""
    others = [available.view(other) for other in TABS if other != name]
    return Screen(lines, picture, notes, rows=[*rows, others], accent=RUST)


VIEWS: dict[str, Callable[[Scope], Screen]] = {
    "look": room,
    "backpack": backpack,
    "map": chart,
    "story": story,
    "help": guide,
    "more": more,
}
