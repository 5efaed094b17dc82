"""The five lessons, by name."""

from collections.abc import Sequence
from random import Random

from games.core import Message, Text
from games.core.languages import Language
from games.learn import alphabet, counting, sentences, words
from games.learn.choosing import Memory
from games.learn.state import PHOTO, Art, Entry, Lesson, Question, Report


def title(lesson: str, given: str = "") -> Message:
    """What a lesson is called: the name that the teacher has given it, or else its own."""
    return given or Text(f"learn-lesson-{lesson}")


def compose(
    lesson: str, level: str, language: Language, entries: Sequence[Entry], past: Sequence[Report], rng: Random
) -> tuple[Question, ...]:
    """A lesson's questions. `entries` are the teacher's, oldest first, and `past` is the learner's, newest first."""
    universal = lesson in ("sentences", "counting")  # these are the same in every language
    memory = Memory([report for report in past if universal or report.language == language.code])
    match lesson:
        case "word-to-picture":
            return tuple(words.questions("picture", level, language.code, entries, memory, rng))
        case "picture-to-word":
            return tuple(words.questions("word", level, language.code, entries, memory, rng))
        case "sentences":
            return tuple(sentences.questions(level, entries, memory, rng))
        case "alphabet":
            return tuple(alphabet.questions(level, language, memory, rng))
        case _:
            return tuple(counting.questions(level, memory, rng))


def preview(entry: Entry, language: Language, photo: bytes | None, rng: Random) -> Lesson:
    """A lesson that opens with the entry."""
    lesson, level = ("word-to-picture", words.level_of(entry.text)) if entry.kind == "word" else ("sentences", "easy")
    questions = compose(lesson, level, language, [entry], [], rng)
    return Lesson(lesson, level, language.code, questions, photos={entry.art[0]: photo} if photo else {})


def photos_in(questions: Sequence[Question]) -> set[Art]:
    scenes = (question.scene for question in questions if question.scene)
    return {art for scene in scenes for art in scene.things if art.startswith(PHOTO)}
