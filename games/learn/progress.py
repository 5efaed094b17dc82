"""How a learner is getting on, worked out from the reports of their lessons."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from msgspec import Struct

from games.core import Message, Text, Translate
from games.learn.lessons import title
from games.learn.state import Item, Report

RECENT = 5  # lessons by which a learner is judged
STRUGGLING = 60  # per cent
COLUMNS = ("date", "account", "learner", "lesson", "level", "language", "question", "item", "right")


class Taken(Struct, frozen=True):
    """A lesson with at least one answer."""

    at: float
    report: Report


class Progress(Struct, frozen=True):
    nickname: str  # empty for the account's owner
    account: str
    lessons: Sequence[Taken]  # oldest first

    @property
    def name(self) -> str:
        return self.nickname or self.account

    @property
    def recent(self) -> int | None:
        """The percentage right at the first try, lately."""
        return percentage(self.lessons[-RECENT:]) if self.lessons else None

    @property
    def need(self) -> tuple[bool, int, str]:
        """Sorts those who struggle first, and those who have not begun last."""
        return self.recent is None, self.recent or 0, self.name.casefold()

    def most_missed(self, count: int) -> list[tuple[Item, int, int]]:
        """Items, with how often each was missed and how often it was asked."""
        answers = [answer for taken in reversed(self.lessons) for answer in taken.report.answers]
        asked, missed = Counter(item for item, _ in answers), Counter(item for item, right in answers if not right)
        return [(item, times, asked[item]) for item, times in missed.most_common(count)]


def percentage(lessons: Sequence[Taken]) -> int:
    reports = [taken.report for taken in lessons]
    return round(100 * sum(report.score for report in reports) / sum(len(report.answers) for report in reports))


def skill(item: Item) -> Message:
    return Text(f"learn-skill.{item.kind}")


def spreadsheet(learners: Iterable[Progress], say: Translate) -> bytes:
    """A row for each answer. The byte-order mark tells Excel that it is UTF-8."""
    file = io.StringIO()
    sheet = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(say(Text(f"learn-column.{column}")) for column in COLUMNS)
    for learner in learners:
        for taken in learner.lessons:
            report, date = taken.report, f"{datetime.fromtimestamp(taken.at, UTC):%Y-%m-%d %H:%M}"
            level = say(Text(f"learn-level-{report.level}"))
            about = date, learner.account, learner.name, say(title(report.lesson)), level, report.language
            for item, right in report.answers:
                sheet.writerow([*map(_inert, (*about, say(skill(item)), item.text)), int(right)])
    return file.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    """Text that no spreadsheet runs as a formula, even one that splits the cell at its semicolons."""
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@")) else part for part in cell.split(";"))
