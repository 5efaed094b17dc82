"""Worlds made from a seed, out of the written parts in worlds/parts.toml."""

import tomllib
from contextlib import suppress
from functools import cache
from random import Random
from typing import TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from games.adventure import solver
from games.adventure.building import build
from games.adventure.loading import FOLDER
from games.adventure.plan import EnemyPlan, ItemPlan, Plan, RoomPlan
from games.adventure.world import STEPS, World
from games.core import Refusal

Cell: TypeAlias = tuple[int, int]

COLUMNS, ROWS = 5, 4
LOCKS, LOOPS, ITEM_ROOMS, DEAD_ENDS = 3, 2, 6, 5
STRENGTHS = (26, 34, 44, 56)  # from the nearest enemy to the furthest
WEAPON_POWERS, PACK_POWERS = (9, 12, 15, 18), (10, 15, 20, 20)


class Tale(Struct, frozen=True):
    name: str  # these three name the {place}
    intro: str
    ending: str
    start: RoomPlan
    endpoint: RoomPlan


class Parts(Struct, frozen=True):
    places: list[str]
    tales: list[Tale]
    rooms: list[RoomPlan]
    enemies: list[EnemyPlan]
    items: list[ItemPlan]


@cache
def parts() -> Parts:
    return msgspec.convert(tomllib.loads((FOLDER / "parts.toml").read_text("utf-8")), Parts)


def fresh_seed(rng: Random) -> str:
    return str(rng.randrange(10_000, 1_000_000))


def generate(seed: str) -> World:
    """A proved world. The same seed gives the same one."""
    rng = Random(seed)
    while True:
        with suppress(Refusal):  # too hard: the next draft is drawn from the same seed
            if world := Draft(rng).world():
                return solver.proved(replace(world, seed=seed))


class Draft:
    """A tree of rooms on a grid, parted by locks into zones. Each zone holds the key to the next."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.start = rng.randrange(COLUMNS), ROWS - 1
        self.paths: dict[Cell, list[Cell]] = {self.start: [self.start]}  # from the start to each room
        size = rng.randint(15, 18)
        while len(self.paths) < size:
            cells = list(self.paths)
            cell = cells[-1] if rng.random() < 0.6 else rng.choice(cells)
            x, y = other = rng.choice(list(_around(cell).values()))
            if other not in self.paths and 0 <= x < COLUMNS and 0 <= y < ROWS:
                self.paths[other] = [*self.paths[cell], other]
        self.endpoint = max(self.paths, key=lambda cell: len(self.paths[cell]))
        spine = self.paths[self.endpoint]
        self.locks = [spine[len(spine) * (number + 1) // LOCKS - 1] for number in range(LOCKS)]
        self.zones = {cell: sum(lock in path for lock in self.locks) for cell, path in self.paths.items()}

    def world(self) -> World | None:
        """None if this layout is too plain, or leaves no room for what a world needs."""
        rng = self.rng
        far = [cell for cell, path in self.paths.items() if len(path) > 2 and cell != self.endpoint]
        dead_ends = set(self.paths) - {cell for path in self.paths.values() for cell in path[:-1]}
        if len(far) < len(STRENGTHS) or len(dead_ends) < DEAD_ENDS or self.start in self.locks:
            return None
        last = self.paths[self.endpoint][-2]
        lairs = sorted(rng.sample([cell for cell in far if cell != last], len(STRENGTHS) - 1), key=self._depth)
        lairs.append(last)
        stores = [
            [cell for cell in self.paths if self.zones[cell] == zone and cell not in lairs] for zone in range(LOCKS)
        ]
        if min(map(len, stores)) < 2:
            return None
        keys, weapons = self._drawn("key", LOCKS), self._drawn("weapon", len(WEAPON_POWERS))
        stock = self._stock(stores, lairs, keys, weapons)
        if len(stock) < ITEM_ROOMS:
            return None
        foes = zip(lairs, rng.sample(parts().enemies, len(lairs)), STRENGTHS, weapons, strict=True)
        enemies = {cell: replace(foe, strength=strength, weakness=weapon.name) for cell, foe, strength, weapon in foes}
        locks = {cell: key.name for cell, key in zip(self.locks, keys, strict=True)}
        tale, place = rng.choice(parts().tales), rng.choice(parts().places)
        settings = dict(zip(self.paths, rng.sample(parts().rooms, len(self.paths)), strict=True))
        settings |= {self.start: tale.start, self.endpoint: tale.endpoint}
        doors = self._doors()
        rooms = {
            str(cell): replace(
                room,
                key=locks.get(cell, ""),
                items=tuple(stock.get(cell, ())),
                enemy=enemies.get(cell),
                **{way: str(other) for way, other in _around(cell).items() if (cell, other) in doors},
            )
            for cell, room in settings.items()
        }
        name, intro, ending = (text.format(place=place) for text in (tale.name, tale.intro, tale.ending))
        return build(
            Plan(name=name, intro=intro, ending=ending, start=str(self.start), endpoint=str(self.endpoint), rooms=rooms)
        )

    def _stock(
        self, stores: list[list[Cell]], lairs: list[Cell], keys: list[ItemPlan], weapons: list[ItemPlan]
    ) -> dict[Cell, list[ItemPlan]]:
        stock: dict[Cell, list[ItemPlan]] = {}

        def put(item: ItemPlan, zone: int) -> None:
            """In one of the emptiest rooms up to a zone."""
            cells = [cell for cells in stores[: zone + 1] for cell in cells]
            cell = min(self.rng.sample(cells, min(3, len(cells))), key=lambda cell: len(stock.get(cell, ())))
            stock.setdefault(cell, []).append(item)

        hidden = self.rng.randrange(LOCKS)
        for zone, key in enumerate(keys):
            aside = [cell for cell in stores[zone] if cell not in self.paths[self.endpoint]]
            stock[max(aside or stores[zone], key=self._depth)] = [replace(key, hidden=zone == hidden)]
        put(self._drawn("spell", 1)[0], hidden)
        for weapon, power, lair in zip(weapons, WEAPON_POWERS, lairs, strict=True):
            put(replace(weapon, power=power), self.zones[lair])
        for zone, (pack, power) in enumerate(zip(self._drawn("health", len(PACK_POWERS)), PACK_POWERS, strict=True)):
            put(replace(pack, power=power), zone)
        return stock

    def _doors(self) -> set[tuple[Cell, Cell]]:
        """The tree's, and a few that make loops without getting round a lock."""
        doors = {(path[-2], cell) for cell, path in self.paths.items() if cell != self.start}
        walls = [
            (cell, other)
            for cell in self.paths
            for other in _around(cell).values()
            if cell < other
            and self.zones.get(other) == self.zones[cell]
            and not {(cell, other), (other, cell)} & doors
            and not {cell, other} & {self.start, *self.locks}
        ]
        return doors | set(self.rng.sample(walls, min(LOOPS, len(walls))))

    def _depth(self, cell: Cell) -> int:
        return len(self.paths[cell])

    def _drawn(self, kind: str, count: int) -> list[ItemPlan]:
        return self.rng.sample([item for item in parts().items if item.kind == kind], count)


def _around(cell: Cell) -> dict[str, Cell]:
    return {way: (cell[0] + dx, cell[1] + dy) for way, (dx, dy) in STEPS.items()}
