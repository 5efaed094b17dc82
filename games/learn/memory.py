"""What a learner remembers, and so what to ask next. The spacing is FSRS's."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

import fsrs
from msgspec import Struct
from msgspec.structs import replace

from games.learn.state import QUESTIONS, Item, Tally

SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)
MOST_MISSED = 4  # in one lesson, so that it is never all hard going
MOST_REVIEWS = 6  # likewise, with the missed ones
MOST_TOPICS = 5000  # beyond this, those that were asked longest ago are dropped
RECENT_ANSWERS = 20


class Answer(NamedTuple):
    item: Item
    right: bool  # at the first try
    at: float


class Recall(Struct, frozen=True, array_like=True):
    """One topic's history. The last four fields are those of an `fsrs.Card`."""

    tally: Tally = Tally()
    asked_at: float = 0
    due_at: float = 0
    state: int = fsrs.State.Learning.value
    step: int | None = None
    stability: float | None = None
    difficulty: float | None = None

    def after(self, answer: Answer) -> "Recall":
        now = datetime.fromtimestamp(max(answer.at, self.asked_at), UTC)
        last = datetime.fromtimestamp(self.asked_at, UTC) if self.tally.asked else None
        card = fsrs.Card(0, fsrs.State(self.state), self.step, self.stability, self.difficulty, now, last)
        card, _ = SCHEDULER.review_card(card, fsrs.Rating.Good if answer.right else fsrs.Rating.Again, now)
        return Recall(
            tally=self.tally.after(right=answer.right),
            asked_at=now.timestamp(),
            due_at=card.due.timestamp(),
            state=card.state.value,
            step=card.step,
            stability=card.stability,
            difficulty=card.difficulty,
        )


UNMET = Recall()


class Memory(Struct, frozen=True, omit_defaults=True):
    """One learner's progress in one language."""

    recalls: dict[str, Recall] = {}  # by topic; the one that was asked last is last
    stars: dict[str, int] = {}  # by stage of the path
    recent: tuple[bool, ...] = ()  # the latest answers

    def of(self, item: Item) -> Recall:
        return self.recalls.get(item.topic, UNMET)

    def after(self, answers: Sequence[Answer]) -> "Memory":
        recalls = dict(self.recalls)
        for answer in answers:
            recalls[answer.item.topic] = recalls.pop(answer.item.topic, UNMET).after(answer)
        for topic in list(islice(recalls, max(0, len(recalls) - MOST_TOPICS))):
            del recalls[topic]
        recent = (*self.recent, *(answer.right for answer in answers))
        return replace(self, recalls=recalls, recent=recent[-RECENT_ANSWERS:])


class Chooser(NamedTuple):
    """Picks items for one learner, at one time."""

    memory: Memory
    now: float
    rng: Random

    def reviews(self, items: Iterable[Item]) -> list[Item]:
        """Those that were missed last time, and then those that are about to be forgotten."""
        met = {item: recall for item in items if (recall := self.memory.of(item)) is not UNMET}
        missed = [item for item, recall in met.items() if not recall.tally.run]
        due = [item for item, recall in met.items() if recall.tally.run and recall.due_at <= self.now]
        missed.sort(key=lambda item: -met[item].asked_at)
        due.sort(key=lambda item: met[item].due_at)
        return [*missed[:MOST_MISSED], *due][:MOST_REVIEWS]

    def soonest_due(self, items: Sequence[Item]) -> list[Item]:
        """Those that were never asked come first. Ties fall at random."""
        return sorted(self.shuffled(items), key=lambda item: self.memory.of(item).due_at)

    def choose(self, pools: Sequence[Sequence[Item]], new: Sequence[Item] = ()) -> list[Item]:
        """A lesson's items, led by the `new` ones. The pools take turns, so that each sort of question comes up."""
        reviews = self.reviews(chain(*pools))
        leading = new[: QUESTIONS - len(reviews)]
        in_turn = chain(*zip_longest(*map(self.soonest_due, pools)))
        by_text: dict[str, Item] = {}  # no answer comes twice
        for item in filter(None, chain(leading, reviews, in_turn)):
            by_text.setdefault(item.text, item)
        return [*leading, *self.shuffled(list(by_text.values())[len(leading) : QUESTIONS])]

    def fill(self, items: Sequence[Item], repeated: Sequence[Item]) -> list[Item]:
        """Make `items` up to a whole lesson with rounds of `repeated`. If it can, none comes twice in a row."""
        filled = list(items)
        while len(filled) < QUESTIONS:
            others = [item for item in repeated if item not in filled[-1:]] or repeated
            filled.append(min(self.shuffled(others), key=filled.count))
        return filled

    def with_times_asked(self, items: Sequence[Item]) -> list[tuple[Item, int]]:
        """Each of a lesson's items, and how often it will have been asked when its turn comes."""
        return [(item, self.memory.of(item).tally.asked + items[:at].count(item)) for at, item in enumerate(items)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return self.rng.sample(items, len(items))
