"""A search for a solo win of a world that has no rules of its own.

It is a beam, so its work is bounded, and its route is short but not always the shortest.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import accumulate

from games.adventure import moves
from games.adventure.state import Quest
from games.adventure.world import FULL_HEALTH, Kind, World
from games.core import Refusal, Text

SPARE = 10  # health that the search never dips into
WIDTH = 200  # quests kept after each journey
NARROW_WIDTH = 20  # and after `BUDGET` have been looked at, so that no file takes long
BUDGET = 15_000
RIVALS = 4  # quests in the beam that may differ only in health and backpack
LONGEST = 120  # journeys
SEAT = 0


class Supplies:
    """A backpack, sorted by kind, the weakest first."""

    def __init__(self, world: World, backpack: tuple[int, ...]) -> None:
        def of_kind(kind: Kind) -> list[int]:
            found = [item for item in backpack if world.items[item].kind == kind]
            return sorted(found, key=lambda item: (world.items[item].power, item))

        self.items = frozenset(backpack)
        self.weapons = of_kind("weapon")
        self.packs = of_kind("health")
        self.spells = of_kind("spell")
        self.power = sum(world.items[item].power for item in self.weapons + self.packs)


class Search:
    """A step of the search is a journey, with whatever is worth doing before and after it."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.way_home = {  # the rooms on a shortest way to the endpoint
            room: frozenset(accumulate(route, lambda at, way: world.rooms[at].exits[way], initial=world.endpoint))
            for room, route in world.routes(world.endpoint).items()
        }
        self.lost_fights: list[tuple[int, int]] = []  # how many rooms had been explored, and the enemy's room
        self._steps_left = cache(self._count_steps_left)
        self._sorted = cache(partial(Supplies, world))

    def run(self, start: Quest) -> Quest:
        furthest = _take_all(start)
        beam = [furthest]
        healthiest: dict[object, int] = {}
        looked_at = 0
        for _ in range(LONGEST):
            found = [after for quest in beam for ready in self._casts(quest) for after in self._journeys(ready)]
            looked_at += len(found)
            width = WIDTH if looked_at < BUDGET else NARROW_WIDTH
            beam = []
            rivals = Counter[object]()
            for quest in sorted(found, key=self._priority):
                hero = quest.heroes[SEAT]
                if hero.room == self.world.endpoint and quest.won:
                    return quest
                progress = hero.room, quest.explored, quest.revealed
                situation = progress, self._supplies(quest).items
                if rivals[progress] < RIVALS and hero.health > healthiest.get(situation, 0):
                    healthiest[situation] = hero.health
                    rivals[progress] += 1
                    beam.append(quest)
                    furthest = min(furthest, quest, key=lambda each: each.rooms_left)
                if len(beam) == width:
                    break
        room = self.world.rooms[self._where_it_failed(furthest)]
        raise Refusal(Text("adventure-file-too-hard", room=room.name, spare=SPARE))

    def _where_it_failed(self, furthest: Quest) -> int:
        """The fight that was too much for the route that got furthest; or else where its health ran out."""
        fights = [fight for fight in self.lost_fights if fight[1] not in furthest.explored]
        return max(fights)[1] if fights else furthest.heroes[SEAT].room

    def _priority(self, quest: Quest) -> tuple[int, int]:
        hero = quest.heroes[SEAT]
        return self._steps_left(quest.explored, hero.room), -hero.health - self._supplies(quest).power

    def _count_steps_left(self, explored: frozenset[int], here: int) -> int:
        """As if the map had no loops or locks."""
        home = self.way_home[here]
        to_visit = home.union(*(way for room, way in self.way_home.items() if room not in explored))
        return 2 * len(to_visit) - len(home)

    def _supplies(self, quest: Quest) -> Supplies:
        return self._sorted(quest.heroes[SEAT].backpack)

    def _casts(self, quest: Quest) -> Iterator[Quest]:
        yield quest
        if quest.has_hidden_items(quest.heroes[SEAT].room):
            for spell in self._supplies(quest).spells[:1]:
                yield _take_all(moves.cast(quest, SEAT, spell))

    def _journeys(self, quest: Quest) -> Iterator[Quest]:
        if ready := self._healed_for(quest, 1):
            for way in ready.room_of(SEAT).exits:
                with suppress(Refusal):
                    yield from self._fights(_take_all(moves.go(ready, SEAT, way)))

    def _fights(self, quest: Quest) -> Iterator[Quest]:
        room = quest.heroes[SEAT].room
        enemy = quest.enemy_in(room)
        if enemy is None:
            yield quest
            return
        held = self._supplies(quest).weapons
        best = sorted(held, key=partial(quest.fight_cost, enemy))[:2]
        for weapon in dict.fromkeys((*best, *held[:1], None)):  # or the weakest, which saves the good ones
            if ready := self._healed_for(quest, quest.fight_cost(enemy, weapon)):
                yield moves.attack(ready, SEAT, weapon)
            else:
                self.lost_fights.append((len(quest.explored), room))

    def _healed_for(self, quest: Quest, cost: int) -> Quest | None:
        """Use as many health packs as it takes to afford a cost. Used late, they waste the least."""
        while (health := quest.heroes[SEAT].health) - cost < SPARE:
            packs = self._supplies(quest).packs
            if not packs or health == FULL_HEALTH:
                return None
            quest = moves.heal(quest, SEAT, packs[0], SEAT)
        return quest


def _take_all(quest: Quest) -> Quest:
    items = quest.room_items[quest.heroes[SEAT].room]
    return moves.take(quest, SEAT, items) if items else quest
