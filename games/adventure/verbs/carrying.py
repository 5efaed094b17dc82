"""Taking, putting down and giving."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from games.adventure import available, moves, wording
from games.adventure.commands import Command
from games.adventure.scope import Scope
from games.adventure.verbs import puzzles, using
from games.adventure.verbs.replies import AmbiguousError, Reply, ask, ask_how, ask_what, held, not_here, one
from games.adventure.world import ENEMY, Trigger
from games.core import Refusal, Text, TurnEffect


def take(at: Scope, command: Command) -> Reply:
    if not command.nouns and not command.other and len(at.reach) != 1:
        return ask_what(at, "take")
    if len(command.nouns) == 1 and command.noun != "all":
        found = at.matches(command.noun, at.everything)
        if len(found) == 1 and found[0] >= ENEMY:
            if command.other and at.matches(command.other, at.puzzle_items):  # "catch moon with jar"
                return using.use(at, command)
            return puzzles.handle(at, "take", found[0])
    for noun in command.nouns:
        if noun != "all" and not at.takeable(noun):
            if carried := at.matches(noun, at.hero.backpack):
                raise Refusal(Text("adventure-already-held", items=wording.listed(at.quest, carried)))
            if at.matches(noun, at.things):
                raise Refusal(Text("adventure-one-at-a-time"))
    items = _listed_items(at, command, at.reach, lambda noun: one(at, "take", noun, at.takeable(noun)))
    if not items:
        raise Refusal(Text("adventure-cannot-take"))
    return Reply(moves.take(at.quest, at.seat, items), named=items[-1])


def drop(at: Scope, command: Command) -> Reply:
    if not command.nouns:
        return ask_what(at, "drop")
    if command.other and at.matches(command.other, at.features):
        return using.use(at, command)
    items = _listed_items(at, command, at.hero.backpack, lambda noun: one(at, "drop", noun, held(at, noun)))
    if not items:
        raise Refusal(Text("adventure-cannot-drop"))
    noticed = [item for item in items if at.rule_for(Trigger("drop", item))]
    others = [item for item in items if item not in noticed]
    reply = Reply(moves.drop(at.quest, at.seat, others) if others else at.quest, named=items[-1])
    for item in noticed:
        now = Scope(reply.quest, at.seat, at.table)
        if item in now.hero.backpack:
            answer = puzzles.attempt(now, Trigger("drop", item))
            reply = replace(answer, screen=answer.screen or reply.screen)
    return reply if reply.quest is at.quest else replace(reply, effect=TurnEffect.KEEPS)


def put(at: Scope, command: Command) -> Reply:
    if not command.other and len(command.nouns) == 1 and len(items := at.matches(command.noun, at.hero.backpack)) == 1:
        return ask_how(at, items[0])  # "throw stick" may mean more than putting it down
    is_drop = command.other in ("", "floor", "ground") and not at.matches(command.other or "#", at.features)
    return drop(at, replace(command, other="")) if is_drop else using.use(at, command)


def _listed_items(at: Scope, command: Command, among: Sequence[int], find: Callable[[str], int]) -> list[int]:
    """The items of "X and Y", or of "all but X"."""
    if command.nouns and "all" not in command.nouns:
        return list(dict.fromkeys(map(find, command.nouns)))
    kept = set[int]()
    for noun in command.but:
        kept.update(at.matches(noun, among) or [one(at, "examine", noun, at.everything)])
    return [item for item in among if item not in kept]


def give(at: Scope, command: Command) -> Reply:
    if not command.nouns or not at.hero.backpack:
        return ask_what(at, "give")
    command = _with_taker_last(at, command)
    name = command.other
    friends = at.people(name, at.company) if name else at.friends
    others = at.characters
    if name:
        others = [] if friends else at.matches(name, [*at.enemies, *at.things])
    if name == "it":  # "give him the bill" is not for the door
        others = [other for other in others if other in (*at.enemies, *at.characters)] or others
    if not friends and not others:
        raise not_here(at, name) if name else Refusal(Text("adventure-cannot-give"))

    def find(noun: str) -> int:
        found = held(at, noun)
        if len(found) > 1:
            raise AmbiguousError(available.gifts(at, found, friends, others))
        return found[0]

    items = _listed_items(at, command, at.hero.backpack, find)
    if not items:
        raise Refusal(Text("adventure-cannot-give"))
    if not command.nouns or len(friends) + len(others) > 1 or (others and len(items) > 1):
        return ask(at, Text("adventure-ask-give"), available.gifts(at, items, friends, others))
    is_blow = others == [ENEMY] and at.can_fight and items[0] in at.weapons
    if is_blow and not at.rule_for(Trigger("put", ENEMY, items[0])):
        return ask(at, Text("adventure-ask-meant"), available.uses(at, items))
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
    is_someone = not first.startswith("#") and (at.matches(first, at.characters) or at.people(first, at.company))
    if is_someone and not command.other:
        return replace(command, nouns=(), other=first)  # "feed gull"
    if not command.other and " " in first:
        name, item = first.split(" ", 1)
        return replace(command, nouns=(item, *command.nouns[1:]), other=name)
    return command
