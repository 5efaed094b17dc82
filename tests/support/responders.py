"""A press with no Discord behind it."""


class PlainResponder:
    """Keeps the screens and forms that it is answered with."""

    warnings = ()

    def __init__(self, caller, *, on_private=False, answers=()):
        self.caller, self.form_values, self.shown = caller, answers, []
        self._on_private = on_private

    def pressed_message_is(self, *, private):
        return private == self._on_private

    async def send(self, screen, **_):
        self.shown.append(screen)
        return 1

    replace = send_private = edit_or_send_private = open_form = send

    async def press(self, bot, address):
        name, _, rest = address.partition(":")
        await bot.router.routes[name](self, rest)
