"""Lessons in reading, counting and languages, and what a teacher is shown of them."""
