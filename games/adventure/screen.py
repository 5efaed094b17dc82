"""The adventure's board: the room of the player to move."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.adventure import wording
from games.adventure.available import AvailableActions, look
from games.adventure.state import Event, Quest
from games.adventure.views import VIEWS
from games.adventure.world import STEPS
from games.core import Button, Code, Menu, Message, PlayerName, Row, Screen, Seat, Style, Table, Text, TextList
from games.core.folding import shorten
from games.core.screen import MENU_LIMIT

SMALL_PARTY = 4  # a larger one is listed by health alone
STYLES = {"take": Style.GOOD, "attack": Style.BAD}


def board(quest: Quest, table: Table) -> Screen:
    seat = _in_view(quest, table)
    # Once everyone has left, the buttons stay active, for whoever comes back.
    at = AvailableActions(
        quest if table.seats else quest.with_hero(seat, replace(quest.heroes[seat], present=True)), seat, table
    )
    picture = wording.picture(at)
    if quest.won or quest.lost:
        return Screen([*_news(quest, table), *_ending(quest, table)], picture, [*_party(quest, table), _footer(quest)])
    notes = [*wording.surroundings(at), "", *_party(quest, table), wording.progress(quest), _footer(quest)]
    return Screen(list(_news(quest, table)), picture, notes, rows=list(_controls(at)))


def _in_view(quest: Quest, table: Table) -> Seat:
    if quest.won:
        return next(s for s, hero in enumerate(quest.heroes) if hero.standing and hero.room == quest.world.endpoint)
    return table.turn if table.turn is not None else quest.news.seat if quest.news else 0


def _news(quest: Quest, table: Table) -> Iterator[Message]:
    event = quest.news
    if event is None:
        yield Text("adventure-begin", world=quest.world.name, intro=quest.world.intro)
        return
    yield _told(event, quest, table)
    room = quest.world.rooms[event.room]
    if event.kind.endswith("went") and quest.heroes[_in_view(quest, table)].room != event.room:
        yield Text("adventure-prose", text=room.text)  # the board has moved on to the next player's room
    if (enemy := room.enemy) and enemy.defeat and event.kind in ("fought", "punched"):
        yield Text("adventure-prose", text=enemy.defeat)
    if not quest.heroes[event.seat].health and not quest.lost:
        yield Text("adventure-fell", who=table.who(event.seat))


def _told(event: Event, quest: Quest, table: Table) -> Text:
    room = quest.world.rooms[event.room]
    return Text(
        f"adventure-news-{event.kind}",
        who=table.who(event.seat),
        friend="" if event.friend is None else table.who(event.friend),
        room=room.name,
        enemy=room.enemy.name if room.enemy else "",
        items=wording.listed(quest, event.items),
        found=wording.listed(quest, event.found),
        health=event.health,
        way=event.way,
    )


def _ending(quest: Quest, table: Table) -> Iterator[Message]:
    world = quest.world
    if quest.won:
        winners = TextList.at_most(wording.MOST_LISTED, [table.who(seat) for seat in table.seats])
        yield Text("adventure-prose", text=world.ending)
        yield Text("adventure-won", winners=winners, count=len(table.seats), moves=quest.moves)
        verdict = "under" if quest.moves < world.par else "level" if quest.moves == world.par else "over"
        yield Text(f"adventure-par-{verdict}", par=world.par)
    else:
        yield Text("adventure-given-up" if quest.given_up else "adventure-lost")
        yield Text("adventure-how-far", explored=len(quest.explored), rooms=len(world.rooms), par=world.par)


def _party(quest: Quest, table: Table) -> Iterator[Message]:
    small, members = len(table.seats) <= SMALL_PARTY, list[Message]()
    for seat in table.seats:
        hero, who = quest.heroes[seat], table.who(seat)
        if not small:
            members.append(Text("adventure-health", who=PlayerName(shorten(who.name, 10)), health=hero.health))
            continue
        facts: list[Message] = [Text("adventure-health", who=who, health=hero.health)]
        if len(table.seats) > 1:
            facts.append(quest.room_of(seat).name)
        if hero.backpack:
            carried = "".join(quest.world.items[item].emoji for item in hero.backpack)
            facts.append(Text("adventure-carrying", items=carried))
        mark = "💀" if not hero.health else "💤" if table.chairs[seat].away else "❤️"
        members.append(TextList((mark, TextList(tuple(facts), " · ")), " "))
    yield from members if small else [TextList(tuple(members), " · ")]


def _footer(quest: Quest) -> Text:
    world = quest.world
    seed = [Text("adventure-seed", seed=Code(world.seed))] if world.seed else []
    facts = TextList((world.name, *seed, Text("adventure-score", score=quest.moves)), " · ")
    return Text("adventure-footer" if world.variant or world.seed else "adventure-footer-own", facts=facts)


def _controls(at: AvailableActions) -> Iterator[Row]:
    """Four to a row, which is as many as a phone shows without wrapping."""
    yield [_journey(at, way) for way in STEPS]
    yield [_journey(at, "back"), *(_command(at, verb) for verb in ("take", "use", "attack"))]
    yield [_command(at, verb) for verb in ("examine", "drop", "give", "pass")]
    yield [look(view) for view in VIEWS]
    if deeds := at.for_verbs("attack", "take", "use", "examine", "give", "drop"):
        yield Menu(Text("adventure-menu"), deeds[:MENU_LIMIT])
    if hopeless := at.for_verb("give-up"):
        yield hopeless


def _journey(at: AvailableActions, way: str) -> Button:
    enabled, room = at.can_go(way), at.quest.room_of(at.seat).exits.get(way)
    is_new = enabled and room is not None and room not in at.quest.explored
    return Button(Text(f"adventure-{way}"), way, enabled, style=Style.MAIN if is_new else Style.PLAIN)


def _command(at: AvailableActions, verb: str) -> Button:
    enabled = bool(at.for_verb(verb))
    style = STYLES.get(verb, Style.PLAIN) if enabled else Style.PLAIN
    return Button(Text(f"adventure-{verb}"), verb, enabled, valid_on_old_boards=verb == "examine", style=style)
