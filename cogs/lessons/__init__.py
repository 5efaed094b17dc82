"""`/learn` and `/teacher`, and what they store."""
