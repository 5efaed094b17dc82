"""What a teacher is shown: the class, one learner, the lists, and the spreadsheets."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.chat.responder import Responder
from bot.play.workers import WorkerPool
from cogs.lessons.content import ContentStore
from cogs.lessons.learners import LearnerStore
from cogs.lessons.register import Register, key_of
from games.core import Button, Menu, Message, Picture, Refusal, Row, Screen, Text, TextList, Translate
from games.core.drawing import Card
from games.core.drawing.colours import SLATE
from games.core.folding import shorten
from games.core.screen import MENU_LIMIT
from games.learn import charts, reports, spreadsheet
from games.learn.progress import LearnerProgress, percentage

PAGE = 10
WORDS_SHOWN = 15


class Reports:
    def __init__(self, learners: LearnerStore, content: ContentStore, register: Register, workers: WorkerPool) -> None:
        self._learners = learners
        self._content = content
        self._register = register
        self._workers = workers

    async def of_class(self, responder: Responder, page: int = 0) -> None:
        everyone = await self._register.everyone(responder.caller)
        if not everyone:
            raise Refusal(Text("teacher-no-learners"))
        pages = -(-len(everyone) // PAGE)
        at = min(page, pages - 1)
        shown = everyone[at * PAGE : (at + 1) * PAGE]
        status = ""
        buttons = [Button(Text("teacher-download"), "teacher:csv:")]
        if pages > 1:
            status = responder.translator.plain(Text("teacher-page", page=at + 1, pages=pages))
            buttons[:0] = [
                Button(Text("teacher-previous"), f"teacher:class:{at - 1}", enabled=at > 0),
                Button(Text("teacher-next"), f"teacher:class:{at + 1}", enabled=at < pages - 1),
            ]
        assigned = await self._content.assigned(responder.caller)
        progress = await self._register.progress_in(responder.caller, assigned[: reports.LISTS_SHOWN], everyone)
        if assigned:
            buttons.append(Button(Text("teacher-who-has-done"), f"teacher:list:{assigned[0].id}"))
        closer = [Button(one.full_name, f"teacher:learner:{one.reference}") for one in shown]
        screen = Screen(
            list(reports.of_class(everyone, progress)),
            await self._picture(responder, Text("teacher-class-alt"), partial(charts.table, shown, status)),
            [reports.summary_line(one) for one in shown],
            rows=[Menu(Text("teacher-look-closer"), closer), buttons],
            accent=SLATE,
        )
        await responder.edit_or_send_private(screen)

    async def of_learner(self, responder: Responder, learner: LearnerProgress) -> None:
        caller = responder.caller
        key = key_of(caller, learner.reference)
        level = await self._learners.level_set_for(key)
        lines = [reports.summary_line(learner), Text("teacher-level-is", level=Text(f"learn-level-{level or 'own'}"))]
        back = Button(Text("teacher-whole-class"), "teacher:class:0")
        logs = await self._register.logs(caller, learner)
        if not logs:
            await responder.edit_or_send_private(Screen(lines, rows=[[back]], accent=SLATE))
            return
        shares = ", ".join(f"{percentage([log])}%" for log in logs[-charts.CHARTED :])
        alt = Text("teacher-chart-alt", shares=shares)
        titles = await self._content.titles(caller.server)
        given = [one for one in await self._content.assigned(caller) if learner.is_given(one)]
        screen = Screen(
            lines,
            await self._picture(responder, alt, partial(charts.over_time, learner, logs)),
            list(reports.of_learner(learner, logs, titles, given)),
            rows=[[back, Button(Text("teacher-download"), f"teacher:csv:{learner.reference}")]],
            accent=SLATE,
        )
        await responder.edit_or_send_private(screen)

    async def of_lists(self, responder: Responder) -> None:
        lists = await self._content.lists(responder.caller.server)
        if not lists:
            raise Refusal(Text("teacher-no-lists"))
        lines = [Text("teacher-lists", count=len(lists)), *map(reports.list_line, lists[:MENU_LIMIT])]
        menu = Menu(
            Text("teacher-open-list"), [Button(one.name, f"teacher:list:{one.id}") for one in lists[:MENU_LIMIT]]
        )
        await responder.edit_or_send_private(Screen(lines, rows=[menu], accent=SLATE))

    async def of_list(self, responder: Responder, list_id: str, *news: Message) -> None:
        caller = responder.caller
        word_list = await self._content.get(caller.server, list_id)
        if word_list is None:
            raise Refusal(Text("teacher-list-unknown"))
        words = [shorten(entry.text, 24) for entry in word_list.entries]
        lines = [*news, reports.list_line(word_list), TextList.at_most(WORDS_SHOWN, words)]
        actions = [Button(Text("teacher-assign-week"), f"teacher:assign:{list_id}")]
        if word_list.due:
            [progress] = await self._register.progress_in(caller, [word_list], await self._register.everyone(caller))
            lines += reports.of_assignment(progress)
            actions = [Button(Text("teacher-withdraw"), f"teacher:withdraw:{list_id}")]
        if word_list.for_some:
            actions.append(Button(Text("teacher-assign-to-all"), f"teacher:to-all:{list_id}"))
        rows: list[Row] = [[*actions, Button(Text("teacher-all-lists"), "teacher:lists:")]]
        await responder.edit_or_send_private(Screen(lines, rows=rows, accent=SLATE))

    async def download(self, responder: Responder, reference: str) -> None:
        """One learner's answers or, with nobody named, the class's."""
        caller = responder.caller
        learners = (
            [await self._register.find(caller, reference)] if reference else await self._register.everyone(caller)
        )
        await self._workers.run_async(caller.user, partial(self._send_answers, responder, learners))

    async def _send_answers(self, responder: Responder, learners: list[LearnerProgress]) -> None:
        """In as many files as it takes."""
        say = responder.translator.plain
        titles = await self._content.titles(responder.caller.server)
        parts_sent = 0
        rows: list[bytes] = []
        for learner in learners:
            logs = await self._register.logs(responder.caller, learner)
            rows.append(await asyncio.to_thread(spreadsheet.rows, learner, logs, titles, say))
            is_last = learner is learners[-1]
            if is_last or sum(map(len, rows)) > spreadsheet.LARGEST_PART:
                name = "progress" if is_last and not parts_sent else f"progress-{parts_sent + 1}"
                download = await asyncio.to_thread(spreadsheet.download, rows, say, name)
                await responder.send_private(Screen([Text("teacher-csv")], download=download, accent=SLATE))
                parts_sent += 1
                rows = []

    async def _picture(self, responder: Responder, alt: Message, draw: Callable[[Translate], Card]) -> Picture:
        card = await self._workers.run(responder.caller.user, lambda: draw(responder.translator.plain))
        return Picture(alt, lambda _: card)
