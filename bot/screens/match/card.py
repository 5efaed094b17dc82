"""A round's game as its players see it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from bot.play.custom_ids import with_custom_ids
from bot.play.engine import Engine
from bot.play.loaded_game import LoadedGame
from bot.play.match.loaded import LoadedMatch
from bot.play.match.state import Phase
from bot.play.times import relative_time
from bot.screens.buttons import match_button
from bot.screens.match.names import EMOJI, MEDALS, player, title_of
from bot.screens.match.totals import standings_of
from bot.store import Status
from games.core import Message, Screen, Text, TextList

RIVALS_SHOWN, TRIES_SHOWN = 6, 8


def how_far(loaded: LoadedMatch) -> Text:
    """Such as "Round 2 of 3". A hosted round has a game for each player, so there the secrets are counted."""
    match = loaded.match
    if not match.hosted:
        return Text("match-round", round=loaded.latest.number, rounds=match.rounds)
    begun = len(match.scores) + (match.phase is Phase.PLAYING)
    to_come = sum(match.rounds - match.times_hosted.get(seat, 0) for seat in loaded.table.seats)
    return Text("match-secret-number", number=begun + (match.phase is Phase.WAITING), count=begun + to_come)


def ends(loaded: LoadedMatch) -> Message:
    return relative_time(loaded.session.ends_at or 0)


def round_heading(loaded: LoadedMatch) -> Text:
    return Text(
        "match-heading",
        round=Text("challenge-name") if loaded.session.challenge else how_far(loaded),
        game=title_of(loaded.latest.puzzle.game),
    )


def round_view(loaded: LoadedGame) -> Screen:
    view = loaded.game.view(loaded.state, loaded.table)
    return with_custom_ids(replace(view, accent=view.accent or loaded.game.accent), loaded.session)


def race_card(engine: Engine, card: LoadedGame, race: LoadedMatch) -> Screen:
    """A racer's private card. One that is lost is not shown during the round, because it would tell the secret."""
    is_running = race.match.phase is Phase.PLAYING and race.session.round == card.session.round
    outcome = card.game.outcome(card.state)
    if is_running and outcome and not outcome.winners:
        return Screen([round_heading(race), Text("match-card-lost"), *_tries([card])], accent=card.game.accent)
    view = round_view(card)
    if not is_running:
        return replace(view, notes=[*view.notes, _result(card, race)], rows=())
    if outcome:
        others = _tries(_rivals(engine.matches.cards(race.session, card.place), card))
        watch = match_button(race.session, "watch")
        solved = Text("challenge-solved" if race.session.challenge else "match-card-solved", ends=ends(race))
        return replace(
            view, notes=[*view.notes, solved, *others], rows=[[watch]] if card.game.tries(card.state) else ()
        )
    running = Text("challenge-running" if race.session.challenge else "match-card-running", ends=ends(race))
    return replace(view, notes=[*view.notes, running])


def _result(card: LoadedGame, race: LoadedMatch) -> Text:
    """Where the racer stands in the match, once their round is over."""
    standings, seat = standings_of(race), race.session.seat_of(card.session.starter)
    own = next((total for total in standings if total.seat == seat), None)
    if own is None or race.session.challenge:
        return Text("match-card-round-over")
    return Text(
        "match-card-place",
        medal=MEDALS[own.place - 1] if own.place <= len(MEDALS) else EMOJI,
        place=own.place,
        who=player(race.table, own.seat),
        points=Text("match-points", points=own.points),
    )


def _rivals(cards: Iterable[LoadedGame], own: LoadedGame) -> list[LoadedGame]:
    """Those who are still playing come first."""
    others = [card for card in cards if card.session.id != own.session.id]
    others.sort(key=lambda card: (card.session.status is not Status.OPEN, -card.session.moved_at))
    return others[:RIVALS_SHOWN]


def _tries(cards: Iterable[LoadedGame]) -> Iterator[Message]:
    for card in cards:
        if shown := tuple(each.shown for each in card.game.tries(card.state)[-TRIES_SHOWN:]):
            yield Text("match-watching", who=card.table.who(0), tries=TextList(shown, " "))
