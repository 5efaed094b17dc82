"""The words of a teacher's reports: who needs help, with what, and who has done a list."""

from collections.abc import Iterator, Mapping, Sequence

from games.core import Message, PlayerName, Text, TextList
from games.core.folding import shorten
from games.learn import path_map
from games.learn.lessons import title
from games.learn.progress import (
    RECENT,
    STRUGGLING,
    LearnerProgress,
    LessonLog,
    ListProgress,
    done_items,
    hard_for_class,
    percentage,
)
from games.learn.state import Item
from games.learn.word_lists import LessonList

HARD_SHOWN, MISSED_SHOWN, NAMES_SHOWN, LISTS_SHOWN = 6, 8, 20, 3
LESSONS_JUDGED = 5


def of_class(learners: Sequence[LearnerProgress], assigned: Sequence[ListProgress]) -> Iterator[Message]:
    """The `learners` come with those who struggle first."""
    yield Text("learn-report.class", count=len(learners))
    if struggling := [PlayerName(learner.name) for learner in learners if learner.summary.is_struggling]:
        yield Text("learn-report.need-help", names=TextList.at_most(5, struggling))
    elif any(learner.summary.lessons for learner in learners):
        yield Text("learn-report.all-well", share=STRUGGLING)
    if hard := hard_for_class(learners):
        items = tuple(Text("learn-report.hard-item", item=_short(item), count=count) for item, count in hard)
        yield Text("learn-report.class-hard", items=TextList.at_most(HARD_SHOWN, items))
    yield from map(assignment_line, assigned)
    yield Text("learn-report.key", recent=RECENT)


def summary_line(learner: LearnerProgress) -> Text:
    summary = learner.summary
    name: Message = PlayerName(learner.name)
    if learner.shows_account:
        name = Text("learn-report.on-account", name=name, account=summary.account)
    if summary.share is None:
        return Text("learn-report.not-begun", name=name)
    last = Text("learn-report.when", at=str(round(summary.last_at)))
    line = Text("learn-report.summary", name=name, share=summary.share, count=summary.lessons, last=last)
    hard = TextList.at_most(3, [_short(item) for item, _, _ in summary.hard])
    return Text("learn-report.with-hard", line=line, items=hard) if summary.hard else line


def of_learner(
    learner: LearnerProgress, logs: Sequence[LessonLog], titles: Mapping[str, Message], assigned: Sequence[LessonList]
) -> Iterator[Message]:
    summary = learner.summary
    yield Text("learn-report.path", stage=path_map.stage_name(summary.stage, summary.language))
    for word_list in assigned[:LISTS_SHOWN]:
        done = len(done_items(word_list, logs))
        yield Text("learn-report.list-share", list=word_list.name, done=done, size=len(word_list.entries))
    by_lesson: dict[str, list[LessonLog]] = {}
    for log in logs:
        by_lesson.setdefault(log.lesson, []).append(log)
    shares = (
        Text("learn-report.share", lesson=titles.get(lesson) or title(lesson), share=percentage(own[-LESSONS_JUDGED:]))
        for lesson, own in by_lesson.items()
    )
    yield TextList(tuple(shares), " · ")
    yield Text("learn-report.hard" if summary.hard else "learn-report.nothing-hard")
    for item, missed, asked in summary.hard[:MISSED_SHOWN]:
        skill = Text(f"learn-skill.{item.kind}")
        yield Text("learn-report.missed", item=item.text, skill=skill, times=missed, asked=asked)
    if len(summary.hard) > MISSED_SHOWN:
        yield Text("learn-report.more-missed", count=len(summary.hard) - MISSED_SHOWN)


def list_line(word_list: LessonList) -> Text:
    line = Text("learn-report.list", list=word_list.name, count=len(word_list.entries))
    return Text("learn-assigned", list=line, due=str(word_list.due)) if word_list.due else line


def assignment_line(progress: ListProgress) -> Text:
    word_list, count = progress.word_list, len(progress.learners)
    done = sum(done == len(word_list.entries) for _, done in progress.learners)
    return Text("learn-report.assigned", list=word_list.name, due=str(word_list.due), done=done, count=count)


def of_assignment(progress: ListProgress) -> Iterator[Message]:
    """Who has done a list, who has begun it, and who has not."""
    size = len(progress.word_list.entries)
    groups: dict[str, list[Message]] = {"done": [], "begun": [], "waiting": []}
    for learner, done in sorted(progress.learners, key=lambda pair: pair[0].name.casefold()):
        if done and done == size:
            groups["done"].append(learner.name)
        elif done:
            groups["begun"].append(f"{learner.name} ({done}/{size})")
        else:
            groups["waiting"].append(learner.name)
    for group, names in groups.items():
        if names:
            yield Text(f"learn-report.{group}", count=len(names), names=TextList.at_most(NAMES_SHOWN, names))


def _short(item: Item) -> str:
    return shorten(item.text, 24)
