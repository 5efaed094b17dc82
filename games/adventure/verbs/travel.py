"""Going somewhere, alone or after a friend."""

from games.adventure import available, moves, party, presses, undo
from games.adventure.commands import Command
from games.adventure.scope import Scope
from games.adventure.verbs import hints, puzzles
from games.adventure.verbs.replies import Reply, ask, ask_what, not_here, refusal
from games.adventure.vocabulary import meant, words
from games.adventure.world import STEPS
from games.core import Button, Refusal, Style, Text, TurnEffect


def go(at: Scope, command: Command) -> Reply:
    noun = command.noun
    if noun in STEPS:
        return Reply(moves.go(at.quest, at.seat, noun), TurnEffect.ENDS)
    routes = at.quest.routes(at.seat)
    names = {room: [at.world.rooms[room].name] for room in routes if routes[room]}
    found = meant(noun, names) if noun else []
    found = [room for room in found if len(routes[room]) == 1] or found
    things = at.matches(noun, at.things) if noun else []
    if any(words(at.name(thing)) == words(noun) for thing in things):  # "enter house", next door to the Horn House
        found = [room for room in found if words(names[room][0]) == words(noun)]
    if len(found) != 1:
        if len(things) == 1:  # "enter boat"
            return puzzles.handle(at, "use", things[0])
        raise refusal(at, Text("adventure-which-way"), "go")
    first, *further = routes[found[0]]
    return Reply(moves.go(at.quest, at.seat, first), TurnEffect.ENDS, then=further)


def follow(at: Scope, command: Command) -> Reply:
    """A friend who has just gone next door is caught up with, as if they had been followed there."""
    if command.noun in ("", "fight"):
        leaders = [friend for friend in at.friends or at.next_door if at.quest.heroes[friend].leader is None]
        if len(leaders) != 1 or at.hero.leader is not None:
            return ask_what(at, "follow")
    else:
        leaders = at.people(command.noun, [*at.company, *at.next_door])
        if not leaders and not at.people(command.noun, [at.seat]):
            raise not_here(at, command.noun)
        if len(leaders) != 1:
            return ask_what(at, "follow")
    quest = at.quest
    if way := at.next_door.get(leaders[0]):
        if at.hero.health == 1:
            raise Refusal(Text("adventure-last-step"))
        quest = moves.go(quest, at.seat, way)
    return Reply(party.follow(quest, at.seat, leaders[0], at.table), TurnEffect.NONE)


def confirm(at: Scope, command: Command) -> Reply:
    """The buttons ask before a last step, and before they unrank a game."""
    if command.noun == "hint":
        hints.check_allowed(at)
        accept = Button(Text("adventure-take-hint"), "hint", valid_on_old_boards=True)
        return ask(at, Text("adventure-ask-hint"), [accept])
    if command.noun == "undo":
        undo.take_back(at.quest, at.seat)  # for its refusal
        return ask(at, Text("adventure-ask-undo"), [Button(Text("adventure-undo"), "undo")])
    if command.noun not in (*STEPS, "back"):
        raise Refusal(Text("adventure-which-way"))
    anyway = Button(Text("adventure-go-anyway"), presses.SURE + command.noun, style=Style.BAD)
    return ask(at, Text("adventure-last-step"), [*available.uses(at, at.carried("health"), [at.seat]), anyway])
