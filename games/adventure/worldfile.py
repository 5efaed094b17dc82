"""A world's TOML file, read forgivingly. docs/worlds.md describes the format.

Its fields are those of `Plan`. They are checked here, and not by msgspec, so that a fault is told in plain words.
"""

import re
import tomllib

from msgspec import inspect

from games.adventure.plan import Plan, RoomPlan, fault, in_room
from games.core import Code, Refusal, Text, TextList
from games.core.drawing import has_sprite
from games.core.files import read_text
from games.core.folding import fold, shorten, tidy

LIMIT = 80_000
MOST_DOTS = 100  # on a line; tomllib takes memory by the square of a dotted key's length
SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u200b": None})
STRAIGHT = str.maketrans(dict.fromkeys("“”„", '"'))
STRING_OR_COMMENT = re.compile(
    r"""
      \#.* | '{3}(?s:.*?)(?:'{3}|\Z) | '[^'\n]*'? | "{3}(?s:\\.|[^\\])*?(?:"{3,5}|\Z) | "(?:\\.|[^\\"\n])*+"
    | (?P<unclosed> ".* )
    | [“”„]{3} (?P<long> (?s:.*?) ) (?:[“”]{3}(?![“”])|\Z)
    | [“”„] (?P<short> (?:[^“”„"\n]|[“„][^“”„\n]*+”|„[^“”„\n]*+“)*+ ) [“”"]
    """,
    re.VERBOSE,
)
ARTICLE = re.compile(r"(?i)(the|an?) (?!(?<=a )(?:wing|block|deck)$)(.+)")  # the A of "A Wing" is no article
NAMES = ("name", "key", "weakness")
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def read(content: bytes) -> Plan:
    """The plan in a file, or a `Refusal` with the room and the reason."""
    return parse(read_text(content))


def parse(text: str) -> Plan:
    plan = _value(_parsed(text), inspect.type_info(Plan), "")
    assert isinstance(plan, Plan)
    return plan


def _parsed(text: str) -> object:
    text = re.sub(r"(?m)^```\w*$", "", text)  # copied from a chat or a page with its fence
    if any(line.count(".") > MOST_DOTS for line in text.split("\n")):
        raise Refusal(Text("adventure-file-tangled"))
    try:
        return tomllib.loads(STRING_OR_COMMENT.sub(_as_typed, text.translate(SPACES)))
    except ValueError as error:
        raise Refusal(Text("adventure-file-syntax", detail=shorten(str(error), 200))) from None
    except RecursionError:
        raise Refusal(Text("adventure-file-tangled")) from None


def _as_typed(match: re.Match[str]) -> str:
    """A string with the straight quotation marks that a word processor has curled. Those in its prose stay curly."""
    if match["unclosed"]:
        return match[0].translate(STRAIGHT)
    if match["long"] is not None:
        return f'"""{match["long"]}"""'
    return match[0] if match["short"] is None else f'"{match["short"]}"'


def _value(written: object, shape: inspect.Type, field: str) -> object:
    name = Code(field)
    match shape:
        case inspect.StructType():
            return _table(written, shape, field)
        case inspect.UnionType():  # an optional value
            return _value(written, shape.types[0], field)
        case inspect.DictType():
            return _rooms(written, shape) if field == "rooms" else _details(written, shape)
        case inspect.VarTupleType():
            return _list(written, shape, field)
        case inspect.StrType():
            return _text(written, shape, field)
        case inspect.IntType(ge=int(least), le=int(most)):
            if not (re.fullmatch(r"[0-9]{1,9}", digits := _word(written)) and least <= int(digits) <= most):
                raise Refusal(fault("number", field=name, least=least, most=most))
            return int(digits)
    choices = {word: word for word in shape.values} if isinstance(shape, inspect.LiteralType) else TRUTHS
    if _word(written) not in choices:
        raise Refusal(fault("choice", field=name, choices=TextList(tuple(map(str, choices)), ", ")))
    return choices[_word(written)]


