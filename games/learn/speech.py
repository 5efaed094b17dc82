"""What a card says aloud in the children's view. It travels inside the picture, so no text on Discord holds it.

A card never needs it: with no voice, what would have been heard is there to be seen.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from games.core import Message, Text, Translate
from games.learn import sounds, wording
from games.learn.course import course, scenes
from games.learn.sentences import patterns
from games.learn.state import KEYBOARD_KINDS, LEVELS, NUMBER_KINDS, PATH, TRIES, Lesson, LessonState, Question, Scene
from games.learn.vocabulary import built_in

Area: TypeAlias = tuple[int, int, int, int]


class Phrase(NamedTuple):
    """The playground plays the clip of exactly this text if there is one, and else uses the device's voice."""

    text: str
    language: str = ""  # or else the listener's own


class Speech(Struct, omit_defaults=True):
    say: list[Phrase]
    touch: dict[str, Phrase] = {}  # by the label of a button; any other says its label
    cover: Area | None = None  # an area that only repeats what is said, and may be hidden
    tiles: list[tuple[Area, list[Phrase]]] = []  # areas that speak when touched, and make no move
    cheer: Literal["", "star", "stage"] = ""


def phrases(messages: Iterable[Message], say: Translate) -> list[Phrase]:
    return [Phrase(say(message)) for message in messages]


def _stock(name: str, say: Translate) -> Phrase:
    return Phrase(say(Text(f"learn-say.{name}")))


def of_question(state: LessonState, say: Translate, cover: Area | None, tiles: Sequence[Area]) -> Speech:
    said = _introduction(state, say) if state.is_introducing else _asking(state, say)
    speaking = list(zip(tiles, _tile_phrases(state), strict=True)) if tiles else []
    return Speech([*of_news(state, say), *said], _touch(state), cover, speaking, "star" if _has_new_star(state) else "")


def _tile_phrases(state: LessonState) -> list[list[Phrase]]:
    """Each tile says its sound. The last goes on to the word, unless the learner has yet to try blending it."""
    question, language = state.question, state.lesson.language
    if question.item.kind == "sound":
        return [_sound(question.item.text, language), [Phrase(question.meaning, language)]]
    said = [_sound(tile.spelling, language) for tile in question.tiles]
    if state.is_introducing or state.misses:
        said[-1].append(Phrase(question.item.text, language))
    return said


def _sound(spelling: str, language: str) -> list[Phrase]:
    """Nothing, for a silent letter."""
    return [Phrase(sounds.spoken(spelling, language), language)] if spelling else []


def _blending(question: Question, language: str) -> list[Phrase]:
    each = (phrase for tile in question.tiles for phrase in _sound(tile.spelling, language))
    return [*each, Phrase(question.item.text, language)]


def _sound_and_example(question: Question, language: str, say: Translate) -> list[Phrase]:
    sound = _sound(question.item.text, language)
    return [*sound, _stock("as-in", say), Phrase(question.meaning, language)]


def of_news(state: LessonState, say: Translate) -> list[Phrase]:
    news = wording.news(state)
    if not news or state.tried:
        return phrases(news, say)
    if state.found:  # praise between two sounds would keep them from blending
        return [] if state.question.tiles else phrases(news, say)
    last, language = state.last_question, state.lesson.language
    if state.marks[-1] < TRIES:
        built = [Phrase(last.item.text, language)] if last.tiles and last.item.kind == "spell" else []
        return [*built, *phrases(news, say)]
    if last.item.kind == "sound":
        told = _sound(last.item.text, language)
    elif last.tiles:
        told = _blending(last, language)
    else:
        told = _in_parts(wording.answer(last), last, _language_of_answers(last, state.lesson))
    return [_stock("it-was", say), *told]


def _in_parts(text: str, question: Question, language: str) -> list[Phrase]:
    """Numbers one by one, since each has a clip."""
    parts = text.replace(",", "").split() if question.item.kind in NUMBER_KINDS else [text]
    return [Phrase(part, language) for part in parts]


def _language_of_answers(question: Question, lesson: Lesson) -> str:
    return lesson.other_language if question.item.kind == "meaning" else lesson.language


