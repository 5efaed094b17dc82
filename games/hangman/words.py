"""The words that Parlour chooses from."""

from collections.abc import Sequence
from functools import cache
from random import Random

from games.core import Text, Words
from games.core.languages import Language, nouns
from games.hangman.letters import read_secret
from games.hangman.state import DIFFICULTIES, Puzzle


def category_name(category: str) -> Words:
    return Text(f"hangman-category-{category}")


@cache
def _all(language: Language) -> list[Puzzle]:
    return [
        Puzzle(read_secret(noun.word, language.alphabet), language.alphabet, DIFFICULTIES[n % 3], noun.category)
        for n, noun in enumerate(nouns(language.code))
        if noun.category in ("animals", "food")
    ]


def categories(language: Language) -> list[str]:
    return sorted({puzzle.category for puzzle in _all(language)})


def puzzles(language: Language, difficulty: str, category: str | None) -> list[Puzzle]:
    return [p for p in _all(language) if p.difficulty == difficulty and category in (None, p.category)]


def freshest(puzzles: Sequence[Puzzle], recent: Sequence[str], rng: Random) -> Puzzle:
    """A puzzle whose word is not among the `recent`; or, if all are, one from the half that was played longest ago."""
    age = {word: order for order, word in enumerate(recent)}
    unplayed = [puzzle for puzzle in puzzles if puzzle.word not in age]
    return rng.choice(unplayed or sorted(puzzles, key=lambda puzzle: age[puzzle.word])[: len(puzzles) // 2 + 1])
