"""Where 1.0.0 kept `Request`. New code uses `bot.play.start`."""

from bot.play.start import StartRequest as Request

__all__ = ["Request"]
