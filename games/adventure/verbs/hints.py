"""Hints: a nudge the first time that one is asked for on a topic, and the answer after that."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from games.adventure import wording
from games.adventure.scope import Scope
from games.adventure.state import Event
from games.adventure.verbs.replies import Reply, show
from games.core import Button, Message, Refusal, Screen, Text, TurnEffect


class Hint(NamedTuple):
    topic: str
    nudge: Message
    answer: Message
    is_told_once: bool = False  # it cannot be acted on yet, so the next hint moves on


def check_allowed(at: Scope) -> None:
    """A hint unranks a written world and costs its badge, so only its players can take one."""
    if at.world.variant and at.quest.is_onlooker(at.seat):
        raise Refusal(Text("adventure-hint-not-yours"))


def give(at: Scope) -> Reply:
    quest = at.quest
    if quest.stuck:
        return show(at, Screen([Text("adventure-stuck")]))
    check_allowed(at)
    hint = next(hint for hint in _hints(at) if f"{hint.topic} told" not in quest.hinted)
    is_answer = hint.topic in quest.hinted
    if is_answer and not hint.is_told_once:
        return show(at, Screen([Text("adventure-hint-text", text=hint.answer)]))
    if not quest.hinted:
        quest = quest.with_event(Event("hinted", at.seat, at.hero.room))
    more = Button(Text("adventure-next-hint" if is_answer else "adventure-tell-me"), "hint", valid_on_old_boards=True)
    screen = Screen([Text("adventure-hint-text", text=hint.answer if is_answer else hint.nudge)], rows=[[more]])
    given = f"{hint.topic} told" if is_answer else hint.topic
    return Reply(replace(quest, hinted=quest.hinted | {given}), TurnEffect.NONE, screen)


def _hints(at: Scope) -> Iterator[Hint]:
    """The most useful first: this room, a puzzle that can be solved now, and then where to go."""
    routes = at.quest.routes(at.seat)
    if at.can_fight:
        yield from _weakness(at)
    yield from _puzzles(at, at.hero.room)
    yield from _missing_items(at)
    for room in routes:
        yield from _puzzles(at, room)
    for room, route in routes.items():
        if _has_work(at, room):
            yield _go_to(at, room, route)
    if at.world.endpoint in routes:
        yield _go_to(at, at.world.endpoint, routes[at.world.endpoint])
    yield Hint("none", Text("adventure-hint-none"), Text("adventure-hint-none"))


def _weakness(at: Scope) -> Iterator[Hint]:
    enemy = at.enemy
    if enemy and enemy.clue and enemy.weakness is not None:
        answer = Text("adventure-weakness", items=wording.listed(at.quest, [enemy.weakness]))
        yield Hint(f"enemy {at.hero.room}", enemy.clue, answer)


def _puzzles(at: Scope, room: int) -> Iterator[Hint]:
    carried = set(at.quest.carried)
    for number, rule in at.quest.live_rules(room).items():
        if rule.hints and any(carried.issuperset(at.world.items_used_up(trigger)) for trigger in rule.triggers):
            yield Hint(f"rule {number}", rule.hints[0], rule.hints[-1])


def _missing_items(at: Scope) -> Iterator[Hint]:
    """A puzzle in this room needs an item that nobody carries."""
    carried = set(at.quest.carried)
    for number, rule in at.rules.items():
        missing = [item for item in at.world.items_used_up(rule.triggers[0]) if item not in carried]
        is_done = bool(rule.sets) and at.quest.flags.issuperset(rule.sets)  # by another rule
        if rule.hints and rule.room is not None and missing and not is_done:
            room = _source(at, missing[0])
            if room is not None:
                where = "there" if room in at.quest.explored else "unexplored"
                items = wording.listed(at.quest, missing[:1])
                answer = Text(f"adventure-hint-needs-{where}", items=items, room=at.world.rooms[room].name)
                yield Hint(f"item for rule {number}", rule.hints[0], answer, is_told_once=True)


def _source(at: Scope, item: int) -> int | None:
    """The room where an item lies, is hidden or will be given. None if it has been used up."""
    for number, room in enumerate(at.world.rooms):
        if item in at.quest.room_items[number] or (item in room.hidden and at.quest.has_hidden_items(number)):
            return number
    unused = (rule for number, rule in enumerate(at.world.rules) if number not in at.quest.used_rules)
    return next((rule.room for rule in unused if item in rule.gives), None)


def _has_work(at: Scope, room: int) -> bool:
    quest = at.quest
    carried = set(quest.carried)
    if quest.enemy_in(room):
        return quest.rule_for(room, "attack") is None
    wanted = [item for item in at.unguarded(room) if at.world.items[item].kind != "note" or at.world.rules]
    has_spell = any(at.world.items[item].kind == "spell" for item in carried)
    hides_key = any(at.world.items[item].kind == "key" for item in at.world.rooms[room].hidden)
    if wanted or (has_spell and hides_key and quest.has_hidden_items(room)):
        return True
    for way, other in at.world.rooms[room].exits.items():
        can_unlock = not quest.is_locked(other) or at.world.rooms[other].key in carried
        if other not in quest.explored and can_unlock and quest.rule_for(room, "go", way) is None:
            return True
    return False


def _go_to(at: Scope, room: int, route: tuple[str, ...]) -> Hint:
    name = at.world.rooms[room].name
    facts = wording.loose_ends(at, room) or Text("adventure-left-endpoint", room=name)
    answer = Text("adventure-hint-here", facts=facts)
    if route:
        answer = Text("adventure-hint-there", room=name, ways=wording.directions(route), facts=facts)
    return Hint(f"room {room}", Text("adventure-hint-room", room=name), answer)
