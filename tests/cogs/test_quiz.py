"""The Quiz, as a room plays it."""

import pytest

from bot.chat.callers import now
from bot.play.times import DAY
from bot.store.session import shared_slot
from tests.support.matches import begin, forget, party_state, race, totals


@pytest.fixture
async def begun(ann, bob, cy):
    await begin(ann, bob, cy, game="quiz", rounds=1)


async def answer(person, *, right=True):
    question = (await party_state(person)).question
    return await person.press(next(letter for letter in "ABCD" if (letter == question.right_letter) == right))


async def test_five_questions_lead_to_the_podium_by_themselves(begun, server, ann, bob, cy):
    for number in range(5):
        right = (await party_state(ann)).question.answer
        await answer(bob)
        await answer(cy, right=False)
        assert "Answered: Bob and Cy" in ann.board.text
        assert "Waiting for Ann" in ann.board.text
        await answer(ann)
        assert "— Bob and Ann" in ann.board.text
        assert "Bob was first: +2" in ann.board.text
        await server.wait(6 if number < 4 else 9)
        assert number == 4 or f"The answer: {right}" in ann.board.text.replace("\\", "").replace("\u200b", "")
    assert totals(ann.board) == [("Bob", 10), ("Ann", 5), ("Cy", 0)]
    assert "Know-it-all" in ann.board.text


async def test_the_first_press_stands(begun, ann):
    await answer(ann, right=False)
    assert "Your first answer stands" in (await answer(ann)).text


async def test_a_newcomer_joins_by_answering_and_a_leaver_is_not_waited_for(begun, server, ann, bob, cy):
    for person in (server.member("Dee"), ann, bob):
        await answer(person)
    await cy.slash("game leave")
    assert "Dee was first" in ann.board.text
    assert "Dee" in (await ann.press("Table")).text


async def test_nobody_waits_for_someone_who_was_silent_until_they_act_again(begun, server, ann, bob, cy):
    for person in (ann, bob):
        await answer(person)
    await server.wait(20)
    await ann.press("Next question")
    assert "Waiting for Ann and Bob." in ann.board.text
    await answer(cy)
    for person in (ann, bob):
        await answer(person)
    await ann.press("Next question")
    assert "Waiting for Ann, Bob and Cy" in ann.board.text


async def test_a_press_as_the_time_runs_out_does_not_count(begun, server, ann):
    await server.let_pass(20)
    assert "time was up" in (await answer(ann)).text
    await server.wait(0)
    assert "Nobody dared" in ann.board.text


async def test_a_forgotten_players_answer_goes_with_them(begun, server, ann, bob, cy):
    await answer(cy)
    await forget(cy)
    for person in (ann, bob):
        await answer(person)
    assert "Ann was first" in ann.board.text
    assert "Cy" not in ann.board.text


async def test_a_restart_at_every_step_loses_nothing(server, ann, bob):
    await begin(ann, bob, game="quiz", rounds=1)
    for _ in range(5):
        for person in (ann, bob):
            await server.restart()
            await answer(person)
        await server.restart()
        await server.wait(9)
    assert totals(ann.board) == [("Ann", 10), ("Bob", 5)]


async def test_the_starters_stop_takes_effect_at_the_reveal(begun, server, ann, bob):
    await ann.slash("game stop")
    assert "still running" in (await ann.slash("game resume")).text
    await answer(bob)
    await server.wait(20)
    assert ann.board.buttons == ["Resume"]
    await server.wait(3600)
    await bob.press("Resume")
    assert "The answer:" in ann.board.text
    await server.wait(6)
    assert "A" in ann.board.buttons


async def test_where_the_board_cannot_be_updated_a_steps_clock_starts_at_the_press_that_shows_it(
    begun, server, ann, bob
):
    stale = ann.board
    for method in ("PATCH", "POST"):
        server.env.inject_error(method, f"/channels/{ann.channel.id}/messages*", status=403, code=50013, times=None)
    await server.wait(15 * 60)
    await server.wait(3600)
    assert (await party_state(ann)).number == 0
    assert "has closed" in (await bob.press("A", stale)).text
    assert "Nobody dared" in ann.board.text
    await server.wait(6)
    assert (await party_state(ann)).number == 1


async def test_a_step_that_comes_during_an_edit_and_cannot_be_shown_has_its_clock_held(begun, server, ann):
    engine = server.bot.engine
    match = await engine.sessions.in_slot(shared_slot(ann.channel.id))
    server.env.inject_error("PATCH", f"/channels/{ann.channel.id}/messages*", status=400, code=50035, times=None)
    async with server.bot.publisher.editing(await engine.places.of(match, now()), match.id):
        await server.wait(20)
    assert (await engine.sessions.get(match.id)).clock_held


