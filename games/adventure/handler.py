"""A command carried out: its nouns matched to what is at hand, and a question asked if that leaves a choice."""

from collections.abc import Callable, Sequence

from games.adventure import moves, views
from games.adventure.available import AvailableActions, choice
from games.adventure.commands import EVERYTHING, Command, meant, words
from games.adventure.state import Quest
from games.adventure.wording import listed
from games.adventure.world import STEPS, Kind
from games.core import Button, Refusal, Screen, Seat, Step, Text, TextList, TurnEffect

KNOWN_AS = {
    "key": "key",
    "weapon": "weapon sword",
    "spell": "spell scroll magic",
    "health": "health pack healthpack potion food",
    "note": "note",
}
LACKING = {"health pack": "adventure-no-pack", "spell": "adventure-no-spell"}
HANDS, ONESELF = {0: ["bare hands", "fists"]}, ("me", "myself", "self")


class CommandHandler(AvailableActions):
    def carry_out(self, command: Command) -> Step[Quest]:
        verb, noun, other = command.verb, command.noun, command.other
        if verb == "examine":
            return self._examine_one(noun)
        if verb in views.VIEWS:
            return self._show(views.VIEWS[verb](self))
        if not self.hero.standing:
            raise Refusal(Text("adventure-you-have-fallen"))
        match verb:
            case "go":
                return self._go(noun)
            case "back":
                return Step(moves.back(self.quest, self.seat))
            case "pass":
                return Step(moves.wait(self.quest, self.seat))
            case "give-up":
                return Step(moves.give_up(self.quest, self.seat))
            case "take":
                return self._carry(verb, noun or ("all" if other else ""), self.reach, moves.take)
            case "drop":
                return self._carry(verb, noun, self.hero.backpack, moves.drop)
            case "attack" | "punch":
                return self._attack(noun, "hands" if verb == "punch" else other)
            case "give":
                return self._give(noun, other)
            case "heal":
                return self._use(other or "health pack", noun or ("" if other else self._neediest()), "health")
            case "unlock":
                return self._use(other, "", "key") if other else self._unlock(noun)
            case "cast":
                return self._use(noun or "spell", other, "spell")
            case "eat":
                return self._use(noun or "health pack", other, "health")
        return self._use(noun, other)

    def _go(self, noun: str) -> Step[Quest]:
        way = noun if noun in STEPS else self._way_to(noun)
        return Step(moves.go(self.quest, self.seat, way))

    def _way_to(self, name: str) -> str:
        """The door to an explored room. For one that is further off, the refusal gives directions."""
        routes, rooms = self.quest.routes(self.seat), self.quest.world.rooms
        found = meant(name, {room: [rooms[room].name] for room in routes if routes[room]}) if name else []
        found = [room for room in found if len(routes[room]) == 1] or found
        if len(found) != 1:
            raise Refusal(Text("adventure-which-way"), *choice(self.for_verb("go")))
        route = routes[found[0]]
        if len(route) > 1:
            ways = TextList(tuple(Text(f"adventure-{way}") for way in route), ", ")
            first = [button for button in self.for_verb("go") if button.action == route[0]]
            raise Refusal(Text("adventure-far-off", room=rooms[found[0]].name, ways=ways), *choice(first))
        return route[0]

    def _carry(
        self, verb: str, noun: str, items: tuple[int, ...], move: Callable[[Quest, Seat, tuple[int, ...]], Quest]
    ) -> Step[Quest]:
        if not items or not (noun or (verb == "take" and len(items) == 1)):
            return self._ask(verb)
        if noun and noun not in EVERYTHING:
            # "And" joins two things, unless it is part of one's name.
            names = [noun] if self._matches(noun, items) else noun.split(" and ")
            items = tuple(dict.fromkeys(self._one(verb, name, items) for name in names))
        return Step(move(self.quest, self.seat, items), TurnEffect.KEEPS)

    def _attack(self, foe: str, weapon: str) -> Step[Quest]:
        if self.enemy and not self._means_enemy(foe):
            raise Refusal(Text("adventure-wrong-enemy", enemy=self.enemy.name), *choice(self.for_verb("attack")))
        # One press of "Attack" must not fell a hero who has not seen the price.
        if not self.enemy or (not weapon and (self.weapons or self.cost(None) >= self.hero.health)):
            return self._ask("attack")
        if not weapon or (weapon[0] != "#" and meant(weapon, HANDS)):
            return Step(moves.attack(self.quest, self.seat, None))
        items = self._held(weapon)
        if len(items) > 1:
            raise _which(self.uses(items) or self.for_verb("attack"))
        return Step(moves.attack(self.quest, self.seat, items[0]))

    def _unlock(self, noun: str) -> Step[Quest]:
        doors = {way: room for way, room in self.quest.room_of(self.seat).exits.items() if self.quest.is_locked(room)}
        ways = [way for way in doors if way in noun.split()] or list(doors)
        if not ways or (noun and not meant(noun, {0: ["locked door lock room", *doors]})):
            raise Refusal(Text("adventure-cannot-unlock"))
        way = next((way for way in ways if self.quest.world.rooms[doors[way]].key in self.hero.backpack), ways[0])
        return Step(moves.unlock(self.quest, self.seat, moves.key_for(self.quest, self.seat, way)), TurnEffect.KEEPS)

    def _use(self, noun: str, target: str, kind: Kind | None = None) -> Step[Quest]:
        if not noun or (noun == "it" and len(self.hero.backpack) > 1):
            return self._ask("use")
        items = [item for item in self._held(noun) if kind in (None, self.quest.world.items[item].kind)]
        if not items:
            raise Refusal(Text("adventure-wrong-use"), *choice(self.for_verb("use")))
        healing = any(self.quest.world.items[item].kind == "health" for item in items)
        patients = self._people(target) if healing and target and target not in ONESELF else [self.seat]
        offered = self.uses(items, patients)
        if len(offered) > 1:
            raise _which(offered)
        item = next((item for item in items if self.uses([item], patients)), items[0])
        patient = next((patient for patient in patients if self.uses([item], [patient])), patients[0])
        after = moves.use(self.quest, self.seat, item, patient)
        return Step(after, TurnEffect.ENDS if after.moves > self.quest.moves else TurnEffect.KEEPS)

    def _neediest(self) -> str:
        """Who a bare "revive" or "heal" is for: a fallen friend, if there is one."""
        return next((f"#{other}" for other in self.quest.company(self.seat) if other not in self.takers), "")

    def _give(self, noun: str, name: str) -> Step[Quest]:
        if not noun or not self.quest.company(self.seat):
            return self._ask("give")
        if not name and " " in noun and not self._matches(noun, self.hero.backpack):
            name, noun = noun.split(" ", 1)  # "give Ben the key"
        items = self._held(noun)
        friends = [friend for friend in self._people(name) if friend != self.seat] if name else self.takers
        if not friends:
            raise Refusal(Text("adventure-cannot-give"))
        if len(items) > 1 or len(friends) > 1:
            gifts = self.gifts(items, friends)
            if name:
                raise _which(gifts)
            return self._show(Screen([Text("adventure-ask-give")], rows=choice(gifts)))
        return Step(moves.give(self.quest, self.seat, items[0], friends[0], self.table), TurnEffect.KEEPS)

    def _examine_one(self, noun: str) -> Step[Quest]:
        things, room = self.reach + self.hero.backpack, self.quest.room_of(self.seat)
        if not noun and len(self.for_verb("examine")) != 1:
            return self._ask("examine")
        if not self._matches(noun, things) or (noun == "it" and self.enemy):
            if self._means_enemy(noun):
                return self._show(views.enemy(self))
            if noun in ONESELF:
                return self._show(views.backpack(self))
            if meant(noun, {0: [room.name, "door exit", *STEPS]}):
                return self._show(views.room(self))
            if noun[0] != "#" and (friends := meant(noun, self._names(self.quest.company(self.seat)))):
                return self._show(views.friend(self, friends[0]))
        return self._show(views.item(self, self._one("examine", noun, things)))

    def _ask(self, verb: str) -> Step[Quest]:
        offered = self.for_verb(verb)
        if not offered:
            raise Refusal(Text(f"adventure-cannot-{verb}"))
        return self._show(Screen([Text(f"adventure-ask-{verb}")], rows=choice(offered)))

    def _show(self, screen: Screen) -> Step[Quest]:
        return Step(self.quest, TurnEffect.NONE, private_reply=screen)

    def _means_enemy(self, noun: str) -> bool:
        return bool(self.enemy and meant(noun, {0: [self.enemy.name, "enemy monster it him her them"]}))

    def _matches(self, noun: str, among: Sequence[int]) -> list[int]:
        items = self.quest.world.items
        if noun == "it":
            return list(among)
        return meant(noun, {item: [items[item].name, KNOWN_AS[items[item].kind]] for item in among})

    def _one(self, verb: str, noun: str, among: Sequence[int]) -> int:
        found = self._matches(noun, among)
        if not found:
            described = set(noun.split()) <= set(words(self.quest.room_of(self.seat).text))
            key = "adventure-not-held" if verb == "drop" else "adventure-scenery" if described else "adventure-not-here"
            raise Refusal(Text(key), *choice(self.for_verb(verb)))
        if len(found) > 1:
            raise _which(self.for_items(verb, found))
        return found[0]

    def _held(self, noun: str) -> list[int]:
        if found := self._matches(noun, self.hero.backpack):
            return found
        if lying := self._matches(noun, self.reach):
            reason = Text("adventure-take-first", items=listed(self.quest, lying))
            raise Refusal(reason, *choice(self.for_items("take", lying)))
        raise Refusal(Text(LACKING.get(noun, "adventure-not-held")))

    def _names(self, seats: Sequence[Seat]) -> dict[Seat, list[str]]:
        return {seat: [self.table.chairs[seat].name] for seat in seats}

    def _people(self, name: str) -> list[Seat]:
        if found := meant(name, self._names([self.seat, *self.quest.company(self.seat)])):
            return found
        raise Refusal(Text("adventure-nobody-here"))


def _which(buttons: Sequence[Button]) -> Refusal:
    return Refusal(Text("adventure-which-one"), *choice(buttons))
