"""What a hero could do now, as buttons. A move is offered if the rules would take it, and so never in vain."""

from collections.abc import Callable, Iterable, Sequence
from typing import ParamSpec

from games.adventure import moves
from games.adventure.state import Quest
from games.adventure.world import EMOJI, STEPS, Kind
from games.core import Button, Menu, Message, Refusal, Row, Seat, Table, Text, in_rows
from games.core.screen import MENU_LIMIT

P = ParamSpec("P")


def works(move: Callable[P, Quest], *args: P.args, **kwargs: P.kwargs) -> bool:
    try:
        move(*args, **kwargs)
    except Refusal:
        return False
    return True


def choice(buttons: Sequence[Button]) -> list[Row]:
    """A few buttons, or else a menu."""
    return in_rows(buttons, 2) if len(buttons) <= 6 else [Menu(Text("adventure-menu"), buttons[:MENU_LIMIT])]


def look(command: str) -> Button:
    return Button(Text(f"adventure-{command}"), command, valid_on_old_boards=True)


class AvailableActions:
    def __init__(self, quest: Quest, seat: Seat, table: Table) -> None:
        self.quest, self.seat, self.table = quest, seat, table
        self.hero = quest.heroes[seat]
        self.reach = quest.within_reach(seat, table)
        self.enemy = quest.enemy_in(self.hero.room)

    def for_verb(self, verb: str) -> list[Button]:
        """The ways to carry out one command."""
        if verb == "examine":
            return self._examine()
        if not self.hero.standing:
            return []
        backpack = self.hero.backpack
        match verb:
            case "go":
                return [Button(Text(f"adventure-{way}"), way) for way in (*STEPS, "back") if self.can_go(way)]
            case "take" | "drop":
                items = self.reach if verb == "take" else backpack
                everything = [Button(Text(f"adventure-{verb}-all"), f"{verb} all")] if len(items) > 1 else []
                return [*everything, *self.for_items(verb, items)]
            case "attack" if self.enemy:
                return [self.fight(weapon) for weapon in (*self.weapons, None)]
            case "use":
                return self.uses(backpack)
            case "give" if self.takers:
                return self.for_items(verb, backpack)
            case "pass" | "give-up" if works(moves.wait if verb == "pass" else moves.give_up, self.quest, self.seat):
                return [Button(Text(f"adventure-{verb}"), verb.replace("-", " "))]
        return []

    def for_verbs(self, *verbs: str) -> list[Button]:
        """The ways to carry out several commands. A weapon's use is an attack too, and is listed once."""
        return list({button.action: button for verb in verbs for button in self.for_verb(verb)}.values())

    def can_go(self, way: str) -> bool:
        open_way = bool(self.hero.trail) if way == "back" else works(moves.go, self.quest, self.seat, way)
        return self.hero.standing and open_way

    def carried(self, kind: Kind) -> list[int]:
        return [item for item in self.hero.backpack if self.quest.world.items[item].kind == kind]

    def cost(self, weapon: int | None) -> int:
        assert self.enemy
        return self.quest.world.fight_cost(self.enemy, weapon)

    @property
    def weapons(self) -> list[int]:
        """The best against the enemy here comes first."""
        return sorted(self.carried("weapon"), key=self.cost)

    @property
    def takers(self) -> list[Seat]:
        return [other for other in self.quest.company(self.seat) if self.quest.heroes[other].standing]

    def for_items(self, verb: str, items: Iterable[int]) -> list[Button]:
        return [self._button(verb, item, f"{verb} #{item}") for item in items]

    def gifts(self, items: Iterable[int], friends: Sequence[Seat]) -> list[Button]:
        return [
            self._button("give-to", item, f"give #{item} to #{friend}", friend=self.table.who(friend))
            for item in items
            for friend in friends
        ]

    def uses(self, items: Iterable[int], patients: Sequence[Seat] = ()) -> list[Button]:
        """Health packs are offered for the given patients, or else for everyone here, the fallen first."""
        quest, seat = self.quest, self.seat
        patients = patients or sorted([seat, *quest.company(seat)], key=lambda other: quest.heroes[other].standing)
        packs = [item for item in items if quest.world.items[item].kind == "health"]
        tools = [item for item in items if item not in packs and works(moves.use, quest, seat, item, seat)]
        return [
            *(
                self.fight(item) if quest.world.items[item].kind == "weapon" else self.for_items("use", [item])[0]
                for item in tools
            ),
            *(cure for patient in patients for pack in packs for cure in self._cure(pack, patient)),
        ]

    def fight(self, weapon: int | None) -> Button:
        cost = self.cost(weapon)
        price = Text("adventure-cost-fatal" if cost >= self.hero.health else "adventure-cost", health=cost)
        if weapon is None:
            return Button(Text("adventure-do-punch", cost=price), "attack with hands", emoji="👊")
        return self._button("attack", weapon, f"attack with #{weapon}", cost=price)

    def _cure(self, pack: int, patient: Seat) -> list[Button]:
        try:
            news = moves.heal(self.quest, self.seat, pack, patient).news
        except Refusal:
            return []
        assert news
        action = f"use #{pack} on #{patient}"
        return [self._button(news.kind, pack, action, friend=self.table.who(patient), health=news.health)]

    def _examine(self) -> list[Button]:
        things = self.for_items("examine", self.reach + self.hero.backpack)
        if self.enemy:
            label = Text("adventure-do-examine", item=self.enemy.name)
            things.insert(0, Button(label, "examine enemy", valid_on_old_boards=True, emoji="🔍"))
        return things

    def _button(self, wording: str, item: int, action: str, **details: Message | int) -> Button:
        thing = self.quest.world.items[item]
        label = Text(f"adventure-do-{wording}", item=thing.name, **details)
        valid_on_old_boards = wording not in ("attack", "use")  # what these two do depends on the room
        # Discord refuses a whole message for one emoji that it does not know, so a world's own stay off the buttons.
        return Button(
            label,
            action,
            valid_on_old_boards=valid_on_old_boards,
            emoji="🔍" if wording == "examine" else EMOJI[thing.kind],
        )
