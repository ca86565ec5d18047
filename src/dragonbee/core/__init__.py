"""What everything else builds on: the clock, the generator, typed records, and what a game must be."""
