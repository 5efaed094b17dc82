import hashlib

import pytest

from bot.store import Key, Records
from tests.support.lessons import answer, finish, right_answers
from tests.support.rules import caller

LESSONS = ["Word to picture", "Picture to word", "Sentences", "Alphabet", "Counting", "Spelling", "Meanings"]


@pytest.mark.parametrize(("lesson", "level"), list(zip(LESSONS, ["easy", "hard"] * 3, strict=False)))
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
    assert tiles.buttons == ["Continue", "Your path", *LESSONS, "Make it harder", "I am not Leo: the lion"]
    card = await admin.press("Counting", on=await admin.press("Make it harder", on=tiles))
    assert card.source.id == names.source.id
    tiles = await admin.press("More lessons", on=await finish(admin, card))
    assert tiles.buttons[-2] == "Make it easier"
    assert (await admin.press("I am not Leo: the lion", on=tiles)).buttons == names.buttons
    assert "Leo: the lion · 100%" in (await admin.slash("teacher progress")).text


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
    card = await ann.slash("learn start", game="Sentences", language="fr")
    assert (await answer(ann, card, language="fr")).text.startswith("Yes!")


async def test_a_lesson_goes_on_after_a_restart_and_a_long_break(server, ann):
    card = await ann.slash("learn start", game="Counting")
    await server.restart()
    await server.wait(3 * 3600)
    assert (await answer(ann, card)).text.startswith("Yes!")


async def test_an_unknown_lesson_is_refused_with_the_list(ann):
    assert (await ann.slash("learn start", game="chess")).text == f"Pick one of these: Continue, {', '.join(LESSONS)}."
    assert "`/learn start`" in (await ann.slash("learn answer", text="a")).text


async def test_the_play_menu_is_offered_the_teachers_names(server, admin):
    await admin.slash("teacher rename", game="Counting", name="Apple game")
    presets = await server.bot.engine.games["learn"].presets(caller(server=server.guild.id))
    assert (len(presets), presets[5].label, presets[5].options) == (8, "Apple game", {"game": "counting"})


async def test_continue_leads_from_stage_to_stage_and_the_map_shows_the_stars(ann):
    home = await ann.slash("learn start")
    assert "Next: stage 1, letters" in home.text
    card = await ann.press("Continue", on=home)
    assert (card.alt, card.buttons) == ("Something new: s (sun), ☀️", ["Next", "Stop"])
    card = await finish(ann, card)
    assert "Stage 1 is finished, with 3 stars!" in card.text
    chart = await ann.press("Your path", on=await ann.press("More lessons", on=card))
    assert "Stages finished: 1 of 57. Stars: 3.\n-# Next: stage 2, short words" in chart.text
    assert (await ann.press("Continue", on=chart)).alt.startswith("Something new: sat")


async def test_two_learners_on_one_account_each_keep_their_lesson(admin):
    mia = await answer(admin, await admin.slash("learn start", game="Alphabet", learner="Mia"))
    leo = await admin.slash("learn start", game="Counting", learner="Leo")
    mia = await answer(admin, mia)
    assert mia.text.startswith("Well done!")
    assert (await answer(admin, leo)).text.startswith("Yes!")
    assert (await admin.press("Continue", on=await admin.slash("learn start", learner="Mia"))).alt == mia.alt


async def test_meanings_asks_for_a_language_and_leaves_the_path_in_ones_own(ann):
    languages = await ann.press("Meanings", on=await ann.slash("learn start"))
    assert languages.buttons == ["Deutsch", "Español", "Français"]
    card = await finish(ann, await ann.press("Deutsch", on=languages), language="de")
    assert "Score 10/10" in card.text
    assert (await ann.press("Continue", on=await ann.press("More lessons", on=card))).alt.endswith("s (sun), ☀️")
    card = await ann.slash("learn start", game="Meanings", language="fr", **{"meanings-in": "es"})
    assert (await answer(ann, card, language="fr", other="es")).text.startswith("Yes!")


async def test_a_quiz_of_the_servers_words_is_won_by_the_most_stars_and_stays_out_of_reports(server, ann, bob, admin):
    pairs = {f"mot{letter}": f"sense {letter}" for letter in "abcdefghij"}
    await admin.slash("teacher import", file=("words.txt", "\n".join(map("\t".join, pairs.items())).encode()))
    await ann.slash("match start", game="learn", rounds=1)
    await bob.press("Join")
    await ann.press("Begin")
    hers, his = await ann.press("Play"), await bob.press("Play")
    assert hers.alt == his.alt
    await finish(ann, hers, misses=2, own=pairs)
    await finish(bob, his, own=pairs)
    await server.wait(5)
    assert "Bob wins the match" in ann.board.text
    assert "Nobody has had a lesson" in (await admin.slash("teacher progress")).text


async def test_top_marks_in_hard_meanings_earn_two_badges(ann):
    card = await finish(
        ann, await ann.slash("learn start", game="Meanings", level="hard", language="fr"), language="fr"
    )
    assert "Top marks" in card.text
    assert "Linguist" in card.text


async def test_learners_names_and_pins_from_1_0_0_carry_on(server, admin):
    digest = hashlib.scrypt(b"2468", salt=b"salt", n=2**14, r=8, p=1, dklen=32)
    for topic, user, name, value in [
        ("learn-learner", admin.id, "zoe", {"nickname": "Zoé", "badge": "🦊"}),
        ("learn-level", 0, "", "hard"),
        ("learn-titles", 0, "", {"picture-to-word": "Name it"}),
        ("secret-learn-pin", admin.id, "", {"salt": b"salt", "digest": digest}),
    ]:
        await Records(server.bot.engine.database, topic, type(value)).put(Key(server.guild.id, user, name), value)

    await admin.press("Name it", on=await admin.press("Zoé", on=await admin.slash("learn start")))
    await admin.fill(await admin.press("Enter PIN", on=await admin.slash("teacher progress")), "2468")
    assert "Hard" in (await admin.slash("teacher progress", learner="Zoé")).text


async def test_a_command_that_could_mean_two_childrens_lessons_names_the_children(ann):
    for learner in ("Mia", "Leo"):
        await ann.slash("learn start", learner=learner, game="Word to picture")
    assert sorted((await ann.slash("game stop")).buttons) == ["My own Lessons · Leo", "My own Lessons · Mia"]
