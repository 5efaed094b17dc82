"""An adventure under way, and what can be read from it."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from games.adventure.world import FULL_HEALTH, Enemy, Room, World
from games.core import Seat, Table


class Hero(Struct, frozen=True, array_like=True):
    room: int
    health: int = FULL_HEALTH
    backpack: tuple[int, ...] = ()
    trail: tuple[int, ...] = ()  # the rooms that "back" leads through, the nearest last
    present: bool = True

    @property
    def standing(self) -> bool:
        return self.present and self.health > 0


class Event(Struct, frozen=True, omit_defaults=True):
    """The last thing that happened. Its message is `adventure-news-KIND`."""

    kind: str
    seat: Seat
    room: int
    items: tuple[int, ...] = ()
    found: tuple[int, ...] = ()
    friend: Seat | None = None
    health: int = 0  # lost or gained
    way: str = "back"


class Quest(Struct, frozen=True):
    world: World
    room_items: tuple[tuple[int, ...], ...] = field(name="floors")  # what lies in sight in each room
    explored: frozenset[int]
    heroes: tuple[Hero, ...] = ()
    opened: frozenset[int] = frozenset()  # these three hold rooms too
    revealed: frozenset[int] = frozenset()
    defeated: frozenset[int] = frozenset()
    moves: int = 0  # journeys and fights, by the whole party
    news: Event | None = None
    given_up: bool = False

    @classmethod
    def begin(cls, world: World) -> Self:
        return cls(world, tuple(room.items for room in world.rooms), frozenset({world.start}))

    def with_hero(self, seat: Seat, hero: Hero) -> Self:
        """Replace a hero, or add one. One who has fallen or left drops their backpack."""
        quest = self
        if hero.backpack and not hero.standing:
            quest = self.with_room_items(hero.room, self.room_items[hero.room] + hero.backpack)
            hero = replace(hero, backpack=())
        return replace(quest, heroes=(*self.heroes[:seat], hero, *self.heroes[seat + 1 :]))

    def with_room_items(self, room: int, items: tuple[int, ...]) -> Self:
        return replace(self, room_items=(*self.room_items[:room], items, *self.room_items[room + 1 :]))

    def room_of(self, seat: Seat) -> Room:
        return self.world.rooms[self.heroes[seat].room]

    def enemy_in(self, room: int) -> Enemy | None:
        return None if room in self.defeated else self.world.rooms[room].enemy

    def is_locked(self, room: int) -> bool:
        return self.world.rooms[room].key is not None and room not in self.opened

    def has_hidden_items(self, room: int) -> bool:
        return bool(self.world.rooms[room].hidden) and room not in self.revealed

    def is_barred(self, seat: Seat, room: int) -> bool:
        """Whether an enemy stands between a hero and a neighbouring room."""
        hero = self.heroes[seat]
        return self.enemy_in(hero.room) is not None and hero.trail[-1:] != (room,)

    def routes(self, seat: Seat) -> dict[int, tuple[str, ...]]:
        """The shortest way from a hero to each explored room."""
        queue = [self.heroes[seat].room]
        routes: dict[int, tuple[str, ...]] = {queue[0]: ()}
        for room in queue:
            for way, other in self.world.rooms[room].exits.items():
                if other in self.explored and other not in routes:
                    routes[other] = (*routes[room], way)
                    queue.append(other)
        return routes

    def company(self, seat: Seat) -> list[Seat]:
        """The others in a hero's room, standing or fallen."""
        room = self.heroes[seat].room
        return [other for other, hero in enumerate(self.heroes) if other != seat and hero.present and hero.room == room]

    def within_reach(self, seat: Seat, table: Table) -> tuple[int, ...]:
        """What a hero could take: whatever lies in the room, or is carried there by someone who is away."""
        carried = (self.heroes[other].backpack for other in self.company(seat) if table.chairs[other].away)
        return sum(carried, self.room_items[self.heroes[seat].room])

    @property
    def rooms_left(self) -> int:
        return len(self.world.rooms) - len(self.explored)

    @property
    def enemies_left(self) -> int:
        return sum(room.enemy is not None for room in self.world.rooms) - len(self.defeated)

    @property
    def won(self) -> bool:
        arrived = any(hero.standing and hero.room == self.world.endpoint for hero in self.heroes)
        return arrived and not self.rooms_left and not self.enemies_left

    @property
    def lost(self) -> bool:
        """A party that has all left has not lost: it can come back."""
        party = [hero for hero in self.heroes if hero.present]
        return self.given_up or (bool(party) and not any(hero.health for hero in party))

    @property
    def stuck(self) -> bool:
        """Whether some room can no longer be opened, however the remaining keys and spells are used."""
        carried = frozenset(item for hero in self.heroes for item in hero.backpack)
        return bool(self.unreachable_rooms(carried))

    def unreachable_rooms(self, carried: frozenset[int] = frozenset(), cast: frozenset[int] = frozenset()) -> set[int]:
        """The rooms that stay out of reach, at best, after spells in the rooms `cast`. Health is left aside."""
        rooms, reached = self.world.rooms, set(self.explored)
        while True:
            held = carried.union(*(self.room_items[room] for room in reached), *(rooms[room].hidden for room in cast))
            near = {other for room in reached for other in rooms[room].exits.values()} - reached
            entered = {room for room in near if not self.is_locked(room) or rooms[room].key in held}
            if not entered:
                break
            reached |= entered
        missed = set(range(len(rooms))) - reached
        if not missed or sum(self.world.items[item].kind == "spell" for item in held) == len(cast):
            return missed
        tries = (
            self.unreachable_rooms(carried, cast | {room}) for room in reached - cast if self.has_hidden_items(room)
        )
        return min(tries, key=len, default=missed)
