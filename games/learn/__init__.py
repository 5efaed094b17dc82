"""Five lessons for early readers, and what their teacher is shown of them."""
