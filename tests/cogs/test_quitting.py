"""Nobody gains by quitting, and nobody loses by another's."""

import re

import msgspec
import pytest

from bot.store.session import shared_slot
from tests.support.hangman import secret_word
from tests.support.matches import begin, race, totals
from tests.support.rules import caller

DAY = 86400


async def rows(server, query):
    return await server.bot.engine.database.read(query)


async def ratings(server):
    return {name: round(rating) for name, rating in await rows(server, "SELECT name, rating FROM ratings")}


async def own_word(person):
    [session] = await person.server.bot.engine.sessions.private_games(person.server.guild.id, person.id, "hangman")
    return await secret_word(person, session)


async def stopped(person, number):
    listed = await person.slash("game list")
    return await person.choose(listed.menus[0]["options"][number - 1]["label"], listed)


async def test_a_second_private_game_keeps_the_first(ann):
    await ann.slash("hangman start", where="me")
    await ann.slash("hangman guess", text="walrus")
    assert "earlier game is kept" in (await ann.slash("hangman start", where="me")).text
    assert "WALRUS" in (await ann.press("Resume", await stopped(ann, 2))).text


async def test_game_stop_reaches_ones_own_card_and_asks_if_it_could_mean_two(ann, bob, admin):
    await bob.slash("hangman start")
    await ann.slash("mastermind start", where="me")
    assert "was stopped" in (await ann.slash("game stop")).text
    await admin.slash("mastermind start", where="me")
    assert (await admin.slash("game stop")).buttons == ["The shared Hangman", "My own Mastermind"]
    assert "Misses 0/6" in bob.board.text


async def test_at_the_limit_a_new_game_is_refused_and_no_old_one_is_deleted(server, ann, monkeypatch):
    monkeypatch.setattr("bot.play.repository.MOST_UNFINISHED", 3)
    for _ in range(3):
        await ann.slash("hangman start")
        await ann.slash("game stop")
    assert "give up a stopped one" in (await ann.slash("hangman start", where="thread")).text
    assert server.guild.channels.keys() == {"games"}
    assert len((await ann.slash("game resume")).buttons) == 3
    assert "The answer was" in (await ann.press("Give up", await stopped(ann, 3))).text
    assert not (await ann.slash("hangman start")).refused


async def test_the_starters_second_stop_is_leaving(server, ann, bob):
    await begin(ann, bob, rounds=2)
    await race(bob)
    await race(ann, misses=2)
    await server.wait(3)
    await ann.slash("game stop")
    await ann.slash("hangman start")  # which does not keep the match from being resumed
    await bob.slash("game resume")
    await ann.slash("game stop")
    assert "Bob wins the match" in bob.board.text
    assert await ratings(server) == {"Ann": 1437, "Bob": 1563}


async def test_whoever_stays_and_has_moved_wins_although_nobody_scored(server, ann, bob):
    await begin(ann, bob)
    await race(ann, misses=6)
    await bob.press("Play")
    await bob.slash("hangman guess", text="qq")
    await ann.slash("game leave")
    assert "Bob wins the match" in bob.board.text
    assert await ratings(server) == {"Ann": 1437, "Bob": 1563}


async def test_leaving_after_the_last_round_costs_nothing(server, ann, bob):
    await begin(ann, bob, rounds=1, pace="slow")
    await race(ann)
    await ann.slash("game leave")
    await race(bob, misses=1)
    await server.wait(3)
    assert totals(bob.board) == [("Ann", 5), ("Bob", 3)]
    assert await ratings(server) == {"Ann": 1563, "Bob": 1437}


async def test_whoever_gave_no_secret_is_placed_below_who_did(server, ann, bob):
    await begin(ann, bob, mode="hosted")
    await ann.dm("otter")
    await bob.slash("hangman guess", text="otter")
    await bob.press("Next round")
    await server.wait(121)
    assert "Ann wins the match" in ann.board.text
    assert "Bob: 5 points · gave no secret" in ann.board.text


async def test_a_hosts_claim_removes_one_silent_guesser_and_the_next_has_a_whole_turn(server, ann, bob):
    cy = server.member("Cy")
    await begin(ann, bob, cy, mode="hosted", pace="slow")
    await ann.dm("otter")
    await server.wait(DAY + 1)
    await ann.press("Claim the win", await ann.press("Table"))
    assert "Cy to move" in cy.board.text
    assert "Claim the win" not in (await ann.press("Table")).buttons


async def test_a_match_in_which_nobody_scored_has_no_winner_and_no_result(server, ann, bob):
    await begin(ann, bob, rounds=1)
    await server.wait(181)
    assert "no winner" in ann.board.text
    assert await rows(server, "SELECT * FROM results") == []


