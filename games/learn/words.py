"""Word to picture, picture to word, and words that have no picture."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.learn.course import course
from games.learn.memory import Chooser
from games.learn.state import CHOICES, NUMBERS, Item, Kind, Question, Scene
from games.learn.vocabulary import Word, built_in, unmet, with_rivals

MOST_GUESTS = 3  # new words of the other level in one lesson
MOST_CANDIDATES = 200  # of a teacher's words, for one question's wrong answers
LONGEST_LABEL = 38  # Discord's advice for a button


def questions(kind: Kind, level: str, language: str, own: Sequence[Word], chooser: Chooser) -> list[Question]:
    stock = [word for word in built_in(language) if word.level == level]
    return [question(kind, word, own, stock, language, chooser.rng) for word in choose(level, own, stock, chooser)]


def choose(level: str, own: Sequence[Word], stock: Sequence[Word], chooser: Chooser) -> list[Word]:
    """A lesson's words, led by the teacher's new ones. A teacher's word takes the place of a built-in one."""
    theirs = {word.text.lower() for word in own}
    words = {word.text: word for word in (*own, *(word for word in stock if word.text.lower() not in theirs))}
    new = unmet("word", own, chooser.memory)
    guests = [item for item in new if words[item.text].level != level][:MOST_GUESTS]
    new = [item for item in new if item in guests or words[item.text].level == level]
    pool = [Item("word", word.text) for word in words.values() if word.level == level]
    return [words[item.text] for item in chooser.choose([pool], new)]


def question(
    kind: Kind, word: Word, own: Sequence[Word], stock: Sequence[Word], language: str, rng: Random
) -> Question:
    """Ask a word in the given way, or else in the nearest way that its picture allows."""
    if word.scene is None:
        common = map(Word, course(language).taught("sight"))
        return by_sight(word, [*(other for other in sample_of(own, rng) if not other.art), *common], rng)
    if kind == "picture" and word.has_photo:
        options = among_photos(word, own, rng)
        if len(options) == CHOICES:
            return pick_a_picture(Item(kind, word.text), [Scene(option.art) for option in options], rng)
        kind = "word"  # among drawings, a photo would be picked without any reading
    options = with_rivals(word, most_alike_first(word, stock, rng))
    if kind == "picture":
        asked = pick_a_picture(Item(kind, word.text), [Scene(option.art) for option in options], rng)
    else:
        asked = pick_a_text(Item("word", word.text), headwords(options), rng)
    return replace(asked, scene=word.scene, article=word.article)


def among_photos(word: Word, own: Sequence[Word], rng: Random) -> list[Word]:
    photos = [other for other in own if other.has_photo]
    return with_rivals(word, rng.sample(photos, len(photos)))


def headwords(options: Sequence[Word]) -> list[str]:
    """With articles only if all have one, or the odd one out would be the answer."""
    all_have_articles = all(option.article for option in options)
    return [option.headword if all_have_articles else option.text for option in options]


def sample_of(own: Sequence[Word], rng: Random) -> list[Word]:
    return rng.sample(own, min(len(own), MOST_CANDIDATES))


def by_sight(word: Word, candidates: Sequence[Word], rng: Random) -> Question:
    """Among short words, a long one would be picked without any reading."""
    alike = sorted(most_alike_first(word, candidates, rng), key=lambda other: other.level != word.level)
    options = with_rivals(word, alike)
    asked = pick_a_text(Item("sight", word.text), [option.text for option in options], rng)
    return replace(asked, shown=(word.text.upper(),))


def most_alike_first(word: Word, candidates: Sequence[Word], rng: Random) -> list[Word]:
    """Those that are spelt a little like the word. Only for a hard word are they also things of its sort."""
    spelt = word.text.lower()
    same_sort = 1.5 if word.level == "hard" else -1

    def likeness(other: Word) -> float:
        theirs = other.text.lower()
        spelling = (spelt[0] == theirs[0]) + (spelt[-1] == theirs[-1]) + (len(spelt) == len(theirs))
        return spelling + same_sort * (word.category == other.category) + 2.5 * rng.random()

    return sorted(candidates, key=likeness, reverse=True)


def pick_a_picture(item: Item, right_first: Sequence[Scene], rng: Random) -> Question:
    pictures = tuple(rng.sample(right_first, min(CHOICES, len(right_first))))
    return Question(item, NUMBERS, (NUMBERS[pictures.index(right_first[0])],), scene=right_first[0], pictures=pictures)


def pick_a_text(item: Item, right_first: Sequence[str], rng: Random) -> Question:
    texts = tuple(rng.sample(right_first, min(CHOICES, len(right_first))))
    if max(map(len, texts)) <= LONGEST_LABEL:
        return Question(item, texts, (right_first[0],))
    return Question(item, NUMBERS[: len(texts)], (NUMBERS[texts.index(right_first[0])],), captions=texts)
