"""Matches: several rounds of any game, with points. `rules` is pure, and `loaded` joins it to a session."""
