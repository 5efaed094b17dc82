"""The commands that a world's own rules answer: examining, handling, talking and answering."""

from games.adventure import available, moves, views
from games.adventure.commands import Command
from games.adventure.scope import Scope
from games.adventure.verbs.replies import Reply, ask, ask_what, one, show
from games.adventure.vocabulary import GRAMMAR, VERBS, meant, words
from games.adventure.world import STEPS, Trigger
from games.core import Field, Form, Message, Refusal, Text, TurnEffect

ANSWER_LIMIT = 60
USED_AS = ("use", "eat", "open", "push", "take", "talk")  # what a bare "use" tries, so that no verb has to be guessed


def attempt(at: Scope, tried: Trigger, otherwise: Message | None = None) -> Reply:
    """Try something. A rule that changes the quest goes on the board; any other answer is private."""
    if found := at.rule_for(tried):
        return _apply(at, *found)
    return show(at, views.close_up(at, tried.target, otherwise), tried.target)


def _apply(at: Scope, number: int, trigger: Trigger) -> Reply:
    target = trigger.target
    after = moves.carry_out(at.quest, at.seat, number, trigger) if at.hero.standing else at.quest
    if after is at.quest:
        rule = at.world.rules[number]
        return show(at, views.close_up(at, target, None if rule.happens_once else rule.says), target)
    effect = TurnEffect.NONE if trigger.verb in ("examine", "listen", "smell") else TurnEffect.KEEPS
    gift = at.world.rules[number].gives[:1]
    now = Scope(after, at.seat, at.table)
    screen = None
    if target in now.things and now.choices(target).keys() - at.choices(target).keys():
        screen = views.close_up(now, target, Text("adventure-more-choices"))
    return Reply(after, effect, screen, gift[0] if gift else target)


def examine(at: Scope, command: Command) -> Reply:
    noun = command.noun
    if not noun or noun == "all":
        return ask_what(at, "examine")
    if noun == "me":
        return show(at, views.backpack(at))
    found = at.matches(noun, at.everything)
    if not noun.startswith("#") and not found:
        if friends := at.people(noun, at.company):
            return show(at, views.friend(at, friends[0]))
        if meant(noun, {0: [at.room.name, "door", *STEPS]}):
            return show(at, views.room(at))
    carried = [number for number in found if number in at.hero.backpack]
    target = carried[0] if len(carried) == 1 and noun != "it" else one(at, "examine", noun, at.everything)
    return attempt(at, Trigger("examine", target))


def sense(at: Scope, command: Command) -> Reply:
    """Listen or smell. A thing with no rule of its own gets the room's answer."""
    tried = Trigger(command.verb)
    if command.noun:
        aimed = Trigger(command.verb, one(at, "examine", command.noun, at.everything))
        tried = aimed if at.rule_for(aimed) else tried
    return attempt(at, tried, Text(f"adventure-nothing-to-{command.verb}"))


def handle(at: Scope, verb: str, target: int) -> Reply:
    """Open, push, take, eat or use something."""
    verbs = USED_AS if verb == "use" else (verb, "use") if verb == "eat" else (verb,)
    if found := next(filter(None, (at.rule_for(Trigger(tried, target)) for tried in verbs)), None):
        return _apply(at, *found)
    if verb != "take" and target in at.listeners:
        return attempt(at, Trigger("examine", target))
    wording = {"open": "adventure-not-openable", "take": "adventure-not-portable"}
    return attempt(at, Trigger(verb, target), Text(wording.get(verb, "adventure-nothing-happens")))


def put(at: Scope, item: int, target: int) -> Reply:
    """Use an item on something."""
    key = "adventure-not-wanted" if target in at.characters else "adventure-no-effect"
    return attempt(at, Trigger("put", target, item), Text(key, item=at.name(item), target=at.name(target)))


def ask_on_what(at: Scope, item: int) -> Reply:
    buttons = available.pairings(at, [item], available.targets_for(at, item))
    if at.rule_for(Trigger("use", item)) or not buttons:
        return handle(at, "use", item)
    return ask(at, Text("adventure-ask-target", item=at.name(item)), buttons)


