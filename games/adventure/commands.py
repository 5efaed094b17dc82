"""Typed words, read as commands. Buttons send the same words, with `#NUMBER` for an item, a thing or a player."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from msgspec import Struct

from games.adventure.vocabulary import ENGLISH_VERBS, GRAMMAR, NUMBERS, VERBS, WAYS, corrected, words
from games.core.folding import fold

LIMIT = 200
PUNCTUATION = {",": "and", "&": "and", ".": "then", ";": "then", "!": "then", "?": "then"}
SMALL_WORDS = GRAMMAR | PUNCTUATION
JOINS = ("and", "then")
# The small words that can stand between a verb's two nouns, the likeliest first.
LINKS = {
    "take": ("from", "with"),
    "drop": ("on",),
    "give": ("to", "a", "about"),
    "talk": ("about",),
    **dict.fromkeys(("use", "put", "cast", "eat"), ("on", "with", "to", "about")),
    **dict.fromkeys(("attack", "heal", "open", "push"), ("with",)),
}
NOUN_WORDS = ("all", "it", "me", "hands", "door")  # the small words that stay in a noun
VIEW_NAMES = {"map": "map", "backpack": "backpack", "inventory": "backpack", "room": "look", "around": "look"}


class Command(Struct, frozen=True):
    verb: str
    nouns: tuple[str, ...] = ()  # "take NOUN and NOUN"
    other: str = ""  # "attack NOUN with OTHER"
    but: tuple[str, ...] = ()  # "take all but NOUN"
    is_guess: bool = False  # its verb was not known

    @property
    def noun(self) -> str:
        return " ".join(self.nouns)


def tokens(typed: str) -> list[str]:
    """The words and marks of a line. A suggestion's label may come back as shown, with its cost in brackets."""
    said = re.findall(r"#\d+|\w+|[,&.;!?]", fold(re.sub(r"\([^()]*\)\s*$", "", typed)))
    return ["help"] if said == ["?"] else said


def skip_joins(said: Sequence[str]) -> list[str]:
    """The words from where the next command begins."""
    for at, word in enumerate(said):
        is_subject = word == "i" and any(following in VERBS and len(following) > 1 for following in said[at + 1 :][:1])
        if not (is_subject or word == "please" or SMALL_WORDS.get(word) in JOINS):
            return list(said[at:])
    return []


@lru_cache(maxsize=1024)
def _spellings(name: str) -> tuple[tuple[str, ...], ...]:
    """A name such as "Dr. No" may be typed with its marks, or without."""
    return words(name), tuple(tokens(name))


