"""A world as it is before anyone enters.

Rooms and rules are known by their place in its lists. So are items; and since a command can name an item, an enemy or
a thing, these three share one range of numbers: see `ENEMY` and `FIRST_THING`.
"""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

Kind: TypeAlias = Literal["key", "weapon", "spell", "health", "note", "tool"]
Look: TypeAlias = Literal["stone", "wood", "garden", "shore", "cave", "ice", "palace", "roof"]
Light: TypeAlias = Literal["day", "dusk", "night", "lamp"]
Weather: TypeAlias = Literal["clear", "rain", "snow", "fog"]

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}
EMOJI = {"key": "🔑", "weapon": "🗡️", "spell": "✨", "health": "❤️", "note": "📜", "tool": "🧰"}
PUZZLE_KINDS: tuple[Kind, ...] = ("tool", "note")  # the only items that a rule can use up
FULL_HEALTH = 100
ENEMY = 999  # the one in the room
FIRST_THING = 1000
CLEARED = "cleared"  # a flag that holds once every room is explored and every enemy defeated


class Item(Struct, frozen=True, array_like=True):
    name: str
    kind: Kind
    emoji: str
    text: str
    power: int  # the health that a weapon saves, or that a health pack gives
    also: tuple[str, ...] = ()  # other names


class Enemy(Struct, frozen=True, array_like=True):
    name: str
    emoji: str
    text: str
    defeat: str
    strength: int
    weakness: int | None  # the weapon that counts double
    clue: str = ""  # if there is one, players are told this and never the weakness
    sets: tuple[str, ...] = ()  # flags, when it is defeated


class Condition(Struct, frozen=True, array_like=True):
    needs: tuple[str, ...] = ()  # flags that must be set
    unless: tuple[str, ...] = ()  # flags that must not be


class Thing(Struct, frozen=True, array_like=True):
    """A character, a fixture or a detail of a room. It cannot be carried."""

    names: tuple[str, ...]  # the first is shown
    text: str
    emoji: str = ""  # a detail has none, and is neither listed nor drawn
    when: Condition | None = None


class Trigger(Struct, frozen=True, array_like=True):
    """What a player does. "Use ITEM on TARGET" has the verb `put`, and in a rule no item stands for any item."""

    verb: str
    target: int | None = None
    item: int | None = None
    words: str = ""  # a direction, or what is said


class Rule(Struct, frozen=True, omit_defaults=True):
    """A trigger, conditions and effects. docs/worlds.md says what each field does."""

    triggers: tuple[Trigger, ...]
    says: str
    room: int | None = None
    when: Condition | None = None
    label: str = ""
    sets: tuple[str, ...] = ()
    gives: tuple[int, ...] = ()
    heals: int = 0
    hints: tuple[str, ...] = ()

    @property
    def happens_once(self) -> bool:
        return bool(self.sets or self.gives)


class Room(Struct, frozen=True, omit_defaults=True):
    name: str
    emoji: str
    text: str
    look: Look
    place: tuple[int, int]  # on the map, eastwards and southwards
    exits: dict[str, int]  # in the order of `STEPS`
    scenery: tuple[str, ...] = ()
    key: int | None = None  # opens this room, and no other
    items: tuple[int, ...] = ()
    hidden: tuple[int, ...] = ()
    enemy: Enemy | None = None
    things: tuple[int, ...] = ()
    light: Light | None = None  # if None, the picture chooses
    weather: Weather | None = None


class World(Struct, frozen=True, omit_defaults=True):
    name: str
    intro: str
    ending: str  # empty if it can only be won through a `win` rule
    rooms: tuple[Room, ...]
    items: tuple[Item, ...]
    start: int
    endpoint: int
    par: int = 0  # the moves that its proof took
    variant: str = ""  # of a written world, which has a leaderboard
    seed: str = ""  # of a generated one
    things: tuple[Thing, ...] = ()
    rules: tuple[Rule, ...] = ()
    scales: bool = False  # fights cost a party more than one player

    def thing(self, number: int) -> Thing:
        return self.things[number - FIRST_THING]

    def names(self, number: int, room: int) -> tuple[str, ...]:
        """What an item, a thing or the room's enemy is called."""
        if number >= FIRST_THING:
            return self.thing(number).names
        enemy = self.rooms[room].enemy
        if number == ENEMY and enemy:
            return (enemy.name,)
        return (self.items[number].name, *self.items[number].also)

    def routes(self, start: int, can_enter: Callable[[int], bool] = lambda _: True) -> dict[int, tuple[str, ...]]:
        """The shortest way to each room that can be reached, the nearest first."""
        queue = [start]
        routes: dict[int, tuple[str, ...]] = {start: ()}
        for room in queue:
            for way, other in self.rooms[room].exits.items():
                if other not in routes and can_enter(other):
                    routes[other] = (*routes[room], way)
                    queue.append(other)
        return routes

    def items_used_up(self, trigger: Trigger) -> tuple[int, ...]:
        """What a rule that happens once takes from the backpack: the items that it names, unless only examined."""
        named = () if trigger.verb == "examine" else (trigger.item, trigger.target)
        return tuple(number for number in named if number is not None and number < ENEMY)
