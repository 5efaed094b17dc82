"""Choosing whom to follow."""

from games.adventure import moves, party
from games.adventure.commands import Command
from games.adventure.scope import Scope
from games.adventure.verbs.replies import Reply, ask_what, not_here
from games.core import Refusal, Text, TurnEffect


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
