"""What all games share at run time."""
