"""The Quiz's two pictures: the question, and who chose what. They are made to be read from a sofa."""

import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from games.core import Message, Seat, Table, Text, Translate
from games.core.drawing import WIDTH, Card, has_sprite
from games.core.drawing.colours import BERRY, GOOD, INK, LINE, MUTED, PLUM, RUST, SAND, TEAL, WHITE
from games.core.drawing.layout import WIDE_HEIGHT
from games.core.drawing.paragraph import fitting_size, paragraph
from games.core.drawing.players import SCORES_SHOWN as SCORES_SHOWN
from games.core.drawing.players import name_tags, score_strip, stage, tile
from games.quiz.state import LETTERS, Question

ACCENT = "#2B3A8F"
COLOURS = (BERRY, TEAL, RUST, PLUM)
LEFT, ROOM = 20, WIDTH - 40
ROW = 58  # of the reveal


class Scene(NamedTuple):
    title: Message
    status: Message
    wording: Message
    question: Question
    photo: bytes
    table: Table
    totals: Mapping[Seat, int]


def question(scene: Scene, say: Translate) -> Card:
    card = _card(scene, say)
    choices = scene.question.choices
    bottom = 212 if choices else 300
    _ask(card, scene, say, top=68, bottom=bottom)
    size = min((fitting_size(text, 228, 62, 30) for text in choices), default=0)
    for number, text in enumerate(choices):
        row, column = divmod(number, 2)
        x, y = LEFT + column * 304, 216 + row * 72
        card.paste(tile(296, 66, COLOURS[number]), x, y)
        card.disc(x + 30, y + 33, 20, WHITE, WHITE)
        card.text(x + 30, y + 33, LETTERS[number], 28, COLOURS[number], weight=900)
        paragraph(card, x + 60, y + 33, 228, 62, text, size, WHITE, "lm")
        card.spot(LETTERS[number], x, y, 296, 66)
    if not choices:
        card.paste(tile(400, 48, WHITE, LINE), 120, 304)
        paragraph(card, WIDTH / 2, 328, 380, 40, say(Text("quiz-type-it.picture")), 24, MUTED)
        card.spot(say(Text("quiz-answer-button")), 120, 304, 400, 48)
    return card


def reveal(scene: Scene, answers: Mapping[Seat, str], points: Mapping[Seat, int], say: Translate) -> Card:
    """A row for each choice, or for each of the commonest typed answers, with those who gave it."""
    card = _card(scene, say)
    asked = scene.question
    paragraph(card, WIDTH / 2, 95, ROOM, 56, say(scene.wording), 26, MUTED)
    if asked.choices:
        rows = [
            (text, [s for s in answers if answers[s] == letter])
            for letter, text in zip(LETTERS, asked.choices, strict=False)
        ]
    else:
        rows = _typed_rows(asked.answer, answers, points)
    for number, (text, seats) in enumerate(rows):
        y, is_right = 126 + number * ROW, text == asked.answer
        ink = WHITE if is_right else INK if seats else MUTED
        card.paste(
            tile(ROOM, ROW - 5, GOOD) if is_right else tile(ROOM, ROW - 5, WHITE if seats else SAND, LINE), LEFT, y
        )
        middle = y + (ROW - 5) / 2
        card.emoji(LEFT + 26, middle, "⭐" if is_right else "❌", 32 if is_right else 20)
        paragraph(card, LEFT + 50, middle, 236 if seats else 540, ROW - 6, text, 30 if is_right else 26, ink, "lm")
        lines = [seats] if len(seats) <= 2 else [seats[: (len(seats) + 1) // 2], seats[(len(seats) + 1) // 2 :]]
        for line, group in enumerate(lines):
            name_tags(card, LEFT + 296, middle + (line - (len(lines) - 1) / 2) * 25, 298, scene.table, group, ink)
    return card


def _typed_rows(answer: str, answers: Mapping[Seat, str], points: Mapping[Seat, int]) -> list[tuple[str, list[Seat]]]:
    rows: dict[str, list[Seat]] = {answer: []}
    for seat, text in answers.items():
        rows.setdefault(answer if points[seat] else text, []).append(seat)
    right, *wrong = rows.items()
    return [right, *sorted(wrong, key=lambda row: -len(row[1]))][: len(LETTERS)]


def _card(scene: Scene, say: Translate) -> Card:
    card = Card(stage(ACCENT, WIDE_HEIGHT), colours=256)
    card.heading(say(scene.title), say(scene.status))
    score_strip(card, scene.table, scene.totals)
    return card


def _ask(card: Card, scene: Scene, say: Translate, top: int, bottom: int) -> None:
    """The question, beside its photo or emoji, or above a longer row of them."""
    text, middle, height = say(scene.wording), (top + bottom) / 2, bottom - top
    emojis: Sequence[str] = [each for each in scene.question.picture.split() if has_sprite(each)]
    if scene.photo or len(emojis) == 1:
        if scene.photo:
            card.centre(ImageOps.contain(Image.open(io.BytesIO(scene.photo)), (200, height - 8)), LEFT + 104, middle)
        else:
            card.emoji(LEFT + 104, middle, emojis[0], 136)
        paragraph(card, LEFT + 216, middle, ROOM - 224, height, text, 36, anchor="lm")
    elif emojis:
        paragraph(card, WIDTH / 2, top + 30, ROOM, 56, text, 30)
        for number, emoji in enumerate(emojis):
            card.emoji(WIDTH / 2 + (number - (len(emojis) - 1) / 2) * 100, middle + 28, emoji, 78)
    else:
        paragraph(card, WIDTH / 2, middle, ROOM - 16, height, text, 40)
