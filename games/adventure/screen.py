"""The adventure's board: what has happened, a picture of where it did, and the room of the player to move."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.adventure import available, news, wording
from games.adventure.scope import Scope
from games.adventure.state import Quest
from games.adventure.world import STEPS
from games.core import Button, Code, Menu, Message, Picture, PlayerName, Row, Screen, Seat, Style, Table, Text, TextList
from games.core.folding import shorten
from games.core.screen import MENU_LIMIT

SMALL_PARTY = 4  # a larger one is listed by health alone
SPACE = 4300  # for `news.length`, which guesses high: the board itself stays under 3,500 characters
STYLES = {"take": Style.GOOD, "talk": Style.GOOD, "attack": Style.BAD}


def board(quest: Quest, table: Table) -> Screen:
    seat = _reader(quest, table)
    if not table.seats:  # the buttons stay active, for whoever comes back
        quest = quest.with_hero(seat, replace(quest.heroes[seat], present=True))
    at = Scope(quest, seat, table)
    is_over = quest.won or (quest.lost and bool(table.seats))
    if is_over:
        after_news = list(_ending(quest, table))
        notes = [*_party(quest, table), _footer(quest)]
    else:
        after_news = list(_room_in_picture(at))
        notes = [*wording.surroundings(at), "", *_party(quest, table), wording.progress(quest), _footer(quest)]
    lines: list[Message] = [Text("adventure-begin", world=quest.world.name, intro=quest.world.intro)]
    if quest.log:
        space = SPACE - news.length([*after_news, *notes])
        lines = news.tell(quest, table, news.since_last_turn(quest, seat), space)
    return Screen([*lines, *after_news], _picture(at), notes, rows=[] if is_over else list(_controls(at)))


def _reader(quest: Quest, table: Table) -> Seat:
    if quest.won:
        return next(s for s, hero in enumerate(quest.heroes) if hero.standing and hero.room == quest.world.endpoint)
    if table.turn is not None:
        return table.turn
    return quest.log[-1].seat if quest.log else 0


def _last_actor_elsewhere(at: Scope) -> Seat | None:
    """Whoever did the last thing, if they are not in the reader's room."""
    if not at.quest.log or at.quest.won:
        return None
    seat = at.quest.log[-1].seat
    hero = at.quest.heroes[seat]
    return seat if hero.present and hero.room != at.hero.room else None


def _picture(at: Scope) -> Picture:
    actor = _last_actor_elsewhere(at)
    if actor is None:
        return wording.picture(at)
    return wording.picture(Scope(at.quest, actor, at.table), pressable=False)


def _room_in_picture(at: Scope) -> Iterator[Message]:
    """A traveller reads their new room, though the rest of the board is about the next player's."""
    if _last_actor_elsewhere(at) is not None and at.quest.log[-1].kind == "went":
        yield Text("adventure-prose", text=at.quest.room_text(at.quest.log[-1].room))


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


def _party(quest: Quest, table: Table) -> Iterator[Message]:
    if len(table.seats) <= SMALL_PARTY:
        yield from (_member(quest, table, seat) for seat in table.seats)
        return
    names = {seat: PlayerName(shorten(table.chairs[seat].name, 10)) for seat in table.seats}
    healths = [Text("adventure-health", who=name, health=quest.heroes[seat].health) for seat, name in names.items()]
    yield TextList(tuple(healths), " · ")


def _member(quest: Quest, table: Table, seat: Seat) -> Message:
    hero = quest.heroes[seat]
    facts: list[Message] = [Text("adventure-health", who=table.who(seat), health=hero.health)]
    if hero.leader is not None:
        facts.append(Text("adventure-following", friend=table.who(hero.leader)))
    elif len(table.seats) > 1:
        facts.append(quest.room_of(seat).name)
    if hero.backpack:
        facts.append(Text("adventure-carrying", items="".join(quest.world.items[item].emoji for item in hero.backpack)))
    mark = "💀" if not hero.health else "💤" if table.chairs[seat].away else "❤️"
    return TextList((mark, TextList(tuple(facts), " · ")), " ")


def _footer(quest: Quest) -> Text:
    world = quest.world
    facts: list[Message] = [world.name]
    if world.seed:
        facts.append(Text("adventure-seed", seed=Code(world.seed)))
    facts.append(Text("adventure-score", score=quest.moves))
    if world.variant and not quest.is_ranked:
        facts.append(Text("adventure-unranked-party" if len(quest.movers) > 1 else "adventure-unranked-hint"))
    key = "adventure-footer" if world.variant or world.seed else "adventure-footer-own"
    return Text(key, facts=TextList(tuple(facts), " · "))


def _controls(at: Scope) -> Iterator[Row]:
    """Four to a row, which is as many as a phone shows without wrapping."""
    offered = {
        verb: available.for_verb(at, verb) for verb in ("attack", "talk", "take", "use", "examine", "give", "drop")
    }
    has_followers = bool(at.quest.followers(at.seat))

    def command(verb: str) -> Button:
        enabled = bool(offered[verb]) or (has_followers and verb in ("use", "give", "drop"))  # for their backpacks
        style = STYLES.get(verb, Style.PLAIN) if enabled else Style.PLAIN
        return Button(Text(f"adventure-{verb}"), verb, enabled, valid_on_old_boards=verb == "examine", style=style)

    yield [_journey(at, way) for way in STEPS]
    yield [_journey(at, "back"), *map(command, ("take", "use", "attack"))]
    yield [command(verb) for verb in ("examine", "talk", "drop", "give")]
    yield [available.view("backpack"), available.view("map"), available.hint(at), available.view("help")]
    if len(at.table.seats) > 1:  # one player's board shows their own room, and "Story" is beside the backpack
        can_pass = bool(available.for_verb(at, "pass"))
        yield [*map(available.view, ("look", "story", "follow")), Button(Text("adventure-pass"), "pass", can_pass)]
    in_sight = available.for_items(at, "examine", (*at.enemies, *at.features, *at.reach))
    likeliest = [*offered["attack"], *offered["talk"], *offered["take"], *in_sight, *offered["use"]]
    if deeds := list({button.action: button for button in likeliest}.values()):
        yield Menu(Text("adventure-menu"), deeds[:MENU_LIMIT])
    if hopeless := available.for_verb(at, "give-up"):
        yield hopeless


def _journey(at: Scope, way: str) -> Button:
    enabled = available.can_go(at, way)
    is_new = enabled and way in at.room.exits and at.room.exits[way] not in at.quest.explored
    return replace(available.journey(at, way), enabled=enabled, style=Style.MAIN if is_new else Style.PLAIN)
