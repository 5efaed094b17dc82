"""What `/learn` and `/teacher` share, and the parts of `/teacher`."""
