"""The Quiz's board. Until the reveal, nothing on it depends on which answer is right, or on who chose what."""

from collections.abc import Iterator
from functools import partial

from games.core import Button, Field, Form, Message, Picture, Screen, Style, Table, Text, TextList
from games.core.folding import shorten
from games.quiz import marking, picture
from games.quiz.deal import CATEGORIES
from games.quiz.state import LETTERS, LONGEST_ANSWER, Question, Round

ACCENT = picture.ACCENT
TRIES_SHOWN = 10
CROWD = 3  # players, from which it is news that all or none were right


def question(state: Round, table: Table) -> Screen:
    asked = state.question
    last = state.setup.questions[state.number - 1] if state.number else None
    before = [Text("quiz-last-answer", answer=last.answer)] if last else []
    choices = [
        Text("quiz-choice", letter=letter, text=text) for letter, text in zip(LETTERS, asked.choices, strict=False)
    ]
    answered = [Text("quiz-answered", players=table.names(sorted(state.answers)))] if state.answers else []
    return Screen(
        lines=[*before, _asking(asked)],
        picture=_picture(state, table),
        notes=[*(choices or [_how_to_type(asked)]), *answered],
        rows=[letters(state) or [answer_button(state)]],
    )


def reveal(state: Round, table: Table) -> Screen:
    asked = state.question
    told = _who_chose_what(state, table) if asked.choices else _tries(state, table)
    return Screen(
        lines=[Text("small", text=wording(asked)), Text("quiz-answer", answer=asked.answer)],
        picture=_picture(state, table),
        notes=[*told, *_remark(state, table)],
    )


def letters(state: Round) -> list[Button]:
    return [
        Button(letter, f"answer {state.number} {letter}", valid_on_old_boards=True, style=Style.MAIN)
        for letter in LETTERS[: len(state.question.choices)]
    ]


def answer_button(state: Round) -> Button:
    return Button(Text("quiz-answer-button"), f"form {state.number}", valid_on_old_boards=True, style=Style.MAIN)


def form(state: Round) -> Form:
    field = Field(Text("quiz-form.answer"), LONGEST_ANSWER, example=wording(state.question))
    return Form(Text("quiz-form"), f"answer {state.number}", [field], valid_on_old_boards=True)


def said(asked: Question, answer: str) -> str:
    return f"{answer}. {asked.choices[LETTERS.index(answer)]}" if asked.choices else answer


def wording(asked: Question) -> Message:
    return asked.text or Text("quiz-what-is-this")


def _asking(asked: Question) -> Text:
    return Text("quiz-question", emoji=CATEGORIES.get(asked.category, "💡"), text=wording(asked))


def _how_to_type(asked: Question) -> Text:
    return Text("quiz-type-it" if marking.number(asked.answer) is None else "quiz-type-it.number")


def _picture(state: Round, table: Table) -> Picture:
    asked, setup = state.question, state.setup
    title = Text(f"quiz-category-{asked.category}") if asked.category else setup.list_name
    status = Text("quiz-number", number=state.number + 1, count=len(setup.questions))
    totals = table.totals(state.totals)
    scene = picture.Scene(title, status, wording(asked), asked, setup.photos.get(asked.picture, b""), table, totals)
    if state.is_revealed:
        return Picture(Text("quiz-reveal-alt"), partial(picture.reveal, scene, state.answers, state.points[-1]))
    names = tuple((seat, table.chairs[seat].name, points) for seat, points in totals.items())
    key = ("quiz-question", title, status, asked, hash(scene.photo), names[: picture.SCORES_SHOWN])
    alt = Text("quiz-question-alt.picture", picture=asked.alt) if asked.alt else Text("quiz-question-alt")
    return Picture(alt, partial(picture.question, scene), key)


def _who_chose_what(state: Round, table: Table) -> Iterator[Message]:
    asked = state.question
    for letter, text in zip(LETTERS, asked.choices, strict=False):
        if seats := state.who_chose(letter):
            mark = "✅" if text == asked.answer else "❌"
            yield Text("quiz-chosen", mark=mark, text=shorten(text, 80), players=table.names(seats))


def _tries(state: Round, table: Table) -> Iterator[Message]:
    """The best first."""
    points = state.points[-1]
    tries = sorted(state.answers.items(), key=lambda pair: -points[pair[0]])
    for seat, text in tries[:TRIES_SHOWN]:
        yield Text("quiz-chosen", mark="✅" if points[seat] else "❌", text=text, players=table.who(seat))
    if len(tries) > TRIES_SHOWN:
        yield Text("and-more", count=len(tries) - TRIES_SHOWN)


def _remark(state: Round, table: Table) -> Iterator[Message]:
    points = state.points[-1]
    right = [seat for seat, scored in points.items() if scored]
    best = table.multiplier * max(points.values(), default=0)
    if not points:
        yield Text("quiz-remark.silence")
    elif not right:
        yield from [Text("quiz-remark.nobody")] * (len(points) > 1)
    elif not state.question.choices and marking.number(state.question.answer) is not None:
        yield Text("quiz-remark.nearest", players=table.names(right), points=best)
    elif len(right) == 1 and len(points) >= CROWD:
        yield Text("quiz-remark.alone", who=table.who(right[0]), points=best)
    elif state.setup.first_scores_more:
        everyone = [Text("quiz-remark.everyone")] if len(right) == len(points) >= CROWD else []
        yield TextList((*everyone, Text("quiz-remark.first", who=table.who(right[0]), points=best)), " ")
