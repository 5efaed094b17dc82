"""Word to picture, and picture to word."""

from collections.abc import Sequence
from random import Random

from games.core.folding import fold
from games.core.languages import Noun, nouns
from games.learn.choosing import Memory
from games.learn.kin import are_kin
from games.learn.state import PHOTO, Entry, Item, Kind, Question, Scene

CHOICES = 4
NUMBERS = ("1", "2", "3", "4")
LONGEST_EASY = 4
MOST_GUESTS = 3  # new words of the other level in one lesson


def level_of(word: str) -> str:
    return "easy" if sum(map(str.isalpha, word)) <= LONGEST_EASY else "hard"


def questions(
    kind: Kind, level: str, language: str, entries: Sequence[Entry], memory: Memory, rng: Random
) -> list[Question]:
    own = [Noun(entry.art[0], "", entry.text) for entry in reversed(entries) if entry.language == language]
    theirs = {noun.word.lower() for noun in own}
    stock = [noun for noun in nouns(language) if level_of(noun.word) == level and noun.word.lower() not in theirs]
    known = {Item(kind, noun.word): noun for noun in (*own, *stock)}
    fitting = [item for item in known if level_of(item.text) == level]
    new = memory.unmet(list(known)[: len(own)])
    guests = [item for item in new if level_of(item.text) != level][:MOST_GUESTS]
    new = [item for item in new if item in guests or level_of(item.text) == level]
    items = memory.choose([fitting], rng, new)
    photos = [known[item] for item in items if known[item].emoji.startswith(PHOTO)]
    return [_question(item, known[item], _rivals(known[item], stock, photos, level, rng), rng) for item in items]


def _rivals(noun: Noun, stock: Sequence[Noun], photos: Sequence[Noun], level: str, rng: Random) -> list[Noun]:
    """Wrong options that are spelt a little like the word. Only at Hard are they also things of its sort."""

    def likeness(other: Noun) -> float:
        one, two = noun.word.lower(), other.word.lower()
        spelling = (one[0] == two[0]) + (one[-1] == two[-1]) + (len(one) == len(two))
        sort = (noun.category == other.category) * (1.5 if level == "hard" else -1)
        return spelling + sort + rng.uniform(0, 2.5)

    # A lone photo among drawings would be picked without any reading.
    company = rng.sample(photos, len(photos)) if noun in photos else []
    chosen = [noun]
    for other in (*company, *sorted(stock, key=likeness, reverse=True)):
        if not any(_confusable(other, taken) for taken in chosen):
            chosen.append(other)
        if len(chosen) == CHOICES:
            break
    return chosen[1:]


def _confusable(one: Noun, other: Noun) -> bool:
    shorter, longer = sorted((set(fold(noun.word).split()) for noun in (one, other)), key=len)
    return shorter <= longer or are_kin(one.emoji, other.emoji)


def _question(item: Item, noun: Noun, rivals: Sequence[Noun], rng: Random) -> Question:
    options, scene = rng.sample([noun, *rivals], CHOICES), Scene((noun.emoji,))
    if item.kind == "word":
        return Question(item, tuple(option.word for option in options), (noun.word,), scene=scene)
    return pick_a_picture(item, scene, [Scene((option.emoji,)) for option in options])


def pick_a_picture(item: Item, right: Scene, pictures: Sequence[Scene]) -> Question:
    return Question(item, NUMBERS, (NUMBERS[pictures.index(right)],), scene=right, pictures=tuple(pictures))
