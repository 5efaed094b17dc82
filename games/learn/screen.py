"""A lesson's card. Its text may be read aloud to a child, so it is a few kind words, and never names the answer."""

from functools import partial

from games.core import Button, Message, Picture, Row, Screen, Style, Text, TextList, in_rows
from games.core.languages import ENGLISH, LANGUAGES
from games.learn import picture
from games.learn.state import LETTER_KINDS, PHOTO, QUESTIONS, TRIES, Desk, Question, Scene

CHEERS = 5


def card(desk: Desk) -> Screen:
    question = desk.question
    prompt = Text("learn-prompt", prompt=Text(f"learn-ask.{question.item.kind}"))
    return Screen(
        lines=[*_news(desk), prompt],
        picture=Picture(_alt(question), partial(picture.question, desk)),
        rows=_rows(desk),
    )


def ending(desk: Desk) -> Screen:
    score = Text("learn-score", score=desk.score, total=QUESTIONS)
    lines = [Text("learn-stopped", stars=desk.score)] if desk.stopped else [*_news(desk), score]
    return Screen(lines, Picture(Text("learn-alt.stars", stars=desk.score), partial(picture.stars, desk)))


def answers(desk: Desk) -> list[Button]:
    style = Style.PLAIN if desk.question.item.kind in LETTER_KINDS else Style.MAIN
    return [Button(c, f"answer {c}", enabled=c not in desk.spent, style=style) for c in desk.question.choices]


def _rows(desk: Desk) -> list[Row]:
    buttons = answers(desk)
    others = [Button(Text("learn-type-it"), "type"), Button(Text("learn-stop"), "stop", valid_on_old_boards=True)]
    if desk.question.item.kind not in LETTER_KINDS:
        return [buttons, others]
    keyboard = [[b for b in buttons if str(b.label) in keys] for keys in LANGUAGES[desk.lesson.language].keyboard]
    keyboard[-1] += others  # a row of their own would be more than a message can hold
    return [row for keys in keyboard for row in in_rows(keys)]


def _news(desk: Desk) -> list[Text]:
    if desk.tried or desk.found:
        return [Text("learn-try-again" if desk.tried else "learn-go-on")]
    if not desk.marks:
        foreign = desk.lesson.name == "sentences" and desk.lesson.language != ENGLISH
        return [Text("learn-in-english")] if foreign else []
    if desk.marks[-1] == TRIES:
        return [Text("learn-it-was", answer=desk.lesson.questions[len(desk.marks) - 1].item.text.rstrip("."))]
    return [Text("learn-got-there") if desk.marks[-1] else Text("learn-cheer", number=len(desk.marks) % CHEERS)]


def _alt(question: Question) -> Text:
    pictures = (
        TextList((n, describe(scene)), ": ") for n, scene in zip(question.choices, question.pictures, strict=False)
    )
    return Text(
        f"learn-alt.{question.item.kind}",
        text=question.item.text,
        row=" ".join(part or "_" for part in question.shown),
        scene=describe(question.scene) if question.scene else "",
        choices=TextList(tuple(pictures) or question.choices, ", "),
    )


def describe(scene: Scene) -> Message:
    """A picture as emoji, which a screen reader names in its user's language."""
    things = Text("learn-alt.photo") if scene.things[0].startswith(PHOTO) else "".join(scene.things)
    return Text(f"learn-alt.{scene.place.replace(' ', '-')}", things=things, base=scene.base) if scene.place else things
