"""A lesson's rules. The actions are `answer TEXT`, `stop`, and `type`, which opens a form for the answer."""

import re
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.core import (
    Button,
    Field,
    Form,
    Game,
    Outcome,
    Refusal,
    Screen,
    Seat,
    Step,
    Table,
    Text,
    TextList,
    TurnEffect,
)
from games.core.drawing.colours import BERRY
from games.core.folding import fold, tidy
from games.learn import screen
from games.learn.counting import read_number
from games.learn.state import LETTER_KINDS, PICTURE_KINDS, TRIES, Desk, Lesson, Question, Report

LIMIT = 60
WRAPPING = " .,!?¡¿\"'“”„«»*#"


class Learn(Game[Lesson, Desk]):
    name = "learn"
    state_type = Desk
    emoji = "📚"
    accent = BERRY
    private = True
    has_lobby = True

    def start(self, setup: Lesson, rng: Random) -> Step[Desk]:
        return Step(Desk(setup))

    def seat(self, state: Desk, seat: Seat, *, present: bool) -> Desk:
        """Leaving for another lesson keeps the answers so far, as stopping does."""
        return state if present else replace(state, stopped=True)

    def actions(self, state: Desk, seat: Seat, table: Table) -> Sequence[Button]:
        return [button for button in screen.answers(state) if button.enabled]

    def apply(self, state: Desk, seat: Seat, action: str, table: Table, rng: Random) -> Step[Desk]:
        if action == "stop":
            return Step(replace(state, stopped=True))
        if action == "type":
            field = Field(_how_to_type(state.question), LIMIT)
            return Step(state, TurnEffect.NONE, private_reply=Form(Text("learn-type-it"), "answer", [field]))
        given = _read(action.removeprefix("answer "), state.question, state.lesson.language)
        if given[: state.found] == list(state.question.answer[: state.found]):
            given = given[state.found :] or given  # the whole row, typed after some of it was pressed
        if given[0] in state.spent:
            raise Refusal(Text("learn-repeat"))
        return Step(_answered(state, given))

    def view(self, state: Desk, table: Table) -> Screen:
        return screen.ending(state) if state.over else screen.card(state)

    def outcome(self, state: Desk) -> Outcome | None:
        if not state.over:
            return None
        lesson = state.lesson
        answers = tuple((q.item, not misses) for q, misses in zip(lesson.questions, state.marks, strict=False))
        return Outcome(
            winners=() if state.stopped else (0,),
            variant=lesson.level,
            score=None if state.stopped else state.score,
            detail=Report(lesson.name, lesson.level, lesson.language, lesson.learner, answers),
            void=not answers,
        )


def _answered(desk: Desk, given: Sequence[str]) -> Desk:
    answer = desk.question.answer
    for choice in given[: len(answer) - desk.found]:
        if choice != answer[desk.found]:
            desk = replace(desk, misses=desk.misses + 1, tried=(*desk.tried, choice))
            break
        desk = replace(desk, found=desk.found + 1, tried=())
    return Desk(desk.lesson, (*desk.marks, desk.misses)) if desk.found == len(answer) or desk.misses == TRIES else desk


def _read(typed: str, question: Question, language: str) -> list[str]:
    """What was meant. Something that is no answer at all is refused, so that a slip of the hand costs no star."""
    kind, text = question.item.kind, tidy(typed[:LIMIT]).strip(WRAPPING)
    if kind == "word" or kind in LETTER_KINDS:
        # An exact match comes first, since Ñ is not N.
        for form in (str.lower, fold):
            if meant := [choice for choice in question.choices if form(text) == form(choice.strip(WRAPPING))]:
                return meant[:1]
    else:
        parts = re.findall(r"\d+|[^\W\d]+(?:-[^\W\d]+)?", fold(text))
        numbers = [number for part in parts if (number := read_number(part, language))]
        on_the_card = set(numbers) <= set(question.choices) or kind in ("count", "next")
        if 0 < len(numbers) == len(parts) <= len(question.answer) and on_the_card:
            return numbers
    listed = () if kind in LETTER_KINDS or kind in ("count", "next") else question.choices
    how = _how_to_type(question)
    raise Refusal(Text("learn-unread-choices" if listed else "learn-unread", how=how, choices=TextList(listed, ", ")))


def _how_to_type(question: Question) -> Text:
    kind = question.item.kind
    if kind in ("word", "order"):
        return Text(f"learn-type.{kind}")
    return Text(f"learn-type.{'picture' if kind in PICTURE_KINDS else 'letter' if kind in LETTER_KINDS else 'number'}")
