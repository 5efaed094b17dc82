"""A command carried out: its nouns matched to what is at hand, and a question asked if that leaves a choice."""

from collections.abc import Callable

from msgspec.structs import replace

from games.adventure import moves, party, undo, views
from games.adventure.commands import LIMIT, Command
from games.adventure.scope import Scope
from games.adventure.verbs import carrying, fighting, hints, puzzles, travel, using
from games.adventure.verbs.replies import AmbiguousError, Reply, ask
from games.core import Field, Form, Refusal, Text, TurnEffect

ALLOWED_WHEN_FALLEN = ("examine", "listen", "smell", "hint", "confirm", "undo", "compose")


def carry_out(at: Scope, command: Command) -> Reply:
    if command.verb in views.VIEWS:
        return Reply(at.quest, TurnEffect.NONE, views.VIEWS[command.verb](at), is_view=True)
    if not at.hero.standing and command.verb not in ALLOWED_WHEN_FALLEN:
        raise Refusal(Text("adventure-you-have-fallen"))
    if len(command.nouns) > 1 and command.verb not in ("take", "drop", "give", "use"):
        raise Refusal(Text("adventure-one-at-a-time"))
    try:
        reply = HANDLERS[command.verb](at, command)
    except AmbiguousError as error:
        return ask(at, Text("adventure-which-one"), error.buttons)
    if command.is_guess:
        reply = using.check_guess(at, reply)
    if at.hero.leader is not None:  # the turn never comes to a follower, so they need none
        return replace(reply, effect=TurnEffect.NONE)
    return reply


def _compose(at: Scope, command: Command) -> Reply:
    box = Field(Text("adventure-type-field"), LIMIT, Text("adventure-type-example"))
    form = Form(Text("adventure-name"), "", [box], valid_on_old_boards=True)
    return Reply(at.quest, TurnEffect.NONE, form, is_question=True)


HANDLERS: dict[str, Callable[[Scope, Command], Reply]] = {
    "go": travel.go,
    "back": lambda at, _: Reply(moves.back(at.quest, at.seat), TurnEffect.ENDS),
    "confirm": travel.confirm,
    "take": carrying.take,
    "drop": carrying.drop,
    "give": carrying.give,
    "use": using.use,
    "put": carrying.put,
    "unknown": using.unknown,
    "cast": using.cast,
    "eat": using.eat,
    "heal": using.heal,
    "open": using.open_or_push,
    "push": using.open_or_push,
    "attack": fighting.attack,
    "punch": fighting.attack,
    "examine": puzzles.examine,
    "listen": puzzles.sense,
    "smell": puzzles.sense,
    "talk": puzzles.talk,
    "choose": puzzles.choose,
    "say": puzzles.say,
    "hint": lambda at, _: hints.give(at),
    "undo": lambda at, _: Reply(undo.take_back(at.quest, at.seat), TurnEffect.NONE),
    "compose": _compose,
    "follow": travel.follow,
    "unfollow": lambda at, _: Reply(party.unfollow(at.quest, at.seat), TurnEffect.NONE),
    "pass": lambda at, _: Reply(party.wait(at.quest, at.seat), TurnEffect.ENDS),
    "give-up": lambda at, _: Reply(party.give_up(at.quest, at.seat), TurnEffect.ENDS),
}
