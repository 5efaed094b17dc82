"""The adventure's board: what has happened, and the room of the player to move, in a picture and in words."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.adventure import available, news, presses, wording
from games.adventure.scope import Scope
from games.adventure.state import Quest
from games.adventure.world import STEPS
from games.core import Button, Code, Menu, Message, PlayerName, Row, Screen, Seat, Style, Table, Text, TextList
from games.core.folding import shorten
from games.core.screen import MENU_LIMIT

SMALL_PARTY = 2  # each has a line
MIDDLING_PARTY = 4  # a larger one is listed by health alone
SPACE = 4300  # for `news.length`, which guesses high: the board itself stays under 3,500 characters
VERBS = ("take", "use", "attack", "examine", "talk")


def board(quest: Quest, table: Table) -> Screen:
    seat = _reader(quest, table)
    if not table.seats:  # the buttons stay active, for whoever comes back
        quest = quest.with_change(seat, present=True)
    at = Scope(quest, seat, table)
    is_over = quest.won or (quest.lost and bool(table.seats))
    warning = [wording.progress(quest)] if quest.stuck and not is_over else []
    ending = list(_ending(quest, table)) if is_over else []
    in_brief = _has_read_room(at)
    room = [] if is_over else wording.surroundings(at, in_brief=in_brief)
    progress = [] if is_over or quest.stuck or at.enemy or in_brief else [wording.small(wording.progress(quest))]
    notes = [*room, *_party(at), *progress, _footer(quest)]
    lines: list[Message] = [Text("adventure-begin", world=quest.world.name, intro=quest.world.intro)]
    if quest.log:
        lines = news.recent(quest, table, seat, SPACE - news.length([*warning, *ending, *notes]))
    rows = [] if is_over else presses.marked(list(_controls(at)))
    return Screen([*warning, *lines, *ending], wording.picture(at), notes, rows=rows)


def _reader(quest: Quest, table: Table) -> Seat:
    if quest.won:
        return next(s for s, hero in enumerate(quest.heroes) if hero.standing and hero.room == quest.world.endpoint)
    if table.turn is not None:
        return table.turn
    return quest.log[-1].seat if quest.log else 0


def _has_read_room(at: Scope) -> bool:
    """Whether a large party has stayed in one room for a fight or a puzzle, whose story needs the space on a phone."""
    latest = news.latest_move(at.quest)
    has_stayed = all(event.kind != "went" and event.seat in (at.seat, *at.quest.allies(at.seat)) for event in latest)
    has_story = any(event.kind in ("story", "fought", "punched") for event in latest)
    return len(at.table.seats) > SMALL_PARTY and has_stayed and has_story


def _ending(quest: Quest, table: Table) -> Iterator[Message]:
    world = quest.world
    if not quest.won:
        yield Text("adventure-given-up" if quest.given_up else "adventure-lost")
        yield Text("adventure-how-far", explored=len(quest.explored), rooms=len(world.rooms), par=world.par)
        return
    ending = quest.ending
    if ending and ending.label:
        yield Text("adventure-title", emoji="📖", name=ending.label)
    yield Text("adventure-prose", text=ending.says if ending else world.ending)
    winners = TextList.at_most(wording.MOST_LISTED, [table.who(seat) for seat in table.seats])
    yield Text("adventure-won", winners=winners, count=len(table.seats), moves=quest.moves)
    verdict = "under" if quest.moves < world.par else "level" if quest.moves == world.par else "over"
    yield Text(f"adventure-par-{verdict}", par=world.par)
    endings = sum(rule.triggers[0].verb == "win" for rule in world.rules) + bool(world.ending)
    if endings > 1:
        yield Text("adventure-endings", count=endings)


def _party(at: Scope) -> Iterator[Message]:
    if len(at.table.seats) <= SMALL_PARTY:
        yield from (_member(at, seat) for seat in at.table.seats)
    else:
        yield wording.small(TextList(tuple(_in_brief(at, seat) for seat in at.table.seats), " · "))


def _in_brief(at: Scope, seat: Seat) -> Message:
    hero = at.quest.heroes[seat]
    facts: list[Message] = [_mark(at, seat), PlayerName(shorten(at.table.chairs[seat].name, 10)), str(hero.health)]
    if hero.room != at.hero.room and len(at.table.seats) <= MIDDLING_PARTY:
        facts.append(f"({at.quest.room_of(seat).name})")
    return TextList(tuple(facts), " ")


def _member(at: Scope, seat: Seat) -> Message:
    quest, table = at.quest, at.table
    hero = quest.heroes[seat]
    facts: list[Message] = [Text("adventure-health", who=table.who(seat), health=hero.health)]
    if hero.leader is not None:
        facts.append(Text("adventure-following", friend=table.who(hero.leader)))
    elif len(table.seats) > 1:
        facts.append(quest.room_of(seat).name)
    if hero.backpack:
        facts.append(Text("adventure-carrying", items="".join(quest.world.items[item].emoji for item in hero.backpack)))
    return TextList((_mark(at, seat), TextList(tuple(facts), " · ")), " ")


def _mark(at: Scope, seat: Seat) -> str:
    return "💀" if not at.quest.heroes[seat].health else "💤" if at.table.chairs[seat].away else "❤️"


def _footer(quest: Quest) -> Text:
    world = quest.world
    facts: list[Message] = [world.name]
    if world.seed:
        facts.append(Text("adventure-seed", seed=Code(world.seed)))
    facts.append(Text("adventure-score", score=quest.moves))
    if world.variant and not quest.is_ranked:
        why = "party" if len(quest.movers) > 1 else "hint" if quest.hinted else "undo"
        facts.append(Text(f"adventure-unranked-{why}"))
    key = "adventure-footer" if world.variant or world.seed else "adventure-footer-own"
    return Text(key, facts=TextList(tuple(facts), " · "))


def _controls(at: Scope) -> Iterator[Row]:
    """Four rows at most, and three for a party, whose board has more to tell. The last leaves a place for "Table"."""
    is_party = len(at.table.seats) > 1
    yield [_journey(at, way) for way in (*STEPS, "back")]
    yield [available.command(at, verb, for_followers=verb == "use") for verb in VERBS]
    if not is_party and (deeds := _likely_deeds(at)):
        yield Menu(Text("adventure-menu"), deeds[:MENU_LIMIT])
    if at.quest.stuck:
        first = [available.take_back(at), *available.for_verb(at, "give-up")]
    else:
        first = [available.view("follow" if is_party else "backpack"), available.view("map")]
    yield [*first, available.view("compose"), available.view("more")]


def _likely_deeds(at: Scope) -> list[Button]:
    in_sight = available.for_items(at, "examine", (*at.enemies, *at.features, *at.reach))
    deeds = [*available.for_verbs(at, "attack", "talk", "take"), *in_sight, *available.for_verb(at, "use")]
    return list({button.action: button for button in deeds}.values())


def _journey(at: Scope, way: str) -> Button:
    enabled = available.can_go(at, way)
    is_new = enabled and way in at.room.exits and at.room.exits[way] not in at.quest.explored
    return replace(available.journey(at, way), enabled=enabled, style=Style.MAIN if is_new else Style.PLAIN)
