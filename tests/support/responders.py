"""A press with no Discord behind it."""

from types import SimpleNamespace

from bot.i18n import translator
from bot.play.custom_ids import split_route


class PlainResponder:
    """Keeps the screens and forms that it is answered with."""

    warnings = ()
    forced_private = False
    token = None
    interaction = SimpleNamespace(id=1)
    translator = translator("en")
    custom_id = ""

    def __init__(self, caller, *, on_private=False, form_values=()):
        self.caller = caller
        self.form_values = self.typed = list(form_values)
        self.shown = []
        self._on_private = on_private

    def pressed_message_is(self, *, private):
        return private == self._on_private

    def pressed_message_shows(self, screen, **_):
        return True

    async def send(self, screen, **_):
        self.shown.append(screen)
        return 1

    replace = send_private = edit_or_send_private = open_form = send

    async def redraw(self, message, screen, **_):
        self.shown.append(screen)

    async def dismiss(self):
        pass

    async def press(self, bot, custom_id):
        self.custom_id = custom_id
        name, rest = split_route(custom_id)
        await bot.router.routes[name](self, rest)
