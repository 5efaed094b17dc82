"""A press with no Discord behind it."""


class PlainVisit:
    """Keeps the screens and forms that it is answered with."""

    warnings = ()

    def __init__(self, caller, *, on_private=False, answers=()):
        self.caller, self.answers, self.shown = caller, answers, []
        self._on_private = on_private

    def is_on(self, *, private):
        return private == self._on_private

    async def send(self, screen, **_):
        self.shown.append(screen)
        return 1

    replace = tell = turn_to = ask = send

    async def press(self, bot, address):
        name, _, rest = address.partition(":")
        await bot.router.routes[name](self, rest)
