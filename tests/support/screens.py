"""Reading a message as a player would, and holding it to Discord's limits."""

from bot.chat.layout import Layout
from bot.i18n import translator

ROW, BUTTON, SELECT, TEXT, GALLERY = 1, 2, 3, 10, 12


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


class ShownMessage:
    def __init__(self, components, private=False, source=None):
        self.components, self.private, self.source = components, private, source

    @classmethod
    def of(cls, sent):
        parts = [part if isinstance(part, dict) else part.to_dict() for part in sent.components]
        return cls(parts, sent.flags.ephemeral, sent)

    @classmethod
    def drawn(cls, screen, language="en"):
        return cls(Layout(screen, translator(language)).to_components())

    def _parts(self, kind):
        return [part for part in walk(self.components) if part["type"] == kind]

    @property
    def text(self):
        return "\n".join(part["content"] for part in self._parts(TEXT)).replace("**", "")

    @property
    def alt(self):
        return "\n".join(item["description"] for gallery in self._parts(GALLERY) for item in gallery["items"])

    @property
    def buttons(self):
        """The labels of the buttons that can be pressed."""
        return [button.get("label") for button in self._parts(BUTTON) if not button.get("disabled")]

    @property
    def links(self):
        return [button["url"] for button in self._parts(BUTTON) if button.get("url")]

    @property
    def menus(self):
        return self._parts(SELECT)

    def assert_fits(self):
        parts = list(walk(self.components))
        ids = [part["custom_id"] for part in parts if "custom_id" in part]
        assert 0 < len(parts) <= 40
        assert sum(len(part["content"]) for part in self._parts(TEXT)) <= 4000
        assert all(part["content"].strip() for part in self._parts(TEXT))
        assert len(ids) == len(set(ids))
        assert all(len(id) <= 100 for id in ids)
        assert all(1 <= len(row["components"]) <= 5 for row in self._parts(ROW))
        assert all(button.get("label") or button.get("emoji") for button in self._parts(BUTTON))
        assert all(item["description"] for gallery in self._parts(GALLERY) for item in gallery["items"])
        for menu in self.menus:
            values = [option["value"] for option in menu["options"]]
            assert 1 <= len(values) == len(set(values)) <= 25
            assert all(len(value) <= 100 for value in values)