class Reader:
    """Reads commands among certain names, which may hold words such as "and", "in" or "map"."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self.names = {spelt for name in names for spelt in _spellings(name) if spelt}
        self.name_words = {word for name in self.names for word in name}
        self.longest = max(map(len, self.names), default=1)

    def first(self, said: Sequence[str]) -> tuple[Command | None, list[str]]:
        """The first command, or None if it is not understood, and the words after it."""
        said = skip_joins(said)
        verb, length = _verb_at(said)
        if verb is None and said and GRAMMAR.get(said[0]) in ("to", "a", "about"):  # "…then to the north"
            verb = "go"
        if verb is None and said and (way := corrected(said[0], WAYS)):
            rest = said[1:]
            stands_alone = not rest or SMALL_WORDS.get(rest[0]) in JOINS or rest[0] == "please" or _begins_command(rest)
            return (Command("go", (way,)), rest) if stands_alone else (None, said)
        if verb is None and said:
            verb = corrected(said[0], ENGLISH_VERBS)
            length = 1 if verb else 0
        if verb == "say":
            return _say(said[length:])
        parts, rest = self._clause(said[length:])
        if verb is None and parts and parts[-1] in VERBS.keys() - ENGLISH_VERBS.keys():  # "alles nehmen"
            verb = VERBS[parts.pop()]
        if verb is None:
            return None, said
        may_travel = verb == "go" or (verb == "back" and parts) or said[0] == "move"
        if may_travel and (journey := self._journey(parts, rest)):
            return journey
        if verb == "go" and not length:
            return None, said
        has_code = any((part.isdigit() or part in NUMBERS[2:]) and part not in self.name_words for part in parts)
        if has_code and verb in ("go", "open", "push", "use", "put"):  # "enter 1234", "turn dial to 4"
            return _say(said[length:])
        command = self._command(verb, parts)
        if command == Command("examine") and said[0] in ("look", "l", "mira", "mirar", "regarde", "regarder"):
            command = Command("look")
        return (command, rest) if command else (None, said)

    def _clause(self, said: list[str]) -> tuple[list[str], list[str]]:
        """The words up to where another command begins, with each whole name as one part; and the words left."""
        parts: list[str] = []
        at = 0
        while at < len(said):
            if length := self._name_length(said, at):
                parts.append(" ".join(word for word in said[at : at + length] if word not in PUNCTUATION))
                at += length
                continue
            join = SMALL_WORDS.get(said[at])
            following = said[at + 1 :]
            if join == "then" or (join == "and" and _begins_command(following) and not self._begins_noun(following)):
                break
            parts.append(said[at])
            at += 1
        return parts, said[at:]

    def _begins_noun(self, said: list[str]) -> bool:
        """A direction does only with the rest of its name, as in "north star"."""
        if said and said[0] in WAYS:
            return self._name_length(said, 0) > 1
        return bool(said) and said[0] in self.name_words and len(said[0]) > 1

    def _name_length(self, said: list[str], at: int) -> int:
        lengths = range(min(self.longest, len(said) - at), 0, -1)
        return next((length for length in lengths if tuple(said[at : at + length]) in self.names), 0)

    def _meaning(self, part: str) -> str | None:
        """Which small word this is, if any. An English one counts even if it is part of a longer name."""
        meaning = SMALL_WORDS.get(part)
        is_name = (part,) in self.names or (part in self.name_words and part not in ("of", meaning))
        return None if is_name and part not in PUNCTUATION and part not in ("in", "an") else meaning

    def _journey(self, parts: list[str], rest: list[str]) -> tuple[Command, list[str]] | None:
        """A command that names a direction. Any further ones are left for the next command."""
        for at, part in enumerate(parts):
            way = None if part in self.name_words and len(part) > 1 else corrected(part, WAYS)
            if way and (len(part) > 1 or at == 0 or self._meaning(parts[at - 1])):
                further = [later for later in parts[at + 1 :] if later in WAYS]
                return Command("go", (way,)), further + rest
        return None

    def _command(self, verb: str, parts: list[str]) -> Command | None:
        meanings = [self._meaning(part) for part in parts]
        verb = _verb_in_context(verb, parts, meanings)
        other = ""
        for at in range(1, len(parts) - 1) if verb == "take" else ():  # "take rope off hook"
            if (parts[at] in ("off", "out") or meanings[at] == "on") and None in meanings[:at]:
                meanings[at] = "from"
        if link := next((link for link in LINKS.get(verb, ()) if link in meanings), None):
            at = meanings.index(link)
            after = parts[at + 1 :]
            if link in ("to", "about") and verb == "use":  # "use key to open door"
                after = after[_verb_at(after[:-1])[1] :]
            other = " ".join(self._nouns(after))
            parts = parts[:at]
            meanings = meanings[:at]
        if verb == "push":  # "aim horn at tower"
            parts = parts[: next((at for at in range(1, len(parts)) if meanings[at] in ("to", "on")), None)]
        at = meanings.index("but") if "but" in meanings else len(parts)
        command = Command(verb, self._nouns(parts[:at]), other, self._nouns(parts[at + 1 :]))
        # These end a turn, so "return the key" and "wait a minute" must not be taken for them.
        if verb in ("back", "pass", "give-up") and command.noun not in ("", "turn"):
            return None
        if verb == "examine" and command.noun in VIEW_NAMES and command.noun not in self.name_words:
            return Command(VIEW_NAMES[command.noun])
        return command

    def _nouns(self, parts: list[str]) -> tuple[str, ...]:
        nouns: list[list[str]] = [[]]
        for part in parts:
            meaning = self._meaning(part)
            if meaning == "and":
                nouns.append([])
            elif meaning is None or meaning in NOUN_WORDS:
                nouns[-1].append(meaning or part)
        return tuple("all" if "all" in noun else " ".join(noun) for noun in nouns if noun)


def _verb_in_context(verb: str, parts: list[str], meanings: list[str | None]) -> str:
    if verb in ("pass", "examine") and "to" in meanings[1:]:  # "read list to Queen"
        return "give"
    if verb == "back" and "to" in meanings:  # which need not be along the trail
        return "go"
    return "drop" if verb == "put" and parts[-1:] == ["down"] else verb


def _verb_at(said: Sequence[str]) -> tuple[str | None, int]:
    """The verb that words begin with, and how many of them it takes."""
    for length in range(min(3, len(said)), 0, -1):
        if verb := VERBS.get(" ".join(said[:length])):
            return verb, length
    return None, 0


def _begins_command(said: Sequence[str]) -> bool:
    said = skip_joins(said)
    return not said or said[0] in WAYS or _verb_at(said)[0] is not None


def _say(said: list[str]) -> tuple[Command, list[str]]:
    """An answer may be "10.30" or "4, 1 and then 7", so it ends only before a command. Nothing ends a form's."""
    is_from_form = bool(said) and said[0].startswith("#")
    end = len(said)
    for at, word in enumerate(() if is_from_form else said):
        if SMALL_WORDS.get(word) in JOINS and _begins_command(said[at:]):
            end = at
            break
    spoken = " ".join(word for word in said[:end] if word not in PUNCTUATION)
    return Command("say", (spoken,) if spoken else ()), said[end:]


def nearest_verb(word: str) -> str | None:
    """The verb that a mistyped word may have been."""
    known = VERBS | dict.fromkeys(WAYS, "go")
    close = get_close_matches(word, known, n=1, cutoff=0.7)
    return known[close[0]] if close else None
