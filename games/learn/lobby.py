"""The cards on which a child finds their name, and then a lesson. The caller says where each button leads."""

from collections.abc import Mapping, Sequence
from functools import partial

from games.core import Button, Picture, Screen, Text, TextList, Translate, in_rows
from games.core.drawing import Card, drawable
from games.core.drawing.colours import BERRY, GOLD, GOOD, LINE, SAND, WHITE
from games.learn import pieces
from games.learn.lessons import title
from games.learn.pieces import AMBER, MINT, label, paragraph, slab, tile

NAMES_SHOWN = 12
TINTS = ("#FFE3D6", "#DDF2E1", "#DCEBFB", "#FFF1C4", "#EBE0F8")


def names(buttons: Sequence[Button]) -> Screen:
    """A tile for each button, with its emoji, so that a child who cannot read can still find their own."""
    alt = TextList(tuple(button.label for button in buttons), ", ")
    prompt = Text("learn-prompt", prompt=Text("learn-who"))
    return Screen([prompt], Picture(alt, partial(_draw_names, buttons)), rows=in_rows(buttons, 4), accent=BERRY)


def lessons(buttons: Mapping[str, Button], learner: Button | None, level: str, *others: Button) -> Screen:
    """A tile for each lesson and, if one is chosen, a tile that shows the learner and leads back to the names."""
    alt = TextList(tuple(button.label for button in buttons.values()), ", ")
    below = [*others, *([learner] if learner else [])]
    return Screen(
        [Text("learn-prompt", prompt=Text("learn-which"))],
        Picture(alt, partial(_draw_lessons, buttons, learner, level)),
        rows=[*in_rows(list(buttons.values()), 3), *in_rows(below)],
        accent=BERRY,
    )


def _draw_names(buttons: Sequence[Button], say: Translate) -> Card:
    card = pieces.blank()
    card.heading(say(Text("learn-name")))
    columns = 2 if len(buttons) in (2, 4) else min(len(buttons), 3 if len(buttons) <= 9 else 4)
    rows = -(-len(buttons) // columns)
    step, tall = min(300, 600 // columns), min(280, 468 // rows)
    for number, button in enumerate(buttons):
        row, column = divmod(number, columns)
        x, y = 325 + (column - columns / 2) * step, 310 + (row - rows / 2) * tall
        w, h = step - 10, tall - 14
        card.paste(tile(w, h), x, y)
        card.emoji(x + w / 2, y + h * 0.39, button.emoji or "🙂", h * 9 // 16)
        label(card, x + w / 2, y + h * 0.84, say(button.label), w - 10, min(44, h // 9 * 2))
        card.spot(say(button.label), x, y, w, h)
    return card


def _draw_lessons(buttons: Mapping[str, Button], learner: Button | None, level: str, say: Translate) -> Card:
    card = pieces.blank()
    card.heading(say(Text("learn-name")), say(Text(f"learn-level-{level}")))
    for number, (lesson, button) in enumerate(buttons.items()):
        x, y = 25 + number % 3 * 200 + (100 if number > 2 and not learner else 0), 76 + number // 3 * 234
        card.paste(tile(190, 220), x, y)
        card.paste(slab(174, 138, TINTS[number]), x + 8, y + 8)
        _emblem(card, lesson, x + 95, y + 77, say)
        paragraph(card, x + 95, y + 182, drawable(say(button.label)) or say(title(lesson)), 176, 26)
        card.spot(say(button.label), x, y, 190, 220)
    if learner:
        card.paste(tile(190, 220, SAND, LINE), 425, 310)
        card.emoji(520, 392, learner.emoji or "🙂", 112)
        label(card, 520, 492, say(learner.label), 176, 30, BERRY)
        card.spot(say(learner.label), 425, 310, 190, 220)
    return card


def _emblem(card: Card, lesson: str, x: float, y: float, say: Translate) -> None:
    """A lesson in miniature."""
    match lesson:
        case "word-to-picture":
            label(card, x, y - 38, say(Text("learn-emblem.cat")), 150, 44)
            for side, emoji in ((-40, "🐈"), (40, "🐕")):
                card.centre(tile(72, 66, *((MINT, GOOD) if side < 0 else (WHITE, LINE))), x + side, y + 28)
                card.emoji(x + side, y + 26, emoji, 54)
        case "picture-to-word":
            card.emoji(x, y - 24, "🐟", 80)
            card.centre(tile(140, 38), x, y + 42)
            label(card, x, y + 40, say(Text("learn-emblem.fish")), 130, 28)
        case "sentences":
            card.emoji(x, y, "📖", 116)
        case "alphabet":
            for side, letter in zip((-55, 0, 55), "ABC", strict=True):
                lift = 12 if side else -16
                card.centre(tile(52, 60, *((WHITE, LINE) if side else (GOLD, AMBER))), x + side, y + lift)
                card.text(x + side, y + lift - 1, letter, 42, weight=900)
        case _:
            for count in (1, 2, 3):
                at = x + (count - 2) * 52
                card.text(at, y + 50, str(count), 30, weight=900)
                for height in range(count):
                    card.emoji(at, y + 17 - height * 33, "🍎", 32)
