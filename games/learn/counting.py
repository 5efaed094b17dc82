"""How many, what comes next, and put in order."""

from itertools import accumulate
from random import Random

from games.core.folding import fold
from games.core.languages import LANGUAGES
from games.learn.memory import Chooser
from games.learn.state import CHOICES, Item, Question, Scene

HIGHEST = {"easy": 10, "hard": 20}
LOWEST = {"easy": 1, "hard": 6}
GAPS = {"easy": ((1, 1), (1, 2), (2, 3), (3, 1)), "hard": ((1, 1, 1), (2, 1, 3), (1, 3, 2), (3, 2, 4))}
RUN = 3  # numbers shown before the gap
COUNTERS = "🍎🐟🦆🎈🚗🐞⭐🍓🐸🍪🦋⚽"  # each is plainly one thing


def read_number(typed: str, language: str) -> str | None:
    """A number in digits, from digits or from its name."""
    if typed.isdecimal() and len(typed) <= 2:
        return str(int(typed))
    names = [fold(name) for name in LANGUAGES[language].numbers]
    return str(names.index(typed) + 1) if typed in names else None


def questions(level: str, chooser: Chooser) -> list[Question]:
    numbers = range(LOWEST[level], HIGHEST[level] + 1)
    runs = (list(accumulate(gaps, initial=first)) for first in numbers for gaps in GAPS[level])
    pools = [
        [Item("count", str(number)) for number in numbers],
        [Item("next", str(number)) for number in numbers if number > 2],
        [Item("order", " ".join(map(str, run))) for run in runs if run[-1] in numbers],
    ]
    return [question(item, HIGHEST[level], chooser.rng) for item in chooser.choose(pools)]


def question(item: Item, highest: int, rng: Random) -> Question:
    answer = choices = tuple(item.text.split())
    if item.kind == "order":
        while choices == answer:
            choices = tuple(rng.sample(answer, len(answer)))
        return Question(item, choices, answer)
    number = int(item.text)
    run = range(max(1, number - RUN), number) if item.kind == "next" else range(0)
    # Neighbours, with the answer at any place among them. None is in the run, or the answer would be the only new one.
    unseen = [other for other in range(1, highest + 1) if other not in run]
    at = unseen.index(number)
    first = rng.randint(max(0, at - CHOICES + 1), min(at, len(unseen) - CHOICES))
    choices = tuple(map(str, rng.sample(unseen[first : first + CHOICES], CHOICES)))
    if item.kind == "count":
        return Question(item, choices, answer, scene=Scene((rng.choice(COUNTERS),) * number))
    return Question(item, choices, answer, (*map(str, run), ""))
