"""Using an item or a thing: the verbs for each kind of item, and for doors."""

from collections.abc import Sequence

from games.adventure import available, moves
from games.adventure.commands import Command
from games.adventure.scope import Scope
from games.adventure.verbs import puzzles
from games.adventure.verbs.replies import AmbiguousError, Reply, ask, ask_how, ask_what, held, not_here, one, refusal
from games.adventure.vocabulary import meant
from games.adventure.world import ENEMY, STEPS, Kind, Trigger
from games.core import Refusal, Seat, Text, TurnEffect


def use(at: Scope, command: Command) -> Reply:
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


def unknown(at: Scope, command: Command) -> Reply:
    """A verb that the game lacks, on one thing. "Admire pie" must not eat it, nor "cut flame" be answered as a pull."""
    target = one(at, "examine", command.noun, at.everything)
    if target < ENEMY and not at.is_puzzle_item(target):
        return ask_how(at, target)
    reply = use(at, Command("use", (f"#{target}",)))
    has_own_answer = at.rule_for(Trigger("use", target)) or target in (*at.characters, *at.listeners)
    return reply if has_own_answer or reply.is_question or reply.quest is not at.quest else ask_how(at, target)


def check_guess(at: Scope, reply: Reply) -> Reply:
    """A guess at a verb never uses a thing up, or ends the story. The player is asked instead."""
    after = reply.quest
    used = [item for item in at.hero.backpack if item not in after.heroes[at.seat].backpack]
    if not (used or after.won or after.lost):
        return reply
    events = after.log[at.quest.event_count - after.event_count :]
    trigger = next((event.trigger for event in events if event.trigger), None)
    if trigger is None or trigger.target is None:
        buttons = available.uses(at, used)
    elif trigger.item is None:
        buttons = available.for_items(at, "use", [trigger.target])
    else:
        buttons = available.pairings(at, [trigger.item], [trigger.target])
    return ask(at, Text("adventure-ask-meant"), buttons)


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
        raise not_here(at, other)
    if len(items) * len(targets) > 1:
        raise AmbiguousError(available.pairings(at, items, targets))
    return puzzles.put(at, items[0], one(at, "examine", other, targets))


def _use_items(at: Scope, items: list[int], patients: Sequence[Seat] = ()) -> Reply:
    """Put one of the items to the purpose of its kind."""
    patients = patients or [at.seat]
    offered = available.uses(at, items, patients)
    if len(offered) > 1:
        raise AmbiguousError(offered)
    item = next((item for item in items if available.uses(at, [item], patients)), items[0])
    if at.is_puzzle_item(item):
        return puzzles.ask_on_what(at, item)
    patient = next((patient for patient in patients if available.uses(at, [item], [patient])), patients[0])
    after = moves.use(at.quest, at.seat, item, patient)
    return Reply(after, TurnEffect.ENDS if after.moves > at.quest.moves else TurnEffect.KEEPS)


def _of_kind(at: Scope, noun: str, kind: Kind) -> list[int]:
    items = [item for item in held(at, noun) if at.world.items[item].kind == kind]
    if not items:
        raise refusal(at, Text("adventure-wrong-use"), "use")
    return items


def cast(at: Scope, command: Command) -> Reply:
    if command.noun and command.other:
        return use(at, command)
    return _use_items(at, _of_kind(at, command.noun or "spell", "spell"))


def eat(at: Scope, command: Command) -> Reply:
    found = at.matches(command.noun, at.everything) if command.noun else []
    if len(found) == 1 and (found[0] >= ENEMY or at.rule_for(Trigger("eat", found[0]))):
        return puzzles.handle(at, "eat", found[0])
    return _use_items(at, _of_kind(at, command.noun or "health pack", "health"))


def heal(at: Scope, command: Command) -> Reply:
    """With no name, this is for a fallen friend if there is one, wherever they are."""
    fallen = [seat for seat, hero in enumerate(at.quest.heroes) if hero.present and not hero.health]
    fallen.sort(key=lambda seat: seat not in at.company)
    name = command.noun or (f"#{fallen[0]}" if fallen and not command.other else "me")
    patients = _patients(at, name)
    return _use_items(at, _of_kind(at, command.other or "health pack", "health"), patients)


def _patients(at: Scope, name: str) -> list[Seat]:
    if found := [at.seat] if name == "me" else at.people(name, [at.seat, *at.company]):
        return found
    raise not_here(at, name)


def open_or_push(at: Scope, command: Command) -> Reply:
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
