"""Attacking, and choosing the weapon."""

from games.adventure import available, moves
from games.adventure.commands import Command
from games.adventure.scope import Scope
from games.adventure.verbs import puzzles, using
from games.adventure.verbs.replies import AmbiguousError, Reply, ask_what, held, refusal
from games.adventure.world import ENEMY, Trigger
from games.core import Refusal, Text, TurnEffect


def attack(at: Scope, command: Command) -> Reply:
    weapon = "hands" if command.verb == "punch" else command.other
    if command.noun and not at.matches(command.noun, at.enemies):
        if at.enemy:
            raise refusal(at, Text("adventure-wrong-enemy", enemy=at.enemy.name), "attack")
        if len(things := at.matches(command.noun, at.things)) == 1:
            return puzzles.attempt(at, Trigger("hit", things[0]), Text("adventure-no-violence"))
        if at.matches(command.noun, at.puzzle_items):  # "strike match"
            return using.use(at, command)
    is_unarmed = not weapon or "hands" in weapon.split()
    if at.fight_obstacle and is_unarmed:
        raise Refusal(at.fight_obstacle.says)
    # One press of "Attack" must not fell a hero who has not seen the price.
    if not at.enemy or (not weapon and (at.weapons or at.cost(None) >= at.hero.health)):
        return ask_what(at, "attack")
    if is_unarmed:
        return Reply(moves.attack(at.quest, at.seat, None), TurnEffect.ENDS)
    items = held(at, weapon)
    if len(items) > 1:
        raise AmbiguousError(available.uses(at, items) or available.for_verb(at, "attack"))
    if at.is_puzzle_item(items[0]):
        return puzzles.put(at, items[0], ENEMY)
    return Reply(moves.attack(at.quest, at.seat, items[0]), TurnEffect.ENDS)
