"""`parlour selftest`: trying, in a real channel, each thing that Parlour assumes of Discord and needs no person for."""
