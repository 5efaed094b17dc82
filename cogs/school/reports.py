"""`/teacher progress`: the class, one learner, and their spreadsheets."""

from collections.abc import Callable, Iterator
from functools import partial

from bot.chat.responder import Responder
from bot.play.custom_ids import parse_id
from bot.play.times import relative_time
from bot.play.workers import WorkerPool
from bot.store import Key
from cogs.school.register import Register
from cogs.school.syllabus import Syllabus
from games.core import Button, Download, Menu, Message, Picture, PlayerName, Refusal, Screen, Text, TextList, Translate
from games.core.drawing import Card
from games.core.drawing.colours import SLATE
from games.learn import charts
from games.learn.progress import RECENT, Progress, percentage, skill, spreadsheet

PAGE = 10
MOST_MISSED = 8


def reference(key: Key) -> str:
    """A learner, in an address or as an option's value."""
    return f"{key.user}:{key.name}"


def full_name(learner: Progress) -> Message:
    return (
        Text("teacher-on-account", name=learner.nickname, account=learner.account) if learner.nickname else learner.name
    )


class Reports:
    def __init__(self, register: Register, syllabus: Syllabus, workers: WorkerPool) -> None:
        self._register, self._syllabus, self._workers = register, syllabus, workers

    async def of_class(self, responder: Responder, page: str = "0") -> None:
        everyone = list((await self._register.progress(responder.caller)).items())
        if not everyone:
            raise Refusal(Text("teacher-no-learners"))
        pages = -(-len(everyone) // PAGE)
        at = min(parse_id(page), pages - 1)
        shown = dict(everyone[at * PAGE : (at + 1) * PAGE])
        status = responder.translator.plain(Text("teacher-page", page=at + 1, pages=pages)) if pages > 1 else ""
        turning = [
            Button(Text("teacher-previous"), f"teacher:class:{at - 1}", enabled=at > 0),
            Button(Text("teacher-next"), f"teacher:class:{at + 1}", enabled=at < pages - 1),
        ]
        closer = [Button(full_name(one), f"teacher:learner:{reference(key)}") for key, one in shown.items()]
        table = partial(charts.table, list(shown.values()), status)
        screen = Screen(
            [Text("teacher-class", count=len(everyone), recent=RECENT)],
            await self._picture(responder, Text("teacher-class-alt"), table),
            [_summary(one) for one in shown.values()],
            rows=[
                Menu(Text("teacher-look-closer"), closer),
                [*(turning if pages > 1 else []), Button(Text("teacher-download"), "teacher:csv:")],
            ],
            accent=SLATE,
        )
        await responder.edit_or_send_private(screen)

    async def of_learner(self, responder: Responder, who: str) -> None:
        key, learner = await self._find(responder, who)
        server = responder.caller.server
        level = await self._register.level_set_for(server, await self._register.find(*key))
        lines = [_summary(learner), Text("teacher-level-is", level=Text(f"learn-level-{level or 'own'}"))]
        back = Button(Text("teacher-whole-class"), "teacher:class:0")
        if not learner.lessons:
            await responder.edit_or_send_private(Screen(lines, rows=[[back]], accent=SLATE))
            return
        shares = ", ".join(f"{percentage([taken])}%" for taken in learner.lessons[-charts.CHARTED :])
        screen = Screen(
            lines,
            await self._picture(
                responder, Text("teacher-chart-alt", shares=shares), partial(charts.over_time, learner)
            ),
            [*_by_lesson(learner, await self._syllabus.titles(server)), *_missed(learner)],
            rows=[[back, Button(Text("teacher-download"), f"teacher:csv:{who}")]],
            accent=SLATE,
        )
        await responder.edit_or_send_private(screen)

    async def download(self, responder: Responder, who: str) -> None:
        """One learner's answers or, with nobody named, the class's."""
        if who:
            learners = [(await self._find(responder, who))[1]]
        else:
            learners = list((await self._register.progress(responder.caller)).values())
        content = await self._workers.run(
            responder.caller.user, lambda: spreadsheet(learners, responder.translator.plain)
        )
        await responder.send_private(
            Screen([Text("teacher-csv")], download=Download("progress.csv", content), accent=SLATE)
        )

    async def _find(self, responder: Responder, who: str) -> tuple[Key, Progress]:
        user, _, name = who.partition(":")
        key = Key(responder.caller.server, parse_id(user), name)
        if learner := (await self._register.progress(responder.caller, key.user)).get(key):
            return key, learner
        raise Refusal(Text("teacher-learner-unknown"))

    async def _picture(self, responder: Responder, alt: Message, draw: Callable[[Translate], Card]) -> Picture:
        card = await self._workers.run(responder.caller.user, lambda: draw(responder.translator.plain))
        return Picture(alt, lambda _: card)


def _summary(learner: Progress) -> Text:
    name: Message = PlayerName(learner.name)
    if learner.nickname:
        name = Text("teacher-on-account", name=name, account=learner.account)
    if learner.recent is None:
        return Text("teacher-not-begun", name=name)
    last = relative_time(learner.lessons[-1].at)
    return Text("teacher-summary", name=name, share=learner.recent, count=len(learner.lessons), last=last)


def _by_lesson(learner: Progress, titles: dict[str, Message]) -> Iterator[Message]:
    shares = (
        Text("teacher-lesson-share", lesson=title, share=percentage(taken[-RECENT:]))
        for lesson, title in titles.items()
        if (taken := [one for one in learner.lessons if one.report.lesson == lesson])
    )
    yield TextList(tuple(shares), " · ")


def _missed(learner: Progress) -> Iterator[Message]:
    missed = learner.most_missed(MOST_MISSED)
    yield Text("teacher-most-missed" if missed else "teacher-none-missed")
    for item, times, asked in missed:
        yield Text("teacher-missed", item=item.text, skill=skill(item), times=times, asked=asked)
