"""A small Discord on loopback, with a page to play it in. The real bot connects to it; it knows no game's rules."""
