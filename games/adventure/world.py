"""A world as it is before anyone enters. Rooms and items are known by their place in its lists."""

from typing import Literal, TypeAlias

from msgspec import Struct

Kind: TypeAlias = Literal["key", "weapon", "spell", "health", "note"]
Look: TypeAlias = Literal["stone", "wood", "garden", "shore", "cave", "ice", "palace"]

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}
EMOJI = {"key": "🔑", "weapon": "🗡️", "spell": "✨", "health": "❤️", "note": "📜"}
FULL_HEALTH = 100


class Item(Struct, frozen=True, array_like=True):
    name: str
    kind: Kind
    emoji: str
    text: str
    power: int  # the health that a weapon saves, or that a health pack gives


class Enemy(Struct, frozen=True, array_like=True):
    name: str
    emoji: str
    text: str
    defeat: str
    strength: int
    weakness: int | None  # the weapon that counts double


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


class World(Struct, frozen=True, omit_defaults=True):
    name: str
    intro: str
    ending: str
    rooms: tuple[Room, ...]
    items: tuple[Item, ...]
    start: int
    endpoint: int
    par: int = 0  # the moves that the solver took
    variant: str = ""  # of a written world, which has a leaderboard
    seed: str = ""  # of a generated one

    def fight_cost(self, enemy: Enemy, weapon: int | None) -> int:
        """The health that it takes to defeat an enemy, with a weapon or with bare hands."""
        saved = 0 if weapon is None else self.items[weapon].power * (2 if weapon == enemy.weakness else 1)
        return max(1, enemy.strength - saved)
