"""Matches in which everyone races for the same secret."""

import pytest

from bot.i18n import NAMES
from bot.store.session import shared_slot
from tests.support.matches import answer, begin, race, totals

DAY = 86400


async def results(server):
    return await server.bot.engine.database.read(
        "SELECT name, game, place, points FROM results WHERE mode = 'match' ORDER BY game, place, name"
    )


async def test_a_race_runs_from_the_lobby_to_the_podium(server, ann, bob, cy):
    await ann.slash("match start", rounds=2)
    assert "Begin" not in ann.board.buttons
    await bob.press("Join")
    await cy.press("Join")
    assert "Ann begins this match" in (await bob.press("Begin")).text
    await ann.press("Begin")
    word = await answer(ann)
    await race(bob, misses=5)
    await server.wait(2)
    assert "Solved: Bob\n💤 Not started: Ann and Cy" in ann.board.text
    await race(ann, misses=1)
    await race(cy, misses=6)
    await server.wait(2)
    assert f"The answer was {word}" in ann.board.text
    assert "Ann took the round: 1 miss" in ann.board.text
    assert "Bob got it on the very last life" in ann.board.text
    assert totals(ann.board) == [("Ann", 5), ("Bob", 3), ("Cy", 0)]

    await cy.press("Next round")
    await race(bob)
    await race(cy, misses=1)
    await race(ann, misses=2)
    await server.wait(2)
    assert "Bob wins the match" in ann.board.text
    assert "Bob overtook Ann" in ann.board.text
    assert len(ann.sees) == 1
    assert await results(server) == [("Bob", "hangman", 1, 8), ("Ann", "hangman", 2, 7), ("Cy", "hangman", 3, 3)]


async def test_a_match_starts_from_the_menu(ann):
    menu = await ann.slash("play")
    assert menu.buttons[0] == "Start a match"
    page = await ann.choose("Take turns hosting", await ann.press("Start a match", menu))
    assert page.buttons[:3] == ["Hangman", "Mastermind", "Mixed"]
    await ann.press("Mixed", page)
    assert "Mixed\nTake turns hosting · 1 round" in ann.board.text


async def test_a_match_needs_company(ann):
    reply = await ann.actor.user.slash("match start")
    assert "needs friends" in str(reply.response.components)


async def test_a_racer_who_has_lost_does_not_see_the_answer(ann, bob):
    await begin(ann, bob)
    word = await answer(ann)
    for card in (await race(ann, misses=6), await ann.press("Play")):
        assert "did not solve" in card.text
        assert "QQQ" in card.text  # their own tries
        assert word not in card.text
        assert not card.alt


async def test_a_dismissed_card_opens_again_as_it_was(ann, bob):
    await begin(ann, bob)
    await ann.press("Play")
    await ann.slash("hangman guess", text="qq")
    assert "Misses 1/6" in (await ann.press("Play")).text
    assert "Misses 0/6" in (await bob.press("Play")).text


async def test_a_race_has_no_hints(ann, bob):
    await begin(ann, bob, game="mastermind")
    assert not any("Hint" in label for label in (await ann.press("Play")).buttons)
    assert "no hints" in (await ann.slash("mastermind hint")).text


async def test_a_latecomer_joins_by_playing(server, ann, bob, cy):
    await begin(ann, bob, rounds=1)
    for misses, person in enumerate((cy, ann, bob)):
        await race(person, misses)
    await server.wait(2)
    assert totals(ann.board) == [("Cy", 5), ("Ann", 3), ("Bob", 2)]


async def test_a_move_after_the_rounds_time_does_not_count_although_the_deadline_is_late(server, ann, bob):
    await begin(ann, bob, rounds=2)
    word = await answer(ann)
    await ann.press("Play")
    await race(bob, misses=2)
    await server.let_pass(181)
    await ann.slash("hangman guess", text=word)
    await server.wait(3)
    assert totals(ann.board) == [("Bob", 5), ("Ann", 0)]


async def test_a_silent_racer_is_waited_for_once(server, ann, bob, cy):
    await begin(ann, bob, cy)
    late = await cy.press("Table")
    await race(ann)
    await race(bob)
    await server.wait(29)
    assert "Play" in ann.board.buttons
    await server.wait(2)
    await ann.press("Next round")
    await race(ann)
    await race(bob)
    await server.wait(2)
    assert "Next round" in ann.board.buttons
    assert late.buttons == ["Leave"]


async def test_a_move_after_the_round_is_refused(server, ann, bob):
    await begin(ann, bob)
    card = await ann.press("Play")
    await server.wait(181)
    assert "Nobody solved it" in ann.board.text
    await bob.press("Next round")
    assert "round is over" in (await ann.press("E", card)).text


async def test_everyone_can_tie(server, ann, bob):
    await begin(ann, bob, rounds=2)
    for first, second in ((ann, bob), (bob, ann)):
        await race(first)
        await race(second, misses=1)
        await server.wait(3)
        if first is ann:
            await ann.press("Next round")
    assert "Ann and Bob share the match" in ann.board.text


