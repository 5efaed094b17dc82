import pytest

from tests.support.lessons import answer, finish, right_answers
from tests.support.rules import caller

LESSONS = ["Word to picture", "Picture to word", "Sentences", "Alphabet", "Counting"]


@pytest.mark.parametrize(("lesson", "level"), list(zip(LESSONS, ["easy", "hard", "easy", "hard", "hard"], strict=True)))
async def test_a_lesson_is_played_to_its_score_on_one_private_card(ann, lesson, level):
    first = await ann.slash("learn start", game=lesson, level=level)
    assert first.private
    assert first.buttons[-2:] == ["Type it", "Stop"]
    last = await finish(ann, first, misses=3)
    assert "Score 7/10" in last.text
    assert last.source.id == first.source.id
    assert last.buttons == ["Play again", "More lessons"]
    assert ann.sees == []


async def test_an_answer_is_pressed_or_filled_in_or_typed(ann):
    card = await answer(ann, await ann.slash("learn start", game="Picture to word"))
    assert card.text.startswith("Yes!")
    card = await ann.fill(await ann.press("Type it", on=card), f" {right_answers(card)[0].upper()}. ")
    assert card.text.startswith("Well done!")
    card = await ann.slash("learn answer", text=right_answers(card)[0])
    assert card.private
    assert card.text.startswith("That's right!")
    assert "You won 3 stars." in (await ann.press("Stop", on=card)).text


async def test_a_child_picks_a_name_and_a_lesson_by_buttons_alone(admin):
    await admin.slash("teacher learners", names="Mia, Leo: the lion")
    names = await admin.slash("learn start")
    assert (names.private, names.buttons) == (True, ["Leo: the lion", "Mia"])
    tiles = await admin.press("Leo: the lion", on=names)
    assert tiles.buttons == [*LESSONS, "Make it harder", "Leo: the lion"]
    card = await admin.press("Counting", on=await admin.press("Make it harder", on=tiles))
    assert card.source.id == names.source.id
    tiles = await admin.press("More lessons", on=await finish(admin, card))
    assert tiles.buttons == [*LESSONS, "Make it easier", "Leo: the lion"]
    assert (await admin.press("Leo: the lion", on=tiles)).buttons == names.buttons
    assert "Leo: the lion (with Ada) · 100%" in (await admin.slash("teacher progress")).text


async def test_every_name_in_a_large_class_can_be_reached(admin):
    pupils = [f"Pupil {number:02}" for number in range(30)]
    await admin.slash("teacher learners", names=",".join(pupils))
    card, seen = await admin.slash("learn start"), []
    for _ in range(3):
        card.assert_fits()
        seen += card.buttons[:-1]
        card = await admin.press("More names", on=card)
    assert seen == pupils
    assert card.buttons[0] == pupils[0]


async def test_a_nickname_is_remembered_on_its_own_account_only(ann, bob):
    await ann.slash("learn start", game="alphabet", learner="Zoé")
    await ann.slash("learn start", game="alphabet", learner=" ZOE")
    assert await ann.suggestions("learn start", "learner") == ["Zoé"]
    assert await bob.suggestions("learn start", "learner") == []
    assert "will not do as a nickname" in (await ann.slash("learn start", learner="???")).text


async def test_a_missed_word_is_asked_again_after_play_again(ann):
    first = await ann.slash("learn start", game="Word to picture", level="hard")
    missed, asked = first.alt.split("”")[0], []
    card = await ann.press("Play again", on=await finish(ann, first, misses=1))
    for _ in range(10):
        asked.append(card.alt.split("”")[0])
        card = await answer(ann, card)
    assert missed in asked


async def test_words_and_keyboards_come_in_the_chosen_language(ann):
    card = await ann.slash("learn start", game="Picture to word", language="de")
    assert (await answer(ann, card, language="de")).text.startswith("Yes!")
    card = await ann.slash("learn start", game="Alphabet", language="es")
    card.assert_fits()
    assert "Ñ" in card.buttons
    assert "in English" in (await ann.slash("learn start", game="Sentences", language="fr")).text


async def test_a_lesson_goes_on_after_a_restart_and_a_long_break(server, ann):
    card = await ann.slash("learn start", game="Counting")
    await server.restart()
    await server.wait(3 * 3600)
    assert (await answer(ann, card)).text.startswith("Yes!")


async def test_an_unknown_lesson_is_refused_with_the_list(ann):
    assert (await ann.slash("learn start", game="chess")).text == f"Pick one of these: {', '.join(LESSONS)}."
    assert "`/learn start`" in (await ann.slash("learn answer", text="a")).text


async def test_the_play_menu_is_offered_the_teachers_names(server, admin):
    await admin.slash("teacher rename", game="Counting", name="Apple game")
    presets = await server.bot.games["learn"].presets(caller(server=server.guild.id))
    assert (len(presets), presets[-1].label, presets[-1].options) == (5, "Apple game", {"game": "counting"})
