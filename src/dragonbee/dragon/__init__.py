"""Dragon: tiles, layouts, rules, dealing and the solver. Pure: no screen, clock or disk."""
