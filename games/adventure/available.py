"""What a hero could do now, as buttons.

A move is offered if the rules would take it. A puzzle's moves are not: every item is offered on every thing, so that
the buttons give nothing away.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import ParamSpec

from games.adventure import moves, party, undo
from games.adventure.scope import Scope
from games.adventure.state import Quest
from games.adventure.world import EMOJI, ENEMY, STEPS
from games.core import Button, Menu, Message, PlayerName, Refusal, Row, Seat, Style, Text, in_rows
from games.core.screen import MENU_LIMIT

P = ParamSpec("P")

MOST_BUTTONS = 6  # more go in a menu
MOST_MENUS = 4
LABEL_LIMIT = 34  # what Discord shows whole beside an emoji
LABEL_WORDS = 14  # what a label adds to a name, or to a number
STYLES = {"take": Style.GOOD, "talk": Style.GOOD, "attack": Style.BAD}
VERB_EMOJI = {"examine": "🔍", "talk": "💬"}


def works(move: Callable[P, Quest], *args: P.args, **kwargs: P.kwargs) -> bool:
    try:
        move(*args, **kwargs)
    except Refusal:
        return False
    return True


def choice(buttons: Sequence[Button]) -> list[Row]:
    """A few short buttons, or else menus."""
    if len(buttons) <= MOST_BUTTONS and all(map(_is_short, buttons)):
        return in_rows(buttons, 2)
    return menus(Text("adventure-menu"), buttons)


def _is_short(button: Button) -> bool:
    """Whether its label fits on a button in every language, by a high guess."""
    if not isinstance(button.label, Text):
        return True  # a world's own, which has a limit
    length = LABEL_WORDS
    for argument in button.label.args.values():
        match argument:
            case str(name) | PlayerName(name):
                length += len(name)
            case _:
                length += LABEL_WORDS if isinstance(argument, int) else LABEL_LIMIT
    return length <= LABEL_LIMIT


def menus(prompt: Text, buttons: Sequence[Button]) -> list[Row]:
    starts = range(0, len(buttons), MENU_LIMIT)[:MOST_MENUS]
    return [Menu(prompt, buttons[start : start + MENU_LIMIT]) for start in starts]


def view(command: str) -> Button:
    return Button(Text(f"adventure-{command}"), command, valid_on_old_boards=True)


def hint(at: Scope) -> Button:
    action = "confirm hint" if at.quest.is_ranked else "hint"
    return Button(Text("adventure-hint"), action, valid_on_old_boards=True)


def take_back(at: Scope) -> Button:
    action = "confirm undo" if at.quest.is_ranked else "undo"
    return Button(Text("adventure-undo"), action, works(undo.take_back, at.quest, at.seat))


def command(at: Scope, verb: str, *, for_followers: bool = False) -> Button:
    """A verb alone, which asks for the rest. With `for_followers`, it is active for their backpacks too."""
    enabled = bool(for_verb(at, verb)) or (for_followers and bool(at.quest.followers(at.seat)))
    stands_out = bool(at.reach) if verb == "take" else enabled
    style = STYLES.get(verb, Style.PLAIN) if stands_out else Style.PLAIN
    return Button(Text(f"adventure-{verb}"), verb, enabled, verb in ("examine", "drop", "give", "follow"), style)


def for_verb(at: Scope, verb: str) -> list[Button]:
    """The ways to carry out one command."""
    backpack = at.hero.backpack
    if verb == "examine":
        senses = [view("listen"), view("smell")] if at.world.rules else []
        details = [thing for thing in at.things if thing not in at.features]
        return [
            *for_items(at, verb, (*at.enemies, *at.features, *at.reach, *details)),
            *senses,
            *for_items(at, verb, backpack),
        ]
    if not at.hero.standing:
        return []
    match verb:
        case "go":
            return [journey(at, way) for way in (*STEPS, "back") if can_go(at, way)]
        case "take" | "drop":
            items, shared = (at.reach, at.shared) if verb == "take" else (backpack, ())
            everything = [Button(Text(f"adventure-{verb}-all"), f"{verb} all")] if len(items) > 1 else []
            return [*everything, *for_items(at, verb, (*items, *shared))]
        case "attack" if at.can_fight:
            return [fight(at, weapon) for weapon in (*at.weapons, None)]
        case "use":
            return uses(at, backpack)
        case "talk":
            return for_items(at, verb, at.characters)
        case "give" if at.friends or at.characters:
            return for_items(at, verb, backpack)
        case "follow":
            return _follows(at)
        case "pass" | "give-up" if works(party.wait if verb == "pass" else party.give_up, at.quest, at.seat):
            return [Button(Text(f"adventure-{verb}"), verb.replace("-", " "))]
    return []


def for_verbs(at: Scope, *verbs: str) -> list[Button]:
    """The ways to carry out several commands. A weapon's use is an attack too, and is listed once."""
    return list({button.action: button for verb in verbs for button in for_verb(at, verb)}.values())


