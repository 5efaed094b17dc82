"""A world's own rules, read from its plan and checked."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from games.adventure.plan import Plan, RulePlan, ThingPlan, fault, in_room
from games.adventure.vocabulary import words
from games.adventure.world import CLEARED, ENEMY, PUZZLE_KINDS, Condition, Room, Rule, Trigger, World
from games.core import Code, Refusal
from games.core.folding import fold

MOST_RULES = 250
ANYTHING = "anything"
ON_A_TARGET = ("examine", "use", "open", "push", "take", "drop", "eat", "talk", "listen", "smell")
ON_NOTHING = ("look", "listen", "smell", "attack", "win")
SHOWN_ON_BOARD = {"look": 240, "go": 160, "attack": 160}  # the most characters that these may say
LINKS = {"use": "on", "give": "to", "say": "to"}


def flags(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(fold, names))


def condition(plan: RulePlan | ThingPlan) -> Condition | None:
    return Condition(flags(plan.needs), flags(plan.unless)) if plan.needs or plan.unless else None


def build_rules(plan: Plan, world: World) -> World:
    """The world with its rules. Those of a room come before those that hold everywhere."""
    known_flags = _settable_flags(plan)
    not_given = {_spelt(item.name) for item in plan.items}
    rules: list[Rule] = []
    in_rooms = [(id, number, room.rules) for number, (id, room) in enumerate(plan.rooms.items())]
    for id, room, listed in (*in_rooms, (None, None, plan.rules)):
        for number, written in enumerate(listed, start=1):
            try:
                if len(rules) == MOST_RULES:
                    raise Refusal(fault("many-rules", most=MOST_RULES))
                _check_flags(written, known_flags)
                rules.append(_rule(written, world, room, not_given))
            except Refusal as refusal:
                raise in_room(id, fault("entry", field=Code("rules"), number=number, reason=refusal.reason)) from None
    for id, room_plan in plan.rooms.items():
        for thing in room_plan.things:
            try:
                _check_flags(thing, known_flags)
            except Refusal as refusal:
                raise in_room(id, refusal.reason) from None
    if not plan.ending and not any(Trigger("win") in rule.triggers for rule in rules):
        raise Refusal(fault("missing", field=Code("ending")))
    return replace(world, rules=tuple(rules))


def _settable_flags(plan: Plan) -> set[str]:
    rooms = plan.rooms.values()
    rules = [*plan.rules, *(rule for room in rooms for rule in room.rules)]
    setters = [rule.sets for rule in rules] + [room.enemy.sets for room in rooms if room.enemy]
    return {CLEARED}.union(*map(flags, setters))


def _check_flags(plan: RulePlan | ThingPlan, known: set[str]) -> None:
    for flag in (*plan.needs, *plan.unless):
        if fold(flag) not in known:
            raise Refusal(fault("flag", name=flag))


def _spelt(name: str) -> str:
    return " ".join(word for word in words(name) if word not in ("the", "a", "an"))


def _rule(plan: RulePlan, world: World, room: int | None, not_given: set[str]) -> Rule:
    """This strikes what the rule gives off `not_given`, so that no item can be given twice."""
    names = {_spelt(item.name): number for number, item in enumerate(world.items)}
    gives = []
    for name in plan.gives:
        if _spelt(name) not in not_given:
            raise Refusal(fault("gift", name=name))
        not_given.remove(_spelt(name))
        gives.append(names[_spelt(name)])
    place = None if room is None else world.rooms[room]
    if place:
        names = _names_in(world, place) | names
    triggers = tuple(_trigger(written, names, place) for written in plan.on)
    rule = Rule(
        triggers, plan.says, room, condition(plan), plan.label, flags(plan.sets), tuple(gives), plan.heals, plan.hints
    )
    for written, trigger in zip(plan.on, triggers, strict=True):
        _check_effects(world, rule, trigger, Code(written))
    return rule


def _names_in(world: World, room: Room) -> dict[str, int]:
    """Of two things with one name, the first has it."""
    names = {_spelt(name): thing for thing in reversed(room.things) for name in world.thing(thing).names}
    return names | ({_spelt(room.enemy.name): ENEMY} if room.enemy else {})


def _trigger(written: str, names: Mapping[str, int], room: Room | None) -> Trigger:
    verb, _, rest = _spelt(written).partition(" ")
    if verb == "talk":
        rest = rest.removeprefix("to ")
    if not rest and verb in ON_NOTHING:
        return Trigger(verb)
    if verb == "go" and room and rest in room.exits:
        return Trigger(verb, words=rest)
    if verb == "attack" and rest in names:
        return Trigger("attack") if names[rest] == ENEMY else Trigger("hit", names[rest])
    if verb in ON_A_TARGET and rest in names:
        return Trigger(verb, names[rest])
    parts = rest.split()
    for at in (at for at, word in enumerate(parts) if at and word == LINKS.get(verb)):
        first = " ".join(parts[:at])
        target = names.get(" ".join(parts[at + 1 :]))
        if target is None:
            continue
        if verb == "say":
            return Trigger(verb, target, words="" if first == ANYTHING else first)
        if first == ANYTHING or names.get(first, ENEMY) < ENEMY:
            return Trigger("put", target, names.get(first))
    raise Refusal(fault("trigger", trigger=Code(written)))


def _check_effects(world: World, rule: Rule, trigger: Trigger, written: Code) -> None:
    most = SHOWN_ON_BOARD.get(trigger.verb)
    if most and len(rule.says) > most:
        raise Refusal(fault("long", field=Code("says"), length=len(rule.says), most=most))
    is_standing_fact = trigger.target is None and trigger.verb not in ("listen", "smell")
    if is_standing_fact and (rule.happens_once or rule.heals):
        raise Refusal(fault("no-effects", trigger=written))
    can_be_chosen = trigger.target is not None and trigger.item is None and trigger.verb not in ("put", "say")
    if rule.label and not (can_be_chosen or trigger.verb == "win"):
        raise Refusal(fault("label", trigger=written))
    takes_any_item = trigger.verb == "put" and trigger.item is None
    kinds = {world.items[item].kind for item in world.items_used_up(trigger)}
    if rule.happens_once and (takes_any_item or not kinds.issubset(PUZZLE_KINDS)):
        raise Refusal(fault("uses-up", trigger=written))
