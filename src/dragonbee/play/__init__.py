"""What the two games share: deal numbers, seeded randomness, the clock and stored records."""
