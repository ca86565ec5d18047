"""What the games share: deal numbers, seeded randomness, the clock and stored records."""