async def test_the_round_ends_when_the_last_racer_leaves_instead(ann, bob, cy):
    await begin(ann, bob, cy)
    await race(ann)
    await race(bob, misses=1)
    await cy.slash("game leave")
    assert totals(ann.board) == [("Ann", 5), ("Bob", 3)]


async def test_a_starter_who_leaves_the_lobby_hands_on_begin(ann, bob, cy):
    await ann.slash("match start")
    await bob.press("Join")
    await cy.press("Join")
    await ann.press("Leave")
    assert "Bob presses Begin" in ann.board.text
    await bob.press("Begin")
    assert "Not started: Bob and Cy" in ann.board.text


async def test_the_match_ends_when_one_player_is_left(server, ann, bob):
    await begin(ann, bob)
    await race(ann)
    await bob.slash("game leave")
    assert "Ann wins the match" in ann.board.text
    assert "the others left" in ann.board.text
    assert not (await bob.slash("hangman start")).refused


async def test_a_match_that_ends_before_a_round_does_leaves_no_result(server, ann, bob):
    await begin(ann, bob)
    await bob.slash("game leave")
    assert "nobody scored" in ann.board.text
    assert await results(server) == []


async def test_a_deleted_board_comes_back(server, ann, bob, admin):
    await begin(ann, bob)
    card = await ann.press("Play")
    await admin.actor.delete(ann.board.source)
    await ann.press("E", card)
    await server.wait(2)
    assert "Round 1 of 3" in bob.board.text


async def test_a_stopped_match_resumes_with_its_time_and_its_cards(server, ann, bob, admin):
    await begin(ann, bob)
    card = await ann.press("Play")
    await server.wait(100)
    await admin.slash("game stop")
    assert "was stopped" in (await ann.press("E", card)).text
    await server.wait(600)
    await admin.press("Resume")
    await server.wait(70)
    assert "Ann tried E" in (await ann.press("E", card)).text
    await server.wait(11)
    assert "Next round" in ann.board.buttons


async def test_a_forgotten_racer_leaves_no_name_and_cannot_race_again(server, ann, bob, cy):
    await begin(ann, bob, cy, rounds=1)
    await race(cy)
    await cy.press("Delete it all", await cy.slash("privacy forget"))
    assert "cannot join it again" in (await cy.press("Play")).text
    await race(ann, misses=1)
    await race(bob, misses=2)
    await server.wait(2)
    assert totals(ann.board) == [("Someone", 5), ("Ann", 3), ("Bob", 2)]
    stored = str([await server.bot.engine.database.read(f"SELECT * FROM {table}") for table in ("sessions", "results")])
    assert "Cy" not in stored
    assert str(cy.id) not in stored


async def test_a_restart_at_every_step_loses_no_point(server, ann, bob):
    await begin(ann, bob, rounds=1)
    for misses, person in enumerate((ann, bob)):
        await server.restart()
        await race(person, misses)
    await server.restart()
    await server.wait(200)
    assert totals(ann.board) == [("Ann", 5), ("Bob", 3)]
    assert len(await results(server)) == 2


async def test_mixed_alternates_and_gives_a_result_for_each_game(server, ann, bob):
    await begin(ann, bob, game="mixed", rounds=2)
    await race(ann)
    await server.wait(181)
    await ann.press("Next round")
    await bob.press("Play")
    await bob.slash("mastermind guess", code=await answer(bob))
    await server.wait(301)
    assert await results(server) == [
        ("Ann", "hangman", 1, 5), ("Bob", "hangman", 2, 0), ("Bob", "mastermind", 1, 5), ("Ann", "mastermind", 2, 0),
    ]  # fmt: skip
    assert "Ratings: Hangman · Mastermind" in (await ann.press("Ratings")).text


async def test_a_lesson_race_asks_everyone_the_same_questions(server, ann, bob):
    await begin(ann, bob, game="learn", rounds=1)
    cards = [await person.press("Play") for person in (ann, bob)]
    assert (cards[0].alt, cards[0].buttons) == (cards[1].alt, cards[1].buttons)
    assert "Lesson" in ann.board.text
    await server.wait(301)
    assert "The answers: " in ann.board.text


async def test_rematch_opens_a_lobby_that_the_others_join_by_the_same_button(server, ann, bob):
    await begin(ann, bob, rounds=1)
    await server.wait(181)
    podium = ann.board
    await bob.press("Rematch", podium)
    await ann.press("Rematch", podium)
    assert "Bob presses Begin" in ann.board.text
    assert len(ann.sees) == 2


async def test_a_slow_race_in_a_thread_pings_those_who_have_not_finished(server, ann, bob):
    await ann.slash("match start", where="thread", pace="slow")
    [thread] = server.channel.threads
    ann, bob = ann.at(thread), bob.at(thread)
    await bob.press("Join")
    await server.wait(1)
    await ann.press("Begin")
    await server.wait(3)
    assert [ping.split(",")[0] for ping in ann.pings] == [f"<@{bob.id}>"]
    await race(bob)
    await server.wait(DAY * 0.8)
    assert [ping.split(",")[0] for ping in ann.pings] == [f"<@{ann.id}>"]
    await server.wait(DAY * 0.2)
    assert totals(ann.board) == [("Bob", 5), ("Ann", 0)]


