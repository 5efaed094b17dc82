"""A `Screen` as Discord's components.

The JSON is written directly: discord.py's component objects would cost more than the rest of a move, and their
callbacks would not outlive a restart.
"""

import io
import logging
from collections.abc import Sequence
from typing import Any, TypeAlias

import discord

from bot.i18n import Translator
from games.core import Button, Form, Menu, Message, Row, Screen, Style
from games.core.folding import shorten

log = logging.getLogger(__name__)

Json: TypeAlias = dict[str, Any]

ROW, BUTTON, SELECT, TEXT, GALLERY, FILE, CONTAINER = 1, 2, 3, 10, 12, 13, 17
STYLES = {Style.MAIN: 1, Style.PLAIN: 2, Style.GOOD: 3, Style.BAD: 4, Style.LINK: 5}
PICTURE = "picture.png"


class Layout(discord.ui.LayoutView):
    """One message's components and files. It can be sent once."""

    def __init__(self, screen: Screen, translator: Translator) -> None:
        super().__init__(timeout=None)
        self.stop()  # so that discord.py does not keep it
        self.files: list[discord.File] = []
        self._translator = translator
        parts = [
            *self._text(screen.lines),
            *self._picture(screen),
            *self._text(screen.notes),
            *self._download(screen),
            *(self._row(row, number) for number, row in enumerate(screen.rows)),
        ]
        if screen.accent:
            parts = [{"type": CONTAINER, "accent_color": int(screen.accent[1:], 16), "components": parts}]
        self._parts = parts

    def to_components(self) -> list[Json]:
        return self._parts

    def has_components_v2(self) -> bool:
        return True

    def _text(self, lines: Sequence[Message]) -> list[Json]:
        return [{"type": TEXT, "content": "\n".join(map(self._translator.markdown, lines))}] if lines else []

    def _picture(self, screen: Screen) -> list[Json]:
        if screen.picture is None:
            return []
        try:
            url = self._attach(PICTURE, screen.picture.draw(self._translator.plain).png())
        except Exception:
            log.exception("A picture could not be drawn")  # the game goes on without it
            return self._text([screen.picture.alt])
        item = {"media": {"url": url}, "description": self._label(screen.picture.alt, 1024)}
        return [{"type": GALLERY, "items": [item]}]

    def _download(self, screen: Screen) -> list[Json]:
        file = screen.download
        return [{"type": FILE, "file": {"url": self._attach(file.name, file.content)}}] if file else []

    def _attach(self, name: str, content: bytes) -> str:
        self.files.append(discord.File(io.BytesIO(content), name))
        return f"attachment://{name}"

    def _row(self, row: Row, number: int) -> Json:
        if not isinstance(row, Menu):
            return {"type": ROW, "components": [self._button(button) for button in row]}
        options = [{"value": choice.action, **self._face(choice, 100)} for choice in row.choices]
        menu = {"type": SELECT, "custom_id": f"menu{number}", "placeholder": self._label(row.prompt, 150)}
        return {"type": ROW, "components": [menu | {"options": options}]}

    def _button(self, button: Button) -> Json:
        part = self._face(button, 80)
        part["type"], part["style"] = BUTTON, STYLES[button.style]
        part["url" if button.style is Style.LINK else "custom_id"] = button.action
        if not button.enabled:
            part["disabled"] = True
        return part

    def _face(self, button: Button, limit: int) -> Json:
        face: Json = {"label": label} if (label := self._label(button.label, limit)) else {}
        if button.emoji:
            face["emoji"] = {"name": button.emoji}
        return face

    def _label(self, words: Message, limit: int) -> str:
        return shorten(self._translator.plain(words), limit)


def modal(form: Form, translator: Translator) -> discord.ui.Modal:
    dialogue = discord.ui.Modal(title=shorten(translator.plain(form.title), 45), custom_id=form.action)
    for number, field in enumerate(form.fields):
        box: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=f"field{number}",
            style=discord.TextStyle.long if field.long else discord.TextStyle.short,
            placeholder=shorten(translator.plain(field.example), 100) or None,
            default=field.value or None,
            required=field.required,
            max_length=field.limit,
        )
        dialogue.add_item(discord.ui.Label(text=shorten(translator.plain(field.label), 45), component=box))
    dialogue.stop()
    return dialogue
