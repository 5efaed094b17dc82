"""The teacher's pictures: the class at a glance, and one learner over time. They are slow to draw."""

from collections.abc import Sequence
from datetime import UTC, datetime

from games.core import Text, Translate
from games.core.drawing import Canvas, Card, drawable, fit, frame
from games.core.drawing.colours import BAD, BLUE, INK, LINE, MUTED, PLUM, SAND, SLATE, TEAL, WHITE
from games.learn.progress import STRUGGLING, Progress, percentage

CHARTED = 24  # lessons
ROW = 44
LEFT, RIGHT, TOP, BOTTOM = 104, 596, 138, 414


def table(learners: Sequence[Progress], status: str, say: Translate) -> Card:
    canvas = frame(SLATE, say(Text("learn-chart.class")), status, height=136 + ROW * len(learners))
    canvas.text(230, 92, *fit(say(Text("learn-chart.right")), 270, 22), MUTED, "lm")
    canvas.text(614, 92, *fit(say(Text("learn-chart.lessons")), 110, 22), MUTED, "rm")
    for number, learner in enumerate(learners):
        y, share = 136 + number * ROW, learner.recent
        if number % 2 == 0:
            canvas.box(18, y - ROW / 2, 604, ROW, WHITE, 10)
        canvas.text(30, y, *fit(drawable(learner.name) or "?", 190, 26), INK, "lm")
        canvas.box(230, y - 11, 230, 22, SAND, 11)
        colour = MUTED if share is None else BAD if share < STRUGGLING else TEAL
        if share:
            canvas.box(230, y - 11, max(22, 2.3 * share), 22, colour, 11)
        canvas.text(538, y, "–" if share is None else f"{share}%", 24, colour, "rm")
        canvas.text(610, y, str(len(learner.lessons)), 24, MUTED, "rm")
    return Card(canvas.done())


def over_time(learner: Progress, say: Translate) -> Card:
    lessons = learner.lessons[-CHARTED:]
    canvas = frame(SLATE, drawable(learner.name), say(Text("learn-chart.last", count=len(lessons))))
    canvas.text(28, 94, *fit(say(Text("learn-chart.right")), 320, 24), INK, "lm")
    for x, level in ((384.0, "easy"), (506.0, "hard")):
        _marker(canvas, x, 94, level)
        canvas.text(x + 16, 94, *fit(say(Text(f"learn-level-{level}")), 96, 22), MUTED, "lm")
    for share in range(0, 101, 25):
        canvas.line([(LEFT - 8, _height(share)), (RIGHT + 14, _height(share))], LINE if share else MUTED, 2)
        canvas.text(LEFT - 16, _height(share), f"{share}%", 22, MUTED, "rm")
    step = (RIGHT - LEFT) / len(lessons)
    points = [(LEFT + (n + 0.5) * step, _height(percentage([taken]))) for n, taken in enumerate(lessons)]
    canvas.line(points, SLATE, 4)
    labelled, free_from = "", 0.0
    for (x, y), taken in zip(points, lessons, strict=True):
        _marker(canvas, x, y, taken.report.level)
        day = datetime.fromtimestamp(taken.at, UTC)
        date = say(Text("learn-chart.date", day=day.day, month=day.month))
        if date != labelled and x >= free_from:
            canvas.text(x, BOTTOM + 30, date, 22, MUTED)
            labelled, free_from = date, x + 84
    return Card(canvas.done())


def _height(share: int) -> float:
    return BOTTOM - (BOTTOM - TOP) * share / 100


def _marker(canvas: Canvas, x: float, y: float, level: str) -> None:
    if level == "easy":
        canvas.disc(x, y, 10, BLUE, WHITE, 2)
    else:
        canvas.shape([(x, y - 13), (x + 12, y + 9), (x - 12, y + 9)], PLUM)
