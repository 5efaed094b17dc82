"""Ways to win unfairly, to lose a game or to leave a trace, where two features meet."""

from functools import partial

import pytest

from bot.play.repository import TIME_UP, ChannelBusy
from bot.play.start import StartRequest
from bot.play.times import DAY
from bot.store import Deadline, Status
from bot.store.retention import Retention
from bot.store.session import MATCH
from games.core import Refusal
from tests.support.rules import NOON, caller, resume


async def lobby(engine, *names, **options):
    match = (await engine.start(MATCH, StartRequest(caller(names[0]), options))).session
    for name in names[1:]:
        match = (await engine.manage(caller(name), match, "join")).session
    return match


async def begun(engine, *names, **options):
    return (await engine.matches.advance(caller(names[0]), await lobby(engine, *names, **options), 0)).session


async def solve(engine, who, match):
    card = await engine.matches.open_card(who, match)
    return (await engine.move(who, card, f"guess {engine.load_game(card, who).state.puzzle.word}")).session


async def test_a_moderator_who_only_began_a_match_is_forgotten_and_may_still_join_it(bot):
    engine, moderator = bot.engine, caller("Moderator", moderator=True)
    match = (await engine.matches.advance(moderator, await lobby(engine, "Ann", "Bob", game="hangman"), 0)).session
    await engine.personal_data.forget(moderator)
    assert str(moderator.user) not in str(await engine.database.read("SELECT snapshot FROM sessions"))
    assert await engine.matches.open_card(moderator, await engine.sessions.get(match.id))


async def test_a_racers_card_is_kept_for_as_long_as_its_match_can_go_on(bot):
    engine = bot.engine
    match = await begun(engine, "Ann", "Bob", game="hangman", pace="slow")
    card = await solve(engine, caller("Bob"), match)
    await engine.manage(caller("Ann", at=DAY / 2), match, "stop")
    await Retention(engine.database).sweep(NOON + 30.25 * DAY)
    await resume(engine, caller("Ann", at=30.25 * DAY))
    assert await engine.matches.open_card(caller("Bob", at=30.25 * DAY), match) == card

    await engine.manage(caller("Ann", at=30.25 * DAY), match, "leave")
    await Retention(engine.database).sweep(NOON + 31 * DAY)
    assert await engine.sessions.get(card.id) is None


async def finish_quiz_round(engine, match, *, silent_on_last=(), silent=()):
    """Everyone else answers rightly. Returns the match."""
    while (loaded := engine.load_match(match := await engine.sessions.get(match.id), caller())).child:
        state = loaded.child.state
        if state.is_revealed:
            await engine.go_on(caller(), match, loaded.child.timer.step)
            continue
        quiet = (*silent, *silent_on_last) if state.number == 4 else silent
        for name in [chair.name for chair in match.table.chairs if chair.present and chair.name not in quiet]:
            await answer(engine, caller(name), match)
        if (
            quiet
            and not engine.load_game(await engine.sessions.get(loaded.child.session.id), caller()).state.is_revealed
        ):
            deadline = Deadline(TIME_UP, match.id, 0, 0, 0)
            await engine.database.transact(partial(engine._time_up_in, deadline=deadline, now=NOON))
    return match


async def answer(engine, who, match):
    game = engine.load_match(await engine.sessions.get(match.id), who).child
    action = f"answer {game.state.number} {game.state.question.right_letter}"
    return (await engine.move(who, game.session, action)).session


def removable(engine, match):
    return [button.action for button in engine.load_match(match, caller()).moderation(caller())]


async def test_the_starter_cannot_remove_a_rival_who_missed_one_question(bot):
    engine = bot.engine
    match = await begun(engine, "Ann", "Bob", "Cy", "Dee", game="quiz")
    match = await finish_quiz_round(engine, match, silent_on_last=["Bob"], silent=["Cy"])
    assert removable(engine, match) == ["remove 2"]
    match = (await engine.matches.advance(caller(), match, match.round)).session
    assert match.awaited == (caller().user, caller("Dee").user)
    await answer(engine, caller("Cy"), match)
    assert removable(engine, await engine.sessions.get(match.id)) == []


async def test_a_players_points_stay_on_the_board_when_they_move_in_the_next_round(bot):
    engine = bot.engine
    match = await finish_quiz_round(engine, await begun(engine, "Ann", "Bob", game="quiz"))
    await engine.matches.advance(caller(), match, match.round)
    assert [chair.points for chair in (await answer(engine, caller(), match)).table.chairs] == [10, 5]


