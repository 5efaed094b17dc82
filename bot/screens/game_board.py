"""A game's view made into a board: the news, whose turn it is, the closing buttons, and a custom id on every button."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.play.custom_ids import Route, custom_id, resume_button, with_custom_ids
from bot.play.loaded_game import LoadedGame
from bot.play.times import DAY, relative_time
from bot.screens.buttons import ALL_GAMES, table_button, with_buttons
from bot.store import Award, Session, Status
from bot.store.retention import CLOSED_DAYS
from games.core import Button, Code, Message, PlayerName, Row, Screen, Style, Text, TextList

NAMES_SHOWN = 5
AWARDS_SHOWN = 6


def game_board(loaded: LoadedGame, news: Message | None = None) -> Screen:
    session = loaded.session
    view = with_custom_ids(loaded.game.view(loaded.state, loaded.table), session)
    screen = replace(
        view,
        lines=[*filter(None, [news]), *view.lines],
        notes=[*view.notes, *_daily_lines(loaded), *turn_lines(loaded), *_rating_lines(session), *badge_lines(session)],
        accent=view.accent or loaded.game.accent,
    )
    if session.status is Status.OVER:
        return replace(screen, rows=[*screen.rows, _closing_row(loaded)])
    screen = with_buttons(screen, step_buttons(loaded, session))
    if loaded.game.private:
        return screen
    claim = [Button(Text("table-action.claim"), custom_id(Route.CLAIM, session.id))] if loaded.claimable else []
    return with_buttons(screen, [*claim, table_button(session)])


def shelved_board(session: Session, accent: str, news: Message | None = None) -> Screen:
    """It says enough to tell one stopped game from another."""
    table = session.table
    name = Text(f"{session.game}-name")
    hosts = [] if table.host is None else [PlayerName(table.host)]
    players = TextList.at_most(NAMES_SHOWN, [*hosts, *map(table.who, range(len(table.chairs)))])
    until = Text("date", at=str(round(session.moved_at + CLOSED_DAYS * DAY)))
    lines = [
        Text(
            "on-the-shelf", game=name, players=players, stopped=Text("date-and-time", at=str(round(session.moved_at)))
        ),
        Text("resume-by-moderator" if session.stopped_by_moderator else "resume-how", until=until),
    ]
    resume = resume_button(session)
    return Screen([*filter(None, [news]), *lines], rows=[[resume]], accent=accent)


def cut_short_board(session: Session, accent: str) -> Screen:
    line = Text(f"cut-short.{session.cut_short}", game=Text(f"{session.game}-name"))
    return Screen([line], rows=[[ALL_GAMES]], accent=accent)


def step_buttons(loaded: LoadedGame, shown_on: Session) -> list[Button]:
    """A pause's buttons, and the one for a player's hand."""
    timer, table = loaded.timer, loaded.table
    buttons = []
    if timer and timer.go_on:
        buttons.append(Button(timer.go_on, custom_id(Route.GO_ON, shown_on.id, timer.step), style=Style.MAIN))
        if table.attentive != table.seats:  # or they could get back only by answering first
            buttons.append(Button(Text("wait-for-me"), custom_id(Route.TABLE, shown_on.id, "join")))
    if any(loaded.game.view_for(loaded.state, seat, table) for seat in table.seats):
        buttons.append(Button(Text("my-hand"), custom_id(Route.HAND, loaded.session.id)))
    return buttons


def turn_lines(loaded: LoadedGame) -> Iterator[Message]:
    session = loaded.session
    table = session.table
    if session.private or session.status is Status.OVER:
        return
    if not loaded.takes_turns:
        if awaited := loaded.awaited_seats():
            players = table.names(awaited, NAMES_SHOWN)
            ends = session.ends_at and relative_time(session.ends_at)
            yield (
                Text("waiting-for.until", players=players, ends=ends) if ends else Text("waiting-for", players=players)
            )
        return
    if table.turn is None:
        if loaded.game.open_turns:
            yield Text("turn-nobody-closed" if table.closed else "turn-anyone")
        return
    who = table.who(table.turn)
    opens = relative_time(loaded.opens_at)
    others = [seat for seat in table.seats if seat > table.turn] + [seat for seat in table.seats if seat < table.turn]
    if not loaded.game.open_turns:
        yield Text("turn-claimable", who=who, opens=opens) if loaded.claimable else Text("turn-alone", who=who)
    elif not others:
        yield Text("turn-alone" if table.closed or loaded.place.in_dm else "turn-alone-open", who=who)
    else:
        yield Text("turn", who=who, opens=opens)
        able = [seat for seat in others if seat in table.attentive and loaded.game.can_move(loaded.state, seat)]
        if able:
            yield Text("turn-next", players=table.names(able, NAMES_SHOWN))


def badge_lines(session: Session) -> list[Message]:
    """One line for each new badge, with everyone who earned it."""
    earners: dict[tuple[str, str], list[Message]] = {}
    for award in session.awards:
        who = PlayerName(session.table.host or "") if award.seat is None else session.table.who(award.seat)
        for badge in award.badges.items():
            earners.setdefault(badge, []).append(who)
    return [
        Text(
            "badge-earned.own" if session.private else "badge-earned",  # a learner may play on another's account
            emoji=emoji,
            badge=Text(f"badge-{name}"),
            how=Text(f"badge-{name}.how"),
            players=TextList.at_most(3, players),
        )
        for (name, emoji), players in list(earners.items())[:AWARDS_SHOWN]
    ]


def shown_rating(rating: int, *, is_settled: bool) -> str:
    return str(rating) if is_settled else f"{rating}?"


def rating_changes(award: Award) -> list[str]:
    return [
        f"{shown_rating(rating, is_settled=game not in award.unsettled)} ({change:+})"
        for game, (rating, change) in award.ratings.items()
    ]


def _rating_lines(session: Session) -> Iterator[Message]:
    changes = tuple(
        TextList((session.table.who(award.seat), change), " ")
        for award in session.awards
        for change in rating_changes(award)
        if award.seat is not None
    )
    if changes:
        yield Text("new-ratings", changes=TextList(changes[: 4 * NAMES_SHOWN], " · "))


def _daily_lines(loaded: LoadedGame) -> Iterator[Message]:
    session = loaded.session
    if not session.daily:
        return
    if session.status is Status.OVER:
        yield Text("daily-over", date=Code(session.daily))
    else:
        yield Text(
            "daily-note" if loaded.place.counts_for_daily(session.daily) else "daily-late", date=Code(session.daily)
        )


def _closing_row(loaded: LoadedGame) -> Row:
    session = loaded.session
    if session.daily:
        share = Button(Text("share"), custom_id(Route.SHARE, session.id), style=Style.MAIN)
        return [share, Button(Text("menu-daily"), custom_id(Route.DAILY))]
    label = loaded.game.again_label(loaded.state) or Text("rematch" if session.guests else "play-again")
    again = Button(label, custom_id(Route.AGAIN, session.id), style=Style.MAIN)
    if loaded.replay is not None:
        return [
            again,
            Button(Text("challenge-button"), custom_id(Route.CHALLENGE, session.id), style=Style.GOOD, emoji="📣"),
        ]
    if not loaded.game.has_lobby:
        return [again]
    lobby = f"{session.game}-lobby"
    return [again, Button(Text(lobby), custom_id(lobby, session.id))]
