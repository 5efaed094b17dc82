"""An adventure under way, and what can be read from it."""

from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from games.adventure.world import CLEARED, FULL_HEALTH, Condition, Enemy, Room, Rule, Trigger, World
from games.core import Seat

LOG_LENGTH = 40
SCALES_UP_TO = 4  # players


class Hero(Struct, frozen=True, array_like=True):
    room: int
    health: int = FULL_HEALTH
    backpack: tuple[int, ...] = ()
    trail: tuple[int, ...] = ()  # the rooms that "back" leads through, the nearest last
    present: bool = True
    leader: Seat | None = None  # a leader stands in the same room, and follows nobody
    has_moved: bool = False
    events_seen: int = 0  # `Quest.event_count` after their last move
    it: int | None = None  # what they last named
    asked: tuple[str, ...] = ()  # the actions among which they were last asked to choose

    @property
    def standing(self) -> bool:
        return self.present and self.health > 0


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened. Its message is `adventure-news-KIND`."""

    kind: str
    seat: Seat
    room: int
    items: tuple[int, ...] = ()
    found: tuple[int, ...] = ()
    friend: Seat | None = None
    health: int = 0  # lost or gained
    way: str = "back"
    others: tuple[Seat, ...] = ()  # who travelled or fought too
    rule: int | None = None
    trigger: Trigger | None = None


class Checkpoint(Struct, frozen=True, array_like=True):
    """All that a solo player's move can change, as it was before. The names are those in `Quest`."""

    hero: Hero
    room_items: tuple[tuple[int, ...], ...]
    explored: frozenset[int]
    opened: frozenset[int]
    revealed: frozenset[int]
    defeated: frozenset[int]
    moves: int
    stuck: bool
    flags: frozenset[str]
    used_rules: frozenset[int]
    event_count: int


