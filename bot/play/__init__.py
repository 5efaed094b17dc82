"""Games in progress. It takes and returns plain values, and knows nothing of Discord."""