def talk(at: Scope, command: Command) -> Reply:
    noun = command.noun
    topic = command.other
    if not noun and len(at.characters) != 1:
        return ask_what(at, "talk")
    if " " in noun and not topic and not at.matches(noun, at.everything):
        noun, topic = noun.split(" ", 1)  # "ask gull where Nell is"
    if topic and at.people(noun, at.company) and not at.matches(noun, at.characters):  # "ask Ann for the key"
        return Reply(moves.take(at.quest, at.seat, [one(at, "take", topic, at.shared + at.reach)]))
    among = at.characters if at.matches(noun, at.characters) else at.everything
    target = one(at, "talk", noun, among) if noun else at.characters[0]
    if topic and at.expects(target, topic):  # "tell seal anchor"
        return attempt(at, Trigger("say", target, words=topic))
    wants_help = VERBS.get(topic) in ("help", "hint")
    if topic and (chosen := _choice_about(at, target, "clue" if wants_help else topic)) is not None:
        return _choose(at, chosen)
    if not topic or wants_help:
        return attempt(at, Trigger("talk", target), Text("adventure-no-reply"))
    return show(at, views.close_up(at, target, Text("adventure-no-topic")), target)


def choose(at: Scope, command: Command) -> Reply:
    for number in at.on_offer:
        if command.noun == f"#{number}":
            return _choose(at, number)
    raise Refusal(Text("adventure-choice-gone"))


def _choose(at: Scope, number: int) -> Reply:
    return _apply(at, number, at.world.rules[number].triggers[0])


def _choice_about(at: Scope, target: int, topic: str) -> int | None:
    """The one choice whose label has the topic's words. Failing that, one whose answer has, if it has no effects."""
    choices = at.choices(target)
    by_label = meant(topic, {number: [rule.label] for number, rule in choices.items()})
    if len(by_label) == 1:
        return by_label[0]
    chat = {number: rule for number, rule in choices.items() if not rule.happens_once}
    on_topic = [
        number for number, rule in chat.items() if set(topic.split()) <= set(words(f"{rule.label} {rule.says}"))
    ]
    return on_topic[0] if on_topic else None


def say(at: Scope, command: Command) -> Reply:
    target, spoken = _addressed(at, command.noun, at.listeners + at.characters)
    targets = (at.listeners or at.characters) if target is None else [target]
    if not targets:
        raise Refusal(Text("adventure-no-reply"))
    if not spoken:
        box = Field(Text("adventure-answer-field"), ANSWER_LIMIT)
        form = Form(at.name(targets[0]).capitalize(), f"say #{targets[0]}", [box], valid_on_old_boards=True)
        return Reply(at.quest, TurnEffect.NONE, form, is_question=True)
    for target in targets:
        if at.expects(target, spoken):
            return attempt(at, Trigger("say", target, words=spoken))
    if targets[0] not in at.listeners and (chosen := _choice_about(at, targets[0], spoken)) is not None:
        return _choose(at, chosen)
    return attempt(at, Trigger("say", targets[0], words=spoken), Text("adventure-no-reply"))


def _addressed(at: Scope, said: str, among: list[int]) -> tuple[int | None, str]:
    """Who is spoken to, if that is said, and what they are told: "#1003 WORDS", "WORDS to seal", "clock to WORDS"."""
    spoken = said.split()
    if said.startswith("#"):
        return one(at, "talk", spoken[0], at.everything), " ".join(spoken[1:])
    for place, word in enumerate(spoken):
        if GRAMMAR.get(word) in ("to", "a", "on"):
            before = spoken[:place]
            after = spoken[place + 1 :]
            for name, rest in ((after, before), (before, after)):
                noun = " ".join(part for part in name if GRAMMAR.get(part) != "the")
                if noun and noun != "it" and (found := at.matches(noun, among)):
                    return found[0], " ".join(rest)
    return None, said