class Quest(Struct, frozen=True):
    world: World
    room_items: tuple[tuple[int, ...], ...] = field(name="floors")  # what lies in sight in each room
    explored: frozenset[int] = frozenset()  # these four hold rooms
    opened: frozenset[int] = frozenset()
    revealed: frozenset[int] = frozenset()
    defeated: frozenset[int] = frozenset()
    heroes: tuple[Hero, ...] = ()
    moves: int = 0  # journeys and fights, by the whole party
    given_up: bool = False
    stuck: bool = False  # see `outlook`
    flags: frozenset[str] = frozenset()
    used_rules: frozenset[int] = frozenset()
    hinted: frozenset[str] = frozenset()  # the topics that have had their nudge
    log: tuple[Event, ...] = ()  # the latest events
    event_count: int = 0  # of the whole game
    events_before: int = 0  # the count before the latest move
    checkpoint: Checkpoint | None = None
    undone: bool = False  # a move has been taken back

    @classmethod
    def begin(cls, world: World) -> Self:
        return cls(world, tuple(room.items for room in world.rooms), frozenset({world.start}))

    def with_hero(self, seat: Seat, hero: Hero) -> Self:
        """Replace a hero, or add one."""
        return replace(self, heroes=(*self.heroes[:seat], hero, *self.heroes[seat + 1 :]))

    def with_change(self, seat: Seat, **fields: object) -> Self:
        """Change some of a hero's fields."""
        return self.with_hero(seat, replace(self.heroes[seat], **fields))

    def with_room_items(self, room: int, items: tuple[int, ...]) -> Self:
        return replace(self, room_items=(*self.room_items[:room], items, *self.room_items[room + 1 :]))

    def with_event(self, event: Event) -> Self:
        return replace(self, log=(*self.log[1 - LOG_LENGTH :], event), event_count=self.event_count + 1)

    # Rooms

    def room_of(self, seat: Seat) -> Room:
        return self.world.rooms[self.heroes[seat].room]

    def enemy_in(self, room: int) -> Enemy | None:
        return None if room in self.defeated else self.world.rooms[room].enemy

    def things_in(self, room: int) -> list[int]:
        return [thing for thing in self.world.rooms[room].things if self.holds(self.world.thing(thing).when)]

    def is_locked(self, room: int) -> bool:
        return self.world.rooms[room].key is not None and room not in self.opened

    def has_hidden_items(self, room: int) -> bool:
        return bool(self.world.rooms[room].hidden) and room not in self.revealed

    def is_barred(self, seat: Seat, room: int) -> bool:
        """Whether an enemy stands between a hero and a neighbouring room."""
        hero = self.heroes[seat]
        return self.enemy_in(hero.room) is not None and hero.trail[-1:] != (room,)

    def routes(self, seat: Seat) -> dict[int, tuple[str, ...]]:
        """The shortest way from a hero to each explored room, the nearest first."""
        return self.world.routes(self.heroes[seat].room, lambda room: room in self.explored)

    # Rules

    def holds(self, condition: Condition | None) -> bool:
        if condition is None:
            return True
        return all(map(self._is_set, condition.needs)) and not any(map(self._is_set, condition.unless))

    def _is_set(self, flag: str) -> bool:
        return self.cleared if flag == CLEARED else flag in self.flags

    def live_rules(self, room: int) -> dict[int, Rule]:
        """The rules that could apply in a room now, by number, in the order in which they were written."""
        return {
            number: rule
            for number, rule in enumerate(self.world.rules)
            if (rule.room == room or rule.room is None) and number not in self.used_rules and self.holds(rule.when)
        }

    def rule_for(self, room: int, verb: str, way: str = "") -> Rule | None:
        """The first rule that holds for `look`, `go`, `attack` or `win`. These have no target, and no effects."""
        trigger = Trigger(verb, words=way)
        for rule in self.world.rules:
            if (rule.room == room or rule.room is None) and trigger in rule.triggers and self.holds(rule.when):
                return rule
        return None

    def room_text(self, room: int) -> str:
        rule = self.rule_for(room, "look")
        return rule.says if rule else self.world.rooms[room].text

    # The party

    def company(self, seat: Seat) -> list[Seat]:
        """The others in a hero's room, standing or fallen."""
        room = self.heroes[seat].room
        return [other for other, hero in enumerate(self.heroes) if other != seat and hero.present and hero.room == room]

    def followers(self, seat: Seat) -> list[Seat]:
        return [other for other, hero in enumerate(self.heroes) if hero.leader == seat]

    def allies(self, seat: Seat) -> list[Seat]:
        """The others in a hero's group: a leader, and all who follow."""
        leader = self.heroes[seat].leader
        if leader is None:
            return self.followers(seat)
        return [leader, *(other for other in self.followers(leader) if other != seat)]

    def takes_turns(self, seat: Seat) -> bool:
        return self.heroes[seat].standing and self.heroes[seat].leader is None

    def others_wait(self, seat: Seat) -> bool:
        return any(self.takes_turns(other) for other in range(len(self.heroes)) if other != seat)

    @property
    def carried(self) -> tuple[int, ...]:
        """What is in all the backpacks."""
        return tuple(item for hero in self.heroes for item in hero.backpack)

    @property
    def movers(self) -> list[Seat]:
        """Everyone who has made a move. Joining and looking do not count."""
        return [seat for seat, hero in enumerate(self.heroes) if hero.has_moved]

    @property
    def is_ranked(self) -> bool:
        return bool(self.world.variant) and len(self.movers) <= 1 and not self.hinted and not self.undone

    def is_onlooker(self, seat: Seat) -> bool:
        """Whether others are playing, and this hero has made no move. The first to arrive is a player at once."""
        present = [other for other, hero in enumerate(self.heroes) if hero.present]
        return seat not in ([other for other in present if self.heroes[other].has_moved] or present[:1])

    def fight_cost(self, enemy: Enemy, weapon: int | None) -> int:
        """The health that it takes, in all, to defeat an enemy with a weapon or with bare hands."""
        saved = 0
        if weapon is not None:
            saved = self.world.items[weapon].power * (2 if weapon == enemy.weakness else 1)
        return max(1, enemy.strength - saved) * self.fight_percent // 100

    @property
    def players(self) -> int:
        return sum(hero.has_moved and hero.present for hero in self.heroes)

    @property
    def fight_percent(self) -> int:
        """In a world that scales, each further player adds half to a fight's cost."""
        if not self.world.scales:
            return 100
        return 50 + 50 * min(max(1, self.players), SCALES_UP_TO)

    # The end

    @property
    def rooms_left(self) -> int:
        return len(self.world.rooms) - len(self.explored)

    @property
    def enemies_left(self) -> int:
        return sum(room.enemy is not None for room in self.world.rooms) - len(self.defeated)

    @property
    def cleared(self) -> bool:
        return not self.rooms_left and not self.enemies_left

    @property
    def ending(self) -> Rule | None:
        return self.rule_for(self.world.endpoint, "win")

    @property
    def won(self) -> bool:
        if not self.cleared or not (self.world.ending or self.ending):
            return False
        return any(hero.standing and hero.room == self.world.endpoint for hero in self.heroes)

    @property
    def lost(self) -> bool:
        """A party that has all left has not lost: it can come back."""
        party = [hero for hero in self.heroes if hero.present]
        return self.given_up or (bool(party) and not any(hero.health for hero in party))
