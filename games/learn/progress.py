"""What is kept of a learner's answers: a log of each lesson, and a summary that a teacher's report can read quickly."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.core.languages import ENGLISH
from games.learn import path
from games.learn.memory import Answer, Memory
from games.learn.state import LIST, PATH, QUESTIONS, Item, Lesson
from games.learn.word_lists import LessonList, item_of

RECENT = 50  # answers by which a learner is judged
STRUGGLING = 60  # per cent
MOST_HARD = 100


class LessonLog(Struct, frozen=True):
    lesson: str
    level: str
    language: str
    answers: tuple[Answer, ...] = ()
    title: str = ""  # of a list

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)


class Summary(Struct, frozen=True, omit_defaults=True):
    account: str = ""  # the name of the account's owner
    lessons: int = 0
    last_at: float = 0
    recent: str = ""  # a 1 or a 0 for each of the latest answers
    hard: tuple[tuple[Item, int, int], ...] = ()  # missed and not yet known: with the misses, and the times asked
    stage: int = 0  # the index on the path, in `language`
    language: str = ENGLISH

    @property
    def share(self) -> int | None:
        """The percentage right at the first try, lately."""
        return round(100 * self.recent.count("1") / len(self.recent)) if self.recent else None

    @property
    def is_struggling(self) -> bool:
        return self.share is not None and self.share < STRUGGLING


class LearnerProgress(Struct, frozen=True):
    """A learner, as a report shows them."""

    reference: str  # for an address or an option's value
    nickname: str  # empty for the account's owner
    summary: Summary
    also: tuple[str, ...] = ()  # the references of the same learner on other accounts
    lists: frozenset[str] = frozenset()  # see `Learner.lists`
    is_teacher: bool = False
    shows_account: bool = False  # where a nickname alone might not say who is meant

    @property
    def references(self) -> tuple[str, ...]:
        return self.reference, *self.also

    @property
    def name(self) -> str:
        return self.nickname or self.summary.account

    @property
    def full_name(self) -> str:
        return f"{self.nickname} ({self.summary.account})" if self.shows_account else self.name

    @property
    def need(self) -> tuple[bool, int, str]:
        """Sorts those who struggle first, and those who have not begun last."""
        share = self.summary.share
        return share is None, share or 0, self.name.casefold()

    def is_given(self, word_list: LessonList) -> bool:
        return not word_list.for_some or word_list.id in self.lists


class ListProgress(Struct, frozen=True):
    """An assigned list, and how many of its entries each of its learners has done."""

    word_list: LessonList
    learners: Sequence[tuple[LearnerProgress, int]]


def new_log(lesson: Lesson) -> LessonLog:
    return LessonLog(lesson.name, lesson.level, lesson.language, title=lesson.title if lesson.name == LIST else "")


def after(summary: Summary, memory: Memory, log: LessonLog, new: int) -> tuple[Summary, Memory]:
    """Take in the last `new` answers of a lesson."""
    answers = log.answers[-new:]
    has_passed = len(log.answers) == QUESTIONS and log.score >= path.PASS_MARK
    passed = path.PASSES.get((log.lesson, log.level), ()) if has_passed else ()
    memory = path.with_stars(memory.after(answers), log.language, passed)
    summary = replace(
        summary,
        lessons=summary.lessons + (new == len(log.answers)),
        last_at=answers[-1].at,
        recent=(summary.recent + "".join(str(int(answer.right)) for answer in answers))[-RECENT:],
        hard=_hard(summary, memory, answers),
    )
    if log.lesson == PATH or log.language == summary.language or not summary.stage:
        summary = replace(summary, stage=path.position(memory, log.language), language=log.language)
    return summary, memory


def done_items(word_list: LessonList, logs: Iterable[LessonLog]) -> set[Item]:
    """The entries that were right at a first try, in any lesson, since the list was assigned."""
    languages = defaultdict[str, set[str]](set)  # by topic
    for log in logs:
        for item, right, at in log.answers:
            if right and at >= word_list.assigned_at:
                languages[item.topic].add(log.language)
    return {
        item
        for entry in word_list.entries
        if (right_in := languages.get((item := item_of(entry)).topic))
        and (entry.kind == "sentence" or right_in & {word_list.language, entry.language})
    }


def joined(summaries: Sequence[Summary]) -> Summary:
    """That of one learner who has used several accounts."""
    in_order = sorted(summaries, key=lambda summary: summary.last_at)
    hard = {entry[0].topic: entry for summary in in_order for entry in summary.hard}
    return replace(
        in_order[-1],
        lessons=sum(summary.lessons for summary in in_order),
        recent="".join(summary.recent for summary in in_order)[-RECENT:],
        hard=tuple(sorted(hard.values(), key=lambda entry: -entry[1])),
    )


def replayed(account: str, logs: Iterable[LessonLog]) -> tuple[Summary, dict[str, Memory]]:
    """A learner's summary, and their memory in each language, from all their lessons."""
    summary = Summary(account)
    memories: dict[str, Memory] = {}
    for log in sorted(logs, key=lambda log: log.answers[0].at):
        summary, memories[log.language] = after(summary, memories.get(log.language, Memory()), log, len(log.answers))
    return summary, memories


def _hard(summary: Summary, memory: Memory, answers: Sequence[Answer]) -> tuple[tuple[Item, int, int], ...]:
    hard = {entry[0].topic: entry for entry in summary.hard}
    for item, right, _ in answers:
        tally = memory.of(item).tally
        was_hard = hard.pop(item.topic, None)
        if not tally.is_known and (was_hard or not right):
            missed = was_hard[0] if was_hard and right else item  # in the way that it was asked when it was missed
            hard = {item.topic: (missed, tally.missed, tally.asked), **hard}
    return tuple(sorted(hard.values(), key=lambda entry: -entry[1])[:MOST_HARD])


def hard_for_class(learners: Iterable[LearnerProgress]) -> list[tuple[Item, int]]:
    """The items that several learners find hard, with how many do, commonest first."""
    hard = [item for learner in learners for item, _, _ in learner.summary.hard]
    by_topic = {item.topic: item for item in hard}
    counts = Counter(item.topic for item in hard).most_common()
    return [(by_topic[topic], many) for topic, many in counts if many > 1]


def percentage(logs: Sequence[LessonLog]) -> int:
    return round(100 * sum(log.score for log in logs) / sum(len(log.answers) for log in logs))