def _has_new_star(state: LessonState) -> bool:
    return state.marks[-1:] == (0,) and not (state.misses or state.found or state.introduced)


def _introduction(state: LessonState, say: Translate) -> list[Phrase]:
    question, lesson = state.question, state.lesson
    kind = question.item.kind
    if question.tiles:
        return [_stock("listen", say), *_blending(question, lesson.language), _stock("blend", say)]
    if kind == "sound":
        said = [_stock("new-sound", say), *_sound_and_example(question, lesson.language, say)]
        rule = [_stock("silent-e", say)] if "-" in question.item.text else []
        return [*said, *_sound(question.item.text, lesson.language), *rule, _stock("go-on", say)]
    text = wording.solution(question) if kind in NUMBER_KINDS else question.headword
    said = [_stock("new-letter" if kind == "letter" else "new", say), *_in_parts(text, question, lesson.language)]
    if question.meaning and kind == "letter":
        said += [_stock("as-in", say), Phrase(question.meaning, lesson.language)]
    elif question.meaning:
        said += [_stock("means", say), Phrase(question.meaning, lesson.other_language)]
    return [*said, _stock("go-on", say)]


def _asking(state: LessonState, say: Translate) -> list[Phrase]:
    question, lesson = state.question, state.lesson
    kind = question.item.kind
    if state.found and not state.tried:
        return []
    target = Phrase(question.headword, lesson.language)
    if kind == "sound":
        return [_stock("sound", say), *_sound_and_example(question, lesson.language, say)]
    if kind in ("letter", "key", "small"):
        return [_stock("letter", say), target]
    if kind in ("word", "sight"):
        return [_stock("word", say), target]
    if kind == "spell":
        return [_stock("spell", say), Phrase(question.item.text, lesson.language)]
    asked = Phrase(say(wording.prompt(state)))
    if kind in ("picture", "sentence", "caption"):  # these are to be read, so they are told only after a miss
        told = _blending(question, lesson.language) if question.tiles else [target]
        return [asked, *told] if state.misses else [asked]
    if kind == "meaning":
        return [asked, target]
    if kind == "term":
        return [asked, Phrase(question.meaning, lesson.other_language)]
    if kind == "initial":
        return [Phrase(wording.solution(question), lesson.language), asked]
    return [*(Phrase(part, lesson.language) for part in question.shown if part), asked]


def _touch(state: LessonState) -> dict[str, Phrase]:
    question, lesson = state.question, state.lesson
    if state.is_introducing:
        return {}
    language = _language_of_answers(question, lesson)
    names = zip(question.choices, _names(question, lesson), strict=True)
    return {choice: Phrase(name, language) for choice, name in names}


def _names(question: Question, lesson: Lesson) -> list[str]:
    """What each choice is called. A picture that has no name keeps its number."""
    kind, language = question.item.kind, lesson.language
    if kind == "sound" or (kind == "spell" and question.tiles):
        in_the_word = {tile.letters: tile.spelling for tile in reversed(question.tiles)}
        spellings = (in_the_word.get(choice, choice.lower()) for choice in question.choices)
        return [spelling and sounds.spoken(spelling, language) for spelling in spellings]
    if kind in KEYBOARD_KINDS or kind in ("letter", "spell"):
        return [choice.upper() if len(choice.upper()) == 1 else choice for choice in question.choices]
    if not question.pictures:
        return list(question.captions or question.choices)
    is_phonics = lesson.name == PATH and course(language).sounds
    named = (_path_words(language) if is_phonics else _captions(language)) | {question.scene: question.headword}
    return [named.get(scene, choice) for choice, scene in zip(question.choices, question.pictures, strict=True)]


@cache
def _path_words(language: str) -> dict[Scene | None, str]:
    return {scenes(language).get(word): word for word in course(language).taught("word")}


@cache
def _captions(language: str) -> dict[Scene | None, str]:
    sorts = (sort for level in LEVELS for sort in patterns(level, language))
    captions = {word.scene: word.headword for word in built_in(language)}
    return captions | {scene: sentence for sort in sorts for sentence, scene in sort.items()}
