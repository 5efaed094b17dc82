"""A lesson's rules. The actions are `answer TEXT`, `next` after a new item, `stop`, and `type`, which opens a form."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from games.core import (
    Badge,
    Button,
    Field,
    Form,
    Game,
    Message,
    Outcome,
    Played,
    Progress,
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
from games.core.folding import shorten
from games.core.languages import ENGLISH
from games.learn import screen, typed, wording
from games.learn.state import QUESTIONS, TRIES, Lesson, LessonState, Report


def _detail(played: Played, field: str) -> object:
    return played.detail.get(field) if isinstance(played.detail, dict) else None


def _is_linguist(played: Played) -> bool:
    return played.score == QUESTIONS and _detail(played, "lesson") == "meanings"


class Learn(Game[Lesson, LessonState]):
    name = "learn"
    state_type = LessonState
    emoji = "📚"
    accent = BERRY
    version = 3
    large_parts = ("lesson.photos.*",)
    private = True
    has_lobby = True
    high_score_wins = True
    badges = (
        Badge("learn-top-marks", "💯", lambda played: played.score == QUESTIONS and played.variant == "hard"),
        Badge("learn-linguist", "🦜", _is_linguist),
        Badge("learn-graduate", "🎓", lambda played: _detail(played, "finished_path") is True),
    )

    def upgrade(self, state: Any, version: int) -> Any:
        """The English path has other stages now, so an open lesson on it can no longer promise a stage's stars."""
        if state["lesson"]["language"] == ENGLISH:
            state["lesson"].pop("stage", None)
        return state

    def start(self, setup: Lesson, rng: Random) -> Step[LessonState]:
        return Step(LessonState(setup))

    def seat(self, state: LessonState, seat: Seat, *, present: bool) -> LessonState:
        """Leaving for another lesson keeps the answers so far, as stopping does."""
        return state if present else _stopped(state)

    def actions(self, state: LessonState, seat: Seat, table: Table) -> Sequence[Button]:
        return [button for button in screen.answers(state) if button.enabled]

    def apply(self, state: LessonState, seat: Seat, action: str, table: Table, rng: Random) -> Step[LessonState]:
        if action == "stop":
            return Step(_stopped(state))
        if state.is_introducing:
            return Step(replace(state, introduced=True))
        if action == "type":
            field = Field(typed.how_to_type(state.question), typed.LIMIT)
            return Step(state, TurnEffect.NONE, private_reply=Form(Text("learn-type-it"), "answer", [field]))
        given = typed.read_answer(action.removeprefix("answer "), state.question, state.lesson.language)
        starts_again = len(given) > 1 and given[: state.found] == list(state.question.answer[: state.found])
        if starts_again:  # the whole row was typed, after some of it was pressed
            given = given[state.found :] or given
        if given[0] in state.spent:
            raise Refusal(Text("learn-repeat"))
        return Step(_answered(state, given))

    def view(self, state: LessonState, table: Table) -> Screen:
        return screen.ending(state) if state.over else screen.card(state)

    def outcome(self, state: LessonState) -> Outcome | None:
        if not state.over:
            return None
        lesson = state.lesson
        finished_path = bool(state.stage_stars and lesson.stage and lesson.stage.is_last)
        has_won = not state.stopped and (state.score > 0 or not lesson.is_race)
        return Outcome(
            winners=(0,) if has_won else (),
            variant=lesson.level,
            score=None if state.stopped else state.score,
            detail=Report(lesson.name, lesson.level, lesson.language, lesson.learner, state.answers, finished_path),
            void=not state.answers,
        )

    def again_label(self, state: LessonState) -> Message:
        return wording.again(state)

    def progress(self, state: LessonState) -> Progress:
        return Progress(state.score / QUESTIONS, misses=len(state.answers) - state.score)

    def solution(self, state: LessonState) -> Message:
        answers = dict.fromkeys(map(wording.solution, state.lesson.questions))  # a short list comes round again
        return TextList(tuple(shorten(answer, 40) for answer in answers), " · ")


def _answered(state: LessonState, given: Sequence[str]) -> LessonState:
    answer = state.question.answer
    for choice in given[: len(answer) - state.found]:
        if choice != answer[state.found]:
            state = replace(state, misses=state.misses + 1, tried=(*state.tried, choice))
            break
        state = replace(state, found=state.found + 1, tried=())
    if state.found < len(answer) and state.misses < TRIES:
        return state
    following = LessonState(state.lesson, (*state.marks, state.misses))
    return _without_photos(following) if following.over else following


def _stopped(state: LessonState) -> LessonState:
    return _without_photos(replace(state, stopped=True))


def _without_photos(state: LessonState) -> LessonState:
    """A finished lesson is kept for a while, and must not keep a photo that its owner has removed."""
    return replace(state, lesson=replace(state.lesson, photos={}))
