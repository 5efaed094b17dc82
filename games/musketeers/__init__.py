"""Three Musketeers."""