async def test_at_slow_pace_a_question_lasts_a_day_and_being_first_gives_nothing(server, ann, bob):
    await ann.slash("quiz start", pace="slow")
    await bob.press("Join")
    await server.wait(1)
    await ann.press("Begin")
    await answer(ann)
    await server.wait(3600)
    assert any(f"<@{bob.id}>" in ping for ping in ann.pings)
    await answer(bob)
    assert (await party_state(ann)).points == ({0: 1, 1: 1},)


async def test_a_moderator_can_end_a_round_and_remove_a_player_for_good(begun, ann, bob, cy, admin):
    assert not (await bob.press("Table")).menus
    await admin.choose("Remove Cy", await admin.press("Table"))
    assert "were removed" in (await answer(cy)).text
    await answer(ann)
    await admin.choose("End this round", await admin.press("Table"))
    await ann.press("Podium")
    assert totals(ann.board)[0] == ("Ann", 2)


async def test_a_servers_list_without_wrong_answers_is_typed(server, ann, bob, cy, admin):
    await admin.slash(
        "settings add-words", file=("pub.csv", b"question,answer\nThe longest river of Europe?,The Volga\n")
    )
    await begin(ann, bob, cy, game="quiz", list="pub", rounds=1)
    for person, typed in ((ann, "volga"), (bob, "@everyone **Danube**"), (cy, "VÓLGA!")):
        assert "Danube" not in ann.board.text
        await person.fill(await person.press("Answer"), typed)
    assert "Danube" in ann.board.text
    assert "@everyone" not in ann.board.text
    await ann.press("Podium")
    assert totals(ann.board) == [("Ann", 2), ("Cy", 1), ("Bob", 0)]


async def test_a_silent_player_can_ask_to_be_waited_for_again(begun, server, ann, bob, cy):
    await answer(ann)
    await answer(cy)
    await server.wait(20)
    await bob.press("Wait for me")
    await server.wait(6)
    await answer(ann)
    await answer(cy)
    assert "Waiting for Bob" in ann.board.text


async def test_a_second_stop_before_the_pause_is_not_leaving(begun, ann):
    await ann.slash("game stop")
    assert "will pause" in (await ann.slash("game stop")).text
    assert "Waiting for Ann" in ann.board.text


async def test_a_leader_whom_a_rival_removes_keeps_their_place(ann, bob, admin):
    await begin(ann, bob, admin, game="quiz", rounds=1)
    await answer(bob)
    await admin.choose("Remove Bob", await admin.press("Table"))
    await admin.choose("End this round", await admin.press("Table"))
    await ann.press("Podium")
    assert "Bob wins the match" in ann.board.text


async def test_a_moderator_who_plays_can_only_pause(server, ann, bob, admin):
    await begin(ann, bob, admin, game="quiz", rounds=1)
    await admin.slash("game stop")
    await server.wait(20)
    assert not (await bob.press("Resume")).refused


@pytest.mark.parametrize("pace", ["live", "slow"])
@pytest.mark.parametrize("teams", [{}, {"teams": 2}])
async def test_one_side_cannot_play_on_alone_after_the_other_missed_a_question(server, ann, bob, cy, pace, teams):
    await begin(ann, bob, *[cy] * bool(teams), game="quiz", rounds=1, pace=pace, **teams)
    quick, late = ((bob, cy), ann) if teams else ((ann,), bob)
    for person in quick:
        await answer(person)
    await server.wait(DAY if pace == "slow" else 20)
    await server.wait(6)
    for person in quick:
        await answer(person)
    await answer(late)
    assert len((await party_state(ann)).points[1]) == len(quick) + 1


async def test_the_first_back_after_a_silence_does_not_close_the_question(begun, server, ann):
    await server.wait(20)
    await server.wait(6)
    await answer(ann)
    assert "Waiting for Bob and Cy" in ann.board.text


@pytest.mark.parametrize("has_answered", [True, False])
async def test_a_leaver_keeps_their_place_once_they_have_answered_the_last_question(server, ann, bob, has_answered):
    await begin(ann, bob, game="quiz", rounds=1)
    for _ in range(4):
        await answer(ann)
        await answer(bob)
        await server.wait(6)
    if has_answered:
        await answer(ann)
    await ann.slash("game leave")
    if has_answered:
        await answer(bob)
        await server.wait(9)
    assert totals(bob.board) == ([("Ann", 10), ("Bob", 5)] if has_answered else [("Bob", 4), ("Ann", 8)])


async def test_leaving_a_night_in_mid_quiz_dodges_no_rating_and_costs_the_other_no_points(server, ann, bob):
    await begin(ann, bob, game="night")
    await race(ann)
    await race(bob, misses=1)
    await server.wait(3)
    await ann.press("Next round")
    await answer(bob)
    await answer(ann, right=False)
    await ann.slash("game leave")
    assert totals(bob.board) == [("Bob", 3 + 2), ("Ann", 5)]
    assert "Hangman · Quiz" in (await bob.press("Ratings")).text
