"""The lessons that are made from a list, and assigning one."""

import re
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from datetime import date, timedelta
from itertools import cycle, islice
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.core import Refusal, Text
from games.core.folding import fold, tidy
from games.core.lists import WordList
from games.core.lists.model import NAME_LIMIT, list_id
from games.learn import meanings, sentences, spelling, words
from games.learn.entries import LessonEntry, lesson_entries
from games.learn.memory import Chooser
from games.learn.state import QUESTIONS, Item, Kind, ListGoal, Question
from games.learn.vocabulary import Word, built_in

USUAL_TIME, LONGEST_TIME = timedelta(days=7), timedelta(days=366)  # until a list is due
GRACE = timedelta(days=7)  # for which a list stays assigned after it was due
MOST_REVIEWS = 3  # of words that are done, while others are not


class Assignment(Struct, frozen=True):
    due: date
    assigned_at: float  # answers count from then on
    for_some: bool = False  # each of whom has it in `Learner.lists`
    is_withdrawn: bool = False

    def is_current(self, today: date) -> bool:
        return today <= self.due + GRACE


class LessonList(Struct, frozen=True):
    """A list as the lessons use it."""

    name: str
    language: str
    entries: Sequence[LessonEntry] = ()
    due: date | None = None  # if it is assigned
    assigned_at: float = 0
    for_some: bool = False

    @classmethod
    def of(cls, word_list: WordList, assignment: Assignment | None) -> "LessonList":
        """An assignment does not pass from a list that was removed to a new one of the same name."""
        unassigned = cls(word_list.name, word_list.language, lesson_entries(word_list))
        if assignment is None or assignment.is_withdrawn or assignment.assigned_at < word_list.made_at:
            return unassigned
        return replace(unassigned, due=assignment.due, assigned_at=assignment.assigned_at, for_some=assignment.for_some)

    @property
    def id(self) -> str:
        return list_id(self.name)


def read_name(typed: str) -> str:
    name = tidy(typed)
    if not any(map(str.isalnum, name)) or len(name) > NAME_LIMIT:
        raise Refusal(Text("learn-bad-list-name", limit=NAME_LIMIT))
    return name


def read_due(typed: str, today: date, days_by_name: Mapping[str, int]) -> date:
    """A date with the year first, a number of days, or a name for one. Other ways to write a date could be misread."""
    text = tidy(typed)
    due = None if text else today + USUAL_TIME
    if named := [days for name, days in days_by_name.items() if fold(name) == fold(text)]:
        due = today + timedelta(named[0])
    elif re.fullmatch(r"[0-9]{1,3}", text):
        due = today + timedelta(int(text))
    elif parts := re.match(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})\b", text):
        with suppress(ValueError):
            due = date(*map(int, parts.groups()))
    if due is None or not today <= due <= today + LONGEST_TIME:
        raise Refusal(Text("learn-bad-due", example=(today + USUAL_TIME).isoformat()))
    return due


def questions(
    entries: Sequence[LessonEntry], language: str, other_language: str, chooser: Chooser, done_items: Set[Item]
) -> list[Question]:
    """Reviews, and then the first entries that are not done. New ones are shown first."""
    by_item = _by_item(entries)
    memory = chooser.memory
    pending = [item for item in by_item if item not in done_items]
    missed = [item for item in chooser.reviews(pending) if not memory.of(item).tally.run]
    done = [item for item in by_item if item in done_items]
    reviews = chooser.reviews(done)[: MOST_REVIEWS if pending else None]
    wanted = dict.fromkeys([*missed, *reviews, *pending[:QUESTIONS], *chooser.soonest_due(done)[:QUESTIONS]])
    items = chooser.shuffled(list(wanted)[:QUESTIONS])
    items = chooser.fill(items, items)
    own = list(by_item.values())
    asked = []
    for item, times_asked in chooser.with_times_asked(items):
        question = _question(item.kind, by_item[item], times_asked, own, language, other_language, chooser.rng)
        asked.append(replace(question, is_new=not times_asked))
    return asked


def goal(word_list: LessonList, asked: Sequence[Question], done_items: Set[Item]) -> ListGoal:
    done = {item.topic for item in done_items}
    pending = dict.fromkeys(question.item.topic for question in asked if question.item.topic not in done)
    return ListGoal(word_list.id, len(word_list.entries), len(done), tuple(pending))


def quiz(entries: Sequence[LessonEntry], language: str, rng: Random) -> list[Question]:
    """Ten entries at random. Those of a shorter list come round again."""
    by_item = _by_item(entries)
    own = list(by_item.values())
    return [
        _question(item.kind, by_item[item], rng.randrange(2), own, language, language, rng)
        for item in islice(cycle(rng.sample(list(by_item), min(QUESTIONS, len(by_item)))), QUESTIONS)
    ]


def item_of(entry: LessonEntry) -> Item:
    return Item("meaning" if entry.meaning else entry.kind, entry.text)


def _by_item(entries: Sequence[LessonEntry]) -> dict[Item, Word]:
    return {item_of(entry): entry for entry in entries}


def _question(
    kind: Kind, word: Word, times_asked: int, own: Sequence[Word], language: str, other_language: str, rng: Random
) -> Question:
    """Each time that an entry comes, it is asked in the next of its ways."""
    if kind == "sentence":
        return sentences.own_question(word, own, language, rng)
    if kind == "meaning":
        way: Kind = "term" if times_asked % 2 else "meaning"
        return meanings.question(way, word, own, built_in(language, other_language), rng)
    ways: tuple[Kind, ...] = ("picture", "word", "spell") if word.art else ("word", "spell")
    way = ways[times_asked % len(ways)]
    if way == "spell" and spelling.can_be_spelt(word):
        return spelling.question(word, language, rng)
    stock = [other for other in built_in(language) if other.level == word.level]
    return words.question(way, word, own, stock, language, rng)
