"""Commands as people type them. Buttons send the same words, with `#NUMBER` for an item or a player."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import groupby

from msgspec import Struct

from games.adventure.world import STEPS
from games.core.folding import fold

LIMIT = 200
WAYS = {word: way for way in STEPS for word in (way, way[0], f"{way}ward", f"{way}wards")}
SYNONYMS = {
    "go": "go, walk, run, move, head, travel, enter, climb",
    "back": "back, b, return, retreat, flee, run away, go back, walk back, run back, head back, turn back",
    "take": "take, t, get, grab, pick, pick up, collect",
    "drop": "drop, put, put down, discard, leave",
    "examine": "examine, x, inspect, read, check, study, look, l, look at, look in",
    "look": "look around, where, where am i, search, exits",
    "backpack": "backpack, i, inv, inventory, bag, items, open backpack, review backpack, status, health",
    "map": "map, m",
    "use": "use, apply, wield, swing",
    "cast": "cast",
    "eat": "eat, drink",
    "heal": "heal, revive, rescue, cure",
    "unlock": "unlock, open",
    "attack": "attack, fight, kill, hit, slay, stab, strike",
    "punch": "punch, kick",
    "give": "give, hand, offer",
    "pass": "pass, wait, z, skip",
    "give-up": "give up, surrender, quit",
    "help": "help, h, hint, commands, rules",
}
VERBS = {phrase: verb for verb, phrases in SYNONYMS.items() for phrase in phrases.split(", ")}
# What parts a verb's two nouns.
LINKS = {
    "take": "from",
    "give": "to",
    **dict.fromkeys(("use", "cast", "eat"), "on|against|at|in"),
    **dict.fromkeys(("attack", "heal", "unlock"), "with|using"),
}
FILLERS = {"the", "a", "an", "my", "some", "this", "that", "up", "down", "here", "to"}
SHOWN = {"map": "map", "backpack": "backpack", "inventory": "backpack", "room": "look", "": "look"}
EVERYTHING = ("all", "everything", "all items", "it all", "them all")


class Command(Struct, frozen=True):
    verb: str
    noun: str = ""
    other: str = ""  # the second noun: "attack NOUN with OTHER"


def words(text: str) -> list[str]:
    return re.findall(r"#\d+|\w+", fold(text))


def read(typed: str) -> Command | None:
    """The command, or None if it starts with no known verb."""
    if len(typed) > LIMIT:
        return None
    # A suggestion's label may come back as it was shown, with its cost in brackets.
    said = words(re.sub(r"\([^()]*\)\s*$", "", typed).replace(",", " and "))
    said = [word for word, _ in groupby(said) if word != "please"]
    while said[1:] and said[0] in ("and", "i"):
        del said[0]
    while said[-1:] == ["and"]:
        del said[-1]
    if len(said) == 1 and said[0] in WAYS:
        return Command("go", WAYS[said[0]])
    length = next((length for length in (3, 2, 1) if " ".join(said[:length]) in VERBS), None)
    if length is None:
        return Command("help") if typed.strip() == "?" else None
    verb, rest = VERBS[" ".join(said[:length])], " ".join(said[length:])
    if verb == "pass" and " to " in rest:
        verb = "give"
    if verb == "back" and (rest.startswith("to ") or rest in WAYS):  # which need not be along the trail
        verb = "go"
    # These end a turn, so "return the key" and "wait a minute" must not be taken for them.
    if verb in ("back", "pass", "give-up") and _bare(rest) not in ("", "turn") and not rest.startswith("to "):
        return None
    parted = re.fullmatch(rf"(.*)\b(?:{LINKS[verb]})\b(.*)", rest) if verb in LINKS else None
    noun, other = map(_bare, parted.groups() if parted else (rest, ""))
    if verb == "go":
        return Command(verb, next((WAYS[word] for word in noun.split() if word in STEPS), WAYS.get(noun, noun)))
    if verb == "examine" and noun in SHOWN and (noun or said[0] in ("look", "l")):
        return Command(SHOWN[noun])
    return Command(verb, noun, other)


def _bare(noun: str) -> str:
    return " ".join(word for word in noun.split() if word not in FILLERS)


def nearest_verb(typed: str) -> str | None:
    """The verb that a mistyped command may have begun with."""
    known = VERBS | dict.fromkeys(WAYS, "go")
    close = get_close_matches("".join(words(typed[:LIMIT])[:1]), known, n=1, cutoff=0.7)
    return known[close[0]] if close else None


def meant(noun: str, named: Mapping[int, Iterable[str]]) -> list[int]:
    """The things that a noun could mean: by number, by a whole name, by words of a name, or by how they begin."""
    if noun.startswith("#"):
        return [thing for thing in named if noun == f"#{thing}"]
    wanted = noun.split()
    spelt = {thing: [_bare(" ".join(words(name))) for name in names] for thing, names in named.items()}
    parts = {thing: " ".join(names).split() for thing, names in spelt.items()}
    return (
        [thing for thing, names in spelt.items() if noun == names[0]]
        or [thing for thing, names in spelt.items() if set(wanted) <= set(names[0].split())]
        or [thing for thing in named if all(any(part.startswith(word) for part in parts[thing]) for word in wanted)]
    )
