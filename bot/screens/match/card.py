"""A round's game as its players see it."""

from msgspec.structs import replace

from bot.play.custom_ids import with_custom_ids
from bot.play.loaded_game import LoadedGame
from bot.play.match.loaded import LoadedMatch
from bot.play.match.state import Phase
from bot.play.service import HINT
from bot.play.times import relative_time
from bot.screens.match.names import title_of
from games.core import Menu, Row, Screen, Text


def round_heading(loaded: LoadedMatch) -> Text:
    latest = loaded.latest
    status = Text("match-round", round=latest.number, rounds=loaded.match.rounds)
    return Text("match-heading", round=status, game=title_of([latest.puzzle.game]))


def view_without_hints(loaded: LoadedGame) -> Screen:
    view = loaded.game.view(loaded.state, loaded.table)
    rows: list[Row] = [row if isinstance(row, Menu) else [b for b in row if b.action != HINT] for row in view.rows]
    view = replace(view, rows=[row for row in rows if row], accent=view.accent or loaded.game.accent)
    return with_custom_ids(view, loaded.session)


def race_card(card: LoadedGame, race: LoadedMatch) -> Screen:
    """A racer's private card. One that is lost is not shown during the round, because it would tell the secret."""
    is_running = race.match.phase is Phase.PLAYING and race.session.round == card.session.round
    outcome = card.game.outcome(card.state)
    if is_running and outcome and not outcome.winners:
        return Screen([round_heading(race), Text("match-card-lost")], accent=card.game.accent)
    view = view_without_hints(card)
    if not is_running:
        return replace(view, notes=[*view.notes, Text("match-card-round-over")], rows=())
    ends = relative_time(race.match.ends_at or 0)
    if outcome:
        return replace(view, notes=[*view.notes, Text("match-card-solved", ends=ends)], rows=())
    return replace(view, notes=[*view.notes, Text("match-card-running", ends=ends)])
