"""What every card of a lesson has: its title and stars above, and how the last answer went below."""

from games.core import Text, TextList, Translate
from games.core.drawing import Card, drawable, fit, text_width
from games.core.drawing.colours import SAND, WHITE
from games.core.languages import LANGUAGES
from games.learn import pieces, wording
from games.learn.lessons import photos_in, title
from games.learn.pieces import CREAM, MIDDLE, MINT, PINK, paragraph, slab, star
from games.learn.state import QUESTIONS, TRIES, LessonState, Scene

FOOT, FOOT_HEIGHT = 474, 66


def headed(state: LessonState, say: Translate) -> Card:
    lesson = state.lesson
    at = len(state.marks)
    card = pieces.blank(for_photos=bool(photos_in(lesson.questions[max(0, at - 1) : at + 1]) and lesson.photos))
    name = title(lesson.name, drawable(lesson.title))
    if lesson.is_race and lesson.other_language:
        name = TextList((name, LANGUAGES[lesson.language].name), " · ")
    elif lesson.stage:
        name = Text("learn-stage", number=lesson.stage.number)
    card.text(26, 32, *fit(say(name), 330, 32, 900), WHITE, "lm", 900)
    for number in range(QUESTIONS):
        if number < at:
            piece = star(7, PINK, PINK) if state.marks[number] else star(11)
        else:
            piece = star(10, None, WHITE if number == at else PINK)
        card.centre(piece, 378 + number * 26, 33)
    return card


def foot(card: Card, state: LessonState, say: Translate) -> None:
    fill, emoji, words, scene = _feedback(state, say)
    y = FOOT + FOOT_HEIGHT / 2
    card.paste(slab(604, FOOT_HEIGHT, fill), 18, FOOT)
    card.emoji(54, y, emoji, 46)
    room = 0
    if scene:
        is_narrow = len(scene.things) == 1 or scene.place or len(words) > 50
        room = 64 if is_narrow else min(200, 38 * len(scene.things))
    width = min(text_width(words, 34), 520 - room)
    left = max(MIDDLE - (width + room) / 2, 90)
    if scene:
        pieces.scene(card, left + room / 2 - 4, y, room - 8, 58, scene, state.lesson.photos)
    paragraph(card, left + room + width / 2, y, words, width + 1, fit(words, width, 34)[1])


def _feedback(state: LessonState, say: Translate) -> tuple[str, str, str, Scene | None]:
    """A colour, a sign that needs no reading, a few words, and the picture of the last answer."""
    if state.tried:
        return CREAM, "🤔", say(Text("learn-foot.again")), None
    if state.found:
        return MINT, "👍", say(Text("learn-foot.on")), None
    if state.introduced:
        return SAND, "👆", say(Text("learn-foot.your-turn")), None
    if not state.marks and state.lesson.is_race:
        return SAND, "🏁", say(Text("learn-foot.race")), None
    if not state.marks:
        name = drawable(state.lesson.learner)
        return SAND, "👋", say(Text("learn-foot.named" if name else "learn-foot.hello", name=name)), None
    last = state.last_question
    was_found = state.marks[-1] < TRIES
    if state.lesson.is_race and not was_found:
        return CREAM, "🙈", say(Text("learn-not-this-time")), None
    fill = MINT if was_found else CREAM
    sign = ("⭐", "👍", "💡")[state.marks[-1]]
    if state.over:
        return fill, sign, wording.solution(last), None if last.scene and last.scene.is_photo else last.scene
    if state.question.item.topic == last.item.topic:
        return fill, sign, say(Text("learn-foot.once-more")), None
    gives_away = state.question.item.text in last.shown  # as "4, 5, 6" would for "3 4 _"
    return fill, sign, last.item.text if gives_away else wording.solution(last), last.scene
