"""One long seeded run of the real process: every game, under kills, refusals, locks and jumps of the clock."""