def _word(written: object) -> str:
    if isinstance(written, str | bool):
        return fold(str(written))
    return f"{written:g}" if isinstance(written, int | float) and abs(written) < 1e6 else ""


def _text(written: object, shape: inspect.StrType, field: str) -> str:
    if not isinstance(written, str):
        raise Refusal(fault("text", field=Code(field)))
    text = written if has_sprite(written) else tidy(written)  # tidying would spell out some emoji, such as ‼️
    if shape.min_length and not text:
        raise Refusal(fault("missing", field=Code(field)))
    if shape.max_length and len(text) > shape.max_length:
        raise Refusal(fault("long", field=Code(field), length=len(text), most=shape.max_length))
    return text


def _list(written: object, shape: inspect.VarTupleType, field: str) -> tuple[object, ...]:
    entries = written if isinstance(written, list) else [written]
    values = []
    if shape.min_length and not entries:
        raise Refusal(fault("missing", field=Code(field)))
    if shape.max_length and len(entries) > shape.max_length:
        raise Refusal(fault("many", field=Code(field), most=shape.max_length))
    for number, entry in enumerate(entries, start=1):
        try:
            values.append(_value(entry, shape.item_type, field))
        except Refusal as refusal:
            raise Refusal(fault("entry", field=Code(field), number=number, reason=refusal.reason)) from None
    return tuple(values)


def _table(written: object, shape: inspect.StructType, field: str) -> object:
    if not isinstance(written, dict):
        raise Refusal(fault("table", field=Code(field)))
    given = {fold(name): value for name, value in written.items()}
    known = [each.name for each in shape.fields]
    if unknown := [name for name in given if name not in known]:
        raise Refusal(
            fault("unknown", field=Code(shorten(unknown[0], 40) or '""'), fields=TextList(tuple(known), ", "))
        )
    values = {}
    for each in shape.fields:
        label = f"enemy.{each.name}" if field == "enemy" else each.name
        value = given.get(each.name)
        if isinstance(value, str) and each.name in NAMES and shape.cls is not Plan:
            value = _without_article(tidy(value), is_room=shape.cls is RoomPlan and each.name == "name")
        if value is not None:
            values[each.name] = _value(value, each.type, label)
        elif each.required:
            raise Refusal(fault("missing", field=Code(label)))
    return shape.cls(**values)


def _without_article(name: str, *, is_room: bool) -> str:
    """The board adds its own "the". "A Huge Spider" is no proper name, so it loses its capitals too."""
    match = ARTICLE.fullmatch(name)
    if match is None:
        return name
    article, rest = match.groups()
    is_common_noun = article in ("A", "An") and not is_room
    return rest.lower() if is_common_noun and (rest.istitle() or rest.isupper()) else rest


def _details(written: object, shape: inspect.DictType) -> dict[object, object]:
    assert shape.max_length
    if not isinstance(written, dict):
        raise Refusal(fault("table", field=Code("details")))
    if len(written) > shape.max_length:
        raise Refusal(fault("many", field=Code("details"), most=shape.max_length))
    return {
        _value(names, shape.key_type, "details"): _value(text, shape.value_type, shorten(names, 40))
        for names, text in written.items()
    }


def _rooms(written: object, shape: inspect.DictType) -> dict[str, object]:
    assert shape.min_length and shape.max_length
    if not isinstance(written, dict) or not shape.min_length <= len(written) <= shape.max_length:
        raise Refusal(fault("rooms", least=shape.min_length, most=shape.max_length))
    rooms = {}
    for id, room in written.items():
        try:
            if fold(id) in rooms:
                raise Refusal(fault("same-id"))
            rooms[fold(id)] = _value(room, shape.value_type, "rooms.ID")
        except Refusal as refusal:
            raise in_room(id, refusal.reason) from None
    return rooms
