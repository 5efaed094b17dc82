"""Sentences to match to a picture. They are built in English from a few patterns.

The four pictures cross two differences, such as the animal and its place, so no one word gives the answer away.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

from msgspec.structs import replace

from games.core.folding import fold
from games.core.languages import ENGLISH, LANGUAGES, nouns
from games.learn.choosing import Memory
from games.learn.kin import are_kin, bare
from games.learn.state import Art, Entry, Item, Question, Scene
from games.learn.words import CHOICES, pick_a_picture

# Each makes its plural with an s.
ANIMALS = {
    "easy": "cat dog pig cow rat duck frog bee ant owl bat crab",
    "hard": "rabbit monkey turtle penguin snail spider giraffe elephant horse parrot squirrel",
}
THINGS = {"easy": "hat ball cake drum kite egg book", "hard": "apple banana carrot balloon cookie pencil"}
BASES = {"easy": "box bed bus car log", "hard": "chair truck house train cloud"}
PLACES = {"easy": ("on", "under"), "hard": ("on", "under", "next to")}
COUNTS = ("no", "one", "two", "three", "four", "five")


@cache
def _emoji(words: str) -> dict[str, Art]:
    pictured = {noun.word: noun.emoji for noun in nouns(ENGLISH)}
    return {word: pictured[word] for word in words.split()}


def _some(count: int, word: str) -> str:
    return f"{COUNTS[count]} {word}{'s' * (count > 1)}"


def _a(word: str) -> str:
    return f"an {word}" if word[0] in "aeiou" else f"a {word}"


@cache
def patterns(level: str) -> tuple[dict[str, Scene], ...]:
    """A level's sentences with their pictures: those of number, of place, and of two things."""
    animals, things, bases = (_emoji(words[level]).items() for words in (ANIMALS, THINGS, BASES))
    placed = list(product(animals, PLACES[level], bases))
    if level == "easy":
        return (
            {f"I see {_some(n, who)}.": Scene((art,) * n) for (who, art), n in product(animals, range(2, 6))},
            {f"The {who} is {at} the {what}.": Scene((art,), at, base) for (who, art), at, (what, base) in placed},
            {f"I see {_a(who)} and {_a(what)}.": Scene((a, b)) for (who, a), (what, b) in product(animals, things)},
        )
    return (
        {
            f"Here are {_some(n, who)} and {_some(m, what)}.": Scene((a,) * n + (b,) * m)
            for (who, a), (what, b), (n, m) in product(animals, things, ((2, 1), (2, 3), (3, 2)))
        },
        {f"The {who} is {at} the {what}.": Scene((art,), at, base) for (who, art), at, (what, base) in placed},
        {f"Two {who}s are {at} the {what}.": Scene((art,) * 2, at, base) for (who, art), at, (what, base) in placed},
    )


def questions(level: str, entries: Sequence[Entry], memory: Memory, rng: Random) -> list[Question]:
    own = {Item("sentence", entry.text): entry for entry in reversed(entries) if entry.kind == "sentence"}
    pools = [[Item("sentence", text) for text in pattern] for pattern in patterns(level)]
    # The teacher's own share a pool with others, or a single one would be in every lesson.
    items = memory.choose([[*own, *pools[0]], *pools[1:]], rng, memory.unmet(list(own)))
    photos = [Scene(own[item].art) for item in items if item in own and own[item].has_photo]
    asked = []
    for item in items:
        if item in own:
            scene = Scene(own[item].art)
            rivals = _own_rivals(item.text, scene, photos, rng)
        else:
            scene = next(pattern[item.text] for pattern in patterns(level) if item.text in pattern)
            rivals = _rivals(scene, level, rng)
        asked.append(pick_a_picture(item, scene, rng.sample([scene, *rivals], CHOICES)))
    return asked


def _rivals(scene: Scene, level: str, rng: Random) -> list[Scene]:
    animal, last, count = scene.things[0], scene.things[-1], len(scene.things)
    if scene.place:
        changed = replace(scene, place=rng.choice([place for place in PLACES[level] if place != scene.place]))
    elif animal == last:
        changed = Scene((animal,) * rng.choice([n for n in (count - 1, count + 1) if n < len(COUNTS)]))
    elif level == "easy":
        changed = _swapped(scene, last, _stranger(last, THINGS[level], rng))
    else:
        changed = Scene((animal,) * scene.things.count(last) + (last,) * scene.things.count(animal))
    other = _stranger(animal, ANIMALS[level], rng)
    return [changed, _swapped(scene, animal, other), _swapped(changed, animal, other)]


def _own_rivals(sentence: str, scene: Scene, photos: Sequence[Scene], rng: Random) -> list[Scene]:
    """The teacher's picture with its things exchanged for ones that the sentence does not speak of."""
    said = fold(sentence)
    mentioned = {emoji for word, emoji in _nouns_of_all_languages() if word in said}
    stock = [noun.emoji for noun in nouns(ENGLISH) if noun.emoji not in mentioned]
    strangers = (art for art in rng.sample(stock, len(stock)) if not any(are_kin(art, own) for own in scene.things))
    first, last = scene.things[0], scene.things[-1]
    if bare(first) != bare(last):
        changed, other = _swapped(scene, last, next(strangers)), next(strangers)
        return [changed, _swapped(scene, first, other), _swapped(changed, first, other)]
    company = [photo for photo in photos if photo != scene] if scene in photos else []
    return [*company, *(_swapped(scene, first, next(strangers)) for _ in range(CHOICES))][: CHOICES - 1]


@cache
def _nouns_of_all_languages() -> list[tuple[str, Art]]:
    return [(fold(noun.word), noun.emoji) for language in LANGUAGES for noun in nouns(language)]


def _stranger(art: Art, words: str, rng: Random) -> Art:
    return rng.choice([other for other in _emoji(words).values() if not are_kin(art, other)])


def _swapped(scene: Scene, old: Art, new: Art) -> Scene:
    return replace(scene, things=tuple(new if thing == old else thing for thing in scene.things))
