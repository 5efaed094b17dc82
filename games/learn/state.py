"""A lesson, a learner's way through it, and what is kept of it."""

from hashlib import blake2s
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

LESSONS = ("word-to-picture", "picture-to-word", "sentences", "alphabet", "counting")
LEVELS = ("easy", "hard")
QUESTIONS = 10
TRIES = 2
PHOTO = "photo:"

Art: TypeAlias = str
"""An emoji, or `PHOTO` and the name of an uploaded picture."""

Kind: TypeAlias = Literal["picture", "word", "sentence", "key", "small", "after", "initial", "count", "next", "order"]
PICTURE_KINDS, LETTER_KINDS = ("picture", "sentence"), ("key", "small", "after", "initial")


class Item(NamedTuple):
    """One thing to learn. Progress is kept by item."""

    kind: Kind
    text: str


class Scene(Struct, frozen=True, omit_defaults=True):
    """A picture: some things and, if they have a place, what they are on, under or next to."""

    things: tuple[Art, ...]
    place: str = ""
    base: Art = ""


class Question(Struct, frozen=True, omit_defaults=True):
    item: Item
    choices: tuple[str, ...]
    answer: tuple[str, ...]  # the choices to press, in order
    shown: tuple[str, ...] = ()  # letters or numbers in a row; an empty one is the gap
    scene: Scene | None = None  # what the question is about
    pictures: tuple[Scene, ...] = ()  # one for each choice, if the answer is a picture


class Lesson(Struct, frozen=True, omit_defaults=True):
    name: str
    level: str
    language: str
    questions: tuple[Question, ...]
    learner: str = ""  # a nickname; empty for the account's owner
    title: str = ""  # what the teacher calls this lesson
    photos: dict[Art, bytes] = {}


class Desk(Struct, frozen=True, omit_defaults=True):
    lesson: Lesson
    marks: tuple[int, ...] = ()  # the misses at each question that is behind the learner
    misses: int = 0
    found: int = 0  # how much of the answer has been given
    tried: tuple[str, ...] = ()  # wrong for the part of the answer that is due
    stopped: bool = False

    @property
    def over(self) -> bool:
        return self.stopped or len(self.marks) == len(self.lesson.questions)

    @property
    def question(self) -> Question:
        return self.lesson.questions[len(self.marks)]

    @property
    def spent(self) -> tuple[str, ...]:
        """The choices that are no use now."""
        return *self.question.answer[: self.found], *self.tried

    @property
    def score(self) -> int:
        return self.marks.count(0)


class Report(Struct, frozen=True):
    """What is kept with a lesson's result."""

    lesson: str
    level: str
    language: str
    learner: str
    answers: tuple[tuple[Item, bool], ...]  # and whether each was right at the first try

    @property
    def score(self) -> int:
        return sum(right for _, right in self.answers)


class Entry(Struct, frozen=True, omit_defaults=True):
    """A word or a sentence of the teacher's own."""

    kind: Literal["word", "sentence"]
    text: str
    art: tuple[Art, ...]
    language: str = ""  # of a word; a sentence joins the lesson in any language

    @property
    def name(self) -> str:
        """Short enough for a button's address. An entry replaces any other of the same name."""
        return blake2s(f"{self.language}:{self.text.lower()}".encode(), digest_size=8).hexdigest()

    @property
    def has_photo(self) -> bool:
        return self.art[0].startswith(PHOTO)