async def test_a_latecomer_and_someone_who_never_moved_are_not_rated(server, ann, bob):
    cy, dee = server.member("Cy"), server.member("Dee")
    await begin(ann, bob, dee, rounds=3)
    for number in range(3):
        for misses, person in enumerate([cy, ann, bob][number < 2 :]):
            await race(person, misses)
        await server.wait(181)
        if number < 2:
            await ann.press("Next round")
    assert (await ratings(server)).keys() == {"Ann", "Bob"}


async def duel(ann, bob, **options):
    await ann.slash("musketeers start", opponent=bob.actor, **options)
    await bob.press("Accept")


async def play_a_move_each(ann, bob):
    for person in (ann, bob):
        await person.slash(
            "musketeers move", move=(await person.suggestions("musketeers move", "move"))[0].split(" (")[0]
        )


async def test_two_people_are_rated_three_times_a_day_even_if_one_is_forgotten(server, ann, bob):
    for _ in range(5):
        await duel(ann, bob)
        await play_a_move_each(ann, bob)
        await bob.press("Delete it all", await bob.slash("privacy forget"))
        await server.wait(3)
    assert await rows(server, "SELECT played FROM ratings") == [(3,)]


async def test_a_duel_with_no_move_or_from_a_given_position_is_not_rated(server, ann, bob):
    await duel(ann, bob)
    await bob.slash("game leave")
    await duel(ann, bob, position="M----/--R--/--M-R/-----/----M R")
    await bob.slash("game leave")
    assert await ratings(server) == {}


async def test_a_restarted_game_counts_as_lost_until_it_is_finished(server, ann):
    await ann.slash("hangman start", where="me")
    word = await own_word(ann)
    await ann.slash("hangman guess", text="qqq")
    await ann.slash("hangman start", where="me")
    form = "SELECT played, wins, mean FROM standings WHERE month = 0"
    assert await rows(server, form) == [(1, 0, 6)]
    await ann.press("Resume", await stopped(ann, 2))
    await ann.slash("hangman guess", text=word)
    assert await rows(server, form) == [(1, 1, 1)]


async def test_a_moderators_stop_costs_the_player_nothing(server, ann, admin):
    await ann.slash("hangman start")
    await ann.slash("hangman guess", text="qqq")
    await admin.slash("game stop")
    assert await rows(server, "SELECT * FROM results") == []


async def test_a_hinted_daily_gets_no_medal(server, ann, bob):
    for person in (ann, bob):
        await person.slash("daily", game="mastermind")
    [session] = await server.bot.engine.sessions.dailies(ann.id, "")
    code = msgspec.json.decode(session.state)["secret"]["code"]
    await ann.slash("mastermind hint")
    await bob.slash("mastermind guess", code=code[::-1] if code != code[::-1] else "01234"[: len(code)])
    for person in (ann, bob):
        await person.slash("mastermind guess", code=code)
    assert re.search("🥇 Bob.*\n.*💡 Ann", (await ann.slash("daily")).text)


async def test_nobody_can_claim_for_ten_minutes_after_the_bot_was_down(server, ann, bob):
    await duel(ann, bob)
    await server.wait(660)
    await server.restart()
    assert "offline" in (await bob.press("Claim the win")).text
    await server.wait(600)
    assert not (await bob.press("Claim the win")).refused


async def test_a_rematch_is_for_its_players_and_the_second_press_accepts(server, ann, bob):
    await duel(ann, bob)
    await bob.slash("game leave")
    finished = ann.board
    assert "for its players" in (await server.member("Cy").press("Rematch", finished)).text
    await ann.press("Rematch", finished)
    await bob.press("Rematch", finished)
    assert "Accept" not in ann.board.buttons
    assert "to move" in ann.board.text


async def test_rounds_earn_badges_and_a_mixed_match_is_one_meeting(server, ann, bob):
    await begin(ann, bob, mode="hosted", game="mixed")
    await ann.dm("otter")
    await bob.dm("1234")
    await bob.slash("hangman guess", text="otter")
    await bob.press("Next round")
    await ann.slash("mastermind guess", code="1234")
    scores = server.bot.engine.scores
    assert (await scores.rivals.hosted(server.guild.id, ann.id)).played == 1
    assert sum((await scores.rivals.between(server.guild.id, ann.id, bob.id))[1:]) == 1
    await begin(ann, bob, rounds=1)
    await race(ann)
    assert "hangman-flawless" in await scores.honours.badges(server.guild.id, ann.id)


async def test_one_person_makes_the_bot_ping_another_three_times_an_hour_and_never_against_their_wish(server, ann, bob):
    cy = server.member("Cy")
    await cy.slash("notify", pings="never")
    for guest in [bob] * 5 + [cy]:
        await ann.slash("musketeers start", opponent=guest.actor)
        await ann.slash("game leave")
    assert [sum(f"<@{guest.id}>" in ping for ping in ann.pings) for guest in (bob, cy)] == [3, 0]