@pytest.mark.parametrize("language", [code for code in NAMES if code != "en"])
async def test_every_board_of_a_match_is_drawn_in_every_language(server, ann, bob, admin, language):
    await admin.slash("settings language", language=language)
    await ann.slash("match start", rounds=2)
    await bob.press(bob.board.buttons[0])
    await ann.press(ann.board.buttons[2])
    for _ in range(2):
        ann.board.assert_fits()
        await ann.press(ann.board.buttons[0])
        await ann.slash("hangman guess", text=await answer(ann))
        await server.wait(181)
        ann.board.assert_fits()
        assert ann.board.alt
        await ann.press(ann.board.buttons[0])


async def test_nobody_wins_by_leaving_while_ahead(server, ann, bob):
    await begin(ann, bob)
    await race(bob)
    await race(ann, misses=1)
    await bob.slash("game leave")
    assert "Ann wins the match" in ann.board.text
    assert await results(server) == [("Ann", "hangman", 1, 3), ("Bob", "hangman", 2, 5)]


async def test_a_racer_gains_no_time_by_stopping_the_match(server, ann, bob):
    await begin(ann, bob, rounds=1)
    word = await answer(ann)
    await bob.press("Play")
    await server.wait(20)
    await ann.press("Play")
    await ann.slash("game stop")
    await server.wait(900)
    await ann.press("Resume")
    for person in (ann, bob):
        await person.slash("hangman guess", text=word)
    await server.wait(2)
    assert totals(ann.board) == [("Bob", 5), ("Ann", 3)]


async def test_a_lobby_is_not_idle_while_people_join_and_does_not_wait_for_a_silent_starter(server, ann, bob, cy):
    await ann.slash("match start")
    await server.wait(595)
    await bob.press("Join")
    await server.wait(6)
    assert (await cy.slash("hangman start")).refused
    assert (await bob.press("Begin")).refused
    await server.wait(120)
    assert "not in this match" in (await cy.press("Begin")).text
    await bob.press("Begin")
    assert "Round 1 of 3" in ann.board.text


async def test_a_closed_race_invites_nobody(ann, bob):
    await begin(ann, bob)
    await ann.slash("game close")
    assert "Latecomers" not in ann.board.text


async def test_the_board_goes_on_when_the_last_racer_is_forgotten(server, ann, bob, cy):
    await begin(ann, bob, cy)
    await race(ann)
    await race(bob)
    await server.wait(3)
    await cy.press("Delete it all", await cy.slash("privacy forget"))
    await server.wait(2)
    assert "Next round" in ann.board.buttons
    assert "Cy" not in ann.board.text


async def test_a_guess_before_play_costs_no_life_in_the_daily(server, ann, bob):
    menu = await ann.slash("daily")
    await ann.press(next(label for label in menu.buttons if "Hangman" in label), menu)
    await server.wait(5)
    await begin(ann, bob)
    assert "no game to move in" in (await ann.slash("hangman guess", text="qq")).text


async def test_rematch_joins_no_lobby_of_another_kind(server, ann, bob, cy):
    await begin(ann, bob, rounds=1)
    await server.wait(181)
    podium = ann.board
    await cy.slash("match start", game="mastermind")
    assert (await ann.press("Rematch", podium)).refused
    assert "Ann" not in cy.board.text


async def test_a_slow_race_reminds_by_the_time_that_is_left_and_not_between_rounds(server, ann, bob):
    await begin(ann, bob, pace="slow")
    await server.wait(DAY / 2)
    await ann.slash("game stop")
    await server.wait(DAY)
    await ann.press("Resume")
    await server.wait(3)
    await server.wait(DAY * 0.26)
    assert "your time in the match ends" in ann.pings[0]
    await server.wait(DAY * 0.25)
    await server.wait(3)
    await server.wait(DAY * 0.8)
    assert "the match is waiting for you" in ann.pings[0]


async def test_a_late_redraw_does_not_replace_the_scoreboard(server, ann, bob, monkeypatch):
    await begin(ann, bob)
    bot = server.bot
    match = await bot.engine.sessions.in_slot(shared_slot(ann.channel.id))
    place = await bot.engine.places.of(match, match.moved_at)
    edit = bot.channels.edit

    async def edit_after_the_round(*args, **kwargs):
        monkeypatch.undo()
        await server.wait(181)
        await edit(*args, **kwargs)

    monkeypatch.setattr(bot.channels, "edit", edit_after_the_round)
    await bot.publisher.refresh(place, match.id)
    assert [message.buttons[0] for message in ann.sees] == ["Next round"]


async def test_a_team_cannot_end_a_round_before_a_silent_rival_has_a_card(server, ann, bob, cy):
    await begin(ann, bob, cy, teams=2)
    await race(bob)
    await race(cy)
    await server.wait(31)
    await bob.press("Next round")
    await race(bob)
    await race(cy)
    await server.wait(3)
    assert "Not started: Ann" in ann.board.text
