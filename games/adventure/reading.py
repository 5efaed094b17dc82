"""What typed words mean, here and now. Nobody should have to guess the verb, so this guesses the meaning."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.adventure import available, commands
from games.adventure.commands import JOINS, SMALL_WORDS, Command, Reader
from games.adventure.scope import Scope
from games.adventure.vocabulary import NUMBERS, ORDINALS, VERBS, WAYS, meant, words
from games.adventure.world import ENEMY
from games.core import Refusal, Text

SHORTEST_ORDER = 3  # words


def first_command(at: Scope, said: list[str]) -> tuple[Command, list[str]]:
    """The first command, and the words after it."""
    typed = words(" ".join(said))
    for number, rule in at.on_offer.items():
        if len(typed) > 1 and words(rule.label) == typed:  # a single word may be a command
            return Command("choose", (f"#{number}",)), []
    reader = Reader(at.names())
    answer, after_answer = reader.first(["say", *said])
    assert answer
    spoken = answer.noun
    is_known = bool(said) and (said[0] in VERBS or said[0] in WAYS)
    if order := _order(at, said, spoken):
        return Command("say", (order,)), after_answer
    if not is_known and any(at.expects(listener, spoken) for listener in at.listeners):
        return answer, after_answer
    if (not is_known or said[0] in reader.name_words) and (chosen := _choice(at, spoken)):
        return first_command(at, [*commands.tokens(chosen), *after_answer])
    command, rest = reader.first(said)
    if command:
        return command, rest
    if at.listeners and spoken.replace(" ", "").isdigit():
        return answer, after_answer
    if named := _name_alone(at, spoken):
        return named, after_answer
    if guess := _unknown_verb(at, reader, said):
        return guess
    if at.listeners and len(_main_words(spoken)) == 1:
        return answer, after_answer
    raise _nonsense(at, said)


def _main_words(spoken: str) -> list[str]:
    return [word for word in spoken.split() if SMALL_WORDS.get(word) not in ("the", "a")]


def _choice(at: Scope, spoken: str) -> str | None:
    """The action that words pick from a question's choices: "red", "the blue one", "2", "second", "yes"."""
    asked = at.hero.asked
    picked = _main_words(spoken)
    if len(picked) > 1 and picked[-1] == "one":
        picked.pop()
    noun = " ".join(word for word in picked if SMALL_WORDS.get(word) not in ("to", "on", "with") or len(picked) == 1)
    if not asked or not noun:
        return None
    for place, action in enumerate(asked):
        if noun in (str(place + 1), *NUMBERS[place + 1 :][:1], *ORDINALS[place:][:1]):
            return action
    if SMALL_WORDS.get(noun) == "yes" and len(asked) == 1:
        return asked[0]
    noun = "all" if SMALL_WORDS.get(noun) == "all" else noun
    found = meant(noun, {place: list(_names_in(at, action)) or [""] for place, action in enumerate(asked)})
    return asked[found[0]] if len(found) == 1 else None


def _names_in(at: Scope, action: str) -> Iterator[str]:
    """What a button's action names, the last first: that is where a question's choices differ."""
    verb, *rest = commands.tokens(action)
    for place, word in reversed(list(enumerate(rest))):
        if not word.startswith("#"):
            yield from [word] if word in ("all", "hands") else []
        elif verb == "follow" or (place and verb in ("give", "use") and int(word[1:]) < ENEMY):
            yield at.table.chairs[int(word[1:])].name
        elif int(word[1:]) in (*at.everything, *at.shared):
            yield from at.world.names(int(word[1:]), at.hero.room)


def _order(at: Scope, said: list[str], spoken: str) -> str | None:
    """Words that name all that a listener wants put in order, whatever the verb: "ring Tom, Maud and Bertha"."""
    triggers = (trigger for rule in at.rules.values() for trigger in rule.triggers if trigger.verb == "say")
    for members in (set(trigger.words.split()) for trigger in triggers):
        if len(members) >= SHORTEST_ORDER and members <= set(spoken.split()) and not members & set(NUMBERS):
            first = min(map(said.index, members))
            if not any(SMALL_WORDS.get(word) in JOINS for word in said[:first]):
                return " ".join(word for word in spoken.split() if word in members or word.isdigit())
    return None


def _name_alone(at: Scope, spoken: str) -> Command | None:
    """What lies here is taken, as after a press of "Take". Anything else is examined."""
    noun = " ".join(_main_words(spoken))
    found = at.matches(noun, at.everything) if len(noun) > 2 else []
    if not found:
        return None
    return Command("take" if set(found) <= set(at.reach) else "examine", (noun,))


def _unknown_verb(at: Scope, reader: Reader, said: list[str]) -> tuple[Command, list[str]] | None:
    use, rest = reader.first(["use", *said[1:]])
    noun = use.noun or use.other if use else ""
    if use is None or noun in ("", "it"):
        return None
    if not at.matches(noun, at.everything):
        return (both, rest) if (both := _two_nouns(at, noun)) else None
    if use.noun and use.other and at.matches(use.other, at.everything):  # "hoist moon with jar"
        return replace(use, is_guess=True), rest
    for item in at.puzzle_items:
        if any(words(name)[-1:] == (said[0],) for name in at.world.names(item, at.hero.room)):  # "oil wheel"
            return Command("put", (f"#{item}",), noun, is_guess=True), rest
    if at.can_fight and at.matches(noun, at.everything) == [ENEMY] and (weapons := at.matches(said[0], at.weapons)):
        return Command("attack", (noun,), f"#{weapons[0]}", is_guess=True), rest  # "beat rug", with a carpet beater
    return Command("unknown", (noun,), is_guess=True), rest


def _two_nouns(at: Scope, noun: str) -> Command | None:
    """Words that begin with one thing at hand, and end with another: "(let) dog sniff sock"."""
    said = noun.split()
    starts = (" ".join(said[:end]) for end in range(len(said) - 1, 0, -1))
    ends = (" ".join(said[start:]) for start in range(1, len(said)))
    first, last = (next((name for name in names if at.matches(name, at.everything)), "") for names in (starts, ends))
    is_pair = first and last and at.matches(first, at.everything) != at.matches(last, at.everything)
    return Command("use", (first,), last, is_guess=True) if is_pair else None


def _nonsense(at: Scope, said: list[str]) -> Refusal:
    verb = commands.nearest_verb(said[0]) if said else None
    likely = available.for_verb(at, verb or "") or available.for_verbs(at, "attack", "talk", "take", "go")
    return Refusal(Text("adventure-nonsense"), *available.choice([*likely[:5], available.view("help")]))
