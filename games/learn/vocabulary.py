"""The words that a lesson can ask: the built-in ones, and a teacher's own."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from msgspec import Struct

from games.core.folding import fold
from games.core.languages import nouns
from games.learn.lookalikes import look_alike, sound_alike
from games.learn.memory import Memory
from games.learn.state import CHOICES, PHOTO, Art, Item, Kind, Scene, with_article

LONGEST_EASY = 4
BETWEEN_SENSES = re.compile(r"(?<!\d)[,;/]|[,;/](?!\d)")  # 3/4 and 1,000 are whole
SMALL_WORD = re.compile(r"^(?:(?:to|the|an?|eine?|der|die|das|sich|un[ae]?|el|l[aeo]s?|se) |[ls]')")


class Word(Struct, frozen=True):
    """A word, or a teacher's sentence or phrase. Each of its picture and its meaning may be missing."""

    text: str
    art: tuple[Art, ...] = ()
    meaning: str = ""
    article: str = ""
    category: str = ""
    added_at: float = 0
    wrong: tuple[str, ...] = ()  # answers to choose among, if the meaning is a question

    @property
    def headword(self) -> str:
        return with_article(self.article, self.text)

    @property
    def level(self) -> str:
        return "easy" if sum(map(str.isalpha, self.text)) <= LONGEST_EASY else "hard"

    @property
    def scene(self) -> Scene | None:
        return Scene(self.art) if self.art else None

    @property
    def has_photo(self) -> bool:
        return bool(self.art) and self.art[0].startswith(PHOTO)


@cache
def built_in(language: str, other_language: str = "") -> tuple[Word, ...]:
    """With an `other_language`, each word has its translation as its meaning."""
    others = nouns(other_language) if other_language else ()
    meanings = {noun.emoji: with_article(noun.article, noun.word) for noun in others}
    return tuple(
        Word(noun.word, (noun.emoji,), meanings.get(noun.emoji, ""), noun.article, noun.category)
        for noun in nouns(language)
    )


def unmet(kind: Kind, words: Sequence[Word], memory: Memory) -> list[Item]:
    """Those of a teacher's words that have not been asked since they were added."""
    return [item for word in words if memory.of(item := Item(kind, word.text)).asked_at <= word.added_at]


def with_rivals(word: Word, candidates: Iterable[Word]) -> list[Word]:
    """The word and the first three candidates that could not be mistaken for it, or for each other."""
    chosen = [word]
    for other in candidates:
        if not any(_confusable(other, taken) for taken in chosen):
            chosen.append(other)
        if len(chosen) == CHOICES:
            break
    return chosen


def _confusable(one: Word, other: Word) -> bool:
    if _one_holds_the_other(one.text, other.text) or sound_alike(one.text, other.text):
        return True
    if one.meaning and other.meaning and _one_holds_the_other(one.meaning, other.meaning):
        return True
    return any(look_alike(mine, theirs) for mine in one.art[:1] for theirs in other.art[:1])


def _one_holds_the_other(one: str, other: str) -> bool:
    """Whether a sense of one has all the words of a sense of the other."""
    mine, theirs = ([set(sense.split()) for sense in senses(text)] for text in (one, other))
    return any(first <= second or second <= first for first in mine for second in theirs)


def senses(text: str) -> set[str]:
    """The folded answers in a term or a meaning: two in "big, large" or "fast/quick", and "run" in "to run"."""
    forms = (re.sub(r"\(.*?\)|\[.*?\]", "", text), re.sub(r"[()\[\]]", "", text))
    parts = (" ".join(part.lower().split()) for form in forms for part in BETWEEN_SENSES.split(form))
    return {bare for part in parts if (bare := fold(SMALL_WORD.sub("", part.strip(".!?¡¿"))))} or {text}
