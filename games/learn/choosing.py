"""Which items a lesson asks: the teacher's new ones, then those last missed, then those longest unseen."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from random import Random

from games.learn.state import QUESTIONS, Item, Report

MOST_MISSED = 4  # so that a lesson is never all hard going


class Memory:
    """What a learner has met, from their reports, newest first."""

    def __init__(self, reports: Sequence[Report] = ()) -> None:
        self.lessons_ago: dict[Item, int] = {}
        self.missed: list[Item] = []  # when last met; the latest first
        for age, report in enumerate(reports):
            for item, right in report.answers:
                if item not in self.lessons_ago:
                    self.lessons_ago[item] = age
                    self.missed += [] if right else [item]

    def choose(self, pools: Sequence[Sequence[Item]], rng: Random, new: Sequence[Item] = ()) -> list[Item]:
        """A lesson's items, led by the `new` ones. The pools take turns, so that each sort of question comes up."""
        offered = set(chain(*pools))
        missed = [item for item in self.missed if item in offered][:MOST_MISSED]
        leading = new[: QUESTIONS - len(missed)]
        in_turn = chain(*zip_longest(*(self._stalest_first(pool, rng) for pool in pools)))
        by_text: dict[str, Item] = {}  # no answer comes twice
        for item in filter(None, chain(leading, missed, in_turn)):
            by_text.setdefault(item.text, item)
        rest = list(by_text.values())[len(leading) : QUESTIONS]
        return [*leading, *rng.sample(rest, len(rest))]

    def unmet(self, items: Sequence[Item]) -> list[Item]:
        return [item for item in items if item not in self.lessons_ago]

    def _stalest_first(self, pool: Sequence[Item], rng: Random) -> list[Item]:
        shuffled = rng.sample(pool, len(pool))
        return sorted(shuffled, key=lambda item: -self.lessons_ago.get(item, float("inf")))