async def test_a_forgotten_player_stays_in_their_teams_mean_and_cannot_come_back_in_a_later_round(bot):
    engine = bot.engine
    match = await begun(engine, "Ann", "Bob", "Cy", "Dee", game="quiz", teams="2")
    match = await finish_quiz_round(engine, match)
    await engine.personal_data.forget(caller("Dee"))
    later = (await engine.matches.advance(caller(), await engine.sessions.get(match.id), match.round)).session
    assert [chair.team for chair in later.table.chairs] == [chair.team for chair in match.table.chairs]
    with pytest.raises(Refusal, match="forgotten-in-game"):
        await answer(engine, caller("Dee"), match)


async def host_and_solve(engine, match, host, solver):
    await engine.give_secret(caller(host), await engine.sessions.get(match.id), "walrus")
    match = await engine.sessions.get(match.id)
    await engine.matches.advance(caller(), match, match.round)
    game = engine.load_match(await engine.sessions.get(match.id), caller()).child
    await engine.move(caller(solver), game.session, "guess walrus")
    return await engine.sessions.get(match.id)


async def test_someone_who_gave_a_secret_but_was_removed_from_the_lobby_gets_no_result(bot):
    engine = bot.engine
    match = await lobby(engine, "Ann", "Bob", "Cy", game="hangman", mode="hosted")
    await engine.give_secret(caller("Cy"), match, "heron")
    await engine.moderate(caller(), match, "remove 2")
    await host_and_solve(engine, match, "Ann", "Bob")
    assert (await host_and_solve(engine, match, "Bob", "Ann")).status is Status.OVER
    assert await engine.database.read("SELECT DISTINCT name FROM results ORDER BY name") == [("Ann",), ("Bob",)]


async def test_leaving_and_coming_back_does_not_dodge_a_turn_to_host(bot):
    engine = bot.engine
    match = await lobby(engine, "Ann", "Bob", "Cy", game="hangman", mode="hosted", rounds="2")
    await host_and_solve(engine, match, "Ann", "Cy")
    await host_and_solve(engine, match, "Bob", "Cy")
    await engine.manage(caller("Cy"), match, "leave")
    await engine.manage(caller("Cy"), match, "join")
    for host, solver in (("Ann", "Cy"), ("Bob", "Cy"), ("Cy", "Ann")):
        await host_and_solve(engine, match, host, solver)
    assert await engine.database.read("SELECT place FROM results WHERE name = 'Cy' AND game = 'match'") == [(3,)]


async def duel_waiting_for_bob(engine):
    duel = (await engine.start("musketeers", StartRequest(caller(), {}, (caller("Bob").person,)))).session
    duel = (await engine.move(caller("Bob"), duel, "accept")).session
    for name in ("Ann", "Bob", "Ann"):
        game = engine.load_game(duel, caller())
        move = game.game.actions(game.state, game.table.turn, game.table)[0]
        duel = (await engine.move(caller(name), duel, move.action)).session
    return duel


async def test_whoever_stalls_a_duel_cannot_replace_it_before_their_rival_could_claim_it(bot):
    engine = bot.engine
    duel = await duel_waiting_for_bob(engine)
    with pytest.raises(ChannelBusy):
        await engine.start("hangman", StartRequest(caller("Bob", at=601)))
    await engine.start("hangman", StartRequest(caller("Bob", at=1201)))
    assert (await engine.resume(caller(at=1202), duel)).replaced.game == "hangman"


async def test_an_old_match_cannot_be_resumed_to_break_off_one_that_is_being_lost(bot):
    engine = bot.engine
    old = await begun(engine, "Ann", "Bob", game="hangman")
    await engine.manage(caller(), old, "stop")
    await begun(engine, "Ann", "Bob", game="mastermind")
    with pytest.raises(ChannelBusy):
        await engine.resume(caller("Bob"), old)


async def test_the_last_player_is_not_left_to_host_for_nobody(bot):
    engine = bot.engine
    match = await lobby(engine, "Ann", "Bob", "Cy", game="hangman", mode="hosted")
    await host_and_solve(engine, match, "Ann", "Bob")
    await engine.moderate(caller(moderator=True), match, "remove 2")
    assert (await engine.manage(caller(), match, "leave")).session.status is Status.OVER
