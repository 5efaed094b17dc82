"""Learners' answers as a CSV file."""

import codecs
import csv
import io
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

from games.core import Download, Message, Text, Translate
from games.core.lists.download import escape
from games.learn.lessons import title
from games.learn.progress import LearnerProgress, LessonLog

COLUMNS = ("date", "account", "learner", "lesson", "level", "language", "question", "item", "right")
LARGEST_PLAIN = 8_000_000  # bytes; Discord takes 10 MB
LARGEST_PART = 30_000_000  # in one file, before it is zipped to less than a third of that


def rows(learner: LearnerProgress, logs: Iterable[LessonLog], titles: Mapping[str, Message], say: Translate) -> bytes:
    """A row for each answer."""
    lines = []
    for log in logs:
        lesson = say(log.title or titles.get(log.lesson) or title(log.lesson))
        about = learner.summary.account, learner.name, lesson, say(Text(f"learn-level-{log.level}")), log.language
        safe = list(map(escape, about))
        for item, right, at in log.answers:
            date = f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M}"
            lines.append([date, *safe, say(Text(f"learn-skill.{item.kind}")), escape(item.text), int(right)])
    return _csv(lines)


def download(learners: Iterable[bytes], say: Translate, name: str = "progress") -> Download:
    """Learners' `rows` under their headings, and zipped if they are many. The mark tells Excel that it is UTF-8."""
    headings = _csv([[say(Text(f"learn-column.{column}")) for column in COLUMNS]])
    content = b"".join([codecs.BOM_UTF8, headings, *learners])
    if len(content) <= LARGEST_PLAIN:
        return Download(f"{name}.csv", content)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.csv", content)
    return Download(f"{name}.zip", packed.getvalue())


def _csv(lines: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(lines)
    return file.getvalue().encode()
