"""Making a lesson: by its name, from a list, or as a quiz."""

from collections.abc import Sequence, Set
from random import Random

from msgspec.structs import replace

from games.core import Message, Text
from games.core.languages import ENGLISH, LANGUAGES
from games.learn import alphabet, counting, meanings, sentences, spelling, word_lists, words
from games.learn.entries import LessonEntry
from games.learn.memory import Chooser, Memory
from games.learn.state import LIST, PHOTO, QUESTIONS, QUIZ, Art, Item, Kind, Lesson, Question
from games.learn.word_lists import LessonList


def title(lesson: str, given: str = "") -> Message:
    """What a lesson is called: the name that the teacher has given it, or else its own."""
    return given or Text(f"learn-lesson-{lesson}")


def other_than(language: str, preferred: str = ENGLISH) -> str:
    """A language to translate into."""
    return next(code for code in (preferred, ENGLISH, "es") if code != language)


def by_name(
    name: str, level: str, language: str, entries: Sequence[LessonEntry], chooser: Chooser, other_language: str = ""
) -> Lesson:
    other_language = other_language or ENGLISH
    entries = sorted(entries, key=lambda entry: -entry.added_at)  # those of one file keep its order
    in_language = [entry for entry in entries if entry.kind == "word" and entry.language == language]
    match name:
        case "word-to-picture" | "picture-to-word":
            kind: Kind = "picture" if name == "word-to-picture" else "word"
            own = [entry for entry in in_language if entry.art or not entry.meaning]
            questions = words.questions(kind, level, language, own, chooser)
        case "spelling":
            questions = spelling.questions(level, language, in_language, chooser)
        case "meanings":
            own = [entry for entry in in_language if entry.meaning]
            if not own:
                other_language = other_than(language, other_language)
            questions = meanings.questions(level, language, other_language, own, chooser)
        case "sentences":
            own = [entry for entry in entries if entry.kind == "sentence"]
            questions = sentences.questions(level, language, own, chooser)
        case "alphabet":
            questions = alphabet.questions(level, LANGUAGES[language], chooser)
        case _:
            questions = counting.questions(level, chooser)
    return Lesson(name, level, language, tuple(questions), other_language=other_language)


def from_list(word_list: LessonList, done: Set[Item], chooser: Chooser, other_language: str) -> Lesson:
    language = word_list.language
    questions = word_lists.questions(word_list.entries, language, other_language, chooser, done)
    goal = word_lists.goal(word_list, questions, done) if word_list.due else None
    return Lesson(
        LIST, "easy", language, tuple(questions), title=word_list.name, other_language=other_language, assignment=goal
    )


def quiz(difficulty: str, language: str, entries: Sequence[LessonEntry], rng: Random) -> Lesson:
    """The same ten questions for every racer: from the server's own words, if it has enough."""
    askable = list({entry.text: entry for entry in entries if entry.art or entry.meaning}.values())
    if len(askable) >= QUESTIONS:
        return quiz_on(askable, language, rng)
    chooser = Chooser(Memory(), 0, rng)
    if difficulty == "easy":
        return Lesson(QUIZ, "easy", language, by_name("picture-to-word", "hard", language, (), chooser).questions)
    foreign = rng.choice([code for code in LANGUAGES if code != language])
    level = "hard" if difficulty == "hard" else "easy"
    return replace(by_name("meanings", level, foreign, (), chooser, language), name=QUIZ)


def quiz_on(entries: Sequence[LessonEntry], language: str, rng: Random) -> Lesson:
    return Lesson(QUIZ, "easy", language, tuple(word_lists.quiz(entries, language, rng)))


def preview(entry: LessonEntry, language: str, rng: Random) -> Lesson:
    """A lesson that opens with the entry."""
    name = "sentences" if entry.kind == "sentence" else "meanings" if entry.meaning else "word-to-picture"
    return by_name(name, entry.level, language, [entry], Chooser(Memory(), 0, rng), language)


def photos_in(questions: Sequence[Question]) -> set[Art]:
    scenes = (scene for question in questions for scene in (question.scene, *question.pictures) if scene)
    return {art for scene in scenes for art in scene.things if art.startswith(PHOTO)}
