"""`/teacher progress`: the class, one learner, and their spreadsheets."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.chat.router import number
from bot.chat.visit import Visit
from bot.play.sitting import moment
from bot.play.workshop import Workshop
from bot.store import Key
from cogs.school.register import Register
from cogs.school.syllabus import Syllabus
from games.core import Button, Download, Menu, Picture, Refusal, Say, Screen, Series, Text, Who, Words
from games.core.drawing import Card
from games.core.drawing.colours import SLATE
from games.learn import charts
from games.learn.progress import RECENT, Progress, percentage, skill, spreadsheet

PAGE = 10
MOST_MISSED = 8


def reference(key: Key) -> str:
    """A learner, in an address or as an option's value."""
    return f"{key.user}:{key.name}"


def full_name(learner: Progress) -> Words:
    return (
        Text("teacher-on-account", name=learner.nickname, account=learner.account) if learner.nickname else learner.name
    )


class Reports:
    def __init__(self, register: Register, syllabus: Syllabus, workshop: Workshop) -> None:
        self._register, self._syllabus, self._workshop = register, syllabus, workshop

    async def of_class(self, visit: Visit, page: str = "0") -> None:
        everyone = list((await self._register.progress(visit.caller)).items())
        if not everyone:
            raise Refusal(Text("teacher-no-learners"))
        pages = -(-len(everyone) // PAGE)
        at = min(number(page), pages - 1)
        shown = dict(everyone[at * PAGE : (at + 1) * PAGE])
        status = visit.voice.plain(Text("teacher-page", page=at + 1, pages=pages)) if pages > 1 else ""
        turning = [
            Button(Text("teacher-previous"), f"teacher:class:{at - 1}", enabled=at > 0),
            Button(Text("teacher-next"), f"teacher:class:{at + 1}", enabled=at < pages - 1),
        ]
        closer = [Button(full_name(one), f"teacher:learner:{reference(key)}") for key, one in shown.items()]
        table = partial(charts.table, list(shown.values()), status)
        screen = Screen(
            [Text("teacher-class", count=len(everyone), recent=RECENT)],
            await self._picture(visit, Text("teacher-class-alt"), table),
            [_summary(one) for one in shown.values()],
            rows=[
                Menu(Text("teacher-look-closer"), closer),
                [*(turning if pages > 1 else []), Button(Text("teacher-download"), "teacher:csv:")],
            ],
            accent=SLATE,
        )
        await visit.turn_to(screen)

    async def of_learner(self, visit: Visit, who: str) -> None:
        key, learner = await self._find(visit, who)
        server = visit.caller.server
        level = await self._register.level_set_for(server, await self._register.find(*key))
        lines = [_summary(learner), Text("teacher-level-is", level=Text(f"learn-level-{level or 'own'}"))]
        back = Button(Text("teacher-whole-class"), "teacher:class:0")
        if not learner.lessons:
            await visit.turn_to(Screen(lines, rows=[[back]], accent=SLATE))
            return
        shares = ", ".join(f"{percentage([taken])}%" for taken in learner.lessons[-charts.CHARTED :])
        screen = Screen(
            lines,
            await self._picture(visit, Text("teacher-chart-alt", shares=shares), partial(charts.over_time, learner)),
            [*_by_lesson(learner, await self._syllabus.titles(server)), *_missed(learner)],
            rows=[[back, Button(Text("teacher-download"), f"teacher:csv:{who}")]],
            accent=SLATE,
        )
        await visit.turn_to(screen)

    async def download(self, visit: Visit, who: str) -> None:
        """One learner's answers or, with nobody named, the class's."""
        if who:
            learners = [(await self._find(visit, who))[1]]
        else:
            learners = list((await self._register.progress(visit.caller)).values())
        content = await self._workshop.run(visit.caller.user, lambda: spreadsheet(learners, visit.voice.plain))
        await visit.tell(Screen([Text("teacher-csv")], download=Download("progress.csv", content), accent=SLATE))

    async def _find(self, visit: Visit, who: str) -> tuple[Key, Progress]:
        user, _, name = who.partition(":")
        key = Key(visit.caller.server, number(user), name)
        if learner := (await self._register.progress(visit.caller, key.user)).get(key):
            return key, learner
        raise Refusal(Text("teacher-learner-unknown"))

    async def _picture(self, visit: Visit, alt: Words, draw: Callable[[Say], Card]) -> Picture:
        card = await self._workshop.run(visit.caller.user, lambda: draw(visit.voice.plain))
        return Picture(alt, lambda _: card)


def _summary(learner: Progress) -> Text:
    name: Words = Who(learner.name)
    if learner.nickname:
        name = Text("teacher-on-account", name=name, account=learner.account)
    if learner.recent is None:
        return Text("teacher-not-begun", name=name)
    last = moment(learner.lessons[-1].at)
    return Text("teacher-summary", name=name, share=learner.recent, count=len(learner.lessons), last=last)


def _by_lesson(learner: Progress, titles: dict[str, Words]) -> Iterator[Words]:
    shares = (
        Text("teacher-lesson-share", lesson=title, share=percentage(taken[-RECENT:]))
        for lesson, title in titles.items()
        if (taken := [one for one in learner.lessons if one.report.lesson == lesson])
    )
    yield Series(tuple(shares), " · ")


def _missed(learner: Progress) -> Iterator[Words]:
    missed = learner.most_missed(MOST_MISSED)
    yield Text("teacher-most-missed" if missed else "teacher-none-missed")
    for item, times, asked in missed:
        yield Text("teacher-missed", item=item.text, skill=skill(item), times=times, asked=asked)
