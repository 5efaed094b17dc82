"""Proof that one player can win a world: a search for a short route, which is then played through the real rules.

The search is a beam, so its work is bounded, and its route is short but not always the shortest.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from games.adventure.rules import Adventure
from games.adventure.state import Quest
from games.adventure.world import FULL_HEALTH, World
from games.core import Refusal, Table, Text
from games.core.table import Chair

SPARE = 10  # health that the route never dips into
WIDTH = 200  # nodes kept after each step
RIVALS = 4  # of which this many may differ only in health and backpack
LONGEST = 120  # steps


class SearchNode(NamedTuple):
    """One way to have come so far. Sets of rooms and items are bits."""

    room: int
    explored: int
    revealed: int = 0
    held: int = 0
    health: int = FULL_HEALTH
    actions: tuple[str, ...] = ()

    def spending(self, item: int, action: str, gain: int = 0) -> "SearchNode":
        health = min(FULL_HEALTH, self.health + gain)
        return self._replace(held=self.held & ~(1 << item), health=health, actions=(*self.actions, action))

    def taking(self, items: tuple[int, ...]) -> "SearchNode":
        return self._replace(held=self.held | _bits(items), actions=(*self.actions, "take all")) if items else self


def proved(world: World) -> World:
    """The world with its par, or a `Refusal` that says what stands in the way of a win."""
    if missed := Quest.begin(world).unreachable_rooms():
        locked = [room for room in sorted(missed) if set(world.rooms[room].exits.values()) - missed]
        raise Refusal(Text("adventure-file-shut-out", room=world.rooms[locked[0]].name))
    quest = replay(world, solve(world))
    assert quest.won, "the solver and the rules disagree"
    return replace(world, par=quest.moves)


def replay(world: World, actions: Iterable[str]) -> Quest:
    game, table, rng = Adventure(), Table((Chair(""),), turn=0), Random(0)
    quest = game.seat(Quest.begin(world), 0, present=True)
    for action in actions:
        quest = game.apply(quest, 0, action, table, rng).state
    return quest


def solve(world: World) -> tuple[str, ...]:
    """Commands that win the world."""
    return Search(world).run()


class Search:
    def __init__(self, world: World) -> None:
        self.world, self.everywhere = world, _bits(range(len(world.rooms)))
        ranked = sorted(range(len(world.items)), key=lambda item: world.items[item].power)
        self.weapons, self.packs, self.spells = (
            [item for item in ranked if world.items[item].kind == kind] for kind in ("weapon", "health", "spell")
        )
        self.homeward = {world.endpoint: 1 << world.endpoint}  # the rooms on a shortest way to the endpoint
        queue = [world.endpoint]
        for room in queue:
            for other in world.rooms[room].exits.values():
                if other not in self.homeward:
                    self.homeward[other] = self.homeward[room] | 1 << other
                    queue.append(other)
        self._unvisited: dict[int, int] = {}
        self._stored: dict[int, int] = {}

    def run(self) -> tuple[str, ...]:
        world = self.world
        beam = [SearchNode(world.start, 1 << world.start).taking(world.rooms[world.start].items)]
        healthiest: dict[tuple[int, ...], int] = {}
        furthest = beam[0]
        for _ in range(LONGEST):
            found = [after for node in beam for ready in self._casts(node) for after in self._steps(ready)]
            beam, rivals = [], Counter[tuple[int, ...]]()
            for node in sorted(found, key=self._priority):
                if node.explored == self.everywhere and node.room == world.endpoint:
                    return node.actions
                route, situation = node[:3], node[:4]
                if len(beam) < WIDTH and rivals[route] < RIVALS and node.health > healthiest.get(situation, 0):
                    healthiest[situation] = node.health
                    rivals[route] += 1
                    beam.append(node)
            furthest = max([furthest, *beam], key=lambda node: node.explored.bit_count())
        unseen = [number for number in range(len(world.rooms)) if not furthest.explored >> number & 1]
        hardest = next((room for room in unseen if world.rooms[room].enemy), [*unseen, world.endpoint][0])
        raise Refusal(Text("adventure-file-too-hard", room=world.rooms[hardest].name, spare=SPARE))

    def _priority(self, node: SearchNode) -> tuple[int, int]:
        """The steps left, if the map had no loops or locks; then the health in hand and in the backpack."""
        if node.explored not in self._unvisited:
            self._unvisited[node.explored] = _union(
                way for room, way in self.homeward.items() if not node.explored >> room & 1
            )
        if node.held not in self._stored:
            carried = _among(self.weapons + self.packs, node.held)
            self._stored[node.held] = sum(self.world.items[item].power for item in carried)
        home = self.homeward[node.room]
        steps = 2 * (self._unvisited[node.explored] | home).bit_count() - home.bit_count()
        return steps, -node.health - self._stored[node.held]

    def _casts(self, node: SearchNode) -> Iterator[SearchNode]:
        yield node
        hidden = self.world.rooms[node.room].hidden
        if hidden and not node.revealed >> node.room & 1:
            for spell in _among(self.spells, node.held)[:1]:
                after = node.spending(spell, f"use #{spell}").taking(hidden)
                yield after._replace(revealed=node.revealed | 1 << node.room)

    def _steps(self, node: SearchNode) -> Iterator[SearchNode]:
        paid = self._paying(node, 1)
        if paid is None:
            return
        for way, number in self.world.rooms[node.room].exits.items():
            room = self.world.rooms[number]
            there = SearchNode(number, paid.explored | 1 << number, *paid[2:5], (*paid.actions, way))
            if node.explored >> number & 1:
                yield there
            elif room.key is None or node.held >> room.key & 1:
                yield from self._fights(there.taking(room.items))

    def _fights(self, node: SearchNode) -> Iterator[SearchNode]:
        enemy = self.world.rooms[node.room].enemy
        if enemy is None:
            yield node
            return
        held = _among(self.weapons, node.held)
        best = sorted(held, key=partial(self.world.fight_cost, enemy))[:2]
        for weapon in dict.fromkeys((*best, *held[:1], None)):  # or the weakest, which saves the good ones
            if after := self._paying(node, self.world.fight_cost(enemy, weapon)):
                if weapon is None:
                    yield after._replace(actions=(*after.actions, "attack with hands"))
                else:
                    yield after.spending(weapon, f"attack with #{weapon}")

    def _paying(self, node: SearchNode, cost: int) -> SearchNode | None:
        """Lose health, after using as many health packs as it takes. Used late, they waste the least."""
        while node.health - cost < SPARE:
            packs = _among(self.packs, node.held)
            if not packs or node.health == FULL_HEALTH:
                return None
            node = node.spending(packs[0], f"use #{packs[0]}", self.world.items[packs[0]].power)
        return SearchNode(*node[:4], node.health - cost, node.actions)


def _union(sets: Iterable[int]) -> int:
    union = 0
    for bits in sets:
        union |= bits
    return union


def _bits(numbers: Iterable[int]) -> int:
    return _union(1 << number for number in numbers)


def _among(items: list[int], held: int) -> list[int]:
    return [item for item in items if held >> item & 1]
