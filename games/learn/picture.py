"""A lesson's pictures: the question, its answers, and along the foot how the last answer went."""

from collections.abc import Sequence

from games.core import Text, Translate
from games.core.drawing import WIDTH, Card, drawable, fit, text_width
from games.core.drawing.colours import BERRY, GOLD, GOOD, INK, LINE, MUTED, SAND, WHITE
from games.core.languages import LANGUAGES
from games.learn import pieces
from games.learn.lessons import title
from games.learn.pieces import AMBER, CREAM, MINT, PINK, label, paragraph, slab, star, tile
from games.learn.state import LETTER_KINDS, PICTURE_KINDS, QUESTIONS, TRIES, Desk, Question, Scene

MIDDLE = WIDTH // 2
LEFT, INNER = 24, 592
FOOT, FOOT_HEIGHT = 474, 66


def question(desk: Desk, say: Translate) -> Card:
    card, kind = _headed(desk, say), desk.question.item.kind
    for number in range(QUESTIONS):
        if number < len(desk.marks):
            piece = star(7, PINK, PINK) if desk.marks[number] else star(11)
        else:
            piece = star(10, None, WHITE if number == len(desk.marks) else PINK)
        card.centre(piece, 378 + number * 26, 33)
    if kind in PICTURE_KINDS:
        _pictures(card, desk)
    elif kind in LETTER_KINDS:
        _keyboard(card, desk)
    elif kind == "word":
        _words(card, desk)
    else:
        _numbers(card, desk)
    _foot(card, desk, say)
    return card


