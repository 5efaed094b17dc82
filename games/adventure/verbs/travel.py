"""Going somewhere."""

from games.adventure import available, hints, moves, presses, undo
from games.adventure.available import choice
from games.adventure.commands import Command
from games.adventure.scope import Scope
from games.adventure.verbs import puzzles
from games.adventure.verbs.replies import Reply, ask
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
        raise Refusal(Text("adventure-which-way"), *choice(available.for_verb(at, "go")))
    first, *further = routes[found[0]]
    return Reply(moves.go(at.quest, at.seat, first), TurnEffect.ENDS, then=further)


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
