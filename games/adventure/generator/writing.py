"""A plot and its map, written out as the rooms, things and rules of an ordinary world."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from games.adventure.generator import solutions
from games.adventure.generator.layout import Cell, Layout
from games.adventure.generator.parts import Puzzle, Words
from games.adventure.generator.plot import KEYS, TREASURES, ZONES, Node, Plot
from games.adventure.plan import ItemPlan, Plan, RoomPlan, RulePlan, ThingPlan
from games.adventure.world import Kind

Part = TypeVar("Part")

STRENGTHS = (26, 36, 48)  # of each zone's enemy
WEAPON_POWERS = (10, 14, 18)  # of its weakness
SWORD_POWER = 16
PACK_POWERS = (20, 25, 30)


class Writer:
    def __init__(self, plot: Plot, layout: Layout, rng: Random) -> None:
        self.plot = plot
        self.layout = layout
        self.rng = rng
        self.tale = _filled(plot.tale, {"place": rng.choice(plot.setting.places)})
        self.cases = {node.puzzle.name: rng.choice(node.puzzle.cases) for node in plot.nodes}
        self.prizes = dict(zip(KEYS + TREASURES, [*self._some("key", len(KEYS)), *self.tale.treasures], strict=True))
        self.prizes |= {name: case.prop for name, case in self.cases.items() if case.prop}
        self.homes = self._homes()
        self.rooms = self._bare_rooms()
        self.clue_flags: dict[str, list[str]] = {}  # for the flag of a solution, those of the clues to it

    def plan(self) -> Plan:
        for node in self.plot.nodes:
            self._add_puzzle(node)
        for zone, trace in enumerate(self.tale.traces, start=1):
            self._add_clue(self._with_fewest("things", self.layout.free_rooms(zone)), trace, f"trace-{zone}")
        self._add_items()
        self._add_enemies()
        for key, (entrance, *_) in zip(KEYS, self.layout.zones[1:], strict=True):
            self.rooms[entrance] = replace(self.rooms[entrance], key=self.prizes[key].name)
        return Plan(
            name=self.tale.name,
            intro=self.tale.intro,
            start=_id(self.layout.start),
            endpoint=_id(self.layout.endpoint),
            rooms={_id(cell): self._finished(cell) for cell in self.rooms},
            items=tuple(self.prizes[node.prize] for node in self.plot.nodes),
            rules=(RulePlan(("listen",), self.plot.setting.sound), RulePlan(("smell",), self.plot.setting.smell)),
        )

    def _homes(self) -> dict[str, Cell]:
        """The room of each puzzle."""
        free = [self.rng.sample(cells, len(cells)) for cells in map(self.layout.free_rooms, range(ZONES))]
        return {node.puzzle.name: free[node.zone].pop() for node in self.plot.nodes}

    def _bare_rooms(self) -> dict[Cell, RoomPlan]:
        """A room for each cell. Those of puzzles still have their braces."""
        special = {self.homes[node.puzzle.name]: node.puzzle.room for node in self.plot.nodes}
        special |= {self.layout.start: self.tale.start, self.layout.endpoint: self.tale.endpoint}
        others = self.rng.sample(self.plot.setting.rooms, len(self.layout.paths) - len(special))
        return {cell: special.get(cell) or others.pop() for cell in self.layout.paths}

    def _finished(self, cell: Cell) -> RoomPlan:
        room = self.rooms[cell]
        setting = self.plot.setting
        exits: dict[str, Any] = {way: _id(other) for way, other in self.layout.exits(cell).items()}
        return replace(room, light=room.light or self.rng.choice(setting.lights), weather=setting.weather, **exits)

    # Puzzles

    def _add_puzzle(self, node: Node) -> None:
        home = self.homes[node.puzzle.name]
        cells = [cell for cell in self.layout.free_rooms_up_to(node.zone) if cell != home]
        away: list[Cell] = []
        for _ in (*node.puzzle.clues, *node.puzzle.fixtures):
            away.append(self._with_fewest("things", [cell for cell in cells if cell not in away]))
        words = self._words(node, away)
        puzzle = _filled(_with_each_trigger(replace(node.puzzle, order=None, cases=()), words), words)
        visitors = self.rooms[home].things[len(puzzle.room.things) :]
        self.rooms[home] = replace(puzzle.room, things=puzzle.room.things + visitors, rules=self.rooms[home].rules)

        flags = [f"{puzzle.name}-clue-{number}" for number in range(len(puzzle.clues))]
        self.clue_flags[puzzle.name] = flags
        for clue, cell, flag in zip(puzzle.clues, away, flags, strict=False):
            self._add_clue(cell, clue, flag)
        fixtures = dict(zip(away[len(flags) :], puzzle.fixtures, strict=True))
        for cell, fixture in fixtures.items():
            self._add(cell, things=(fixture,))
        for rule in _rules(puzzle, self.prizes[node.prize].name):
            named = (cell for cell, fixture in fixtures.items() if rule.on[0].endswith(fixture.name))
            self._add(next(named, home), rules=(rule,))

    def _words(self, node: Node, away: Sequence[Cell]) -> Words:
        puzzle = node.puzzle
        case = self.cases[puzzle.name]
        words: Words = {"prize": self.prizes[node.prize].name, "here": puzzle.room.name}
        words |= {f"where{number}": self.rooms[cell].name for number, cell in enumerate(away, start=1)}
        if case.prop:
            words["prop"] = case.prop.name
        if puzzle.order:
            words |= solutions.order_words(puzzle.order, self.rng)
        if puzzle.sort in ("code", "relay"):
            words |= solutions.code_words(solutions.draw_code(self.rng))
        return words | _filled(case.words, words)

    def _add_clue(self, cell: Cell, clue: ThingPlan, flag: str) -> None:
        """Its first reading sets a flag, and so goes on the board and into the story, for the whole party."""
        self._add(cell, things=(clue,), rules=(RulePlan((f"examine {clue.name}",), clue.text, sets=(flag,)),))

    # Items and enemies

    def _add_items(self) -> None:
        plot = self.plot
        self._put(replace(self.prizes[plot.hidden], hidden=True), self.layout.free_rooms(plot.hidden_zone))
        self._put(self._some("spell", 1)[0], self.layout.free_rooms_up_to(plot.hidden_zone))
        for node in plot.nodes:
            if node.puzzle.needs_prop and not plot.is_given_prop(node):
                cells = self.layout.free_rooms_up_to(node.zone)
                self._put(self.prizes[node.puzzle.name], [c for c in cells if c != self.homes[node.puzzle.name]])
        for zone, (pack, power) in enumerate(zip(self._some("health", ZONES), PACK_POWERS, strict=True)):
            self._put(replace(pack, power=power), self.layout.free_rooms(zone))
        self._put(replace(self._some("weapon", 1)[0], power=SWORD_POWER), self.layout.free_rooms_up_to(1))

    def _add_enemies(self) -> None:
        layout = self.layout
        for zone, foe in enumerate(self.rng.sample(self.plot.setting.foes, ZONES)):
            lair = layout.lairs[zone]
            enemy = replace(foe.enemy, strength=STRENGTHS[zone], weakness=foe.weakness.name)
            self.rooms[lair] = replace(self.rooms[lair], enemy=enemy)
            before = [cell for cell in layout.free_rooms_up_to(zone) if lair not in layout.paths[cell]]
            self._put(replace(foe.weakness, power=WEAPON_POWERS[zone]), before)

    def _some(self, kind: Kind, count: int) -> list[ItemPlan]:
        return self.rng.sample([item for item in self.plot.setting.items if item.kind == kind], count)

    # Placing

    def _put(self, item: ItemPlan, cells: Sequence[Cell]) -> None:
        self._add(self._with_fewest("items", cells), items=(item,))

    def _with_fewest(self, field: str, cells: Sequence[Cell]) -> Cell:
        return min(self.rng.sample(cells, len(cells)), key=lambda cell: len(getattr(self.rooms[cell], field)))

    def _add(self, cell: Cell, **more: Any) -> None:
        room = self.rooms[cell]
        self.rooms[cell] = replace(room, **{field: getattr(room, field) + added for field, added in more.items()})


def _rules(puzzle: Puzzle, prize: str) -> Iterator[RulePlan]:
    """Each step sets a flag, and the last one's is the puzzle's name."""
    solved = (puzzle.name,)
    done: tuple[str, ...] = ()
    for number, step in enumerate(puzzle.steps, start=1):
        is_last = number == len(puzzle.steps)
        flag = solved if is_last else (f"{puzzle.name}-step-{number}",)
        yield RulePlan(step.on, step.says, needs=done, sets=flag, gives=(prize,) if is_last else (), hints=step.hints)
        for triggers, says in step.tries.items():
            yield RulePlan(tuple(triggers.split(", ")), says, needs=done, unless=flag)
        done = flag
    keeper = puzzle.room.things[0].name
    talk = f"talk to {keeper}"
    for label, says in puzzle.chat.items():
        yield RulePlan((talk,), says, label=label, unless=solved)
    yield RulePlan((f"examine {keeper}", *([talk] if puzzle.chat else [])), puzzle.after, needs=solved)


def _with_each_trigger(puzzle: Puzzle, words: Words) -> Puzzle:
    """A trigger that names a list of words becomes one trigger for each."""

    def each(trigger: str) -> list[str]:
        for name, value in words.items():
            if isinstance(value, tuple) and f"{{{name}}}" in trigger:
                return [trigger.replace(f"{{{name}}}", word) for word in value]
        return [trigger]

    steps = [
        replace(
            step,
            on=tuple(trigger for written in step.on for trigger in each(written)),
            tries={", ".join(each(triggers)): says for triggers, says in step.tries.items()},
        )
        for step in puzzle.steps
    ]
    return replace(puzzle, steps=tuple(steps))


def _filled(part: Part, words: Mapping[str, str | tuple[str, ...]]) -> Part:
    """A part with the words in place of its braces. Of a list, the first is taken."""
    firsts = {name: value if isinstance(value, str) else value[0] for name, value in words.items()}

    def fill(value: Any) -> Any:
        match value:
            case str():
                return value.format_map(firsts)
            case tuple():
                return tuple(map(fill, value))
            case dict():
                return {fill(key): fill(each) for key, each in value.items()}
            case msgspec.Struct():
                return replace(value, **fill(msgspec.structs.asdict(value)))
        return value

    filled: Part = fill(part)
    return filled


def _id(cell: Cell) -> str:
    return f"{cell[0]}-{cell[1]}"
