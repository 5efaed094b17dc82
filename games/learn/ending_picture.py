"""The picture at the end of a lesson."""

from games.core import Text, Translate
from games.core.drawing import Card
from games.core.drawing.colours import BERRY, GOLD, GOOD, LINE, SAND
from games.learn import frame_picture, pieces, speech, wording
from games.learn.pieces import AMBER, INNER, MIDDLE, label, paragraph, slab, star, tile
from games.learn.speech import Speech
from games.learn.state import QUESTIONS, LessonState


def card(state: LessonState, say: Translate) -> Card:
    drawn = frame_picture.headed(state, say)
    emoji, praise = _praise(state)
    drop = 44 if state.lesson.is_race else 0  # a race has no tiles below
    drawn.emoji(MIDDLE, 136 + drop, emoji, 116)
    label(drawn, MIDDLE, 232 + drop, say(praise), INNER, 48, BERRY)
    assignment = state.lesson.assignment
    if state.stage_stars:
        pieces.stars(drawn, MIDDLE, 314, state.stage_stars, 42)
        for side in (-1, 1):
            drawn.emoji(MIDDLE + side * 190, 140, "🎉" if side < 0 else "🎈", 84)
    elif assignment:
        drawn.paste(slab(440, 36, SAND), 60, 292)
        drawn.paste(slab(max(36, 440 * state.list_done // assignment.size), 36, GOOD), 60, 292)
        label(drawn, 562, 310, f"{state.list_done}/{assignment.size}", 116, 30)
    else:
        for number in range(QUESTIONS):
            piece = star(24, GOLD, AMBER) if number < state.score else star(24, SAND, LINE)
            drawn.centre(piece, MIDDLE + (number - 4.5) * 58, 310 + drop)
    if state.marks and not state.stopped:
        frame_picture.foot(drawn, state, say)
    if not state.lesson.is_race:
        _what_next(drawn, state, say)
        said = speech.phrases([praise, Text("learn-say.go-on")], say)
        drawn.speech = Speech(said, cheer="stage" if state.stage_stars or state.score == QUESTIONS else "")
    return drawn


def _praise(state: LessonState) -> tuple[str, Text]:
    stage = state.lesson.stage
    if stage and state.stage_stars:
        return "🎓" if stage.is_last else stage.emoji, Text("learn-praise.stage")
    if state.stopped:
        return "👋", Text("learn-praise.stopped")
    if state.score == QUESTIONS:
        return "🏆", Text("learn-praise.all")
    if state.lesson.is_race:
        return "🏁", Text("learn-praise.race")
    return ("🎉", Text("learn-praise.most")) if state.score >= 6 else ("🌱", Text("learn-praise.some"))


def _what_next(card: Card, state: LessonState, say: Translate) -> None:
    """Tiles for the two buttons that the bot adds."""
    pieces.go_on(card, 24, 374, 330, 88, say(wording.again(state)))
    more = say(Text("learn-lobby"))
    card.paste(tile(252, 88), 364, 374)
    card.emoji(410, 418, "🏠", 60)
    paragraph(card, 528, 418, more, 160, 28)
    card.spot(more, 364, 374, 252, 88)
