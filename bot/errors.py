"""Faults that the operator has to mend."""


class Fatal(Exception):
    """Ends the program with its message, which is one line that names the cause and the cure."""
