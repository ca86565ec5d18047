"""What the shared commands and each game's own are made of."""