def stars(desk: Desk, say: Translate) -> Card:
    card, score = _headed(desk, say), desk.score
    emoji, praise = ("🏆", "all") if score == QUESTIONS else ("🎉", "most") if score >= 6 else ("🌱", "some")
    emoji, praise = ("👋", "stopped") if desk.stopped else (emoji, praise)
    card.emoji(MIDDLE, 142, emoji, 124)
    label(card, MIDDLE, 246, say(Text(f"learn-praise.{praise}")), INNER, 48, BERRY)
    for number in range(QUESTIONS):
        piece = star(36, GOLD, AMBER) if number < score else star(36, SAND, LINE)
        card.centre(piece, MIDDLE + (number % 5 - 2) * 96, 328 + number // 5 * 88)
    if desk.marks and not desk.stopped:
        _foot(card, desk, say)
    return card


def _headed(desk: Desk, say: Translate) -> Card:
    card, lesson = pieces.blank(), desk.lesson
    card.text(26, 32, *fit(say(title(lesson.name, drawable(lesson.title))), 330, 32, 900), WHITE, "lm", 900)
    return card


def _answer(card: Card, desk: Desk, choice: str, x: float, y: float, w: int, h: int, size: int = 0) -> None:
    """A tile that can be pressed, with its label on it if that has a `size`."""
    spent = choice in desk.spent
    card.paste(tile(w, h, SAND if spent else WHITE), x, y)
    if size:
        label(card, x + w / 2, y + h / 2 + 1, choice, w - 12, size, LINE if spent else INK)
    if choice in desk.tried:
        inset = 18 if w > 60 else 10
        card.centre(pieces.cross(), x + w - inset, y + inset)
    card.spot(choice, x, y, w, h)  # even if spent, or the children's view would show its button instead


def _pictures(card: Card, desk: Desk) -> None:
    question = desk.question
    if question.item.kind == "sentence":
        paragraph(card, MIDDLE, 140, question.item.text, INNER - 12, 44)
    else:
        label(card, MIDDLE, 136, question.item.text, INNER - 12, 100)
    for number, (choice, scene) in enumerate(zip(question.choices, question.pictures, strict=True)):
        x = LEFT + number * 150
        _answer(card, desk, choice, x, 218, 142, 218)
        pieces.scene(card, x + 71, 320, 128, 180, scene, desk.lesson.photos)
        card.disc(x + 71, 440, 23, MUTED if choice in desk.spent else BERRY, WHITE)
        card.text(x + 71, 441, choice, 28, WHITE, weight=900)


def _words(card: Card, desk: Desk) -> None:
    assert desk.question.scene
    pieces.scene(card, MIDDLE, 180, 204, 204, desk.question.scene, desk.lesson.photos)
    size = min(fit(choice, 266, 52)[1] for choice in desk.question.choices)
    for number, choice in enumerate(desk.question.choices):
        _answer(card, desk, choice, LEFT + number % 2 * 301, 296 + number // 2 * 86, 291, 74, size)


def _keyboard(card: Card, desk: Desk) -> None:
    question = desk.question
    if question.scene:
        step = min(84, 440 // len(question.shown))
        card.emoji(MIDDLE - step * len(question.shown) / 2 - 6, 164, question.scene.things[0], 136)
        _row(card, question.shown, MIDDLE + 74, 164, step, 92)
    elif len(question.shown) > 1:
        _row(card, question.shown, MIDDLE, 164, 124, 132)
    else:
        card.paste(tile(170, 168, GOLD, AMBER), MIDDLE - 85, 78)
        card.text(MIDDLE, 164 if question.shown[0].isupper() else 156, question.shown[0], 132, weight=900)
    card.paste(slab(604, 204, SAND), 18, 262)
    for row, keys in enumerate(LANGUAGES[desk.lesson.language].keyboard):
        left = 27 + (0, 0 if len(keys) == 10 else 22, 66)[row]
        for column, key in enumerate(keys):
            _answer(card, desk, key, left + column * 59, 270 + row * 64, 54, 56, 34)


def _numbers(card: Card, desk: Desk) -> None:
    question = desk.question
    if question.scene:
        _ten_frames(card, question.scene.things)
    elif question.item.kind == "next":
        _row(card, question.shown, MIDDLE, 204, 142, 150)
    else:
        _steps(card, question.answer, desk.found)
    left = MIDDLE - len(question.choices) * 75 + 4
    for number, choice in enumerate(question.choices):
        _answer(card, desk, choice, left + number * 150, 352, 142, 104, 68)


def _ten_frames(card: Card, things: Sequence[str]) -> None:
    """Rows of five, as children are taught to see numbers. A second ten stands a little apart."""
    rows, step, tall = (2, 114, 114) if len(things) <= 10 else (4, 84, 63)
    for place in range(5 * rows):
        row, column = divmod(place, 5)
        x, y = MIDDLE + (column - 2) * step, 200 + (row - (rows - 1) / 2) * tall + row // 2 * 12
        card.centre(tile(step - 8, tall - 8) if place < len(things) else slab(step - 8, tall - 4, SAND), x, y)
        if place < len(things):
            card.emoji(x, y - 2, things[place], tall * 3 // 4)


def _steps(card: Card, answer: Sequence[str], found: int) -> None:
    """A staircase to fill, which says "from small to big" without words."""
    for number, text in enumerate(answer):
        x, h = MIDDLE + (number - (len(answer) - 1) / 2) * 132, 96 + number * 132 // (len(answer) - 1)
        fill, edge = (MINT, GOOD) if number < found else (WHITE, BERRY) if number == found else (SAND, None)
        card.centre(slab(122, h, fill, edge), x, 322 - h / 2)
        if number <= found:
            card.text(x, 372 - h, text if number < found else "?", 64, edge or INK, weight=900)


def _row(card: Card, shown: Sequence[str], x: float, y: float, step: int, h: int) -> None:
    for number, text in enumerate(shown):
        at, w = x + (number - (len(shown) - 1) / 2) * step, step - step // 12
        card.centre(tile(w, h) if text else slab(w, h + 4, CREAM, BERRY), at, y)
        card.text(at, y - 1, text or "?", min(w * 7 // 8, h * 3 // 5), INK if text else BERRY, weight=900)


def _foot(card: Card, desk: Desk, say: Translate) -> None:
    fill, emoji, words, scene = _feedback(desk, say)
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
        pieces.scene(card, left + room / 2 - 4, y, room - 8, 58, scene, desk.lesson.photos)
    paragraph(card, left + room + width / 2, y, words, width + 1, fit(words, width, 34)[1])


def _feedback(desk: Desk, say: Translate) -> tuple[str, str, str, Scene | None]:
    """A colour, a sign that needs no reading, a few words, and the picture of the last answer."""
    if desk.tried:
        return CREAM, "🤔", say(Text("learn-foot.again")), None
    if desk.found:
        return MINT, "👍", say(Text("learn-foot.on")), None
    if not desk.marks:
        name = drawable(desk.lesson.learner)
        return SAND, "👋", say(Text("learn-foot.named" if name else "learn-foot.hello", name=name)), None
    last, misses = desk.lesson.questions[len(desk.marks) - 1], desk.marks[-1]
    fill, emoji = (CREAM, "💡") if misses == TRIES else (MINT, "👍" if misses else "⭐")
    gives_away = not desk.over and desk.question.item.text in last.shown  # as "4, 5, 6" would for "3 4 _"
    return fill, emoji, last.item.text if gives_away else _solution(last), last.scene


def _solution(question: Question) -> str:
    answer = question.item.text
    match question.item.kind:
        case "after" | "next":
            return ", ".join(part or answer for part in question.shown)
        case "initial":
            return "".join(part or answer for part in question.shown)
        case "small":
            return f"{answer} {answer.lower()}"
        case "order":
            return ", ".join(question.answer)
        case _:
            return answer
