"""What a card says aloud in the children's view. It travels inside the picture, so no text on Discord holds it.

A card never needs it: with no voice, what would have been heard is there to be seen.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from games.core import Message, Text, Translate
from games.learn import wording
from games.learn.sentences import patterns
from games.learn.state import KEYBOARD_KINDS, LEVELS, NUMBER_KINDS, TRIES, Lesson, LessonState, Question, Scene
from games.learn.vocabulary import built_in


class Phrase(NamedTuple):
    text: str
    language: str = ""  # or else the listener's own


class Speech(Struct, omit_defaults=True):
    say: list[Phrase]
    touch: dict[str, Phrase] = {}  # by the label of a button; any other says its label
    cover: tuple[int, int, int, int] | None = None  # an area that only repeats what is said, and may be hidden
    cheer: Literal["", "star", "stage"] = ""


def phrases(messages: Iterable[Message], say: Translate) -> list[Phrase]:
    return [Phrase(say(message)) for message in messages]


def of_question(state: LessonState, say: Translate, cover: tuple[int, int, int, int] | None) -> Speech:
    said = _introduction(state, say) if state.is_introducing else _asking(state, say)
    return Speech([*of_news(state, say), *said], _touch(state), cover, "star" if _has_new_star(state) else "")


def of_news(state: LessonState, say: Translate) -> list[Phrase]:
    news = wording.news(state)
    has_been_told = news and not state.tried and not state.found and state.marks[-1] == TRIES
    if not has_been_told:
        return phrases(news, say)
    last = state.last_question
    return [
        Phrase(say(Text("learn-say.it-was"))),
        Phrase(wording.answer(last), _language_of_answers(last, state.lesson)),
    ]


def _language_of_answers(question: Question, lesson: Lesson) -> str:
    return lesson.other_language if question.item.kind == "meaning" else lesson.language


def _has_new_star(state: LessonState) -> bool:
    return state.marks[-1:] == (0,) and not (state.misses or state.found or state.introduced)


def _introduction(state: LessonState, say: Translate) -> list[Phrase]:
    question, lesson = state.question, state.lesson
    kind = question.item.kind
    text = wording.solution(question) if kind in NUMBER_KINDS else question.headword
    opening = Text("learn-say.new-letter" if kind == "letter" else "learn-say.new")
    said = [Phrase(say(opening)), Phrase(text, lesson.language)]
    if question.meaning and kind == "letter":
        said += [Phrase(say(Text("learn-say.as-in"))), Phrase(question.meaning, lesson.language)]
    elif question.meaning:
        said += [Phrase(say(Text("learn-say.means"))), Phrase(question.meaning, lesson.other_language)]
    return [*said, Phrase(say(Text("learn-say.go-on")))]


def _asking(state: LessonState, say: Translate) -> list[Phrase]:
    question, lesson = state.question, state.lesson
    kind = question.item.kind
    if state.found and not state.tried:
        return []
    target = Phrase(question.headword, lesson.language)
    if kind in ("letter", "key", "small"):
        return [Phrase(say(Text("learn-say.letter"))), target]
    if kind in ("word", "sight"):
        return [Phrase(say(Text("learn-say.word"))), target]
    if kind == "spell":
        return [Phrase(say(Text("learn-say.spell"))), Phrase(question.item.text, lesson.language)]
    asked = Phrase(say(wording.prompt(state)))
    if kind in ("picture", "sentence", "caption"):  # these are to be read, so they are told only after a miss
        return [asked, target] if state.misses else [asked]
    if kind == "meaning":
        return [asked, target]
    if kind == "term":
        return [asked, Phrase(question.meaning, lesson.other_language)]
    if kind == "initial":
        return [Phrase(wording.solution(question), lesson.language), asked]
    row = ", ".join(filter(None, question.shown))
    return [Phrase(row, lesson.language), asked] if row else [asked]


def _touch(state: LessonState) -> dict[str, Phrase]:
    question, lesson = state.question, state.lesson
    if state.is_introducing:
        return {}
    language = _language_of_answers(question, lesson)
    names = zip(question.choices, _names(question, lesson.language), strict=True)
    return {choice: Phrase(name, language) for choice, name in names}


def _names(question: Question, language: str) -> list[str]:
    """What each choice is called. A picture that has no name keeps its number."""
    kind = question.item.kind
    if kind in KEYBOARD_KINDS or kind in ("letter", "spell"):
        return [choice.upper() if len(choice.upper()) == 1 else choice for choice in question.choices]
    if not question.pictures:
        return list(question.captions or question.choices)
    named = _captions(language) | {question.scene: question.headword}
    return [named.get(scene, choice) for choice, scene in zip(question.choices, question.pictures, strict=True)]


@cache
def _captions(language: str) -> dict[Scene | None, str]:
    sorts = (sort for level in LEVELS for sort in patterns(level, language))
    captions = {word.scene: word.headword for word in built_in(language)}
    return captions | {scene: sentence for sort in sorts for sentence, scene in sort.items()}