async def test_stopping_and_resuming_pings_three_times_an_hour(server, ann, bob, admin):
    await begin(ann, bob, pace="slow")
    sent = set()
    for _ in range(8):
        await server.wait(5)
        sent |= {message.id for message in ann.channel.history() if f"<@{bob.id}>" in message.content}
        await admin.slash("game stop")
        await admin.slash("game resume")
    assert len(sent) <= 1 + 3


async def test_a_refusal_on_a_board_that_a_kill_left_behind_redraws_it(server, ann, bob):
    await ann.slash("hangman start")
    engine = server.bot.engine
    session = await engine.sessions.in_slot(shared_slot(ann.channel.id))
    await engine.move(
        await engine.caller_at(session, msgspec.structs.replace(caller(), now=session.moved_at)), session, "guess Q"
    )
    assert "already" in (await bob.press("Q")).text.lower()
    assert "Q" not in bob.board.buttons


@pytest.mark.parametrize(
    ("pauser", "seconds", "comes_back", "is_rated"),
    [
        ("Ann", DAY, False, False),
        (None, DAY, False, False),
        ("Ann", DAY, True, True),
        ("Bob", DAY, False, False),
        (None, 1800, False, True),
    ],
)
async def test_going_on_after_a_long_break_wins_no_rating_from_who_is_away(
    server, ann, bob, pauser, seconds, comes_back, is_rated
):
    starter, other = (bob, ann) if pauser == "Bob" else (ann, bob)
    await begin(starter, other, rounds=2)
    await race(bob)
    await race(ann, misses=1)
    await server.wait(3)
    if pauser:
        await starter.slash("game stop")
    await server.wait(seconds)
    if pauser:
        await ann.slash("game resume")
    await ann.press("Next round")
    await race(ann)
    if comes_back:
        await bob.press("Play")
    await server.wait(31)
    assert totals(ann.board) == [("Ann", 8), ("Bob", 5)]
    assert await ratings(server) == ({"Ann": 1563, "Bob": 1437} if is_rated else {})


async def test_pausing_when_behind_and_never_coming_back_dodges_no_loss(server, ann, bob):
    await begin(ann, bob, rounds=2)
    await race(bob)
    await race(ann, misses=1)
    await ann.slash("game stop")
    await server.wait(DAY)
    await bob.slash("game resume")
    await bob.press("Next round")
    await race(bob)
    await server.wait(31)
    assert await ratings(server) == {"Ann": 1437, "Bob": 1563}


async def test_resuming_a_match_does_not_break_off_a_game_that_others_have_joined(ann, bob, cy):
    await begin(ann, bob)
    await ann.slash("game stop")
    paused = ann.board
    await bob.slash("hangman start")
    await cy.slash("hangman guess", text="walrus")
    assert (await ann.press("Resume", paused)).refused
    assert "WALRUS" in cy.board.text


@pytest.mark.parametrize("put_aside", ["game stop", "hangman start"])
@pytest.mark.parametrize("waits", [(DAY, 0), (3000, 3000)])
async def test_putting_a_match_aside_does_not_hide_a_long_break(server, ann, bob, put_aside, waits):
    await begin(ann, bob, rounds=2)
    await race(bob)
    await race(ann, misses=1)
    await server.wait(waits[0])
    await ann.slash(put_aside)
    await server.wait(waits[1])
    if put_aside == "hangman start":
        await server.wait(601)
    await ann.press("Resume", await stopped(ann, 1 if put_aside == "game stop" else 2))
    await ann.press("Next round")
    await race(ann)
    await server.wait(31)
    assert totals(ann.board) == [("Ann", 8), ("Bob", 5)]
    assert await ratings(server) == {}


@pytest.mark.parametrize("sleeps_in_lobby", [True, False])
async def test_a_hosted_match_wins_no_rating_from_who_is_away_after_a_long_break(server, ann, bob, sleeps_in_lobby):
    await ann.slash("match start", mode="hosted")
    await bob.press("Join")
    await bob.dm("otter")
    await ann.dm("badger")
    await server.wait(DAY if sleeps_in_lobby else 0)
    await ann.press("Begin")
    await server.wait(0 if sleeps_in_lobby else DAY)
    await ann.slash("hangman guess", text="otter")
    await ann.press("Next round")
    await server.wait(601)
    await ann.press("Claim the win", await ann.press("Table"))
    assert "Ann wins the match" in ann.board.text
    assert await ratings(server) == {}


@pytest.mark.parametrize(("loser", "after"), [("Bob", {}), ("Ann", {"Ann": 1437, "Bob": 1563})])
async def test_a_hint_in_a_duel_wins_no_rating_and_dodges_no_loss(server, ann, bob, loser, after):
    await duel(ann, bob)
    assert "will not be rated" in (await ann.slash("musketeers hint")).text
    await play_a_move_each(ann, bob)
    await (ann if loser == "Ann" else bob).slash("game leave")
    assert await ratings(server) == after