def for_items(at: Scope, verb: str, numbers: Iterable[int]) -> list[Button]:
    return [_button(at, verb, number, f"{verb} #{number}") for number in numbers]


def can_go(at: Scope, way: str) -> bool:
    is_open = works(moves.back, at.quest, at.seat) if way == "back" else works(moves.go, at.quest, at.seat, way)
    return at.hero.standing and is_open


def journey(at: Scope, way: str) -> Button:
    """A journey that would fell the hero asks first."""
    return Button(Text(f"adventure-{way}"), f"confirm {way}" if at.hero.health == 1 else way)


def walk(at: Scope, room: int, route: Sequence[str]) -> Button:
    label = Text("adventure-do-walk", item=at.world.rooms[room].name, health=len(route))
    return Button(label, " ".join(way[0] for way in route))


def gifts(at: Scope, items: Iterable[int], friends: Sequence[Seat], characters: Sequence[int] = ()) -> list[Button]:
    takers: dict[int, Message] = {friend: at.table.who(friend) for friend in friends}
    takers |= {character: at.name(character) for character in characters}
    return [
        _button(at, "give-to", item, f"give #{item} to #{taker}", friend=name)
        for item in items
        for taker, name in takers.items()
    ]


def pairings(at: Scope, items: Iterable[int], targets: Sequence[int]) -> list[Button]:
    return [
        _button(at, "put", item, f"put #{item} on #{target}", target=at.name(target))
        for item in items
        for target in targets
        if target != item
    ]


def targets_for(at: Scope, item: int) -> list[int]:
    """What a tool or a note is offered to be used on."""
    return [number for number in (*at.enemies, *at.features, *at.puzzle_items) if number != item]


def uses(at: Scope, items: Iterable[int], patients: Sequence[Seat] = ()) -> list[Button]:
    """Health packs are offered for the given patients, or else for everyone here, the fallen first."""
    patients = patients or sorted([at.seat, *at.company], key=lambda other: at.quest.heroes[other].standing)
    buttons = []
    packs = []
    for item in items:
        kind = at.world.items[item].kind
        if kind == "health":
            packs.append(item)
        elif at.is_puzzle_item(item):
            buttons += for_items(at, "use", [item]) if targets_for(at, item) else []
        elif works(moves.use, at.quest, at.seat, item, at.seat):
            buttons += [fight(at, item)] if kind == "weapon" else for_items(at, "use", [item])
    return buttons + [cure for patient in patients for pack in packs for cure in _cure(at, pack, patient)]


def fight(at: Scope, weapon: int | None) -> Button:
    assert at.enemy
    cost = at.cost(weapon)
    wording = "cost-at-most" if at.enemy.clue and weapon is not None else "cost"
    price = Text(f"adventure-{wording}-fatal" if cost >= at.hero.health else f"adventure-{wording}", health=cost)
    if weapon is None:
        return Button(Text("adventure-do-punch", cost=price), "attack with hands", emoji="👊")
    return _button(at, "attack", weapon, f"attack with #{weapon}", cost=price)


def _cure(at: Scope, pack: int, patient: Seat) -> list[Button]:
    try:
        event = moves.heal(at.quest, at.seat, pack, patient).log[-1]
    except Refusal:
        return []
    action = f"use #{pack} on #{patient}"
    return [_button(at, event.kind, pack, action, friend=at.table.who(patient), health=event.health)]


def _follows(at: Scope) -> list[Button]:
    next_door = [friend for friend, way in at.next_door.items() if at.hero.health > 1 and can_go(at, way)]
    buttons = [
        Button(Text("adventure-do-follow", friend=at.table.who(friend)), f"follow #{friend}", valid_on_old_boards=True)
        for friend in (*at.friends, *next_door)
        if at.quest.heroes[friend].leader in (None, at.seat) and friend != at.hero.leader
    ]
    return buttons if at.hero.leader is None else [view("unfollow"), *buttons]


def _button(at: Scope, wording: str, number: int, action: str, **details: Message | int) -> Button:
    if wording == "take" and (carrier := at.carrier(number)) is not None:
        wording, details = "take-from", {"friend": at.table.who(carrier)}
    label = Text(f"adventure-do-{wording}", item=at.name(number), **details)
    depends_on_room = wording in ("attack", "use") or f"#{ENEMY}" in action
    # Discord refuses a whole message for one emoji that it does not know, so a world's own stay off the buttons.
    emoji = VERB_EMOJI.get(wording) or (EMOJI[at.world.items[number].kind] if number < ENEMY else None)
    return Button(label, action, valid_on_old_boards=not depends_on_room, emoji=emoji)
