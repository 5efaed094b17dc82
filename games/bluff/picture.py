"""Bluff's pictures: the prompt, the ballot, and who fell for whose lie."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.bluff.state import Round
from games.core import Message, Seat, Table, Text, Translate
from games.core.drawing import WIDTH, Card, text_width
from games.core.drawing.assets import SMALLEST
from games.core.drawing.colours import BAD, GOOD, INK, LINE, MUTED, WHITE
from games.core.drawing.layout import FOOTER, WIDE_HEIGHT
from games.core.drawing.paragraph import fitting_size, paragraph
from games.core.drawing.players import name_tags, score_strip, stage, tile
from games.core.table import piece

ACCENT = "#7A2E6E"
LEFT, ROOM, TOP = 20, WIDTH - 40, 70
BODY = WIDE_HEIGHT - FOOTER - TOP - 4
ONE_LINE, TWO_LINES = 32, 56  # the lowest row that holds them
TAGS = 40  # the height of a line of names, with its margins
LIES_SHOWN = 3


class Scene(NamedTuple):
    prompt: str
    subject: Seat | None
    table: Table
    totals: Mapping[Seat, int]


def prompt(scene: Scene, task: Message, say: Translate) -> Card:
    card = _card(scene)
    card.heading(say(Text("bluff-name")), say(Text("bluff-status")))
    card.emoji(WIDTH / 2, 118, "🤥" if scene.subject is None else piece(scene.subject), 76)
    paragraph(card, WIDTH / 2, 222, ROOM - 16, 116, scene.prompt, 64, ACCENT)
    paragraph(card, WIDTH / 2, 320, ROOM - 16, 60, say(task), 26, MUTED)
    card.spot(say(Text("bluff-write")), LEFT, TOP, ROOM, BODY)
    return card


def ballot(scene: Scene, texts: Sequence[Message], say: Translate) -> Card:
    """A long one makes the picture taller."""
    row = max(_lowest_row([say(text) for text in texts]), min(72, BODY // len(texts)))
    size = min(fitting_size(say(text), ROOM - 64, row - 4, 30) for text in texts)
    card = _card(scene, len(texts) * row)
    _title(card, scene)
    for index, text in enumerate(texts):
        y, height = TOP + index * row, row - 4
        card.paste(tile(ROOM, height, WHITE, LINE), LEFT, y)
        card.disc(LEFT + 26, y + height / 2, min(19, height // 2), ACCENT, ACCENT)
        card.text(LEFT + 26, y + height / 2, str(index + 1), 24 if row > 40 else SMALLEST, WHITE, weight=900)
        paragraph(card, LEFT + 56, y + height / 2, ROOM - 64, height, say(text), size, anchor="lm")
        card.spot(str(index + 1), LEFT, y, ROOM, height)
    return card


def reveal(scene: Scene, state: Round, say: Translate) -> Card:
    """The lies that worked best, and then the truth."""
    lies = [at for at, each in enumerate(state.choices) if not each.is_truth and (each.authors or state.voters(at))]
    shown = [*sorted(lies, key=lambda at: -len(state.voters(at)))[:LIES_SHOWN], state.truth_index]
    lowest = _lowest_row([state.choices[index].text for index in shown]) + TAGS
    row = max(lowest, min(96, BODY // len(shown)))
    card = _card(scene, len(shown) * row)
    _title(card, scene)
    for number, index in enumerate(shown):
        choice, believers = state.choices[index], state.voters(index)
        y, height = TOP + max(0, BODY - len(shown) * row) / 2 + number * row, row - 4
        ink = WHITE if choice.is_truth else INK
        card.paste(tile(ROOM, height, GOOD) if choice.is_truth else tile(ROOM, height, WHITE, LINE), LEFT, y)
        card.emoji(LEFT + 30, y + height / 2, "⭐" if choice.is_truth else "🎣" if believers else "🦗", 40)
        text = choice.text or say(Text("bluff-struck"))
        paragraph(card, LEFT + 60, y + (row - TAGS) / 2 + 4, ROOM - 68, row - TAGS, text, 28, ink, "lm")
        x, line = LEFT + 60.0, y + height - 18
        if choice.authors:
            x = name_tags(card, x, line, 250, scene.table, choice.authors)
        verb = "found" if choice.is_truth else "fooled" if choice.authors else "parlour"
        words = say(Text(f"bluff-row-{verb}" if believers else f"bluff-row-{verb}.nobody"))
        card.text(x, line, words, SMALLEST, WHITE if choice.is_truth else BAD if believers else MUTED, "lm", 700)
        x += text_width(words, SMALLEST, 700) + 8
        name_tags(card, x, line, LEFT + ROOM - 8 - x, scene.table, believers, ink)
    return card


def _lowest_row(texts: Sequence[str]) -> int:
    return TWO_LINES if any(text_width(text, SMALLEST) > ROOM - 68 for text in texts) else ONE_LINE


def _card(scene: Scene, body: int = BODY) -> Card:
    card = Card(stage(ACCENT, WIDE_HEIGHT + max(0, body - BODY)), colours=256)
    score_strip(card, scene.table, scene.totals)
    return card


def _title(card: Card, scene: Scene) -> None:
    paragraph(card, WIDTH / 2, 32, ROOM, 56, scene.prompt, 36, WHITE)
