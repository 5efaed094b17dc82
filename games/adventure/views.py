"""What a player sees privately, at any time, from their own place."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from games.adventure import map_picture, wording
from games.adventure.available import AvailableActions, choice, look
from games.adventure.world import Item
from games.core import Button, Message, Picture, Screen, Seat, Text, TextList
from games.core.drawing.colours import RUST

LOOSE_ENDS_SHOWN = 10


def room(at: AvailableActions) -> Screen:
    return _view([], "look", picture=wording.picture(at), notes=list(wording.surroundings(at)))


def backpack(at: AvailableActions) -> Screen:
    things = [at.quest.world.items[item] for item in at.hero.backpack]
    lines = [Text("adventure-packed", emoji=thing.emoji, name=thing.name, use=_purpose(thing)) for thing in things]
    title = Text("adventure-backpack-title", health=at.hero.health)
    offered = at.for_verb("use") + at.for_items("examine", at.hero.backpack)
    return _view([title, *(lines or [Text("adventure-backpack-empty")])], "backpack", offered)


def chart(at: AvailableActions) -> Screen:
    quest = at.quest
    names = TextList(tuple(quest.world.rooms[room].name for room in sorted(quest.explored)))
    alt = Text("adventure-map-alt", room=quest.room_of(at.seat).name, rooms=names)
    ends = [line for room in sorted(quest.explored) for line in _loose_ends(at, room)]
    picture = Picture(alt, partial(map_picture.draw, quest, at.seat, at.table))
    return _view([], "map", picture=picture, notes=[*ends[:LOOSE_ENDS_SHOWN], wording.progress(quest)])


def _loose_ends(at: AvailableActions, number: int) -> Iterator[Message]:
    quest, room = at.quest, at.quest.world.rooms[number]
    facts: list[Message] = [
        wording.way_out(at, way, other) for way, other in room.exits.items() if other not in quest.explored
    ]
    if enemy := quest.enemy_in(number):
        facts.append(Text("adventure-thing", emoji=enemy.emoji, name=enemy.name))
    if quest.room_items[number]:
        facts.append(wording.listed(quest, quest.room_items[number], 2))
    if quest.has_hidden_items(number):
        facts.append(Text("adventure-map-shimmer"))
    if facts:
        yield Text("adventure-loose-end", room=room.name, facts=TextList(tuple(facts), " · "))


def guide(at: AvailableActions) -> Screen:
    world = at.quest.world
    story = Text("adventure-begin", world=world.name, intro=world.intro)
    return _view([story, "", Text("adventure-rules"), "", Text("adventure-commands")], "help")


def item(at: AvailableActions, number: int) -> Screen:
    thing = at.quest.world.items[number]
    lines = [_title(thing.emoji, thing.name), *_prose(thing.text), _purpose(thing)]
    if number in at.hero.backpack:
        return _view(lines, "", at.uses([number]) + at.for_items("drop", [number]))
    return _view(lines, "", at.for_items("take", [number]) if at.hero.standing else [])


def enemy(at: AvailableActions) -> Screen:
    assert at.enemy
    lines = [_title(at.enemy.emoji, at.enemy.name), *_prose(at.enemy.text)]
    if at.enemy.weakness is not None:
        lines.append(Text("adventure-weakness", items=wording.listed(at.quest, [at.enemy.weakness])))
    lines.append(Text("adventure-fight-costs", costs=wording.fight_costs(at, 10)))
    return _view(lines, "", at.for_verb("attack"))


def friend(at: AvailableActions, seat: Seat) -> Screen:
    hero = at.quest.heroes[seat]
    lines = [Text("adventure-health", who=at.table.who(seat), health=hero.health)]
    if hero.backpack:
        lines.append(Text("adventure-carrying", items=wording.listed(at.quest, hero.backpack, len(hero.backpack))))
    return _view(lines, "", at.uses(at.carried("health"), [seat]))


def _title(emoji: str, name: str) -> Text:
    return Text("adventure-title", emoji=emoji, name=name[0].upper() + name[1:])


def _prose(text: str) -> list[Text]:
    return [Text("adventure-prose", text=text)] if text else []


def _purpose(thing: Item) -> Text:
    return Text(f"adventure-purpose-{thing.kind}", power=thing.power)


def _view(
    lines: Sequence[Message],
    view: str,
    offered: Sequence[Button] = (),
    picture: Picture | None = None,
    notes: Sequence[Message] = (),
) -> Screen:
    """The four views lead to one another."""
    tabs = [[look(other) for other in VIEWS if other != view]] if view else []
    return Screen(lines, picture, notes, rows=[*choice(offered), *tabs], accent=RUST)


VIEWS: dict[str, Callable[[AvailableActions], Screen]] = {
    "look": room,
    "backpack": backpack,
    "map": chart,
    "help": guide,
}
