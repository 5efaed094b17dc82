"""A command carried out: its nouns matched to what is at hand, and a question asked if that leaves a choice."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from games.adventure import available, hints, moves, puzzles, views, wording
from games.adventure.available import choice
from games.adventure.commands import Command
from games.adventure.replies import Reply, ask, ask_what, held, one, which
from games.adventure.scope import Scope
from games.adventure.vocabulary import meant
from games.adventure.world import ENEMY, STEPS, Kind, Trigger
from games.core import Button, Refusal, Seat, Style, Text, TurnEffect

ALLOWED_WHEN_FALLEN = ("examine", "listen", "smell", "hint", "confirm")


def carry_out(at: Scope, command: Command) -> Reply:
    if command.verb in views.VIEWS:
        return Reply(at.quest, TurnEffect.NONE, views.VIEWS[command.verb](at), is_view=True)
    if not at.hero.standing and command.verb not in ALLOWED_WHEN_FALLEN:
        raise Refusal(Text("adventure-you-have-fallen"))
    if len(command.nouns) > 1 and command.verb not in ("take", "drop", "give", "use"):
        raise Refusal(Text("adventure-one-at-a-time"))
    reply = HANDLERS[command.verb](at, command)
    if at.hero.leader is not None:  # the turn never comes to a follower, so they need none
        return replace(reply, effect=TurnEffect.NONE)
    return reply


# Travel


def _go(at: Scope, command: Command) -> Reply:
    noun = command.noun
    if noun in STEPS:
        return Reply(moves.go(at.quest, at.seat, noun), TurnEffect.ENDS)
    routes = at.quest.routes(at.seat)
    names = {room: [at.world.rooms[room].name] for room in routes if routes[room]}
    found = meant(noun, names) if noun else []
    found = [room for room in found if len(routes[room]) == 1] or found
    if len(found) != 1:
        things = at.matches(noun, at.things) if noun else []
        if len(things) == 1:  # "enter boat"
            return puzzles.handle(at, "use", things[0])
        raise Refusal(Text("adventure-which-way"), *choice(available.for_verb(at, "go")))
    room = found[0]
    route = routes[room]
    if len(route) > 1:
        directions = Text("adventure-far-off", room=names[room][0], ways=wording.directions(route))
        raise Refusal(directions, *choice([available.walk(at, room, route)]))
    return Reply(moves.go(at.quest, at.seat, route[0]), TurnEffect.ENDS)


def _confirm(at: Scope, command: Command) -> Reply:
    """The buttons ask before a last step, and before a first hint."""
    if command.noun == "hint":
        accept = Button(Text("adventure-take-hint"), "hint", valid_on_old_boards=True)
        return ask(at, Text("adventure-ask-hint"), [accept])
    if command.noun not in (*STEPS, "back"):
        raise Refusal(Text("adventure-which-way"))
    anyway = Button(Text("adventure-go-anyway"), command.noun, style=Style.BAD)
    return ask(at, Text("adventure-last-step"), [*available.uses(at, at.carried("health"), [at.seat]), anyway])


# Carrying


def _take(at: Scope, command: Command) -> Reply:
    if not command.nouns and not command.other and len(at.reach) != 1:
        return ask_what(at, "take")
    if len(command.nouns) == 1 and command.noun != "all":
        found = at.matches(command.noun, at.everything)
        if len(found) == 1 and found[0] >= ENEMY:
            return puzzles.handle(at, "take", found[0])
    for noun in command.nouns:
        if noun != "all" and not at.matches(noun, at.reach):
            if carried := at.matches(noun, at.hero.backpack):
                raise Refusal(Text("adventure-already-held", items=wording.listed(at.quest, carried)))
            if at.matches(noun, at.things):
                raise Refusal(Text("adventure-one-at-a-time"))
    items = _listed_items(at, command, at.reach, lambda noun: one(at, "take", noun, at.reach))
    if not items:
        raise Refusal(Text("adventure-cannot-take"))
    return Reply(moves.take(at.quest, at.seat, items), named=items[-1])


def _drop(at: Scope, command: Command) -> Reply:
    if not command.nouns:
        return ask_what(at, "drop")
    if command.other and at.matches(command.other, at.features):
        return _use(at, command)
    items = _listed_items(at, command, at.hero.backpack, lambda noun: one(at, "drop", noun, held(at, noun)))
    if not items:
        raise Refusal(Text("adventure-cannot-drop"))
    return Reply(moves.drop(at.quest, at.seat, items), named=items[-1])


def _listed_items(at: Scope, command: Command, among: Sequence[int], find: Callable[[str], int]) -> list[int]:
    """The items of "X and Y", or of "all but X"."""
    if command.nouns and "all" not in command.nouns:
        return list(dict.fromkeys(map(find, command.nouns)))
    kept = set[int]()
    for noun in command.but:
        kept.update(at.matches(noun, among) or [one(at, "examine", noun, at.everything)])
    return [item for item in among if item not in kept]


def _give(at: Scope, command: Command) -> Reply:
    if not command.nouns or not at.hero.backpack:
        return ask_what(at, "give")
    command = _with_taker_last(at, command)
    name = command.other
    friends = at.people(name, at.company) if name else at.friends
    others = at.characters
    if name:
        others = [] if friends else at.matches(name, [*at.enemies, *at.things])
    if not friends and not others:
        raise _not_here(at, name) if name else Refusal(Text("adventure-cannot-give"))

    def find(noun: str) -> int:
        found = held(at, noun)
        if len(found) > 1:
            raise which(available.gifts(at, found, friends, others))
        return found[0]

    items = _listed_items(at, command, at.hero.backpack, find)
    if not items:
        raise Refusal(Text("adventure-cannot-give"))
    if len(friends) + len(others) > 1 or (others and len(items) > 1):
        return ask(at, Text("adventure-ask-give"), available.gifts(at, items, friends, others))
    if others:
        return puzzles.put(at, items[0], others[0])
    return Reply(moves.give(at.quest, at.seat, items, friends[0], at.table), named=items[-1])


def _with_taker_last(at: Scope, command: Command) -> Command:
    """Turn "give Ben the key" and "give Ben a key" into "give key to Ben"."""
    first = command.nouns[0]
    if first == "all" or at.matches(first, (*at.hero.backpack, *at.reach)):
        return command
    if command.other and at.matches(command.other, at.hero.backpack) and not first.startswith("#"):
        return replace(command, nouns=(command.other,), other=first)
    if not command.other and " " in first:
        name, item = first.split(" ", 1)
        return replace(command, nouns=(item, *command.nouns[1:]), other=name)
    return command


# Using


def _use(at: Scope, command: Command) -> Reply:
    if len(command.nouns) == 2 and not command.other:  # "use X and Y"
        command = Command(command.verb, command.nouns[:1], command.nouns[1])
    if len(command.nouns) > 1:
        raise Refusal(Text("adventure-one-at-a-time"))
    noun = command.noun or command.other  # "sit in armchair"
    other = command.other if command.noun else ""
    if not noun or (noun == "it" and len(at.matches(noun, at.everything)) > 1):
        return ask_what(at, "use")
    found = at.matches(noun, at.everything)
    if found and all(number >= ENEMY for number in found):
        target = one(at, "examine", noun, found)
        return _use_on(at, held(at, other), f"#{target}") if other else puzzles.handle(at, "use", target)
    items = held(at, noun)
    return _use_on(at, items, other, is_for_person=command.verb == "use") if other else _use_items(at, items)


def _put(at: Scope, command: Command) -> Reply:
    is_drop = command.other in ("", "floor", "ground") and not at.matches(command.other or "#", at.features)
    return _drop(at, replace(command, other="")) if is_drop else _use(at, command)


def _use_on(at: Scope, items: list[int], other: str, *, is_for_person: bool = False) -> Reply:
    """Use an item on a thing, another item, an enemy, a door or a friend."""
    kinds = {at.world.items[item].kind for item in items}
    if other == "me" or ("health" in kinds and is_for_person and at.people(other, range(len(at.quest.heroes)))):
        return _use_items(at, items, _patients(at, other))
    targets = at.matches(other, [number for number in at.everything if [number] != items])
    is_fight = targets == [ENEMY] and "weapon" in kinds
    is_door = "key" in kinds and (not targets or "door" in other.split())
    if is_fight or is_door or ("spell" in kinds and (not targets or at.quest.has_hidden_items(at.hero.room))):
        return _use_items(at, items)
    if not targets and "health" in kinds:
        raise _not_here(at, other)
    if len(items) * len(targets) > 1:
        raise which(available.pairings(at, items, targets))
    return puzzles.put(at, items[0], one(at, "examine", other, targets))


def _use_items(at: Scope, items: list[int], patients: Sequence[Seat] = ()) -> Reply:
    """Put one of the items to the purpose of its kind."""
    patients = patients or [at.seat]
    offered = available.uses(at, items, patients)
    if len(offered) > 1:
        raise which(offered)
    item = next((item for item in items if available.uses(at, [item], patients)), items[0])
    if at.is_puzzle_item(item):
        return puzzles.ask_on_what(at, item)
    patient = next((patient for patient in patients if available.uses(at, [item], [patient])), patients[0])
    after = moves.use(at.quest, at.seat, item, patient)
    return Reply(after, TurnEffect.ENDS if after.moves > at.quest.moves else TurnEffect.KEEPS)


def _of_kind(at: Scope, noun: str, kind: Kind) -> list[int]:
    items = [item for item in held(at, noun) if at.world.items[item].kind == kind]
    if not items:
        raise Refusal(Text("adventure-wrong-use"), *choice(available.for_verb(at, "use")))
    return items


def _cast(at: Scope, command: Command) -> Reply:
    if command.noun and command.other:
        return _use(at, command)
    return _use_items(at, _of_kind(at, command.noun or "spell", "spell"))


def _eat(at: Scope, command: Command) -> Reply:
    found = at.matches(command.noun, at.everything) if command.noun else []
    if len(found) == 1 and (found[0] >= ENEMY or at.rule_for(Trigger("eat", found[0]))):
        return puzzles.handle(at, "eat", found[0])
    return _use_items(at, _of_kind(at, command.noun or "health pack", "health"))


def _heal(at: Scope, command: Command) -> Reply:
    """With no name, this is for a fallen friend if there is one, wherever they are."""
    fallen = [seat for seat, hero in enumerate(at.quest.heroes) if hero.present and not hero.health]
    fallen.sort(key=lambda seat: seat not in at.company)
    name = command.noun or (f"#{fallen[0]}" if fallen and not command.other else "me")
    patients = _patients(at, name)
    return _use_items(at, _of_kind(at, command.other or "health pack", "health"), patients)


def _patients(at: Scope, name: str) -> list[Seat]:
    if found := [at.seat] if name == "me" else at.people(name, [at.seat, *at.company]):
        return found
    raise _not_here(at, name)


def _open_or_push(at: Scope, command: Command) -> Reply:
    noun = command.noun
    locked = {way: room for way, room in at.room.exits.items() if at.quest.is_locked(room)}
    means_door = not noun or bool(meant(noun, {0: ["locked door room", *STEPS]}))
    if command.verb == "open" and means_door and (locked or not at.matches(noun or "#", at.things)):
        ways = [way for way in locked if way in noun.split()] or list(locked)
        if not ways:
            raise Refusal(Text("adventure-cannot-unlock"))
        if command.other:
            return _use_items(at, _of_kind(at, command.other, "key"))
        way = next((way for way in ways if at.world.rooms[locked[way]].key in at.hero.backpack), ways[0])
        return Reply(moves.unlock(at.quest, at.seat, moves.key_for(at.quest, at.seat, way)))
    if not noun:
        return ask_what(at, "examine")
    target = one(at, "examine", noun, at.everything)
    if command.other:
        return _use_on(at, held(at, command.other), f"#{target}")
    if command.verb == "open" and target in at.carried("spell"):
        return _use_items(at, [target])
    return puzzles.handle(at, command.verb, target)


# Fighting


def _attack(at: Scope, command: Command) -> Reply:
    weapon = "hands" if command.verb == "punch" else command.other
    if command.noun and not at.matches(command.noun, at.enemies):
        if at.enemy:
            raise Refusal(Text("adventure-wrong-enemy", enemy=at.enemy.name), *choice(available.for_verb(at, "attack")))
        if len(things := at.matches(command.noun, at.things)) == 1:
            return puzzles.attempt(at, Trigger("hit", things[0]), Text("adventure-no-violence"))
        if at.matches(command.noun, at.puzzle_items):  # "strike match"
            return _use(at, command)
    if at.fight_obstacle and (not weapon or "hands" in weapon.split()):
        raise Refusal(at.fight_obstacle.says)
    # One press of "Attack" must not fell a hero who has not seen the price.
    if not at.enemy or (not weapon and (at.weapons or at.cost(None) >= at.hero.health)):
        return ask_what(at, "attack")
    if not weapon or "hands" in weapon.split():
        return Reply(moves.attack(at.quest, at.seat, None), TurnEffect.ENDS)
    items = held(at, weapon)
    if len(items) > 1:
        raise which(available.uses(at, items) or available.for_verb(at, "attack"))
    if at.is_puzzle_item(items[0]):
        return puzzles.put(at, items[0], ENEMY)
    return Reply(moves.attack(at.quest, at.seat, items[0]), TurnEffect.ENDS)


# The party


def _follow(at: Scope, command: Command) -> Reply:
    if command.noun in ("", "fight"):
        leaders = [friend for friend in at.friends if at.quest.heroes[friend].leader is None]
        if len(leaders) != 1 or at.hero.leader is not None:
            return ask_what(at, "follow")
    else:
        leaders = at.people(command.noun, at.company)
        if not leaders:
            raise _not_here(at, command.noun)
        if len(leaders) > 1:
            return ask_what(at, "follow")
    return Reply(moves.follow(at.quest, at.seat, leaders[0], at.table), TurnEffect.NONE)


def _not_here(at: Scope, name: str) -> Refusal:
    """For a name that nobody in the room has. If a friend elsewhere has it, this says where."""
    routes = at.quest.routes(at.seat)
    for friend in at.people(name, at.table.seats):
        room = at.quest.heroes[friend].room
        if routes.get(room):
            place = at.world.rooms[room].name
            ways = wording.directions(routes[room])
            return Refusal(Text("adventure-friend-elsewhere", friend=at.table.who(friend), room=place, ways=ways))
    return Refusal(Text("adventure-nobody-here"))


def _hint(at: Scope, command: Command) -> Reply:
    quest, screen = hints.give(at)
    return Reply(quest, TurnEffect.NONE, screen)


HANDLERS: dict[str, Callable[[Scope, Command], Reply]] = {
    "go": _go,
    "back": lambda at, _: Reply(moves.back(at.quest, at.seat), TurnEffect.ENDS),
    "confirm": _confirm,
    "take": _take,
    "drop": _drop,
    "give": _give,
    "use": _use,
    "put": _put,
    "cast": _cast,
    "eat": _eat,
    "heal": _heal,
    "open": _open_or_push,
    "push": _open_or_push,
    "attack": _attack,
    "punch": _attack,
    "examine": puzzles.examine,
    "listen": puzzles.sense,
    "smell": puzzles.sense,
    "talk": puzzles.talk,
    "choose": puzzles.choose,
    "say": puzzles.say,
    "hint": _hint,
    "follow": _follow,
    "unfollow": lambda at, _: Reply(moves.unfollow(at.quest, at.seat), TurnEffect.NONE),
    "pass": lambda at, _: Reply(moves.wait(at.quest, at.seat), TurnEffect.ENDS),
    "give-up": lambda at, _: Reply(moves.give_up(at.quest, at.seat), TurnEffect.ENDS),
}
