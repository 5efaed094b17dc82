"""What is at hand for one hero, and what their words could mean there."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from games.adventure import moves
from games.adventure.state import Quest
from games.adventure.vocabulary import is_answer, meant, words
from games.adventure.world import ENEMY, PUZZLE_KINDS, Kind, Rule, Trigger
from games.core import Seat, Table

KNOWN_AS = {
    "key": "key",
    "weapon": "weapon sword",
    "spell": "spell scroll magic",
    "health": "health pack healthpack potion food",
    "note": "note",
    "tool": "tool",
}


class Scope:
    def __init__(self, quest: Quest, seat: Seat, table: Table) -> None:
        self.quest = quest
        self.seat = seat
        self.table = table
        self.world = quest.world
        self.hero = quest.heroes[seat]
        self.room = quest.room_of(seat)
        self.enemy = quest.enemy_in(self.hero.room)
        self.company = quest.company(seat)

    # Items and things

    def unguarded(self, room: int) -> tuple[int, ...]:
        """Whatever lies in a room, or is carried there by someone who is away."""
        away = [
            self.quest.heroes[seat] for seat in self.table.seats if self.table.chairs[seat].away and seat != self.seat
        ]
        return (*self.quest.room_items[room], *(item for hero in away if hero.room == room for item in hero.backpack))

    @cached_property
    def reach(self) -> tuple[int, ...]:
        """What "take all" takes."""
        return self.unguarded(self.hero.room)

    @cached_property
    def shared(self) -> tuple[int, ...]:
        """What followers here carry. They have no turn to let pass, so it can be taken at any time, by its name."""
        followers = [hero for other in self.company if (hero := self.quest.heroes[other]).leader is not None]
        return tuple(item for hero in followers for item in hero.backpack if item not in self.reach)

    @cached_property
    def things(self) -> list[int]:
        return self.quest.things_in(self.hero.room)

    @cached_property
    def features(self) -> list[int]:
        """The things that are listed and drawn."""
        return [thing for thing in self.things if self.world.thing(thing).emoji]

    @cached_property
    def characters(self) -> list[int]:
        return [number for number in self._targets_of("talk") if number >= ENEMY]

    @property
    def enemies(self) -> list[int]:
        return [ENEMY] if self.enemy else []

    @property
    def everything(self) -> list[int]:
        return [*self.enemies, *self.things, *self.reach, *self.hero.backpack]

    def carried(self, *kinds: Kind) -> list[int]:
        return [item for item in self.hero.backpack if self.world.items[item].kind in kinds]

    @property
    def puzzle_items(self) -> list[int]:
        return self.carried(*PUZZLE_KINDS) if self.world.rules else []

    def is_puzzle_item(self, number: int) -> bool:
        return number < ENEMY and bool(self.world.rules) and self.world.items[number].kind in PUZZLE_KINDS

    def name(self, number: int) -> str:
        return self.world.names(number, self.hero.room)[0]

    def names(self) -> Iterable[str]:
        """Every name that a command could hold."""
        for number in (*self.everything, *self.shared):
            yield from self.world.names(number, self.hero.room)
        yield from (self.table.chairs[other].name for other in self.company)
        yield from (self.world.rooms[room].name for room in self.quest.explored)

    def matches(self, noun: str, among: Sequence[int]) -> list[int]:
        if noun == "it":
            return [self.hero.it] if self.hero.it is not None and self.hero.it in among else list(among)
        found = meant(noun, {number: self._known_as(number) for number in among})
        if found:  # "bell" is the great bell, and not the bell rope
            exact = [number for number in found if self._is_a(noun, number)]
            return exact if any(number >= ENEMY for number in exact) else found
        prizes = {thing: names for thing, names in self._prizes.items() if thing in among}
        if not prizes or meant(noun, {number: self._known_as(number) for number in self.everything}):
            return []
        return meant(noun, prizes)

    def _is_a(self, noun: str, number: int) -> bool:
        return any(words(name)[-1:] == words(noun)[-1:] for name in self.world.names(number, self.hero.room))

    @cached_property
    def _prizes(self) -> dict[int, list[str]]:
        """The items that a thing is seen to hold, which stand for it: "take key" reaches into the flytrap."""
        prizes: dict[int, list[str]] = {}
        for rule in self.rules.values():
            for thing in {trigger.target for trigger in rule.triggers} & set(self.things):
                assert thing is not None
                if seen := [name for name in map(self.name, rule.gives) if name in self.world.thing(thing).text]:
                    prizes.setdefault(thing, []).extend(seen)
        return prizes

    def _known_as(self, number: int) -> tuple[str, ...]:
        names = self.world.names(number, self.hero.room)
        if number == ENEMY:
            return (*names, "enemy", "monster")
        return (*names, KNOWN_AS[self.world.items[number].kind]) if number < ENEMY else names

    # People

    @property
    def friends(self) -> list[Seat]:
        """The others here who are standing."""
        return [other for other in self.company if self.quest.heroes[other].standing]

    @property
    def next_door(self) -> dict[Seat, str]:
        """The friends who stand in a room next door, and the way to each."""
        ways = {room: way for way, room in self.room.exits.items()}
        return {
            seat: ways[hero.room] for seat, hero in enumerate(self.quest.heroes) if hero.standing and hero.room in ways
        }

    def carrier(self, item: int) -> Seat | None:
        return next((seat for seat, hero in enumerate(self.quest.heroes) if item in hero.backpack), None)

    def takeable(self, noun: str) -> list[int]:
        return self.matches(noun, self.reach) or self.matches(noun, self.shared)

    def people(self, name: str, among: Sequence[Seat]) -> list[Seat]:
        return meant(name, {seat: [self.table.chairs[seat].name] for seat in among})

    # Rules

    @cached_property
    def rules(self) -> dict[int, Rule]:
        return self.quest.live_rules(self.hero.room)

    def rule_for(self, tried: Trigger) -> tuple[int, Trigger] | None:
        """The first rule, with no label, that answers what was tried; and its trigger that does."""
        for number, rule in self.rules.items():
            for trigger in () if rule.label else rule.triggers:
                if _answers(trigger, tried):
                    return number, trigger
        return None

    @cached_property
    def on_offer(self) -> dict[int, Rule]:
        """The rules with a label that can be chosen here."""
        return {n: rule for n, rule in self.rules.items() if rule.label and rule.triggers[0].target in self.everything}

    def choices(self, target: int) -> dict[int, Rule]:
        return {number: rule for number, rule in self.on_offer.items() if rule.triggers[0].target == target}

    @cached_property
    def listeners(self) -> list[int]:
        """Whatever here is waiting for the answer to a riddle, or for a code."""
        return self._targets_of("say")

    def expects(self, listener: int, words: str) -> bool:
        """Whether these very words have a rule, as the right answer or a likely wrong one."""
        found = self.rule_for(Trigger("say", listener, words=words))
        return found is not None and bool(found[1].words)

    def _targets_of(self, verb: str) -> list[int]:
        triggers = (trigger for rule in self.rules.values() for trigger in rule.triggers)
        targets = {trigger.target for trigger in triggers if trigger.verb == verb}
        return [number for number in self.everything if number in targets]

    # Fights

    @cached_property
    def fight_obstacle(self) -> Rule | None:
        return self.quest.rule_for(self.hero.room, "attack") if self.enemy else None

    @property
    def can_fight(self) -> bool:
        return self.enemy is not None and self.fight_obstacle is None

    def cost(self, weapon: int | None) -> int:
        """What the hero is told that a fight would cost them. A secret weakness is left out, so it may cost less."""
        assert self.enemy
        enemy = replace(self.enemy, weakness=None) if self.enemy.clue else self.enemy
        return moves.share_out(self.quest, self.seat, self.quest.fight_cost(enemy, weapon))[self.seat]

    @property
    def weapons(self) -> list[int]:
        """The one that seems best against the enemy here comes first."""
        return sorted(self.carried("weapon"), key=self.cost)


def _answers(trigger: Trigger, tried: Trigger) -> bool:
    if trigger.verb != tried.verb:
        return False
    if trigger.verb == "put" and (trigger.item, trigger.target) == (tried.target, tried.item):
        return True  # "use lamp with matches" for "use matches on lamp"
    words_match = not trigger.words or is_answer(tried.words, trigger.words)
    return trigger.target == tried.target and trigger.item in (None, tried.item) and words_match
